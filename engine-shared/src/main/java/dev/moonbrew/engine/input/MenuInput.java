package dev.moonbrew.engine.input;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A tick's input as a menu sees it. What the menu takes is kept from the game until it is let go. */
public final class MenuInput {
    /** What a player can ask of a menu, by key, gamepad or button of the pad. */
    public enum Intent {
        UP("dpad_up", "up", "up"),
        DOWN("dpad_down", "down", "down"),
        LEFT("dpad_left", "left", "left"),
        RIGHT("dpad_right", "right", "right"),
        ACCEPT("a", "a", "return", "keypad enter", "space"),
        ERASE("", "", "backspace"),
        NEXT("", "", "tab");

        final int gamepad;
        final String button;

        @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
        final List<String> keys;

        Intent(String gamepad, String button, String... keys) {
            this.gamepad = Gamepads.BUTTONS.indexOf(gamepad);
            this.button = button;
            this.keys = List.of(keys);
        }
    }

    private static final List<Intent> INTENTS = List.of(Intent.values());
    private static final double REPEAT_AFTER_SECONDS = 0.4;
    private static final double REPEAT_SECONDS = 0.08;
    private static final double LEAN = 0.5;

    /** With nothing taken out. */
    public final Input raw = new Input(new Actions());

    private final Runnable reader;
    private final int repeatAfter;
    private final int repeatEvery;
    private final int[] heldTicks = new int[INTENTS.size()];
    private final boolean[] asked = new boolean[INTENTS.size()];
    private final Set<String> keys = new HashSet<>();
    private final Set<String> buttons = new HashSet<>();
    private final Set<Integer> touches = new HashSet<>();
    private int gamepadButtons;
    private int mouseButtons;
    private boolean wheel;
    private boolean text;
    private InputRecord record;

    /** What is held at first is no press, so the key that opened a menu does not also work it. */
    MenuInput(InputRecord first, String lastDevice, int tickRate, Runnable reader) {
        this.reader = reader;
        record = first;
        repeatAfter = (int) Math.ceil(REPEAT_AFTER_SECONDS * tickRate);
        repeatEvery = (int) Math.ceil(REPEAT_SECONDS * tickRate);
        raw.latch(first);
        raw.endTick();
        raw.lastDevice = lastDevice;
        for (Intent intent : INTENTS) heldTicks[intent.ordinal()] = leans(intent) ? 1 : 0;
    }

    public List<InputRecord.WidgetAct> acts() {
        return record.widgets;
    }

    /** Whether it was pressed in this tick, or has been held for long enough to repeat. If so, it is taken. */
    public boolean take(Intent intent) {
        if (!asked[intent.ordinal()]) return false;
        keys.addAll(intent.keys);
        buttons.add(intent.button);
        if (intent.gamepad >= 0) gamepadButtons |= 1 << intent.gamepad;
        return true;
    }

    /** Gives the game the directions that are still held, so that a player need not press again to walk. */
    public void releaseDirections() {
        for (Intent intent : List.of(Intent.UP, Intent.DOWN, Intent.LEFT, Intent.RIGHT)) {
            keys.removeAll(intent.keys);
            buttons.remove(intent.button);
            gamepadButtons &= ~(1 << intent.gamepad);
        }
    }

    /** As {@link #take}, but the game sees it too. */
    public boolean peek(Intent intent) {
        return asked[intent.ordinal()];
    }

    /** Takes the typed text, and every key but one. */
    public void takeKeyboard(String except) {
        keys.addAll(record.keys);
        keys.addAll(record.taps);
        keys.remove(except);
        text = true;
    }

    /** Takes a gamepad button that was pressed in this tick, and gives its name; or null. */
    public @Nullable String takeGamepadButton() {
        for (int button = 0; button < Gamepads.BUTTONS.size(); button++) {
            for (int pad = 0; pad < InputRecord.MAX_GAMEPADS; pad++) {
                if (raw.gamepad(pad).pressed(button)) {
                    gamepadButtons |= 1 << button;
                    return Gamepads.BUTTONS.get(button);
                }
            }
        }
        return null;
    }

