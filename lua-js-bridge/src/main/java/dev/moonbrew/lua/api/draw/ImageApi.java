package dev.moonbrew.lua.api.draw;

import static dev.moonbrew.lua.bind.Type.ANY;
import static dev.moonbrew.lua.bind.Type.INTEGER;
import static dev.moonbrew.lua.bind.Type.NUMBER;
import static dev.moonbrew.lua.bind.Type.STRING;

import dev.moonbrew.engine.asset.Assets;
import dev.moonbrew.engine.asset.ImageAsset;
import dev.moonbrew.engine.asset.Region;
import dev.moonbrew.engine.draw.Canvas;
import dev.moonbrew.engine.draw.Colors;
import dev.moonbrew.engine.draw.ScriptDraws;
import dev.moonbrew.engine.draw.Stage;
import dev.moonbrew.lua.bind.Call;
import dev.moonbrew.lua.bind.FunctionDeclaration;
import dev.moonbrew.lua.bind.Module;
import dev.moonbrew.lua.bind.Options;
import dev.moonbrew.lua.script.LuaGame;
import dev.moonbrew.lua.vm.LuaType;
import dev.moonbrew.lua.vm.LuaValue;
import dev.moonbrew.lua.vm.Values;
import org.jspecify.annotations.Nullable;

/** {@code Image}. */
public final class ImageApi {
    private static final String KEY =
            "Pairs it with the last tick's draw of that key, for smooth motion between ticks.";

    private ImageApi() {}

    public static void declare(LuaGame host) {
        Module module = host.api().module("Image", "Draws images for this tick only.");
        Assets assets = Assets.of(host.game());
        declareWorld(host, module, new ImageNames(host.game(), host.lua()), Stage.of(host.game()).draws);
        declareScreen(host, module, assets, Stage.of(host.game()).screen);
        module.function("GetSize")
                .doc("The image's size in pixels. Raises if it cannot be loaded.")
                .param("name", STRING)
                .returns(host.vectors.type())
                .body(call -> {
                    ImageAsset image = assets.requireImage(call.string(1));
                    call.result(host.vectors.of(image.width(), image.height()));
                });
    }

    private static void declareWorld(LuaGame host, Module module, ImageNames images, ScriptDraws draws) {
        placed(module.function("Draw").doc("Draws in the world, centred on a point."))
                .optional(
                        "options",
                        ANY.named("table|number|string"),
                        String.join(", ", ImageOptions.NAMES) + "; or the key alone. " + KEY)
                .body(call -> {
                    if (call.has(4) && Values.isTable(call.value(4))) {
                        LuaValue key = new Options(call, 4).value("key");
                        for (int quad = ImageOptions.draw(host, call, false);
                                key != null && quad < draws.quads().count;
                                quad++) draws.setKey(quad, key(key));
                        return;
                    }
                    int draw = begin(draws, images, call, Colors.WHITE, 0, 4);
                    draws.place(draw, call.number(2), call.number(3), 0);
                    draws.stretch(draw, 1, 1, 0.5, 0.5);
                });
        FunctionDeclaration drawEx = placed(
                        module.function("DrawEx").doc("Draws in the world, as a SpriteRenderer does."))
                .param("degrees", NUMBER, "Clockwise about the pivot.")
                .param("scale_x", NUMBER, "Negative mirrors.")
                .param("scale_y", NUMBER)
                .param("pivot_x", NUMBER, "A fraction of the width, from the left.")
                .param("pivot_y", NUMBER, "A fraction of the height, from the top.");
        colored(drawEx)
                .param("order", INTEGER, "Higher is drawn later.")
                .optional("key", ANY.named("number|string"), KEY)
                .body(call -> {
                    int draw = begin(draws, images, call, color(call, 9), call.integer(13), 14);
                    draws.place(draw, call.number(2), call.number(3), call.number(4));
                    draws.stretch(draw, call.number(5), call.number(6), call.number(7), call.number(8));
                });
    }

