package dev.moonbrew.engine.input;

/** Up to 31 numbered buttons, with this tick's presses and releases. Other numbers are never on. */
public final class Buttons {
    private int held;
    private int pressed;
    private int released;

    Buttons() {}

    public boolean held(int button) {
        return has(held, button);
    }

    public boolean pressed(int button) {
        return has(pressed, button);
    }

    public boolean released(int button) {
        return has(released, button);
    }

    boolean anyPressed() {
        return pressed != 0;
    }

    void latch(int now, int taps) {
        pressed = (now & ~held) | taps;
        released = (held & ~now) | taps;
        held = now;
    }

    void endTick() {
        pressed = 0;
        released = 0;
    }

    private static boolean has(int bits, int button) {
        return button >= 0 && button < 31 && (bits >> button & 1) != 0;
    }
}
