package dev.moonbrew.engine.input;

import dev.moonbrew.engine.base.GameError;
import java.util.List;

/** Names for the standard gamepad layout of the web. */
public final class Gamepads {
    /** In the order of the standard mapping's buttons. */
    public static final List<String> BUTTONS = List.of(
            "a",
            "b",
            "x",
            "y",
            "left_shoulder",
            "right_shoulder",
            "left_trigger",
            "right_trigger",
            "back",
            "start",
            "left_stick",
            "right_stick",
            "dpad_up",
            "dpad_down",
            "dpad_left",
            "dpad_right",
            "guide");

    /** The standard mapping's four axes (-1..1, down positive), then the two triggers (0..1). */
    public static final List<String> AXES =
            List.of("left_x", "left_y", "right_x", "right_y", "left_trigger", "right_trigger");

    private Gamepads() {}

    public static int button(String name) {
        return index(BUTTONS, "button", name);
    }

    public static int axis(String name) {
        return index(AXES, "axis", name);
    }

    private static int index(List<String> names, String noun, String name) {
        int index = names.indexOf(name);
        if (index < 0) {
            throw new GameError("unknown gamepad " + noun + " '" + name + "'; use " + String.join(", ", names));
        }
        return index;
    }
}
