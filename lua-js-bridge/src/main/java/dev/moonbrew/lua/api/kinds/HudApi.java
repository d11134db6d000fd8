package dev.moonbrew.lua.api.kinds;

import static dev.moonbrew.lua.bind.Type.ANY;
import static dev.moonbrew.lua.bind.Type.INTEGER;
import static dev.moonbrew.lua.bind.Type.NUMBER;
import static dev.moonbrew.lua.bind.Type.STRING;
import static dev.moonbrew.lua.bind.Type.TABLE;

import dev.moonbrew.engine.asset.Assets;
import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.draw.Canvas;
import dev.moonbrew.engine.draw.Colors;
import dev.moonbrew.engine.draw.ImagePart;
import dev.moonbrew.engine.draw.NineSlice;
import dev.moonbrew.engine.draw.PixelText;
import dev.moonbrew.engine.files.ValueReaders;
import dev.moonbrew.engine.kinds.Kinds;
import dev.moonbrew.lua.bind.Call;
import dev.moonbrew.lua.bind.FunctionDeclaration;
import dev.moonbrew.lua.bind.Module;
import dev.moonbrew.lua.bind.Options;
import dev.moonbrew.lua.bind.Type;
import dev.moonbrew.lua.vm.Lua;
import dev.moonbrew.lua.vm.LuaType;
import dev.moonbrew.lua.vm.LuaValue;
import dev.moonbrew.lua.vm.Values;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code hud}. */
final class HudApi {
    private static final Type COLOR = ANY.named("string|integer");
    private static final String COLOR_DOC = "\"#rrggbb\", \"#rrggbbaa\" or 0xrrggbb; white by default.";
    private static final String SCALE_DOC = "Each character is 8 pixels times this; 1 by default.";

    private HudApi() {}

    static void declare(LuaKinds script) {
        Module module =
                script.host.api().module("hud", "Draws over the scene from game.draw, in pixels from the top left.");
        declareText(module, script.kinds, script.host.lua());
        declareShapes(module, script.kinds);
    }

    /** 0xRRGGBBAA. */
    static int color(@Nullable LuaValue value) {
        if (value == null) {
            return Colors.WHITE;
        }
        double number = Values.toDouble(value);
        if (number >= 0 && number <= 0xFFFFFF) {
            return (int) number << 8 | 0xFF;
        }
        if (Values.type(value) != LuaType.STRING || !ValueReaders.isColor(Values.toText(value))) {
            throw new GameError("a colour must be \"#rrggbb\", \"#rrggbbaa\" or 0xrrggbb, not " + Values.toText(value));
        }
        return ValueReaders.parseColor(Values.toText(value));
    }

    private static void declareText(Module module, Kinds kinds, Lua lua) {
        PixelText font = new PixelText(Assets.of(kinds.game));
        at(module.function("text").doc("Writes any value in the built-in pixel font."))
                .param("value", ANY)
                .optional("color", COLOR, COLOR_DOC)
                .optional("scale", INTEGER, SCALE_DOC)
                .returns(NUMBER, "The width of its longest line.")
                .body(call -> {
                    String text = lua.describe(call.value(3));
                    font.draw(
                            kinds.hud(),
                            call.number(1),
                            call.number(2),
                            text,
                            color(call.value(4)),
                            scale(call, 5),
                            Canvas.HUD_ORDER);
                    call.resultFloat(PixelText.width(text, scale(call, 5)));
                });
        module.function("text_width")
                .doc("The width of a value's longest line. It works outside game.draw too.")
                .param("value", ANY)
                .optional("scale", INTEGER, SCALE_DOC)
                .returns(INTEGER)
                .body(call -> call.resultInteger((long) PixelText.width(lua.describe(call.value(1)), scale(call, 2))));
        module.function("wrap")
                .doc("Breaks a value into lines no wider than a width. It works outside game.draw too.")
                .param("value", ANY)
                .param("width", NUMBER)
                .optional("scale", INTEGER, SCALE_DOC)
                .returns(STRING)
                .returns(INTEGER, "How many lines that is.")
                .body(call -> {
                    List<String> lines = PixelText.wrap(lua.describe(call.value(1)), call.number(2), scale(call, 3));
                    call.resultString(String.join("\n", lines));
                    call.resultInteger(lines.size());
                });
    }

    private static void declareShapes(Module module, Kinds kinds) {
        sized(module.function("rect").doc("Fills a rectangle."))
                .optional("color", COLOR, COLOR_DOC)
                .body(call -> kinds.hud()
                        .addRectangle(
                                call.number(1),
                                call.number(2),
                                call.number(3),
                                call.number(4),
                                color(call.value(5)),
                                Canvas.HUD_ORDER));
        at(module.function("image").doc("Draws a texture, or part of one.").param("texture", STRING))
                .optional("options", TABLE, "src ({x, y, w, h} in texels), w, h, color, flip_x, flip_y.")
                .body(call -> {
                    Options options = new Options(call, 4);
                    ImagePart source = source(kinds, call.string(1), options);
                    source.draw(
                            kinds.hud(),
                            call.number(2),
                            call.number(3),
                            options.number("w", source.width()),
                            options.number("h", source.height()),
                            color(options.value("color")),
                            Canvas.HUD_ORDER,
                            options.flag("flip_x", false),
                            options.flag("flip_y", false));
                });
        sized(module.function("panel")
                        .doc("Stretches a texture over a rectangle, but not its border.")
                        .param("texture", STRING))
                .param("border", ANY.named("integer|integer[]"), "In texels: all round, or {left, top, right, bottom}.")
                .optional("options", TABLE, "src, color.")
                .body(call -> {
                    Options options = new Options(call, 7);
                    new NineSlice(source(kinds, call.string(1), options), border(call.value(6)))
                            .draw(
                                    kinds.hud(),
                                    call.number(2),
                                    call.number(3),
                                    call.number(4),
                                    call.number(5),
                                    color(options.value("color")),
                                    Canvas.HUD_ORDER);
                });
        module.function("image_size")
                .doc("A texture's size in texels.")
                .param("texture", STRING)
                .returns(INTEGER, "Its width.")
                .returns(INTEGER, "Its height.")
                .body(call -> {
                    ImagePart whole = kinds.hudTexture(call.string(1));
                    call.resultInteger(whole.width());
                    call.resultInteger(whole.height());
                });
    }

    private static FunctionDeclaration at(FunctionDeclaration function) {
        return function.param("x", NUMBER).param("y", NUMBER);
    }

    private static FunctionDeclaration sized(FunctionDeclaration function) {
        return at(function).param("w", NUMBER).param("h", NUMBER);
    }

    private static int scale(Call call, int position) {
        return Math.max(1, call.integer(position, 1));
    }

    private static ImagePart source(Kinds kinds, String texture, Options options) {
        ImagePart whole = kinds.hudTexture(texture);
        if (!options.has("src")) {
            return whole;
        }
        int[] part = four("src", options.value("src"));
        return new ImagePart(whole.image(), part[0], part[1], part[2], part[3]);
    }

    private static int[] border(@Nullable LuaValue value) {
        int all = Colors.truncate(Values.toDouble(value));
        return Values.type(value).isNumber() ? new int[] {all, all, all, all} : four("border", value);
    }

    private static int[] four(String what, @Nullable LuaValue list) {
        float[] numbers = Options.asNumbers(what, list, 4);
        int[] integers = new int[4];
        for (int i = 0; i < 4; i++) {
            integers[i] = Colors.truncate(numbers[i]);
        }
        return integers;
    }
}
