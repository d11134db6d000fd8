package dev.moonbrew.lua.reload;

import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.component.Component;
import dev.moonbrew.engine.component.ComponentType;
import dev.moonbrew.engine.component.Components;
import dev.moonbrew.engine.event.Events;
import dev.moonbrew.engine.session.ReloadRefused;
import dev.moonbrew.engine.world.Entity;
import dev.moonbrew.lua.script.FunctionHandler;
import dev.moonbrew.lua.script.LuaGame;
import dev.moonbrew.lua.script.ScriptComponent;
import dev.moonbrew.lua.script.ScriptType;
import dev.moonbrew.lua.vm.LuaValue;
import dev.moonbrew.lua.vm.Tables;
import dev.moonbrew.lua.vm.Values;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The reload of one component type. Making it checks everything and changes nothing. */
final class TypeReload {
    private final LuaGame host;
    private final Sandbox sandbox;
    private final ScriptType type;
    private final LuaValue before;
    private final LuaValue after;
    private final List<ScriptComponent> instances = new ArrayList<>();

    /** The method that each subscription from this file calls. */
    private final Map<Events.Handler, String> subscribed = new IdentityHashMap<>();

    TypeReload(LuaGame host, Sandbox sandbox, ScriptType type, byte @Nullable [] oldSource, byte[] newSource) {
        this.host = host;
        this.sandbox = sandbox;
        this.type = type;
        after = sandbox.run(type.file, newSource, type.name);
        LuaValue table = Tables.get(Sandbox.env(after), type.name);
        if (table == null || !Values.isTable(table)) {
            throw new ReloadRefused(
                    type.file, ReloadRefused.LOAD, 0, type.file + " must define a global table named " + type.name);
        }
        before = runOld(oldSource);
        checkInheritance(table);
        checkDefaults(table);
        for (Entity entity : host.game().world.entities()) {
            for (Component component : Components.of(entity)) {
                if (component.type == type) instances.add((ScriptComponent) component);
            }
        }
        checkInstanceData();
        for (Events.Handler handler : host.game().events.handlers()) {
            if (!(handler instanceof FunctionHandler lua) || !sandbox.defines(type.file, lua.function)) continue;
            String name = methodName(lua.function);
            if (name == null) throw refusal("has an event subscription with an anonymous function");
            subscribed.put(handler, name);
        }
    }

    int instanceCount() {
        return instances.size();
    }

    void commit() {
        LuaValue live = type.table();
        // The declaration is replaced whole, since the type reads it again only when it is another table.
        Tables.set(live, "Properties", null);
        LuaValue old = Tables.get(Sandbox.env(before), type.name);
        if (old != null) Tables.set(old, "Properties", null);
        Tables.set(host.lua().globals(), type.name, live);
        sandbox.commit(type.file, before, after, null, false);
        host.game().events.replaceHandlers(handler -> {
            String name = subscribed.get(handler);
            if (name == null) return handler;
            LuaValue function = Tables.get(live, name);
            return function != null && Values.isFunction(function) ? new FunctionHandler(host, function) : null;
        });
        instances.forEach(ScriptComponent::refresh);
        host.game().lifecycle.reenrolAll();
    }

    /** If the old file cannot run in a sandbox, the live table stands for what it made. */
    private LuaValue runOld(byte @Nullable [] source) {
        try {
            if (source != null) return sandbox.run(type.file, source, type.name);
        } catch (ReloadRefused expected) {
            // The edit may well have removed the call that was refused.
        }
        LuaValue box = sandbox.run(type.file, new byte[0], type.name);
        Tables.set(Sandbox.env(box), type.name, Tables.copy(type.table()));
        return box;
    }

    private void checkInheritance(LuaValue table) {
        if (Tables.metatable(table) != null) throw refusal("inherits through a metatable");
        for (ComponentType other : host.game().types.all()) {
            LuaValue metatable = other instanceof ScriptType script ? Tables.metatable(script.table()) : null;
            LuaValue parent = metatable == null ? null : Tables.get(metatable, "__index");
            if (parent == null) continue;
            if (other == type && !host.types.isBase(parent)) throw refusal("inherits through a metatable");
            if (Values.same(parent, type.table()))
                throw refusal("is inherited by " + other.name + " through a metatable");
        }
    }

    private void checkDefaults(LuaValue table) {
        try {
            host.types.checkDefaults(type.name, table);
        } catch (GameError e) {
            throw new ReloadRefused(type.file, ReloadRefused.LOAD, 0, type.file + ": " + e.getMessage());
        }
    }

    /** A function of this file in an instance's data would go on running the old code. */
    private void checkInstanceData() {
        LuaValue seen = host.lua().newTable();
        LuaValue pending = host.lua().newTable();
        Tables.set(seen, type.table(), Values.of(true));
        Tables.set(seen, host.lua().globals(), Values.of(true));
        for (ScriptComponent instance : instances) Tables.append(pending, instance.table());
        for (int i = 1; i <= Tables.length(pending); i++) {
            Tables.forEach(Objects.requireNonNull(Tables.get(pending, i)), (key, value) -> {
                if (Values.isFunction(value) && sandbox.defines(type.file, value)) {
                    throw refusal("has a function in an instance's data, under '" + Values.toText(key) + "'");
                }
                if (Values.isTable(value) && Tables.get(seen, value) == null) {
                    Tables.set(seen, value, Values.of(true));
                    Tables.append(pending, value);
                }
            });
        }
    }

    private @Nullable String methodName(LuaValue function) {
        @Nullable String[] name = {null};
        Tables.forEach(type.table(), (key, value) -> {
            if (Values.same(value, function)) name[0] = Values.toText(key);
        });
        return name[0];
    }

    private ReloadRefused refusal(String why) {
        return new ReloadRefused(type.file, ReloadRefused.VALIDATE, 0, type.name + " " + why);
    }
}
