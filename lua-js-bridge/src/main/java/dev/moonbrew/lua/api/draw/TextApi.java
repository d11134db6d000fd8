package dev.moonbrew.lua.api.draw;

import static dev.moonbrew.lua.bind.Type.INTEGER;
import static dev.moonbrew.lua.bind.Type.NUMBER;
import static dev.moonbrew.lua.bind.Type.STRING;
import static dev.moonbrew.lua.bind.Type.TABLE;

import dev.moonbrew.engine.asset.Assets;
import dev.moonbrew.engine.draw.Canvas;
import dev.moonbrew.engine.draw.Colors;
import dev.moonbrew.engine.draw.Stage;
import dev.moonbrew.engine.draw.TextLayout;
import dev.moonbrew.engine.draw.TextRun;
import dev.moonbrew.lua.bind.Module;
import dev.moonbrew.lua.bind.Options;
import dev.moonbrew.lua.script.LuaGame;
import dev.moonbrew.lua.vm.LuaType;
import dev.moonbrew.lua.vm.LuaValue;
import dev.moonbrew.lua.vm.Values;

/** {@code Text}. */
public final class TextApi {
    private static final int BLACK = 0xFF;

    private TextApi() {}

    public static void declare(LuaGame host) {
        Module module = host.api().module("Text", "Draws text on the screen for this tick only.");
        Assets assets = Assets.of(host.game());
        Canvas screen = Stage.of(host.game()).screen;
        ImageApi.colored(module.function("Draw")
                        .doc("Draws text with its top left at a pixel, over all UI images unless it is given an order.")
                        .param("text", STRING)
                        .param("x", NUMBER)
                        .param("y", NUMBER)
                        .param("font", STRING, "A file in fonts/. A missing one is replaced by a sans-serif face.")
                        .param("size", INTEGER, "The em size in pixels."))
                .optional("options", TABLE, "align (left, center, right), width, outline, outline_color, order.")
                .body(call -> {
                    Options options = new Options(call, 10);
                    TextRun.Style style = call.has(10) ? style(options) : TextRun.Style.PLAIN;
                    int order = options.has("order") ? Canvas.uiOrder(options.number("order", 0)) : Canvas.TEXT_ORDER;
                    String text = call.string(1);
                    if (!text.isEmpty() && !call.string(4).isEmpty() && call.integer(5) > 0) {
                        int color = Colors.wrapped(call.number(6), call.number(7), call.number(8), call.number(9));
                        screen.addText(
                                new TextRun(
                                        text,
                                        assets.font(call.string(4)),
                                        call.integer(5),
                                        call.integer(2),
                                        call.integer(3),
                                        color,
                                        style),
                                order);
                    }
                });
        module.function("Measure")
                .doc("The width and height in pixels that Draw would cover.")
                .param("text", STRING)
                .param("font", STRING)
                .param("size", INTEGER)
                .optional("options", TABLE, "width, as for Draw.")
                .returns(host.vectors.type())
                .body(call -> {
                    if (call.string(2).isEmpty() || call.integer(3) <= 0) {
                        call.result(host.vectors.of(0, 0));
                        return;
                    }
                    TextLayout layout = new TextLayout(
                            call.string(1),
                            assets.font(call.string(2)).metrics(),
                            call.integer(3),
                            new Options(call, 4).number("width", 0));
                    call.result(host.vectors.of(layout.width(), layout.height()));
                });
    }

    /** An outline is a thickness, or true or a colour for one pixel. */
    private static TextRun.Style style(Options options) {
        double share = options.share("align");
        LuaValue outline = options.value("outline");
        boolean isColor = Values.isTable(outline);
        double thickness = isColor || Values.type(outline) == LuaType.BOOLEAN
                ? (Values.truthy(outline) ? 1 : 0)
                : options.number("outline", 0);

        return new TextRun.Style(
                share,
                Math.max(0, options.number("width", 0)),
                thickness,
                options.color(isColor ? "outline" : "outline_color", BLACK));
    }
}
