package dev.moonbrew.lua.script;

import dev.moonbrew.engine.component.Component;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.state.StateNode;
import dev.moonbrew.engine.state.Stateful;
import dev.moonbrew.engine.world.Entity;
import dev.moonbrew.lua.bind.LuaRef;
import dev.moonbrew.lua.vm.LuaType;
import dev.moonbrew.lua.vm.LuaValue;
import dev.moonbrew.lua.vm.Tables;
import dev.moonbrew.lua.vm.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Writes Lua values as state for replays, to any depth. Functions are code and are left out, and no metamethod runs. A
 * table that is met again is only named. Use one for one look.
 */
public final class ScriptState implements BiConsumer<StateNode, Object> {
    /** @param key null if the name says all of it */
    private record Field(
            String name, LuaRef value, @Nullable LuaRef key) {}

    private final LuaGame host;

    /** For each table met, its index in the two lists. Those from {@link #opened} on have yet to be written. */
    private final LuaValue met;

    private final List<StateNode> places = new ArrayList<>();
    private final List<LuaRef> tables = new ArrayList<>();
    private int opened;
    private boolean opening;

    public ScriptState(LuaGame host) {
        this.host = host;
        met = host.lua().newTable();
    }

    /** Takes a {@link LuaRef}, a {@link LuaPayload} or a {@link ScriptComponent}. */
    @Override
    public void accept(StateNode state, Object value) {
        if (value instanceof ScriptComponent component) fields(state, component.table(), true);
        else write(state, value instanceof LuaPayload payload ? payload.value : ((LuaRef) value).value);
        if (opening) return;
        opening = true;
        for (; opened < tables.size(); opened++) fields(places.get(opened), tables.get(opened).value, false);
        opening = false;
    }

    private void fields(StateNode state, LuaValue table, boolean instance) {
        List<Field> fields = new ArrayList<>();
        int[] unnamed = {0};
        Tables.forEach(table, (key, value) -> {
            if (Values.isFunction(value)) return;
            String name = nameOf(key);
            LuaRef object = name == null && !Values.isFunction(key) ? new LuaRef(key) : null;
            if (name == null) name = "[" + Values.typeName(key) + " " + ++unnamed[0] + "]";
            if (!instance || !InstanceKeys.isEngineField(name)) fields.add(new Field(name, new LuaRef(value), object));
        });
        if (fields.isEmpty() && !instance) state.set("{}");
        // In order of name, so that a shared table is met at the same place however the script built its holders.
        fields.sort((a, b) -> a.name.compareTo(b.name));
        for (Field field : fields) {
            if (field.key != null) write(state.at(field.name).at("(key)"), field.key.value);
            write(state.at(field.name), field.value.value);
        }
    }

    private void write(StateNode state, @Nullable LuaValue value) {
        LuaType type = Values.type(value);
        if (value == null) {
            state.set(Json.NULL);
        } else if (type == LuaType.FLOAT || (type == LuaType.INTEGER && Math.abs(Values.toDouble(value)) < 0x1p53)) {
            state.set(Values.toDouble(value));
        } else if (type == LuaType.BOOLEAN) {
            state.set(Json.of(Values.truthy(value)));
        } else if (type == LuaType.TABLE) {
            table(state, value);
        } else if (Values.hostOf(value) instanceof Stateful object) {
            object.writeReference(state);
        } else {
            state.set(textOf(value));
        }
    }

    private void table(StateNode state, LuaValue table) {
        LuaValue index = Tables.get(met, table);
        if (index != null) {
            state.set("the table at " + places.get((int) Values.toDouble(index)).path());
            return;
        }
        Component component = InstanceKeys.ACTOR.get(table) == null ? null : host.components.of(table);
        if (component != null) {
            component.writeReference(state);
            return;
        }
        Tables.set(met, table, Values.ofInteger(tables.size()));
        places.add(state);
        tables.add(new LuaRef(table));
    }

    /** Null for a key that only its identity tells from others. */
    static @Nullable String nameOf(LuaValue key) {
        LuaType type = Values.type(key);
        if (type == LuaType.STRING) return textOf(key);
        if (type.isNumber() || type == LuaType.BOOLEAN) return "[" + Values.toText(key) + "]";
        return Values.hostOf(key) instanceof Entity entity ? "[" + entity.label() + "]" : null;
    }

    private static String textOf(LuaValue value) {
        if (Values.type(value) != LuaType.STRING || Values.isUtf8(value)) return Values.toText(value);
        StringBuilder escaped = new StringBuilder();
        for (byte each : Values.toBytes(value)) escaped.append('\\').append(each & 0xFF);
        return escaped.toString();
    }
}
