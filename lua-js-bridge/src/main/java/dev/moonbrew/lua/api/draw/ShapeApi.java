package dev.moonbrew.lua.api.draw;

import static dev.moonbrew.lua.bind.Type.NUMBER;
import static dev.moonbrew.lua.bind.Type.TABLE;

import dev.moonbrew.engine.asset.Assets;
import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.draw.ShapeDraw;
import dev.moonbrew.lua.bind.FunctionDeclaration;
import dev.moonbrew.lua.bind.Module;
import dev.moonbrew.lua.bind.Options;
import dev.moonbrew.lua.script.LuaGame;
import dev.moonbrew.lua.vm.LuaValue;
import dev.moonbrew.lua.vm.Tables;
import dev.moonbrew.lua.vm.Values;
import org.jspecify.annotations.Nullable;

/** {@code Shape}. */
public final class ShapeApi {

    private final LuaGame host;
    private final Pens pens;
    private @Nullable ShapeDraw shapes;

    private ShapeApi(LuaGame host) {
        this.host = host;
        pens = new Pens(host);
    }

    public static void declare(LuaGame host) {
        new ShapeApi(host)
                .declare(
                        host.api()
                                .module(
                                        "Shape",
                                        "Draws smooth shapes for this tick only, in the world's units or, with screen = true, in pixels."));
    }

    private void declare(Module module) {
        taking(module.function("Line").doc("A line with round ends."), "x1", "y1", "x2", "y2")
                .body(call -> shapes().line(
                                pens.read(call, 5), call.number(1), call.number(2), call.number(3), call.number(4)));
        taking(
                        module.function("Rect").doc("A rectangle from its least corner. The option radius rounds it."),
                        "x",
                        "y",
                        "w",
                        "h")
                .body(call -> shapes().rectangle(
                                pens.read(call, 5),
                                call.number(1),
                                call.number(2),
                                call.number(3),
                                call.number(4),
                                pens.radius(call, 5)));
        taking(module.function("Circle").doc("A circle about a point."), "x", "y", "radius")
                .body(call -> shapes().circle(pens.read(call, 4), call.number(1), call.number(2), call.number(3)));
        taking(module.function("Polygon")
                        .doc("A polygon, which may be concave.")
                        .param(
                                "points",
                                TABLE,
                                "x1, y1, x2, y2 and so on, or a list of pairs or vectors; 3 to 1024 points."))
                .body(call -> {
                    double[] points = points(call.required(1));
                    shapes().polygon(pens.read(call, 2), points);
                });
    }

    private static FunctionDeclaration taking(FunctionDeclaration function, String... numbers) {
        for (String name : numbers) function.param(name, NUMBER);
        return function.optional(
                "options",
                TABLE,
                "color, fill (true unless a thickness is given), thickness (in pixels at zoom 1), order, screen.");
    }

    private ShapeDraw shapes() {
        if (shapes == null) shapes = new ShapeDraw(Assets.of(host.game()));
        return shapes;
    }

    private double[] points(LuaValue list) {
        int length = Tables.length(list);
        boolean flat = Values.type(Tables.get(list, 1)).isNumber();
        int count = flat ? length / 2 : length;
        if (count < 3 || count > ShapeDraw.MAX_POINTS || (flat && length % 2 != 0))
            throw new GameError("a polygon needs 3 to " + ShapeDraw.MAX_POINTS + " points, each with an x and a y");
        double[] points = new double[2 * count];
        for (int i = 0; i < length; i++) {
            double[] pair = Options.asPair(host.lua(), "each point", Tables.get(list, i + 1));
            System.arraycopy(pair, 0, points, flat ? i : 2 * i, flat ? 1 : 2);
        }
        return points;
    }
}
