package dev.moonbrew.web;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.ui.Outline;
import dev.moonbrew.webgl.Renderer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLCanvasElement;

/** Tells the page of the widgets and of where the picture lies, whenever either has changed. */
final class Twins {
    private final PageHost host;
    private @Nullable Game game;
    private int revision;
    private int canvasWidth;
    private int canvasHeight;

    Twins(PageHost host) {
        this.host = host;
    }

    /** Call it after a frame has been drawn. */
    void update(Game shown, Renderer renderer) {
        int now = Outline.revision(shown);
        if (now == 0 && revision == 0) return;
        HTMLCanvasElement canvas = host.getCanvas();
        if (shown.equals(game)
                && now == revision
                && canvas.getWidth() == canvasWidth
                && canvas.getHeight() == canvasHeight) return;
        game = shown;
        revision = now;
        canvasWidth = canvas.getWidth();
        canvasHeight = canvas.getHeight();
        double left = renderer.toScreenX(0);
        double top = renderer.toScreenY(0);
        Json box = Json.object()
                .put("x", left)
                .put("y", top)
                .put("width", Math.max(1, renderer.toScreenX(canvas.getClientWidth()) - left))
                .put("height", Math.max(1, renderer.toScreenY(canvas.getClientHeight()) - top));
        host.showWidgets(Json.object()
                .put("box", box)
                .put("children", Outline.forPage(shown))
                .toString());
    }
}
