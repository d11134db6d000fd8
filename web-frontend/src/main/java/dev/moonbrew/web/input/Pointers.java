package dev.moonbrew.web.input;

import dev.moonbrew.engine.Settings;
import dev.moonbrew.engine.input.InputRecord;
import dev.moonbrew.webgl.Renderer;
import java.util.HashSet;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLCanvasElement;

/** The mouse and the fingers. The first finger is also the left button, so that mouse games play by touch. */
final class Pointers {
    private static final int LEFT = 1 << 1;
    private static final double PIXELS_PER_NOTCH = 100;
    private static final double LINES_PER_NOTCH = 3;

    private final Renderer renderer;
    private final Supplier<InputRecord> record;

    /** Fingers that no tick has seen, and those of them that have lifted already and so stay for one. */
    private final Set<Integer> unseen = new HashSet<>();

    private final Set<Integer> lifted = new HashSet<>();
    private int unseenButtons;

    /** The record in which the mouse has a position. Each run has its own. */
    private @Nullable InputRecord placed;

    Pointers(
            HTMLCanvasElement canvas,
            Renderer renderer,
            Listeners listeners,
            Supplier<InputRecord> record,
            BooleanSupplier usesWheel) {
        this.renderer = renderer;
        this.record = record;
        listeners.on(canvas, "pointerdown", event -> {
            if (!event.isFromTwin()) {
                Elements.focus(canvas);
                Elements.capture(canvas, event.getPointerId());
            }
            if (isTouch(event)) unseen.add(fingerOf(event));
            move(event);
        });
        listeners.on(canvas, "pointermove", this::move);
        listeners.on(canvas, "pointerup", this::up);
        listeners.on(canvas, "pointercancel", this::up);
        listeners.on(canvas, "contextmenu", event -> event.preventDefault());
        listeners.on(canvas, "wheel", event -> {
            // Until the game is clicked, or if it has no use for it, the wheel scrolls the page past it.
            if (!(Elements.hasFocus(canvas) || event.isFromTwin()) || event.isCtrlKey() || !usesWheel.getAsBoolean())
                return;
            event.preventDefault();
            record.get().wheel -= event.getDeltaY() / (event.getDeltaMode() == 0 ? PIXELS_PER_NOTCH : LINES_PER_NOTCH);
        });
    }

    /** A page cannot tell where the mouse is before it moves, and the centre misleads a game least. */
    void beforeTick(Settings settings) {
        InputRecord input = record.get();
        if (placed != input && input.mouseX == 0 && input.mouseY == 0) {
            input.mouseX = Math.floor(settings.width / 2.0);
            input.mouseY = Math.floor(settings.height / 2.0);
        }
        placed = input;
    }

    void afterTick() {
        unseenButtons = 0;
        if (unseen.isEmpty()) return;
        record.get().touches.removeIf(touch -> lifted.contains(touch.id));
        unseen.clear();
        lifted.clear();
    }

    void releaseAll() {
        setButtons(0);
        record.get().touches.clear();
    }

    private void move(DeviceEvent event) {
        InputRecord input = record.get();
        double x = Math.floor(renderer.toScreenX(event.getOffsetX()));
        double y = Math.floor(renderer.toScreenY(event.getOffsetY()));
        if (isTouch(event)) {
            InputRecord.Touch touch = new InputRecord.Touch(fingerOf(event), x, y);
            int at = 0;
            while (at < input.touches.size() && input.touches.get(at).id != touch.id) at++;
            if (at < input.touches.size()) input.touches.set(at, touch);
            else input.touches.add(touch);
            if (!event.isPrimary()) return;
        }
        input.mouseX = x;
        input.mouseY = y;
        placed = input;
        // The web's bits are left, right, middle; ours are left, middle, right, from bit 1.
        int web = event.getButtons();
        setButtons(isTouch(event) ? LEFT : (web & 1) << 1 | (web & 4) | (web & 2) << 2);
    }

    private void up(DeviceEvent event) {
        int id = fingerOf(event);
        if (!isTouch(event) || event.isPrimary()) setButtons(0);
        if (!isTouch(event)) return;
        if (unseen.contains(id)) lifted.add(id);
        else record.get().touches.removeIf(touch -> touch.id == id);
    }

    private void setButtons(int buttons) {
        InputRecord input = record.get();
        int changed = input.mouseButtons ^ buttons;
        input.mouseTaps |= changed & unseenButtons;
        unseenButtons |= changed;
        input.mouseButtons = buttons;
    }

    private static boolean isTouch(DeviceEvent event) {
        return event.getPointerType().equals("touch");
    }

    /** A browser may number a finger below zero, which the protocol and the menus do not allow. */
    private static int fingerOf(DeviceEvent event) {
        return event.getPointerId() & Integer.MAX_VALUE;
    }
}
