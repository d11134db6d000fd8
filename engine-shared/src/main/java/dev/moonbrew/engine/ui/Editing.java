package dev.moonbrew.engine.ui;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.base.Graphemes;
import dev.moonbrew.engine.input.Input;
import dev.moonbrew.engine.input.InputRecord;
import dev.moonbrew.engine.input.Rebinding;
import dev.moonbrew.engine.json.Json;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What this tick's input makes of each kind of widget's value. */
final class Editing {
    /** The presses of an arrow that cross a slider with no step of its own. */
    private static final int NUDGES = 20;

    /** In the focused text field, in UTF-16 units. */
    int caret;

    private final Game game;
    private final Gestures controls;
    private @Nullable String caretIn;

    Editing(Game game, Gestures controls) {
        this.game = game;
        this.controls = controls;
    }

    /** Returns whether a button was clicked, or a value has changed. */
    boolean apply(Widget widget) {
        boolean clicked = !controls.clicks.isEmpty() && controls.clicks.contains(widget.key);
        InputRecord.WidgetAct act = controls.values.isEmpty() ? null : controls.values.get(widget.key);
        Json given = act == null ? Json.NULL : act.value();
        int nudge = controls.nudge != 0 && widget.key.equals(controls.focus) ? controls.nudge : 0;
        double before = widget.value;
        switch (widget.kind) {
            case TOGGLE ->
                widget.value =
                        given.is(Json.Kind.BOOLEAN) ? (given.asBoolean() ? 1 : 0) : clicked ? 1 - before : before;
            case SLIDER -> {
                if (clicked) controls.focusOn(widget);
                if (given.isNumber()) slide(widget, given.asDouble());
                else if (nudge != 0)
                    slide(
                            widget,
                            before + nudge * (widget.step > 0 ? widget.step : (widget.max - widget.min) / NUDGES));
            }
            case CHOICE -> {
                int named = given.is(Json.Kind.STRING) ? widget.choices.indexOf(given.asString()) : -1;
                widget.value = named >= 0
                        ? named
                        : ((int) before + nudge + (clicked ? 1 : 0) + widget.choices.size()) % widget.choices.size();
            }
            case TEXT_FIELD -> {
                if (clicked) controls.focusOn(widget);
                return type(widget, act, nudge);
            }
            default -> {
                return clicked;
            }
        }
        return widget.value != before;
    }

    boolean rebind(Widget widget, Rebinding action, String member) {
        boolean waits = widget.key.equals(controls.listening);
        String key = controls.heardKey;
        String button = member.equals("keys") ? controls.heardButton : null;
        boolean heard = waits && (key != null || button != null);
        if (waits && key != null) action.change(Json.object().put(member, key));
        else if (waits && button != null) action.change(Json.object().put("gamepad", button));
        if (waits && (key != null || controls.heardButton != null)) controls.listening = null;
        if (widget.focusable() && controls.clicks.contains(widget.key)) controls.listening = widget.key;
        boolean byGamepad = controls.input.raw.lastDevice().equals("gamepad") && member.equals("keys");
        List<String> names = new ArrayList<>();
        for (Json name :
                action.bindings().require(byGamepad ? "gamepad" : member).items()) names.add(name.asString());
        widget.text =
                widget.key.equals(controls.listening) ? "\u2026" : names.isEmpty() ? "-" : String.join(", ", names);
        return heard;
    }

    /** Rounded, so that three steps of 0.1 make 0.3. */
    private static void slide(Widget slider, double to) {
        double stepped = slider.step > 0 ? slider.min + Math.rint((to - slider.min) / slider.step) * slider.step : to;
        double tidy =
                Math.abs(stepped) < 1e6 && slider.max - slider.min > 1e-3 ? Math.rint(stepped * 1e9) / 1e9 : stepped;
        slider.value = Math.max(slider.min, Math.min(slider.max, tidy));
    }

    private boolean type(Widget field, InputRecord.@Nullable WidgetAct act, int nudge) {
        Input.of(game).usesText = true;
        boolean focused = field.key.equals(controls.focus);
        String text = field.text;
        int at = field.key.equals(caretIn) ? Math.min(caret, text.length()) : text.length();
        if (act != null && act.value().is(Json.Kind.STRING)) {
            text = fitting(act.value().asString(), field.max);
            at = act.caret() < 0 ? text.length() : Math.min(act.caret(), text.length());
        }
        if (focused) {
            if (nudge != 0) at = nudge < 0 ? Graphemes.before(text, at) : Graphemes.after(text, at);
            int from = controls.erases ? Graphemes.before(text, at) : at;
            String kept = text.substring(0, from) + text.substring(at);
            String typed = fitting(controls.typed, field.max - Graphemes.count(kept));
            text = kept.substring(0, from) + typed + kept.substring(from);
            caret = from + typed.length();
            caretIn = field.key;
        } else if (field.key.equals(caretIn)) {
            caretIn = null;
        }
        boolean changed = !text.equals(field.text);
        field.text = text;
        return changed;
    }

    /** Without control characters, and cut to that many. */
    private static String fitting(String text, double room) {
        StringBuilder plain = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) >= ' ' && text.charAt(i) != 0x7F) plain.append(text.charAt(i));
        }
        return Graphemes.first(plain.toString(), (int) room);
    }
}
