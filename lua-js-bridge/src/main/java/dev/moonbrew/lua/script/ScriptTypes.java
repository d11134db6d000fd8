package dev.moonbrew.lua.script;

import static dev.moonbrew.lua.bind.Type.ANY;
import static dev.moonbrew.lua.bind.Type.STRING;
import static dev.moonbrew.lua.bind.Type.TABLE;

import dev.moonbrew.engine.ScriptHost;
import dev.moonbrew.engine.asset.Asset;
import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.component.ComponentTypes;
import dev.moonbrew.engine.world.Entity;
import dev.moonbrew.lua.bind.Api;
import dev.moonbrew.lua.bind.Call;
import dev.moonbrew.lua.bind.UserClass;
import dev.moonbrew.lua.vm.Lua;
import dev.moonbrew.lua.vm.LuaValue;
import dev.moonbrew.lua.vm.Tables;
import dev.moonbrew.lua.vm.Values;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A game's scripted component types, and what their instances share. */
public final class ScriptTypes implements ScriptHost {
    /** Copies userdata of a kind that may be a default. */
    public interface ValueCopier {
        /** The copy, which may be the value itself if that never changes; null for a value of another kind. */
        @Nullable
        LuaValue copy(LuaValue value);
    }

    /** The role of a key of a type table whose value instances do not get. */
    static final int NOT_A_DEFAULT = -1;

    /** The instances whose ResetProperties or Copy is running. */
    final List<ScriptComponent> building = new ArrayList<>();

    private final LuaGame host;
    private final TypeFiles files;
    private final List<ValueCopier> copiers = new ArrayList<>();
    private final List<Runnable> loaders = new ArrayList<>();
    private final LuaValue roles;
    private final LuaValue baseMetatable;
    private final LuaValue destroyedMetatable;
    private final LuaValue watcher;
    private final LuaValue registry;
    private final UserClass<ScriptComponent> watched;

    public ScriptTypes(LuaGame host) {
        this.host = host;
        files = new TypeFiles(host);
        Lua lua = host.lua();
        roles = lua.newTable();
        for (Callback callback : Callback.values()) {
            Tables.set(roles, callback.method, Values.ofInteger(callback.bit));
        }
        for (String name : List.of("actor", "key", "enabled", "__index")) {
            Tables.set(roles, name, Values.ofInteger(NOT_A_DEFAULT));
        }
        baseMetatable = lua.newTable();
        destroyedMetatable = lua.newTable();
        LuaValue refusal = host.api()
                .hiddenFunction("__index")
                .param("self", ANY)
                .param("key", ANY)
                .body(call -> {
                    throw new GameError(
                            "'" + Values.toText(call.value(2)) + "' was used on a component that has been destroyed");
                });
        InstanceKeys.INDEX.set(destroyedMetatable, refusal);
        InstanceKeys.NEW_INDEX.set(destroyedMetatable, refusal);
        watched = host.api().hiddenClass("Instance");
        watcher = host.api()
                .hiddenFunction("__newindex")
                .param("self", TABLE)
                .param("key", ANY)
                .param("value", ANY)
                .body(this::assign);
        registry = declareRegistry(host.api());
    }

    /** Makes the table that every type inherits from last. */
    public void setBase(LuaValue base) {
        InstanceKeys.INDEX.set(baseMetatable, base);
    }

    /** Lets another kind of userdata be a default. */
    public void addCopier(ValueCopier copier) {
        copiers.add(copier);
    }

    /** Runs other scripts once the component types are there, before the first scene is built. */
    public void afterLoad(Runnable loader) {
        loaders.add(loader);
    }

    @Override
    public void load() {
        files.load();
        for (Runnable loader : loaders) {
            loader.run();
        }
    }

    @Override
    public void selectTypes(String sceneFolder) {
        files.reselect();
    }

