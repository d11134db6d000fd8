package dev.moonbrew.engine.ui;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.input.Input;
import dev.moonbrew.engine.input.InputFeed;
import dev.moonbrew.engine.input.InputRecord;
import dev.moonbrew.engine.input.MenuInput;
import dev.moonbrew.engine.input.MenuInput.Intent;
import dev.moonbrew.engine.json.Json;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Turns a tick's input into what it does to the widgets that the player saw, those of the tick before. Each widget
 * collects its part, by its key, when it is stated again.
 */
final class Gestures {
    private static final int MOUSE = -1;

    final MenuInput input;
    final Set<String> clicks = new LinkedHashSet<>();
    final Map<String, InputRecord.WidgetAct> values = new HashMap<>();
    final Map<String, Integer> scrolls = new HashMap<>();

    @Nullable
    String focus;

    /** The binding that waits for a key, and the key or gamepad button that has come for it. */
    @Nullable
    String listening;

    @Nullable
    String heardKey;

    @Nullable
    String heardButton;

    /** For the focused widget: steps to the right, and whether Enter was pressed in a text field. */
    int nudge;

    boolean submitted;
    String typed = "";
    boolean erases;

    /** The widget on which a button or finger is down. */
    @Nullable
    String pressed;

    /** Whether a scroll has moved or the focus must be brought into view, and whether the page has had a say. */
    boolean moved;

    boolean reveals;
    boolean acted;

    private final Ui ui;
    private @Nullable Integer pointer;
    private @Nullable String dragged;
    private double startY;
    private int startScroll;

    Gestures(Game game, Ui ui) {
        this.ui = ui;
        input = InputFeed.of(game).openMenu(this::read);
    }

    void focusOn(@Nullable Widget widget) {
        if (widget == null || widget.key.equals(focus)) return;
        focus = widget.key;
        reveals = true;
    }

    void endTick() {
        clicks.clear();
        values.clear();
        heardKey = null;
        heardButton = null;
        nudge = 0;
        submitted = false;
        typed = "";
        erases = false;
        moved = false;
        reveals = false;
        acted = false;
    }

    private void read() {
        Screen screen = ui.shown;
        typed = input.raw.text();
        if (listening != null) listen();
        else readKeys(screen);
        Widget pointed = null;
        for (InputRecord.WidgetAct act : input.acts()) {
            acted = true;
            Widget widget = screen.get(act.key());
            switch (act.verb()) {
                case "click" -> clicks.add(act.key());
                case "focus" -> focusOn(widget != null && widget.focusable() ? widget : null);
                case "point" -> pointed = widget;
                default -> {
                    if (widget != null && widget.kind.scrolls() && act.value().isNumber())
                        scrollTo(widget, act.value().asDouble());
                    else values.put(act.key(), act);
                }
            }
        }
        readPointers(screen, pointed);
        Widget focused = screen.get(focus);
        if (focused != null && focused.kind == Widget.Kind.TEXT_FIELD) input.takeKeyboard("escape");
    }

    private void listen() {
        heardKey = input.raw.keys.firstPressed();
        heardButton = input.takeGamepadButton();
        input.takeKeyboard("");
        if ("escape".equals(heardKey) || input.raw.mouse.pressed(1)) {
            listening = null;
            heardKey = null;
        }
    }

    private void readKeys(Screen screen) {
        Widget focused = screen.get(focus);
        if (focused == null) {
            input.releaseDirections();
            boolean arrow = input.peek(Intent.UP)
                    || input.peek(Intent.DOWN)
                    || input.peek(Intent.LEFT)
                    || input.peek(Intent.RIGHT);
            if (arrow || input.peek(Intent.NEXT))
                focusOn(screen.first(arrow ? Widget.Focus.ON_AN_ARROW : Widget.Focus.ON_TAB));
            return;
        }
        boolean edits = focused.kind == Widget.Kind.TEXT_FIELD;
        if (edits) erases = input.take(Intent.ERASE);
        if (input.take(Intent.ACCEPT)) {
            if (edits) submitted = !input.raw.keys.pressed("space");
            else clicks.add(focused.key);
        }
        if (input.take(Intent.NEXT)) {
            focusOn(screen.after(
                    focused, input.raw.keys.held("left shift") || input.raw.keys.held("right shift") ? -1 : 1));
        }
        if (focused.focus == Widget.Focus.ON_TAB) return;
        int dx = (input.take(Intent.RIGHT) ? 1 : 0) - (input.take(Intent.LEFT) ? 1 : 0);
        int dy = (input.take(Intent.DOWN) ? 1 : 0) - (input.take(Intent.UP) ? 1 : 0);
        if (dy != 0) focusOn(screen.beside(focused, 0, dy));
        else if (edits || focused.kind == Widget.Kind.SLIDER || focused.kind == Widget.Kind.CHOICE) nudge = dx;
        else if (dx != 0) focusOn(screen.beside(focused, dx, 0));
    }

