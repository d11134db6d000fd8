package dev.moonbrew.lua.api.kinds;

import static dev.moonbrew.lua.bind.Type.BOOLEAN;
import static dev.moonbrew.lua.bind.Type.INTEGER;
import static dev.moonbrew.lua.bind.Type.STRING;

import dev.moonbrew.engine.input.Actions;
import dev.moonbrew.engine.input.Input;
import dev.moonbrew.lua.bind.Module;
import java.util.function.Predicate;

/** {@code input}. */
final class KindInputApi {
    private KindInputApi() {}

    static void declare(LuaKinds script) {
        Module module = script.host.api().module("input", "Eight buttons, on the keyboard and the first gamepad.");
        Actions actions = Input.of(script.host.game()).actions;
        button(
                module,
                "down",
                "Whether the button is held.",
                name -> actions.padButton(name).held());
        button(
                module,
                "pressed",
                "Whether the button went down in this tick.",
                name -> actions.padButton(name).pressed());
        button(
                module,
                "released",
                "Whether the button came up in this tick.",
                name -> actions.padButton(name).released());
        module.function("dpad")
                .doc("The direction held. Opposites cancel.")
                .returns(INTEGER, "-1, 0 or 1, to the right.")
                .returns(INTEGER, "-1, 0 or 1, up.")
                .body(call -> {
                    call.resultInteger(actions.padAxis("left", "right"));
                    call.resultInteger(actions.padAxis("down", "up"));
                });
    }

    private static void button(Module module, String name, String doc, Predicate<String> test) {
        module.function(name)
                .doc(doc)
                .param("button", STRING, String.join(", ", Actions.PAD_BUTTONS) + ".")
                .returns(BOOLEAN)
                .body(call -> call.result(test.test(call.string(1))));
    }
}
