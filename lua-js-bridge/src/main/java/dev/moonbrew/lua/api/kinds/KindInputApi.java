package dev.moonbrew.lua.api.kinds;

import static dev.moonbrew.lua.bind.Type.BOOLEAN;
import static dev.moonbrew.lua.bind.Type.INTEGER;
import static dev.moonbrew.lua.bind.Type.STRING;

import dev.moonbrew.engine.kinds.Pad;
import dev.moonbrew.lua.bind.Module;
import java.util.function.Predicate;

/** {@code input}. */
final class KindInputApi {
    private KindInputApi() {}

    static void declare(LuaKinds script) {
        Module module = script.host.api().module("input", "Eight buttons, on the keyboard and the first gamepad.");
        Pad pad = script.kinds.pad;
        button(module, "down", "Whether the button is held.", pad::down);
        button(module, "pressed", "Whether the button went down in this tick.", pad::pressed);
        button(module, "released", "Whether the button came up in this tick.", pad::released);
        module.function("dpad")
                .doc("The direction held. Opposites cancel.")
                .returns(INTEGER, "-1, 0 or 1, to the right.")
                .returns(INTEGER, "-1, 0 or 1, up.")
                .body(call -> {
                    call.resultInteger(pad.x());
                    call.resultInteger(pad.y());
                });
    }

    private static void button(Module module, String name, String doc, Predicate<String> test) {
        module.function(name)
                .doc(doc)
                .param("button", STRING, String.join(", ", Pad.BUTTONS) + ".")
                .returns(BOOLEAN)
                .body(call -> call.result(test.test(call.string(1))));
    }
}