    private void readPointers(Screen screen, @Nullable Widget pointed) {
        Input raw = input.raw;
        for (Input.Touch touch : raw.touches) {
            Widget under = touch.began ? screen.at(touch.x, touch.y) : null;
            if (under == null) continue;
            input.takeTouch(touch.id);
            if (pointer == null) press(touch.id, pointed == null ? under : pointed, touch.y);
        }
        boolean clicked = raw.mouse.pressed(1) || raw.mouse.pressed(2) || raw.mouse.pressed(3);
        Widget under = clicked || raw.wheel() != 0 ? screen.at(raw.mouseX(), raw.mouseY()) : null;
        if (under != null) {
            input.takeMouse();
            if (pointer == null && raw.mouse.pressed(1)) press(MOUSE, pointed == null ? under : pointed, raw.mouseY());
            Widget list = scroller(under);
            if (list != null && raw.wheel() != 0)
                scrollTo(list, list.scroll - raw.wheel() * (ui.theme.rowHeight + ui.theme.gap));
        } else if (raw.mouse.pressed(1)) {
            focus = null;
        }
        if (pointer == null) return;
        int id = pointer;
        if (id == MOUSE) follow(screen, raw.mouseX(), raw.mouseY(), !raw.mouse.held(1));
        for (Input.Touch touch : raw.touches) {
            if (touch.id == id) follow(screen, touch.x, touch.y, touch.ended);
        }
    }

    private void press(int id, Widget widget, double y) {
        pointer = id;
        pressed = widget.focusable() ? widget.key : null;
        Widget list = widget.kind == Widget.Kind.SLIDER ? null : scroller(widget);
        dragged = list == null ? null : list.key;
        startScroll = list == null ? 0 : scrolls.getOrDefault(list.key, 0);
        startY = y;
    }

    private void follow(Screen screen, double x, double y, boolean released) {
        Widget list = screen.get(dragged);
        if (list != null && (pressed == null || Math.abs(y - startY) > ui.theme.size / 2.0)) {
            pressed = null;
            scrollTo(list, startScroll + startY - y);
        }
        Widget widget = screen.get(pressed);
        if (widget != null && widget.kind == Widget.Kind.SLIDER) {
            takeFocus(widget);
            double share = Math.max(0, Math.min(1, (x - widget.control.x) / Math.max(1, widget.control.width)));
            if (x >= widget.control.x - ui.theme.padding || !released)
                set(widget, Json.of(widget.min + share * (widget.max - widget.min)));
        } else if (widget != null && released && (acted || widget.equals(screen.at(x, y)))) {
            takeFocus(widget);
            boolean back = widget.kind == Widget.Kind.CHOICE
                    && x >= widget.control.x - ui.theme.padding
                    && x < widget.control.x + widget.control.width / 3.0;
            int count = widget.choices.size();
            if (back) set(widget, Json.of(widget.choices.get(((int) widget.value + count - 1) % count)));
            else clicks.add(widget.key);
        }
        if (released) {
            pointer = null;
            pressed = null;
            dragged = null;
        }
    }

    /** A click on a button beside the play must not leave it, or a text field beside it, holding the keys. */
    private void takeFocus(Widget widget) {
        if (widget.focus != Widget.Focus.ON_TAB) {
            if (widget.focus == Widget.Focus.AT_ONCE || focus != null) focusOn(widget);
            return;
        }
        Widget focused = ui.shown.get(focus);
        if (widget.kind == Widget.Kind.TEXT_FIELD) focusOn(widget);
        else if (focused != null && focused.focus == Widget.Focus.ON_TAB) focus = null;
    }

    private void set(Widget widget, Json value) {
        values.put(widget.key, new InputRecord.WidgetAct("set", widget.key, value, -1));
    }

    void scrollTo(Widget list, double offset) {
        int wanted = (int) Math.round(Math.max(0, Math.min(list.overflow, offset)));
        scrolls.put(list.key, wanted);
        moved |= wanted != list.scroll;
    }

    private static @Nullable Widget scroller(Widget widget) {
        Widget at = widget;
        while (at != null && at.overflow == 0) at = at.parent;
        return at;
    }
}
