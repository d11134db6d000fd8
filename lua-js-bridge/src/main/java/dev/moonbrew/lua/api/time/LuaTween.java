package dev.moonbrew.lua.api.time;

import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.time.Easings;
import dev.moonbrew.engine.time.Tween;
import dev.moonbrew.engine.world.Entity;
import dev.moonbrew.lua.bind.Options;
import dev.moonbrew.lua.script.LuaGame;
import dev.moonbrew.lua.vm.LuaError;
import dev.moonbrew.lua.vm.LuaType;
import dev.moonbrew.lua.vm.LuaValue;
import dev.moonbrew.lua.vm.Tables;
import dev.moonbrew.lua.vm.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleUnaryOperator;

/** The fields of a table or userdata that a tween moves. */
final class LuaTween implements Tween.Target {
    private static final class Field {
        final LuaValue key;
        final LuaValue goal;
        double start;

        /** An integer field of userdata, which would refuse a fraction. */
        boolean whole;

        Field(LuaValue key, LuaValue goal) {
            this.key = key;
            this.goal = goal;
        }
    }

    private final LuaGame host;
    private final Entity owner;
    private final LuaValue target;
    private final List<Field> fields = new ArrayList<>();
    private final DoubleUnaryOperator ease;
    private final Runnable onDone;
    private boolean begun;

    LuaTween(LuaGame host, Entity owner, LuaValue target, LuaValue goals, Options options) {
        this.host = host;
        this.owner = owner;
        this.target = target;
        Tables.forEach(goals, (key, goal) -> {
            for (int side = 0; side < 2; side++) {
                LuaValue value = side == 0 ? goal : host.lua().index(target, key);
                if (!Values.type(value).isNumber()) {
                    throw Options.wrongType(
                            (side == 0 ? "the goal for '" : "the target's '") + Values.toText(key) + "'",
                            "a number",
                            value);
                }
            }
            fields.add(new Field(key, goal));
        });
        LuaValue curve = options.value("ease");
        ease = Values.isFunction(curve)
                ? t -> Values.toDouble(host.lua().call(curve, Values.ofFloat(t)))
                : Easings.named(options.text("ease", "linear"));
        LuaValue done = options.value("on_done");
        if (done != null && !Values.isFunction(done)) {
            throw new GameError("on_done must be a function, not " + Values.typeName(done));
        }
        onDone = done == null ? () -> {} : TaskApi.calling(host, owner, done);
    }

    @Override
    public boolean show(double fraction) {
        try {
            double eased = fraction == 1 ? 1 : ease.applyAsDouble(fraction);
            for (Field field : fields) {
                if (!begun) {
                    LuaValue start = host.lua().index(target, field.key);
                    field.start = Values.toDouble(start);
                    field.whole = Values.type(start) == LuaType.INTEGER && !Values.isTable(target);
                }
                double value = field.start + (Values.toDouble(field.goal) - field.start) * eased;
                LuaValue between = field.whole ? Values.ofInteger(Math.round(value)) : Values.ofFloat(value);
                host.lua().assign(target, field.key, fraction == 1 && !field.whole ? field.goal : between);
            }
            begun = true;
            return true;
        } catch (LuaError error) {
            host.report(owner.name, error);
            return false;
        }
    }

    @Override
    public void arrived() {
        onDone.run();
    }
}
