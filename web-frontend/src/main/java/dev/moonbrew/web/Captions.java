package dev.moonbrew.web;

import dev.moonbrew.engine.Settings;
import dev.moonbrew.web.input.Elements;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;

/** The page's own words over a played game: the splash, the frame rate, and the offer to play again. */
final class Captions {
    private static final String COVER =
            "position:absolute;inset:0;width:100%;display:grid;place-items:center;border:0;color:#f5c96b;font:600 24px system-ui,sans-serif;";

    private final HTMLElement box;
    private final double splashMillis;
    private @Nullable HTMLElement splash;
    private @Nullable HTMLElement rate;
    private @Nullable HTMLElement restartButton;
    private double splashEnd = Double.NaN;
    private double countedSince;
    private int frames;

    Captions(HTMLElement box, Settings settings) {
        this.box = box;
        splashMillis = settings.splashSeconds * 1000;
        if (settings.splashScreen)
            splash = Elements.add(box, "div", COVER + "background:#14122b", "Made with Moonbrew");
        if (settings.showFps) toggleRate();
    }

    /** Whether the splash still holds the game back. */
    boolean splashing(double now) {
        if (splash == null) return false;
        if (Double.isNaN(splashEnd)) splashEnd = now + splashMillis;
        if (now < splashEnd) return true;
        splash.delete();
        splash = null;
        return false;
    }

    void toggleRate() {
        if (rate == null) {
            rate = Elements.add(
                    box,
                    "div",
                    "position:absolute;top:0;right:0;padding:2px 6px;background:#000a;color:#fff;font:12px monospace;pointer-events:none",
                    "fps");
        } else {
            rate.delete();
            rate = null;
        }
    }

    void countFrame(double now) {
        frames++;
        if (now - countedSince < 500) return;
        if (rate != null) rate.setTextContent((int) (frames * 1000 / (now - countedSince) + 0.5) + " fps");
        countedSince = now;
        frames = 0;
    }

    /** A page has no window to close when its game quits. */
    void offerRestart(Runnable restart, HTMLElement canvas) {
        HTMLElement button = Elements.add(box, "button", COVER + "background:#000a;cursor:pointer", "Play again");
        button.setAttribute("data-moonbrew-ended", "");
        restartButton = button;
        button.onEvent("click", event -> {
            withdrawRestart();
            restart.run();
            Elements.focus(canvas);
        });
    }

    void withdrawRestart() {
        if (restartButton != null) restartButton.delete();
        restartButton = null;
    }
}
