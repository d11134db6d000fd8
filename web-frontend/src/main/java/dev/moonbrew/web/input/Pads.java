package dev.moonbrew.web.input;

import dev.moonbrew.engine.input.Gamepads;
import dev.moonbrew.engine.input.InputRecord;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.dom.html.HTMLElement;

/** Gamepads in the standard layout. The web has no events for their state, so each tick asks. */
public final class Pads {
    private static final int STICK_AXES = 4;

    /** In an unknown layout, any axis after the first stick may be a trigger that rests at -1. */
    private static final int TRUSTED_AXES = 2;

    private static final int FIRST_TRIGGER_BUTTON = 6;

    private static final int NONE = -1;

    /** Which of the browser's pads has each slot. It keeps the slot until it is unplugged. */
    private final int[] devices = {NONE, NONE, NONE, NONE};

    /** Whether each slot was last filled from a device. The others may hold the protocol's input. */
    private final boolean[] present = new boolean[InputRecord.MAX_GAMEPADS];

    void poll(InputRecord record, HTMLElement canvas) {
        JSObject pads = pads(canvas);
        if (pads != null) assignSlots(pads);
        for (int slot = 0; slot < present.length; slot++) {
            JSObject pad = pads == null || devices[slot] == NONE ? null : connected(pads, devices[slot]);
            if (pad == null && !present[slot]) continue;
            present[slot] = pad != null;
            InputRecord.Gamepad state = record.gamepads[slot];
            state.connected = pad != null;
            state.buttons = pad == null ? 0 : buttons(pad, Gamepads.BUTTONS.size());
            for (int axis = 0; axis < state.axes.length; axis++) {
                double value = pad == null || (axis >= TRUSTED_AXES && isUnmapped(pad))
                        ? 0
                        : axis < STICK_AXES ? stick(pad, axis) : trigger(pad, FIRST_TRIGGER_BUTTON + axis - STICK_AXES);
                // Sensor noise in the last digits would make every tick of a recording a request of its own.
                // Some pads overshoot, which a replay could not repeat.
                state.axes[axis] = Math.rint(Math.max(-1, Math.min(1, value)) * 128) / 128 + 0.0;
            }
        }
    }

    public void rumble(HTMLElement canvas, int slot, double strength, double seconds) {
        JSObject pads = pads(canvas);
        JSObject pad = pads == null || devices[slot] == NONE ? null : connected(pads, devices[slot]);
        if (pad != null) shake(pad, strength, seconds * 1000);
    }

    private void assignSlots(JSObject pads) {
        for (int slot = 0; slot < devices.length; slot++) {
            if (devices[slot] != NONE && connected(pads, devices[slot]) == null) devices[slot] = NONE;
        }
        for (int device = 0; device < count(pads); device++) {
            if (connected(pads, device) == null || slotOf(device) != NONE) continue;
            int free = slotOf(NONE);
            if (free != NONE) devices[free] = device;
        }
    }

    private int slotOf(int device) {
        for (int slot = 0; slot < devices.length; slot++) {
            if (devices[slot] == device) return slot;
        }
        return NONE;
    }

    /** Null while something else in the page has the focus, or where the page's policy forbids them. */
    @JSBody(
            params = "canvas",
            script =
                    "var focus = canvas.getRootNode().activeElement; if (focus && !canvas.parentNode.contains(focus) && focus !== document.body) return null;"
                            + "try { return navigator.getGamepads(); } catch (e) { return null; }")
    private static native @Nullable JSObject pads(HTMLElement canvas);

    @JSBody(
            params = {"pad", "strength", "millis"},
            script =
                    "var motor = pad.vibrationActuator; if (motor) Promise.resolve(motor.playEffect('dual-rumble',"
                            + " {duration: millis, strongMagnitude: strength, weakMagnitude: strength})).then(null, function () {});")
    private static native void shake(JSObject pad, double strength, double millis);

    @JSBody(params = "pads", script = "return pads.length;")
    private static native int count(JSObject pads);

    @JSBody(params = "pad", script = "return pad.mapping === '';")
    private static native boolean isUnmapped(JSObject pad);

    /** Browsers leave holes where pads have been. */
    @JSBody(
            params = {"pads", "n"},
            script = "return pads[n] && pads[n].connected !== false ? pads[n] : null;")
    private static native @Nullable JSObject connected(JSObject pads, int n);

    @JSBody(
            params = {"pad", "count"},
            script =
                    "var bits = 0; for (var i = 0; i < count; i++) if (pad.buttons[i] && pad.buttons[i].pressed) bits |= 1 << i; return bits;")
    private static native int buttons(JSObject pad, int count);

    @JSBody(
            params = {"pad", "axis"},
            script = "return pad.axes[axis] || 0;")
    private static native double stick(JSObject pad, int axis);

    @JSBody(
            params = {"pad", "button"},
            script = "return pad.buttons[button] && pad.buttons[button].value || 0;")
    private static native double trigger(JSObject pad, int button);
}
