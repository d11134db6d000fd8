package dev.moonbrew.lua.api.draw;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.asset.Assets;
import dev.moonbrew.engine.asset.ImageAsset;
import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.draw.Canvas;
import dev.moonbrew.engine.draw.Colors;
import dev.moonbrew.engine.draw.ImageDraw;
import dev.moonbrew.engine.draw.QuadStyle;
import dev.moonbrew.engine.draw.Stage;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.lua.bind.Call;
import dev.moonbrew.lua.bind.Options;
import dev.moonbrew.lua.script.ComponentHandles;
import dev.moonbrew.lua.script.LuaGame;
import dev.moonbrew.lua.vm.Lua;
import dev.moonbrew.lua.vm.Values;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The options form of {@code Image.Draw} and {@code Image.DrawUI}. */
final class ImageOptions {
    static final List<String> NAMES = List.of(
            "angle",
            "scale",
            "pivot",
            "color",
            "cell",
            "order",
            "size",
            "border",
            "blend",
            "filter",
            "parallax",
            "repeat_x",
            "repeat_y",
            "shader",
            "uniforms",
            "key");

    private ImageOptions() {}

    /** Takes the call's name, x, y and options, and returns the index of the first quad that it has added. */
    static int draw(LuaGame host, Call call, boolean onScreen) {
        Game game = host.game();
        Stage stage = Stage.of(game);
        Lua lua = host.lua();
        Options options = new Options(call, 4).only(game.log, onScreen ? "Image.DrawUI" : "Image.Draw", NAMES);
        ImageDraw draw =
                onScreen ? new ImageDraw(stage.screen, 1) : new ImageDraw(stage.draws, game.settings.pixelsPerUnit);
        double[] scale = options.pair(lua, "scale", 1, 1);
        double[] pivot = options.pair(lua, "pivot", onScreen ? 0 : 0.5, onScreen ? 0 : 0.5);
        draw.degrees = options.number("angle", 0);
        draw.scaleX = scale[0];
        draw.scaleY = scale[1];
        draw.pivotX = pivot[0];
        draw.pivotY = pivot[1];
        draw.color = options.color("color", Colors.WHITE);
        draw.order = onScreen ? Canvas.uiOrder(options.number("order", 0)) : options.integer("order", 0);
        draw.size = options.has("size") ? options.pair(lua, "size", 0, 0) : null;
        draw.border = options.has("border") ? border(options) : null;
        String blend = choice(options, "blend", "alpha", "add", "multiply");
        draw.additive = blend.equals("add");
        draw.material = material(game, options, blend.equals("multiply"), onScreen);
        ImageAsset image = Assets.of(game).image(call.string(1));
        double[] cell = options.pair(lua, "cell", 1, 1);
        return draw.add(
                options.has("cell") ? image.sheetCell((int) cell[0], (int) cell[1]) : image.whole(),
                call.number(2),
                call.number(3));
    }

    private static @Nullable QuadStyle material(Game game, Options options, boolean multiplies, boolean onScreen) {
        boolean usual = game.settings.linearFilter;
        boolean linear = options.has("filter")
                ? choice(options, "filter", "nearest", "linear").equals("linear")
                : usual;
        String shader = options.text("shader", "");
        Stage.of(game).shaders.check(shader);
        Json uniforms = options.has("uniforms")
                ? ComponentHandles.fieldValue("uniforms", options.value("uniforms"))
                : Json.NULL;
        QuadStyle material = new QuadStyle(
                QuadStyle.Form.IMAGE,
                multiplies,
                linear,
                shader,
                uniforms.is(Json.Kind.OBJECT) ? () -> uniforms : null,
                onScreen ? 1 : options.number("parallax", 1),
                options.flag("repeat_x", false),
                options.flag("repeat_y", false));
        return material.equals(usual ? QuadStyle.LINEAR : QuadStyle.PLAIN) ? null : material;
    }

    /** One number, or left, top, right and bottom. */
    private static double[] border(Options options) {
        float[] given = Values.isTable(options.value("border")) ? options.numbers("border", 0, 0, 0, 0) : null;
        double[] border = new double[4];
        for (int i = 0; i < 4; i++) {
            border[i] = Math.floor(given == null ? options.number("border", 0) : given[i]);
            if (!(border[i] >= 0) || Double.isInfinite(border[i]))
                throw new GameError("border must be a number of pixels, 0 or more");
        }
        return border;
    }

    private static String choice(Options options, String key, String... choices) {
        String value = options.text(key, choices[0]);
        if (!List.of(choices).contains(value))
            throw new GameError("unknown " + key + " '" + value + "'; use " + String.join(", ", choices));
        return value;
    }
}
