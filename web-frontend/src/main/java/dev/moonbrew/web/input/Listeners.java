package dev.moonbrew.web.input;

import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;

/** The DOM listeners of one game, so that all of them can go when it does. */
public final class Listeners {
    /** Handles one event. */
    @JSFunctor
    public interface Handler extends JSObject {
        void handle(DeviceEvent event);
    }

    private final JSObject controller = newController();

    public void on(JSObject target, String type, Handler handler) {
        listen(target, type, handler, controller);
    }

    public void removeAll() {
        abort(controller);
    }

    @JSBody(script = "return new AbortController();")
    private static native JSObject newController();

    @JSBody(
            params = {"target", "type", "handler", "controller"},
            script = "target.addEventListener(type, handler, {signal: controller.signal, passive: false});")
    private static native void listen(JSObject target, String type, Handler handler, JSObject controller);

    @JSBody(params = "controller", script = "controller.abort();")
    private static native void abort(JSObject controller);
}
