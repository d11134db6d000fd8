package dev.moonbrew.web.input;

import dev.moonbrew.engine.input.Input;
import dev.moonbrew.engine.input.InputRecord;
import dev.moonbrew.engine.session.Run;
import dev.moonbrew.engine.session.Session;
import dev.moonbrew.web.PageHost;
import dev.moonbrew.webgl.Renderer;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.dom.html.HTMLDocument;

/** A player's keyboard, mouse, fingers and gamepads, written into the running game's input record. */
public final class Devices {
    private final Session session;
    private final HTMLCanvasElement canvas;
    private final Keyboard keyboard = new Keyboard(this::record);
    private final Pointers pointers;
    private final Pads pads;
    private final boolean touchControls;
    private boolean takesSwipes;

    public Devices(
            PageHost host,
            Session session,
            Renderer renderer,
            Pads pads,
            Listeners listeners,
            Runnable toggleRate,
            boolean touchControls) {
        this.session = session;
        this.pads = pads;
        canvas = host.getCanvas();
        pointers = new Pointers(canvas, renderer, listeners, this::record, this::usesWheel);
        this.touchControls = touchControls;
        listeners.on(canvas, "keydown", event -> {
            boolean fullscreen = event.getCode().equals("F11")
                    || (event.isAltKey() && event.getKey().equals("Enter"));
            if (fullscreen || event.getCode().equals("F3")) {
                event.preventDefault();
                if (event.isRepeat()) return;
                if (fullscreen) host.fullscreen();
                else toggleRate.run();
            }
            if (!fullscreen) keyboard.down(event);
            Run run = session.run();
            if (run != null && Input.of(run.game).usesText) run.input.text += Keyboard.typed(event);
        });
        listeners.on(canvas, "keyup", keyboard::up);
        listeners.on(host.getBox(), "focusout", event -> {
            if (!Elements.contains(host.getBox(), event.getRelatedTarget())) releaseAll();
        });
        listeners.on(Window.current(), "blur", event -> releaseAll());
        listeners.on(HTMLDocument.current(), "visibilitychange", event -> releaseAll());
        if (touchControls) TouchControls.add(host.getBox(), canvas, listeners, keyboard);
    }

    public void beforeTick() {
        Run run = session.run();
        if (run != null) pointers.beforeTick(run.game.settings);
        pads.poll(record(), canvas);
    }

    public void afterTick() {
        keyboard.afterTick();
        pointers.afterTick();
        Run run = session.run();
        if (!takesSwipes && run != null && (touchControls || Input.of(run.game).usesPointer)) {
            takesSwipes = true;
            canvas.getStyle().setProperty("touch-action", "none");
        }
    }

    private boolean usesWheel() {
        Run run = session.run();
        return run != null && Input.of(run.game).usesWheel;
    }

    /** Whatever is let go elsewhere would stay held here for ever. */
    private void releaseAll() {
        keyboard.releaseAll();
        pointers.releaseAll();
    }

    private InputRecord record() {
        Run run = session.run();
        return run == null ? new InputRecord() : run.input;
    }
}
