package dev.moonbrew.engine.input;

import dev.moonbrew.engine.Game;
import java.util.ArrayList;
import java.util.List;

/** The input that a tick sees: what is held, and what changed since the tick before. */
public final class Input {
    /** A finger, as scripts see it. It shows as ended for one tick after it has lifted. */
    public static final class Touch {
        public final int id;
        public final double startX;
        public final double startY;
        public double x;
        public double y;
        public boolean began = true;
        public boolean ended;

        Touch(InputRecord.Touch first) {
            id = first.id;
            startX = first.x;
            startY = first.y;
        }
    }

    /** By canonical name; see {@link Keys}. */
    public final Switches keys = new Switches();

    /** The buttons of the pad that the record holds by name, apart from their bindings. */
    final Switches buttons = new Switches();

    public final Buttons mouse = new Buttons();
    public final Actions actions;

    /** In the order they began. */
    public final List<Touch> touches = new ArrayList<>();

    private final Buttons[] padButtons = new Buttons[InputRecord.MAX_GAMEPADS];
    private final double[][] padAxes = new double[InputRecord.MAX_GAMEPADS][Gamepads.AXES.size()];
    private final boolean[] padConnected = new boolean[InputRecord.MAX_GAMEPADS];
    /** Whether the game has asked about the mouse or the fingers. Until it does, a swipe belongs to the page. */
    public boolean usesPointer;

    /** The same for the wheel. */
    public boolean usesWheel;

    /** The same for typed text, which a page records only from then on. */
    public boolean usesText;

    String lastDevice = "keyboard";
    private String text = "";
    private boolean latched;
    private double mouseX;
    private double mouseY;
    private double wheel;

    public Input(Actions actions) {
        this.actions = actions;
        for (int pad = 0; pad < padButtons.length; pad++) {
            padButtons[pad] = new Buttons();
        }
    }

    public static Input of(Game game) {
        return InputFeed.of(game).input;
    }

    public void latch(InputRecord record) {
        boolean moved = latched && (mouseX != record.mouseX || mouseY != record.mouseY);
        latched = true;
        text = record.text;
        keys.latch(record.keys, record.taps);
        buttons.latch(record.buttons, record.buttonTaps);
        mouse.latch(record.mouseButtons, record.mouseTaps);
        mouseX = record.mouseX;
        mouseY = record.mouseY;
        wheel = record.wheel;
        for (int pad = 0; pad < padButtons.length; pad++) {
            InputRecord.Gamepad state = record.gamepads[pad];
            padConnected[pad] = state.connected;
            padButtons[pad].latch(state.buttons, 0);
            boolean used = padButtons[pad].anyPressed();
            for (int axis = 0; state.connected && axis < state.axes.length; axis++) {
                used |= Math.abs(state.axes[axis]) > 0.5 && Math.abs(padAxes[pad][axis]) <= 0.5;
            }
            if (used) lastDevice = "gamepad";
            // For so few, a browser's block copy takes longer.
            for (int axis = 0; axis < state.axes.length; axis++) padAxes[pad][axis] = state.axes[axis];
        }
        if (!touches.isEmpty() || !record.touches.isEmpty()) {
            latchTouches(record);
        }
        // A finger also moves the mouse.
        if (!touches.isEmpty()) lastDevice = "touch";
        else if (keys.anyPressed() || !text.isEmpty()) lastDevice = "keyboard";
        else if (moved || mouse.anyPressed() || wheel != 0) lastDevice = "mouse";
        actions.latch(this, record);
    }

    /**
     * Brings the pad's buttons up to date, after {@link #latch}; only a game that reads them need call it. Their presses
     * and releases last until the next call, so that a script can see them as it draws.
     */
    public void latchPad() {
        actions.latchPad(this);
    }

    /** Clears presses, releases and the wheel. */
    public void endTick() {
        keys.endTick();
        buttons.endTick();
        mouse.endTick();
        for (Buttons pad : padButtons) {
            pad.endTick();
        }
        wheel = 0;
        text = "";
        for (int i = touches.size() - 1; i >= 0; i--) {
            touches.get(i).began = false;
            if (touches.get(i).ended) {
                touches.remove(i);
            }
        }
        actions.endTick();
    }

    /** Whether a key or mouse button went down in this tick. */
    public boolean anyPressed() {
        return keys.anyPressed() || mouse.anyPressed();
    }

    public String text() {
        return text;
    }

    /** {@code keyboard}, {@code mouse}, {@code gamepad} or {@code touch}. */
    public String lastDevice() {
        return lastDevice;
    }

    public double mouseX() {
        return mouseX;
    }

    public double mouseY() {
        return mouseY;
    }

    public double wheel() {
        return wheel;
    }

    /** Pads count from 0 here. */
    public boolean gamepadConnected(int pad) {
        return padConnected[pad];
    }

    public Buttons gamepad(int pad) {
        return padButtons[pad];
    }

    public double gamepadAxis(int pad, int axis) {
        return padAxes[pad][axis];
    }

    private void latchTouches(InputRecord record) {
        for (Touch touch : touches) {
            touch.ended = true;
        }
        for (InputRecord.Touch finger : record.touches) {
            Touch touch = touchOf(finger);
            touch.x = finger.x;
            touch.y = finger.y;
            touch.ended = false;
        }
    }

    private Touch touchOf(InputRecord.Touch finger) {
        for (Touch touch : touches) {
            if (touch.id == finger.id) {
                return touch;
            }
        }
        Touch touch = new Touch(finger);
        touches.add(touch);
        return touch;
    }
}
