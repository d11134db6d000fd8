package dev.moonbrew.lua.api.core;

import static dev.moonbrew.lua.bind.Type.ANY;
import static dev.moonbrew.lua.bind.Type.BOOLEAN;
import static dev.moonbrew.lua.bind.Type.TABLE;

import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.lua.bind.Call;
import dev.moonbrew.lua.bind.Module;
import dev.moonbrew.lua.script.LuaGame;
import dev.moonbrew.lua.script.ScriptComponent;

/** {@code Component}, whose functions every scripted component inherits and may override. */
public final class ComponentApi {
    private ComponentApi() {}

    public static void declare(LuaGame host) {
        Module module =
                host.api().module("Component", "What components do by default. Call these from your overrides.");
        host.types.setBase(module.table());
        module.function("ResetProperties")
                .doc("Gives every property its default again.")
                .param("self", TABLE)
                .returns(TABLE, "self")
                .body(call -> {
                    self(host, call).state().reset();
                    call.result(call.value(1));
                });
        module.function("ValidateProperties")
                .doc("Raises unless each declared property holds a value of its type.")
                .param("self", TABLE)
                .body(call -> self(host, call).state().validate());
        module.function("Copy")
                .doc("Takes copies of the properties of another component of the same type.")
                .param("self", TABLE)
                .param("source", TABLE)
                .returns(TABLE, "self")
                .body(call -> {
                    ScriptComponent self = self(host, call);
                    ScriptComponent source = host.types.instance(call.value(2));
                    if (source == null || source.type != self.type) {
                        throw new GameError("Copy needs a live component of type " + self.type.name);
                    }
                    self.state().copy(source.table());
                    call.result(call.value(1));
                });
        module.function("Equals")
                .doc("Whether the other is of the same type and has equal properties.")
                .param("self", TABLE)
                .param("other", ANY)
                .returns(BOOLEAN)
                .body(call -> {
                    ScriptComponent self = self(host, call);
                    ScriptComponent other = host.types.instance(call.value(2));
                    call.result(other != null
                            && other.type == self.type
                            && self.state().sameAs(other.table()));
                });
    }

    private static ScriptComponent self(LuaGame host, Call call) {
        ScriptComponent self = host.types.instance(call.value(1));
        if (self == null) {
            throw new GameError("bad argument #1 (a live component expected)");
        }
        return self;
    }
}
