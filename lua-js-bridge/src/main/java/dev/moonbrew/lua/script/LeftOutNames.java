package dev.moonbrew.lua.script;

import dev.moonbrew.lua.vm.LuaValue;
import dev.moonbrew.lua.vm.Tables;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** Stands in for the names of a feature that this edition lacks. Were they nil, a script could take another path in silence. */
public final class LeftOutNames {
    private LeftOutNames() {}

    /** Any use of one stops the game, with the message that {@code lack} gives for its name. */
    public static void declare(
            LuaGame host,
            List<String> globals,
            List<String> actorMethods,
            List<String> stringFunctions,
            UnaryOperator<String> lack) {
        Consumer<String> stop = name -> {
            throw host.game().lacks(host.lua().where() + ": " + lack.apply(name));
        };
        for (String name : globals) {
            LuaValue refuse = host.api().hiddenFunction(name).body(call -> stop.accept(name));
            LuaValue metatable = host.lua().newTable();
            for (String event : List.of("__index", "__newindex", "__call", "__pairs"))
                Tables.set(metatable, event, refuse);
            // One of Lua's own libraries is in package.loaded too.
            LuaValue library = Tables.get(host.standardLibrary, name);
            Tables.setMetatable(
                    library != null ? library : host.api().module(name, "").table(), metatable);
        }
        LuaValue string = Objects.requireNonNull(Tables.get(host.standardLibrary, "string"));
        for (String name : stringFunctions)
            Tables.set(string, name, host.api().hiddenFunction(name).body(call -> stop.accept("string." + name)));
        for (String name : actorMethods) host.actors.actor.method(name).body((self, call) -> stop.accept(name));
    }
}
