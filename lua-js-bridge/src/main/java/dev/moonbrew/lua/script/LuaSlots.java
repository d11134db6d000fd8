package dev.moonbrew.lua.script;

import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.component.Component;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.state.ScriptSlots;
import dev.moonbrew.engine.state.Slot;
import dev.moonbrew.engine.world.Entity;
import dev.moonbrew.lua.bind.LuaRef;
import dev.moonbrew.lua.vm.LuaType;
import dev.moonbrew.lua.vm.LuaValue;
import dev.moonbrew.lua.vm.Tables;
import dev.moonbrew.lua.vm.Values;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Lua's values as slots, to any depth. Reads and writes are raw, so no metamethod runs. */
public final class LuaSlots implements ScriptSlots {
    /** Userdata that is a few numbers, which may be changed in place. */
    public interface Parts {
        double[] parts();
    }

    private static final String LOCALS = "(locals)";
    /** The modules of the API that a game fills itself. */
    private static final List<String> GAMES_OWN = List.of("game", "kinds");

    private final LuaGame host;

    public LuaSlots(LuaGame host) {
        this.host = host;
    }

    @Override
    public List<Slot> fieldsOf(Object component) {
        if (!(component instanceof ScriptComponent script)) return List.of();
        List<Slot> fields = entries(script.table(), false);
        fields.removeIf(field -> InstanceKeys.isEngineField(field.name));
        fields.add(0, Slot.of("enabled", Json.of(script.enabled()), value -> script.setEnabled(value.asBoolean())));
        return fields;
    }

    @Override
    public Slot slotOf(String name, Object value, Consumer<Object> replace) {
        return slot(name, ((LuaRef) value).value, false, next -> replace.accept(new LuaRef(next)));
    }

    @Override
    public List<Slot> globals() {
        Set<String> ours = new HashSet<>();
        host.api().modules().forEach(module -> ours.add(module.name()));
        ours.removeAll(GAMES_OWN);
        ours.addAll(List.of("db", "world", "volume", "mesh"));
        List<Slot> all = entries(host.lua().globals(), true);
        LuaValue packages = Tables.get(host.standardLibrary, "package");
        LuaValue loaded = packages == null ? null : Tables.get(packages, "loaded");
        all.removeIf(slot -> Tables.get(host.standardLibrary, slot.name) != null);
        all.removeIf(slot -> ours.contains(slot.name) && !(host.game().types.get(slot.name) instanceof ScriptType));
        for (Slot module : loaded == null ? List.<Slot>of() : entries(loaded, true)) {
            if (module.isBranch()
                    && Tables.get(host.standardLibrary, module.name) == null
                    && !module.name.equals(LOCALS))
                all.add(Slot.branch("require " + module.name, "", module::children));
        }
        for (String path : host.game().files.scripts()) {
            for (UnitFiles keeper : host.unitFiles) {
                LuaValue unit = keeper.resultOf(path);
                if (unit != null) all.add(slot(path, unit, true, next -> {}));
            }
        }
        return all;
    }

    /** Items come first and in order, then the rest by name. Functions are code, and are left out. */
    private List<Slot> entries(LuaValue table, boolean withLocals) {
        List<Slot> items = new ArrayList<>();
        List<Slot> named = new ArrayList<>();
        List<LuaRef> functions = new ArrayList<>();
        int length = Tables.length(table);
        for (int i = 1; i <= length; i++) {
            LuaValue item = Tables.get(table, i);
            int index = i;
            if (item != null) items.add(slot("[" + i + "]", item, withLocals, next -> Tables.set(table, index, next)));
        }
        int[] unnamed = {0};
        Tables.forEach(table, (key, value) -> {
            boolean isItem =
                    Values.type(key) == LuaType.INTEGER && Values.toDouble(key) >= 1 && Values.toDouble(key) <= length;
            if (Values.isFunction(value)) functions.add(new LuaRef(value));
            if (isItem || Values.isFunction(value)) return;
            String name = ScriptState.nameOf(key);
            if (name == null) name = "[" + Values.typeName(key) + " " + ++unnamed[0] + "]";
            // Otherwise the key "[1]" would pass for the key 1.
            else if (Values.type(key) == LuaType.STRING
                    && (name.isEmpty() || name.startsWith("[") || name.equals(LOCALS)))
                name = "[" + Json.of(name) + "]";
            named.add(slot(name, value, withLocals, next -> Tables.set(table, key, next)));
        });
        named.sort((a, b) -> a.name.compareTo(b.name));
        items.addAll(named);
        List<Slot> locals = withLocals ? locals(functions) : List.of();
        if (!locals.isEmpty()) items.add(Slot.branch(LOCALS, "", () -> locals));
        return items;
    }

    /** The locals of their files that those functions use. */
    private List<Slot> locals(List<LuaRef> functions) {
        Map<String, Slot> found = new TreeMap<>();
        for (LuaRef function : functions) {
            String name;
            for (int i = 1; (name = Values.upvalueName(function.value, i)) != null; i++) {
                LuaValue value = Values.upvalue(function.value, i);
                int index = i;
                if (name.isEmpty() || name.equals("_ENV") || Values.isFunction(value)) continue;
                found.putIfAbsent(
                        name, slot(name, value, true, next -> Values.setUpvalue(function.value, index, next)));
            }
        }
        return new ArrayList<>(found.values());
    }

    private Slot slot(String name, @Nullable LuaValue value, boolean withLocals, Writer writer) {
        if (value == null) return Slot.described(name, "nil");
        if (Values.type(value) == LuaType.STRING && !Values.isUtf8(value))
            return Slot.described(name, Values.toBytes(value).length + " bytes");
        Json scalar = LuaJson.scalar(value);
        if (scalar != null)
            return Slot.of(name, scalar, given -> {
                LuaValue next = host.json.toLua(given);
                if (next == null) throw new GameError(name + " cannot be null");
                writer.write(next);
            });
        Object inside = Values.hostOf(value);
        if (inside instanceof Vectors.Vector vector) {
            return Slot.branch(
                    name,
                    "Vector2",
                    () -> List.of(
                            Slot.number("x", vector.x, x -> vector.set(x, vector.y)),
                            Slot.number("y", vector.y, y -> vector.set(vector.x, y))));
        }
        if (inside instanceof Parts numbers) return Slot.branch(name, "", () -> parts(numbers.parts()));
        Component component =
                Values.isTable(value) && InstanceKeys.ACTOR.get(value) == null ? null : host.components.of(value);
        if (component != null) return Slot.described(name, component.entity.label() + "/" + component.key());
        if (Values.isTable(value)) {
            String note = Tables.length(value) > 0 ? "list of " + Tables.length(value) : "";
            return Slot.branch(name, note, () -> entries(value, withLocals));
        }
        if (inside instanceof Entity.View view)
            return Slot.described(name, view.entity().label());
        return Slot.described(name, inside instanceof Entity entity ? entity.label() : Values.typeName(value));
    }

    private static List<Slot> parts(double[] parts) {
        List<Slot> slots = new ArrayList<>();
        for (int i = 0; i < parts.length; i++) {
            int index = i;
            slots.add(Slot.number(
                    parts.length <= 4 ? "xyzw".substring(i, i + 1) : "[" + (i + 1) + "]",
                    parts[i],
                    next -> parts[index] = next));
        }
        return slots;
    }

    private interface Writer {
        void write(LuaValue next);
    }
}
