package dev.moonbrew.lua.script;

import dev.moonbrew.engine.json.Json;
import dev.moonbrew.lua.vm.Key;
import dev.moonbrew.lua.vm.LuaType;
import dev.moonbrew.lua.vm.LuaValue;
import dev.moonbrew.lua.vm.Tables;
import dev.moonbrew.lua.vm.Values;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * An instance's properties, and the default ways to reset, validate, copy and compare them. They are the declared ones
 * where the type has {@code Properties}, and otherwise every field that holds data.
 */
public final class InstanceState {
    private final ScriptType type;
    private final LuaGame host;
    private final LuaValue table;

    InstanceState(ScriptType type, LuaValue table) {
        this.type = type;
        this.table = table;
        host = type.host;
    }

    public void reset() {
        type.applyDefaults(table);
    }

    /** Throws {@link GameError} at the first property that fails. */
    public void validate() {
        for (TypedProperty property : declared()) {
            property.validate(table);
        }
    }

    public void copy(LuaValue source) {
        GraphCopy copier = new GraphCopy(host, source, table, true);
        for (String name : names(source)) {
            LuaValue value = Tables.get(source, name);
            Tables.set(table, name, value == null ? null : copier.of(value));
        }
    }

    public boolean sameAs(LuaValue other) {
        // Pairs still to compare, then all pairs ever met: a pair met again is taken as equal, so cycles end.
        LuaValue queue = host.lua().newTable();
        LuaValue met = host.lua().newTable();
        Tables.set(met, table, other);
        for (String name : names(other)) {
            if (!match(Tables.get(table, name), Tables.get(other, name), queue, met)) {
                return false;
            }
        }
        boolean[] equal = {true};
        for (int i = 1; equal[0] && i < Tables.length(queue); i += 2) {
            LuaValue a = Objects.requireNonNull(Tables.get(queue, i));
            LuaValue b = Objects.requireNonNull(Tables.get(queue, i + 1));
            Tables.forEach(a, (key, value) -> equal[0] &= match(value, Tables.get(b, key), queue, met));
            Tables.forEach(b, (key, value) -> equal[0] &= Tables.get(a, key) != null);
        }
        return equal[0];
    }

    void convert() {
        for (TypedProperty property : declared()) {
            property.convert(table);
        }
    }

    Json observe() {
        Json shown = Json.object();
        Tables.forEach(table, (key, value) -> {
            Json json = Values.type(key) == LuaType.STRING ? Observed.value(value) : null;
            String name = Values.toText(key);
            if (json != null && !InstanceKeys.isEngineField(name) && (!Observed.isEmptyArray(json) || hadItems(name))) {
                shown.put(name, json);
            }
        });
        return shown;
    }

    private boolean hadItems(String name) {
        Json original = Observed.value(new Key(name).find(type.table()));
        return original != null
                && original.is(Json.Kind.ARRAY)
                && !original.items().isEmpty();
    }

    private boolean match(@Nullable LuaValue a, @Nullable LuaValue b, LuaValue queue, LuaValue met) {
        if (a == null || b == null || Values.same(a, b)) {
            return Values.same(a, b);
        }
        if (Values.hostOf(a) instanceof Vectors.Vector v && Values.hostOf(b) instanceof Vectors.Vector w) {
            return v.x == w.x && v.y == w.y;
        }
        if (!Values.isTable(a) || !Values.isTable(b)) {
            return false;
        }
        LuaValue partner = Tables.get(met, a);
        if (!Values.same(partner, b) && (partner == null || !isQueued(queue, a, b))) {
            Tables.set(met, a, partner == null ? b : partner);
            Tables.append(queue, a);
            Tables.append(queue, b);
        }
        return true;
    }

    private static boolean isQueued(LuaValue queue, LuaValue a, LuaValue b) {
        for (int i = 1; i < Tables.length(queue); i += 2) {
            if (Values.same(Tables.get(queue, i), a) && Values.same(Tables.get(queue, i + 1), b)) {
                return true;
            }
        }
        return false;
    }

    private List<TypedProperty> declared() {
        List<TypedProperty> declared = type.typedProperties();
        return declared == null ? List.of() : declared;
    }

    /** The property names of this instance and of another of its type. */
    private Set<String> names(LuaValue other) {
        Set<String> names = new LinkedHashSet<>();
        for (TypedProperty property : declared()) {
            names.add(property.name);
        }
        if (type.typedProperties() == null) {
            Tables.Visitor collector = (key, value) -> {
                if (Values.type(key) == LuaType.STRING
                        && !InstanceKeys.isEngineField(Values.toText(key))
                        && isData(value)) {
                    names.add(Values.toText(key));
                }
            };
            Tables.forEach(other, collector);
            Tables.forEach(table, collector);
        }
        return names;
    }

    /** Links to components, such as a cached Transform, belong to one instance and are not its data. */
    private boolean isData(LuaValue value) {
        return switch (Values.type(value)) {
            case FUNCTION, THREAD -> false;
            case USERDATA -> host.types.copyByValue(value) != null;
            case TABLE -> host.types.instance(value) == null;
            default -> true;
        };
    }
}