    /** The scripted component that a value is, or null. */
    public @Nullable ScriptComponent instance(@Nullable LuaValue value) {
        for (ScriptComponent component : building) {
            if (Values.same(component.table(), value)) {
                return component;
            }
        }
        return host.components.of(value) instanceof ScriptComponent component ? component : null;
    }

    ScriptType define(String name, String file, LuaValue table) {
        LuaValue root = Defaults.rootOf(table, name);
        if (Tables.metatable(root) == null && !isBase(root)) {
            Tables.setMetatable(root, baseMetatable);
        }
        return new ScriptType(host, name, file, table);
    }

    /** Runs a type's OnRegister, once. */
    void announce(ScriptType type) {
        LuaValue onRegister = InstanceKeys.REGISTER.find(type.table());
        if (!type.announced && Values.isFunction(onRegister)) {
            type.announced = true;
            // Twice, so that it arrives whether the function was declared with a dot or a colon.
            host.callback(type.name + ".OnRegister", () -> host.lua().call(onRegister, registry, registry));
        }
    }

    /** Throws unless instances could be made of a type with this table. */
    public void checkDefaults(String name, LuaValue table) {
        new ScriptType(host, name, "", table).applyDefaults(host.lua().newTable());
    }

    /** Whether it is the table that every type inherits from last. */
    public boolean isBase(LuaValue table) {
        return Values.same(table, InstanceKeys.INDEX.get(baseMetatable));
    }

    /** A callback's bit, {@link #NOT_A_DEFAULT}, or 0. */
    int roleOf(LuaValue key) {
        LuaValue role = Tables.get(roles, key);
        return role == null ? 0 : (int) Values.toDouble(role);
    }

    @Nullable
    LuaValue copyByValue(LuaValue value) {
        Object inside = Values.hostOf(value);
        LuaValue copy = inside instanceof Entity || inside instanceof Asset ? value : host.vectors.copy(value);
        for (int i = 0; copy == null && i < copiers.size(); i++) {
            copy = copiers.get(i).copy(value);
        }
        return copy;
    }

    LuaValue metatableOfTheDestroyed() {
        return destroyedMetatable;
    }

    /** A metatable for one instance, through which writes of {@code enabled} reach it. */
    LuaValue watchingMetatable(ScriptComponent component, LuaValue behind) {
        LuaValue metatable = host.lua().newTable();
        InstanceKeys.INDEX.set(metatable, behind);
        InstanceKeys.NEW_INDEX.set(metatable, watcher);
        Tables.set(metatable, 1, watched.wrap(component));
        return metatable;
    }

    private void assign(Call call) {
        LuaValue self = call.required(1);
        LuaValue key = call.value(2);
        if (key == null || !Values.same(key, key)) {
            throw new GameError("table index is " + (key == null ? "nil" : "NaN"));
        }
        LuaValue metatable = Tables.metatable(self);
        ScriptComponent component = metatable == null ? null : watched.unwrap(Tables.get(metatable, 1));
        if (component != null && Values.same(key, Values.of("enabled"))) {
            component.writeEnabled(call.value(3));
        } else {
            Tables.set(self, key, call.value(3));
        }
    }

    private LuaValue declareRegistry(Api api) {
        UserClass<ScriptTypes> type = api.userClass("Registry", "What a component type's OnRegister is given.");
        type.method("Register")
                .doc(
                        "Registers a type that this one needs, and runs its OnRegister now. A known name is left as it is.")
                .param("name", STRING)
                .optional("type", TABLE, "The type's table, when no file or global of that name gives it.")
                .body((self, call) -> self.register(call.string(1), call.value(2)));
        return type.wrap(this);
    }

    private void register(String name, @Nullable LuaValue given) {
        ComponentTypes types = host.game().types;
        LuaValue table = given != null ? given : Tables.get(host.lua().globals(), name);
        if (types.get(name) == null && table != null && Values.isTable(table)) {
            types.register(define(name, "", table));
        }
        if (types.require(name, host.game().log) instanceof ScriptType type) {
            announce(type);
        }
    }
}
