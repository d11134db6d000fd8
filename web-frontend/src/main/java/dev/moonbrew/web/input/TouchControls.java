package dev.moonbrew.web.input;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.teavm.jso.dom.html.HTMLElement;

/** An on-screen pad and buttons. They press the arrows, Space, X and Return, so a keyboard game needs no change. */
final class TouchControls {
    private static final int PAD_SIZE = 128;

    /** How far from the pad's centre, in pixels, a finger starts to steer along an axis. */
    private static final int DEAD_ZONE = 18;

    private static final String STYLE =
            "position:absolute;display:grid;place-items:center;border-radius:50%;background:#fff3;"
                    + "box-shadow:0 0 0 2px #0004;color:#fff;font:600 20px system-ui,sans-serif;touch-action:none;user-select:none;-webkit-user-select:none;";

    private final HTMLElement box;
    private final HTMLElement canvas;
    private final Listeners listeners;
    private final Keyboard keyboard;

    private TouchControls(HTMLElement box, HTMLElement canvas, Listeners listeners, Keyboard keyboard) {
        this.box = box;
        this.canvas = canvas;
        this.listeners = listeners;
        this.keyboard = keyboard;
    }

    static void add(HTMLElement box, HTMLElement canvas, Listeners listeners, Keyboard keyboard) {
        TouchControls controls = new TouchControls(box, canvas, listeners, keyboard);
        controls.add("pad", "+", "left:16px;bottom:16px;font-size:64px;", PAD_SIZE, TouchControls::directions);
        controls.add("a", "A", "right:16px;bottom:56px;", 64, event -> List.of("space"));
        controls.add("b", "B", "right:88px;bottom:16px;", 64, event -> List.of("x"));
        controls.add("start", "\u21b5", "right:16px;top:16px;", 44, event -> List.of("return"));
    }

    private void add(String name, String label, String place, int size, Function<DeviceEvent, List<String>> keys) {
        HTMLElement control =
                Elements.add(box, "div", STYLE + place + "width:" + size + "px;height:" + size + "px", label);
        control.setAttribute("data-moonbrew-control", name);
        String source = "control " + name;
        listeners.on(control, "pointerdown", event -> {
            event.preventDefault();
            Elements.focus(canvas);
            Elements.capture(control, event.getPointerId());
            keyboard.hold(source, keys.apply(event));
        });
        listeners.on(control, "pointermove", event -> {
            if (event.getButtons() != 0) keyboard.hold(source, keys.apply(event));
        });
        // Without this, a press would move the focus off the canvas, which releases everything.
        listeners.on(control, "mousedown", event -> event.preventDefault());
        listeners.on(control, "contextmenu", event -> event.preventDefault());
        listeners.on(control, "pointerup", event -> keyboard.hold(source, List.of()));
        listeners.on(control, "pointercancel", event -> keyboard.hold(source, List.of()));
    }

    private static List<String> directions(DeviceEvent event) {
        double x = event.getOffsetX() - PAD_SIZE / 2.0;
        double y = event.getOffsetY() - PAD_SIZE / 2.0;
        List<String> keys = new ArrayList<>();
        if (Math.abs(x) > DEAD_ZONE) keys.add(x < 0 ? "left" : "right");
        if (Math.abs(y) > DEAD_ZONE) keys.add(y < 0 ? "up" : "down");
        return keys;
    }
}