    /** Takes the wheel, and the mouse buttons that were pressed in this tick. */
    public void takeMouse() {
        for (int button = 1; button <= 3; button++) {
            if (raw.mouse.pressed(button)) mouseButtons |= 1 << button;
        }
        wheel = record.wheel != 0;
    }

    public void takeTouch(int id) {
        touches.add(id);
    }

    InputRecord filter(InputRecord next) {
        record = next;
        raw.endTick();
        raw.latch(next);
        for (int i = 0; i < INTENTS.size(); i++) follow(INTENTS.get(i));
        reader.run();
        if (keys.isEmpty()
                && buttons.isEmpty()
                && touches.isEmpty()
                && (gamepadButtons | mouseButtons) == 0
                && !wheel
                && !text) return next;
        InputRecord rest = rest();
        forgetReleased();
        return rest;
    }

    private void follow(Intent intent) {
        int at = intent.ordinal();
        boolean leans = leans(intent);
        boolean pressed = raw.buttons.pressed(intent.button) || (leans && heldTicks[at] == 0);
        boolean held = raw.buttons.held(intent.button) || leans;
        for (int i = 0; i < intent.keys.size(); i++) {
            pressed |= raw.keys.pressed(intent.keys.get(i));
            held |= raw.keys.held(intent.keys.get(i));
        }
        for (int pad = 0; pad < InputRecord.MAX_GAMEPADS; pad++) {
            pressed |= raw.gamepad(pad).pressed(intent.gamepad);
            held |= raw.gamepad(pad).held(intent.gamepad);
        }
        int past = heldTicks[at] - repeatAfter;
        asked[at] = pressed || (held && intent != Intent.ACCEPT && past >= 0 && past % repeatEvery == 0);
        heldTicks[at] = held ? heldTicks[at] + 1 : 0;
    }

    private boolean leans(Intent intent) {
        int axis = intent == Intent.LEFT || intent == Intent.RIGHT ? 0 : 1;
        int sign = intent == Intent.UP || intent == Intent.LEFT
                ? -1
                : intent == Intent.DOWN || intent == Intent.RIGHT ? 1 : 0;
        for (int pad = 0; pad < InputRecord.MAX_GAMEPADS; pad++) {
            if (raw.gamepadConnected(pad) && raw.gamepadAxis(pad, axis) * sign > LEAN) return true;
        }
        return false;
    }

    private InputRecord rest() {
        InputRecord rest = new InputSnapshot(record).restore(record.mouseX, record.mouseY);
        rest.clearMomentary();
        rest.keys.removeAll(keys);
        rest.taps.addAll(record.taps);
        rest.taps.removeAll(keys);
        rest.buttons.removeAll(buttons);
        rest.buttonTaps.addAll(record.buttonTaps);
        rest.buttonTaps.removeAll(buttons);
        rest.touches.removeIf(touch -> touches.contains(touch.id));
        rest.mouseButtons &= ~mouseButtons;
        rest.mouseTaps = record.mouseTaps & ~mouseButtons;
        rest.wheel = wheel ? 0 : record.wheel;
        rest.text = text ? "" : record.text;
        for (InputRecord.Gamepad pad : rest.gamepads) pad.buttons &= ~gamepadButtons;
        return rest;
    }

    private void forgetReleased() {
        keys.retainAll(record.keys);
        buttons.retainAll(record.buttons);
        Set<Integer> down = new HashSet<>();
        for (InputRecord.Touch touch : record.touches) down.add(touch.id);
        touches.retainAll(down);
        int held = 0;
        for (InputRecord.Gamepad pad : record.gamepads) held |= pad.buttons;
        gamepadButtons &= held;
        mouseButtons &= record.mouseButtons;
        wheel = false;
        text = false;
    }
}
