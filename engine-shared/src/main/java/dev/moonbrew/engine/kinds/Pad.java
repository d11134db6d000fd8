package dev.moonbrew.engine.kinds;

import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.input.Gamepads;
import dev.moonbrew.engine.input.Input;
import java.util.List;

/** The eight buttons of a game with kinds: a view of the keyboard, the first gamepad, and buttons held by name. */
public final class Pad {
    public static final List<String> BUTTONS = List.of("up", "down", "left", "right", "a", "b", "select", "cancel");

    private static final String[][] KEYS = {
        {"up", "w"},
        {"down", "s"},
        {"left", "a"},
        {"right", "d"},
        {"space", "z"},
        {"x", "left shift", "right shift"},
        {"return", "tab"},
        {"escape", "backspace"}
    };

    private static final String[] GAMEPAD = {
        "dpad_up", "dpad_down", "dpad_left", "dpad_right", "a", "b", "start", "back"
    };

    /** How far a stick leans before it counts as a direction. */
    private static final double LEAN = 0.5;

    private final Input input;
    private int held;
    private int pressed;
    private int released;

    Pad(Input input) {
        this.input = input;
    }

    public boolean down(String button) {
        return (held & bit(button)) != 0;
    }

    public boolean pressed(String button) {
        return (pressed & bit(button)) != 0;
    }

    public boolean released(String button) {
        return (released & bit(button)) != 0;
    }

    /** -1, 0 or 1; opposites cancel. */
    public int x() {
        return (held >> 3 & 1) - (held >> 2 & 1);
    }

    /** Up is 1, whichever way the world's y points. */
    public int y() {
        return (held & 1) - (held >> 1 & 1);
    }

    void latch() {
        int now = 0;
        int taps = 0;
        for (int button = 0; button < KEYS.length; button++) {
            String name = BUTTONS.get(button);
            boolean down = input.buttons.held(name) || (input.gamepadConnected(0) && heldOnGamepad(button));
            boolean tapped = input.buttons.pressed(name) && input.buttons.released(name);
            for (String key : KEYS[button]) {
                down |= input.keys.held(key);
                tapped |= input.keys.pressed(key) && input.keys.released(key);
            }
            now |= down ? 1 << button : 0;
            taps |= tapped ? 1 << button : 0;
        }
        pressed = (now & ~held) | taps;
        released = (held & ~now) | taps;
        held = now;
    }

    private boolean heldOnGamepad(int button) {
        double lean = button < 4 ? input.gamepadAxis(0, button < 2 ? 1 : 0) * (button % 2 == 0 ? -1 : 1) : 0;
        return lean > LEAN || input.gamepad(0).held(Gamepads.button(GAMEPAD[button]));
    }

    private static int bit(String button) {
        int index = BUTTONS.indexOf(button);
        if (index < 0) {
            throw new GameError("unknown button '" + button + "'; use " + String.join(", ", BUTTONS));
        }
        return 1 << index;
    }
}
