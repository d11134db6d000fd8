package dev.moonbrew.lua.script;

import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.component.Component;
import dev.moonbrew.engine.component.ComponentType;
import dev.moonbrew.engine.component.DueList;
import dev.moonbrew.engine.component.UpdateBatch;
import dev.moonbrew.engine.component.UpdateMirror;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.world.Entity;
import dev.moonbrew.lua.vm.LuaError;
import dev.moonbrew.lua.vm.LuaType;
import dev.moonbrew.lua.vm.LuaValue;
import dev.moonbrew.lua.vm.Tables;
import dev.moonbrew.lua.vm.Values;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A component type that is a Lua table. */
public final class ScriptType extends ComponentType implements UpdateBatch {
    /** The file that defined it, or empty for one that was registered from another type. */
    public final String file;

    final LuaGame host;

    /** Shared by the instances. */
    final LuaValue metatable;

    /** Whether its OnRegister has run. */
    boolean announced;

    private final LuaValue table;
    private final LuaValue batch;
    private @Nullable Prototype prototype;
    private @Nullable LuaValue declaration;
    private @Nullable List<TypedProperty> typed;

    ScriptType(LuaGame host, String name, String file, LuaValue table) {
        super(name);
        this.host = host;
        this.file = file;
        this.table = table;
        batch = host.lua().newTable();
        metatable = host.lua().newTable();
        InstanceKeys.INDEX.set(metatable, table);
    }

    public LuaValue table() {
        return table;
    }

    /** The table with its methods and defaults. A class of middleclass keeps them apart, behind a function. */
    LuaValue members() {
        LuaValue apart = InstanceKeys.MEMBERS.get(table);
        return apart != null && Values.isTable(apart) ? apart : table;
    }

    @Override
    public Component create(Entity entity, String key) {
        if (prototype != null && prototype.standsFor(this) && typedProperties() == null) {
            return ScriptComponent.build(this, entity, key, Tables.copy(prototype.table), prototype.callbacks);
        }
        LuaValue instance = host.lua().newTable();
        Defaults defaults = applyDefaults(instance);
        prototype = typed == null && defaults.immutable() ? new Prototype(this, instance, defaults.callbacks) : null;
        return ScriptComponent.build(this, entity, key, instance, defaults.callbacks);
    }

    @Override
    public boolean builtIn() {
        return false;
    }

    @Override
    protected @Nullable UpdateBatch updateBatch() {
        return Values.isFunction(InstanceKeys.UPDATE_BATCH.get(members())) ? this : null;
    }

    @Override
    protected UpdateMirror newUpdateMirror() {
        return new ScriptMirror(host);
    }

    @Override
    public void run(DueList instances) {
        int count = instances.mirror() instanceof ScriptMirror mirror ? mirror.gather(instances.all, batch) : 0;
        try {
            if (count > 0 && !(host.game().held() && stopsWhilePaused())) {
                host.lua().call(InstanceKeys.UPDATE_BATCH.get(members()), batch, host.deltaTime());
            }
        } catch (LuaError error) {
            host.report(name + ".OnUpdateBatch", error);
        }
    }

    @Override
    public Json describeProperties() {
        Json described = Json.object().put("enabled", "boolean");
        LuaValue defaults = host.lua().newTable();
        try {
            applyDefaults(defaults);
        } catch (GameError unbuildable) {
            return described;
        }
        Tables.forEach(defaults, (key, value) -> {
            Json shown = Observed.value(value);
            String label = shown == null ? null : Observed.typeOf(shown);
            if (label != null && Values.type(key) == LuaType.STRING) {
                described.put(Values.toText(key), label);
            }
        });
        return described;
    }

    /** Gives a table this type's defaults, plain and typed. */
    Defaults applyDefaults(LuaValue instance) {
        List<TypedProperty> properties = typedProperties();
        Defaults defaults = new Defaults(this, instance).apply();
        if (properties != null) {
            for (TypedProperty property : properties) {
                property.reset(instance, members(), defaults);
            }
        }
        return defaults;
    }

    /** What its {@code Properties} declares; null when it has none. */
    @Nullable
    List<TypedProperty> typedProperties() {
        LuaValue now = InstanceKeys.PROPERTIES.find(members());
        if (!Values.same(now, declaration)) {
            typed = now == null ? null : TypedProperty.read(host, name, now);
            declaration = now;
        }
        return typed;
    }

    boolean stopsWhilePaused() {
        return Values.truthy(InstanceKeys.STOPS_WHILE_PAUSED.find(members()));
    }

    boolean isDeclaration(LuaValue value) {
        return typed != null && Values.same(value, declaration);
    }
}
