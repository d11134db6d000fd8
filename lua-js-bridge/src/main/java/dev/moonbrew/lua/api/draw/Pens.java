package dev.moonbrew.lua.api.draw;

import dev.moonbrew.engine.draw.Canvas;
import dev.moonbrew.engine.draw.Colors;
import dev.moonbrew.engine.draw.ShapeDraw;
import dev.moonbrew.engine.draw.Stage;
import dev.moonbrew.lua.bind.Call;
import dev.moonbrew.lua.bind.Options;
import dev.moonbrew.lua.script.LuaGame;
import dev.moonbrew.lua.vm.Key;
import dev.moonbrew.lua.vm.LuaValue;
import dev.moonbrew.lua.vm.Tables;
import dev.moonbrew.lua.vm.Values;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the options of {@code Shape}. A game may draw thousands in a tick, so no Java string is made for one that it has seen. */
final class Pens {
    private static final List<String> OPTIONS = List.of("color", "fill", "thickness", "order", "screen", "radius");
    private static final int MOST_COLORS = 4096;

    private final Key color = new Key("color");
    private final Key fill = new Key("fill");
    private final Key thickness = new Key("thickness");
    private final Key order = new Key("order");
    private final Key screen = new Key("screen");
    private final Key radius = new Key("radius");
    private final LuaGame host;
    private final Stage stage;
    private final double pixel;

    /** The layouts of the last two tables whose keys were checked. */
    private int checked;

    private int checkedBefore;

    /** From a colour's text to its number. */
    private LuaValue colors;

    private int colorCount;

    Pens(LuaGame host) {
        this.host = host;
        stage = Stage.of(host.game());
        pixel = 1 / host.game().settings.pixelsPerUnit;
        colors = host.lua().newTable();
    }

    ShapeDraw.Pen read(Call call, int position) {
        if (!call.has(position)) return new ShapeDraw.Pen(stage.draws, Colors.WHITE, 0, true, pixel);
        LuaValue options = call.required(position);
        int layout = Tables.layout(options);
        if (layout == 0 || (layout != checked && layout != checkedBefore)) {
            new Options(options).only(host.game().log, "Shape", OPTIONS);
            checkedBefore = checked;
            checked = layout;
        }
        LuaValue flat = screen.get(options);
        LuaValue fills = fill.get(options);
        LuaValue width = thickness.get(options);
        LuaValue rank = order.get(options);
        boolean onScreen = flat != null && Values.truthy(flat);
        int place = rank == null ? 0 : Colors.truncate(Options.asNumber("order", rank));
        double pixels = width == null ? 1 : Math.max(0, Options.asNumber("thickness", width));
        return new ShapeDraw.Pen(
                onScreen ? stage.screen : stage.draws,
                colorOf(color.get(options)),
                onScreen ? Canvas.uiOrder(place) : place,
                fills == null ? width == null : Values.truthy(fills),
                onScreen ? pixels : pixels * pixel);
    }

    double radius(Call call, int position) {
        LuaValue value = call.has(position) ? radius.get(call.required(position)) : null;
        return value == null ? 0 : Options.asNumber("radius", value);
    }

    private int colorOf(@Nullable LuaValue value) {
        if (value == null) return Colors.WHITE;
        LuaValue known = Tables.get(colors, value);
        if (known != null) return (int) Values.toDouble(known);
        int parsed = Options.asColor("color", value);
        if (Values.isTable(value)) return parsed;
        if (++colorCount % MOST_COLORS == 0) colors = host.lua().newTable();
        Tables.set(colors, value, Values.ofInteger(parsed));
        return parsed;
    }
}
