package dev.moonbrew.web.input;

import dev.moonbrew.engine.input.Gamepads;
import dev.moonbrew.engine.input.InputRecord;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.dom.html.HTMLElement;

/** Gamepads in the standard layout. The web has no events for their state, so each tick asks. */
final class Pads {
    private static final int STICK_AXES = 4;
    private static final int FIRST_TRIGGER_BUTTON = 6;

    /** Whether each slot was last filled from a device. The others may hold the protocol's input. */
    private final boolean[] present = new boolean[InputRecord.MAX_GAMEPADS];

    void poll(InputRecord record, HTMLElement canvas) {
        JSObject pads = pads(canvas);
        for (int slot = 0; slot < present.length; slot++) {
            JSObject pad = connected(pads, slot);
            if (pad == null && !present[slot]) continue;
            present[slot] = pad != null;
            InputRecord.Gamepad state = record.gamepads[slot];
            state.connected = pad != null;
            state.buttons = pad == null ? 0 : buttons(pad, Gamepads.BUTTONS.size());
            for (int axis = 0; axis < state.axes.length; axis++) {
                double value = pad == null
                        ? 0
                        : axis < STICK_AXES ? stick(pad, axis) : trigger(pad, FIRST_TRIGGER_BUTTON + axis - STICK_AXES);
                // Sensor noise in the last digits would make every tick of a recording a request of its own.
                state.axes[axis] = Math.rint(value * 128) / 128 + 0.0;
            }
        }
    }

    /** None while something else in the page has the focus, or where the page's policy forbids them. */
    @JSBody(
            params = "canvas",
            script =
                    "var focus = canvas.getRootNode().activeElement; if (focus && focus !== canvas && focus !== document.body) return [];"
                            + "try { return navigator.getGamepads(); } catch (e) { return []; }")
    private static native JSObject pads(HTMLElement canvas);

    /** The nth connected pad: browsers leave holes where others have been. */
    @JSBody(
            params = {"pads", "n"},
            script =
                    "for (var i = 0, left = n; i < pads.length; i++) if (pads[i] && pads[i].connected !== false && left-- === 0) return pads[i]; return null;")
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