    /** Queues a draw of the image that the call names first, and returns its index. */
    private static int begin(ScriptDraws draws, ImageNames images, Call call, int color, int order, int keyPosition) {
        Region region = images.whole(call);
        if (!call.has(keyPosition)) {
            return draws.add(region, color, order);
        }
        double key = key(call.value(keyPosition));
        int draw = draws.add(region, color, order);
        draws.setKey(draw, key);
        return draw;
    }

    private static void declareScreen(LuaGame host, Module module, Assets assets, Canvas screen) {
        placed(module.function("DrawUI").doc("Draws on the screen, with its top left at a pixel."))
                .optional("options", ANY.named("table"), "As for Draw, with a size in pixels.")
                .body(call -> {
                    if (call.has(4) && Values.isTable(call.value(4))) ImageOptions.draw(host, call, true);
                    else onScreen(screen, assets, call, 1, 1, Colors.WHITE, 0);
                });
        colored(placed(module.function("DrawUIEx").doc("As DrawUI, with a tint and an order.")))
                .param("order", INTEGER)
                .body(call -> onScreen(screen, assets, call, 1, 1, color(call, 4), call.number(8)));
        colored(placed(module.function("DrawUIScaled").doc("As DrawUIEx, growing from the top left."))
                        .param("scale_x", NUMBER, "Negative mirrors inside the same box.")
                        .param("scale_y", NUMBER))
                .param("order", INTEGER)
                .body(call -> onScreen(
                        screen, assets, call, call.number(4), call.number(5), color(call, 6), call.number(10)));
        module.function("DrawUICell")
                .doc("Draws one cell of the image's sheet on the screen.")
                .param("name", STRING)
                .param("row", INTEGER, "From 1.")
                .param("column", INTEGER, "From 1.")
                .param("x", NUMBER)
                .param("y", NUMBER)
                .optional("scale", NUMBER, "1 by default.")
                .body(call -> {
                    Region cell = assets.image(call.string(1)).sheetCell(call.integer(2), call.integer(3));
                    double scale = call.number(6, 1);
                    screen.addRegion(cell, call.number(4), call.number(5), scale, scale, Colors.WHITE, 0);
                });
        colored(module.function("DrawRect")
                        .doc("Fills a rectangle of the screen, among the UI images.")
                        .param("x", NUMBER)
                        .param("y", NUMBER)
                        .param("w", NUMBER)
                        .param("h", NUMBER))
                .optional("order", INTEGER, "0 by default.")
                .body(call -> screen.addRectangle(
                        call.integer(1),
                        call.integer(2),
                        Canvas.spanFromWholePixel(call.number(1), call.number(3)),
                        Canvas.spanFromWholePixel(call.number(2), call.number(4)),
                        color(call, 5),
                        Canvas.uiOrder(call.number(9, 0))));
        colored(module.function("DrawPixel")
                        .doc("Blends one pixel of the screen, over images and text.")
                        .param("x", NUMBER)
                        .param("y", NUMBER))
                .body(call -> screen.addRectangle(
                        call.integer(1), call.integer(2), 1, 1, color(call, 3), Canvas.PIXEL_ORDER));
    }

    static FunctionDeclaration colored(FunctionDeclaration function) {
        return function.param("r", NUMBER, "0..255, as are g, b and a.")
                .param("g", NUMBER)
                .param("b", NUMBER)
                .param("a", NUMBER);
    }

    private static FunctionDeclaration placed(FunctionDeclaration function) {
        return function.param("name", STRING).param("x", NUMBER).param("y", NUMBER);
    }

    private static void onScreen(
            Canvas screen, Assets assets, Call call, double scaleX, double scaleY, int color, double order) {
        Region whole = assets.image(call.string(1)).whole();
        screen.addRegion(whole, call.number(2), call.number(3), scaleX, scaleY, color, Canvas.uiOrder(order));
    }

    private static int color(Call call, int first) {
        return Colors.clamped(
                call.number(first), call.number(first + 1), call.number(first + 2), call.number(first + 3));
    }

    private static double key(@Nullable LuaValue key) {
        LuaType type = Values.type(key);
        return type.isNumber() ? Values.toDouble(key) : ScriptDraws.keyOf(Options.asText("key", key));
    }
}
