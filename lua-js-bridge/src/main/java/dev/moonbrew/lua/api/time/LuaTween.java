package dev.moonbrew.lua.api.time;

import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.time.Easings;
import dev.moonbrew.engine.time.FieldTween;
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
    private final class Field implements FieldTween.Field {
        private final LuaValue key;
        private final LuaValue goal;
        private boolean heldInteger;

        Field(LuaValue key, LuaValue goal) {
            this.key = key;
            this.goal = goal;
        }

        @Override
        public double read() {
            LuaValue value = host.lua().index(target, key);
            heldInteger = Values.type(value) == LuaType.INTEGER;
            return Values.toDouble(value);
        }

        @Override
        public double goal() {
            return Values.toDouble(goal);
        }

        @Override
        public boolean takesOnlyIntegers() {
            return heldInteger && !Values.isTable(target);
        }

        @Override
        public void write(double value) {
            host.lua().assign(target, key, Values.ofFloat(value));
        }

        @Override
        public void writeInteger(long value) {
            host.lua().assign(target, key, Values.ofInteger(value));
        }

        @Override
        public void writeGoal() {
            host.lua().assign(target, key, goal);
        }
    }

    private final LuaGame host;
    private final Entity owner;
    private final LuaValue target;
    private final FieldTween tween;

    /** The file and line that began it. */
    private final String place;

    LuaTween(LuaGame host, Entity owner, LuaValue target, LuaValue goals, Options options) {
        this.host = host;
        this.owner = owner;
        this.target = target;
        place = host.lua().where();
        List<Field> fields = new ArrayList<>();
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
        DoubleUnaryOperator ease = Values.isFunction(curve)
                ? t -> Values.toDouble(host.lua().call(curve, Values.ofFloat(t)))
                : Easings.named(options.text("ease", "linear"));
        LuaValue done = options.value("on_done");
        if (done != null && !Values.isFunction(done)) {
            throw new GameError("on_done must be a function, not " + Values.typeName(done));
        }
        tween = new FieldTween(fields, ease, done == null ? () -> {} : TaskApi.calling(host, owner, done));
    }

    @Override
    public boolean show(double fraction) {
        try {
            return tween.show(fraction);
        } catch (LuaError error) {
            host.report(owner.name, error);
            return false;
        } catch (GameError refusal) {
            host.reportAt(place, owner.name, refusal);
            return false;
        }
    }

    @Override
    public void arrived() {
        tween.arrived();
    }
}
