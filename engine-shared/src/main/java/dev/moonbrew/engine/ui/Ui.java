package dev.moonbrew.engine.ui;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.Phase;
import dev.moonbrew.engine.asset.Assets;
import dev.moonbrew.engine.asset.FontAsset;
import dev.moonbrew.engine.asset.Typeface;
import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.base.Suggestions;
import dev.moonbrew.engine.draw.Canvas;
import dev.moonbrew.engine.draw.Stage;
import dev.moonbrew.engine.input.Input;
import dev.moonbrew.engine.input.Rebinding;
import dev.moonbrew.engine.state.StateNode;
import dev.moonbrew.engine.state.Stateful;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A game's menus. A script states its widgets in each tick, and each is given at once the value that the player has made
 * of it. They are laid out at the end of the tick, and only if something has changed.
 */
public final class Ui implements Stateful {
    private static final int MAX_WIDGETS = 10_000;
    private static final int MAX_DEPTH = 32;

    final Gestures controls;
    final Editing editing;
    Theme theme;

    /** The widgets of the last finished tick. */
    Screen shown = new Screen();

    /** Changes whenever the page's twins must be brought up to date. */
    int revision;

    private final Game game;
    private Screen stated = new Screen();
    private Widget container = stated.root;

    /** The panel that holds the widgets stated outside any. */
    private @Nullable Widget loose;

    private @Nullable String shownFocus;

    /** The widgets from which dialogs have taken the focus, with the latest last. */
    private final List<String> covered = new ArrayList<>();

    private @Nullable Typeface laidOutIn;

    private @Nullable Look painted;

    /** All that the picture of the menus depends on. */
    private record Look(
            int widgets, @Nullable Widget hovered, @Nullable String pressed, int caret, int assets, int font) {}

    Ui(Game game) {
        this.game = game;
        theme = new Theme(game.settings);
        controls = new Gestures(game, this);
        editing = new Editing(game, controls);
        game.on(Phase.END, this::finish);
        Stage.of(game).setOverlay(this::paint);
        Input.of(game).usesPointer = true;
    }

    public static Ui of(Game game) {
        return game.part(Ui.class);
    }

    public void setTheme(Theme newTheme) {
        theme = newTheme;
        laidOutIn = null;
    }

    /** States a container, and in it whatever the body states. It is closed even if the body fails. */
    public void contain(Widget widget, Runnable body) {
        if (container.depth >= MAX_DEPTH) throw new GameError("containers may be nested " + MAX_DEPTH + " deep");
        Widget outer = container;
        add(widget);
        container = widget;
        try {
            body.run();
        } finally {
            container = outer;
        }
    }

    /** States a widget, and changes its value as the player has. Returns whether it was clicked or changed. */
    public boolean state(Widget widget) {
        add(widget);
        return widget.focusable() && editing.apply(widget);
    }

    /** States a widget that rebinds one list of an action's keys. Returns whether it has just done so. */
    public boolean stateBinding(Widget widget, Rebinding action, String member) {
        add(widget);
        return editing.rebind(widget, action, member);
    }

    /** Whether Enter was pressed in this text field in this tick. */
    public boolean submitted(Widget field) {
        return controls.submitted && field.key.equals(controls.focus);
    }

    @Override
    public void writeState(StateNode state) {
        if (controls.focus != null) state.at("ui").put("focus", controls.focus);
        int count = 0;
        for (Widget widget : shown.all) widget.writeState(state.at("ui").at(++count));
    }

    private void paint(Canvas canvas) {
        Input raw = controls.input.raw;
        Widget hovered = raw.lastDevice().equals("mouse") ? shown.at(raw.mouseX(), raw.mouseY()) : null;
        Look now = new Look(
                revision,
                hovered,
                controls.pressed,
                editing.caret,
                Assets.of(game).revision(),
                font().revision());
        if (now.equals(painted)) return;
        painted = now;
        canvas.clear();
        new WidgetLook(this, canvas, font()).paint(hovered);
    }

    FontAsset font() {
        return theme.font.isEmpty()
                ? Assets.of(game).defaultFont()
                : Assets.of(game).font(theme.font);
    }

    private void add(Widget widget) {
        if (!game.ticking())
            throw new GameError(
                    "a widget is stated anew in each tick: call it from OnUpdate, game.update, a kind's update or a system");
        if (stated.all.size() >= MAX_WIDGETS) throw new GameError("a tick may state " + MAX_WIDGETS + " widgets");
        Widget parent = container;
        if (parent.depth == 0 && widget.kind != Widget.Kind.PANEL) {
            if (loose == null) {
                loose = new Widget(Widget.Kind.PANEL, "");
                stated.add(loose, parent);
            }
            parent = loose;
        }
        stated.add(widget, parent);
    }

    private void finish() {
        if (!stated.all.isEmpty() || !shown.all.isEmpty() || controls.acted) show();
        controls.endTick();
    }

    private void show() {
        for (String key : controls.clicks) {
            if (controls.acted && stated.get(key) == null) reportMissing(key);
        }
        Typeface face = font().face();
        boolean changed = !stated.sameAs(shown) || !face.equals(laidOutIn);
        if (changed) {
            if (!enterDialog()) keepFocus();
            shown = stated;
            controls.scrolls.keySet().removeIf(key -> shown.get(key) == null);
            if (shown.get(controls.listening) == null) controls.listening = null;
        }
        if (changed) leaveDialogs();
        if (controls.focus == null) controls.focusOn(shown.first(Widget.Focus.AT_ONCE));
        if (changed || controls.moved) layOut(face);
        if (controls.reveals) reveal(face);
        if (changed || controls.moved || controls.acted || !Objects.equals(shownFocus, controls.focus)) revision++;
        shownFocus = controls.focus;
        stated = new Screen();
        container = stated.root;
        loose = null;
    }

    /** Gives the focus to a panel that has opened over the one that has it, and returns whether there is one. */
    private boolean enterDialog() {
        Widget under = stated.get(controls.focus);
        if (under == null || stated.root.children.size() <= shown.root.children.size()) return false;
        Widget first = stated.first(Widget.Focus.AT_ONCE);
        if (first == null || shown.get(first.key) != null || first.panel().equals(under.panel())) return false;
        covered.remove(under.key);
        covered.add(under.key);
        controls.focusOn(first);
        return true;
    }

    /** Gives the focus back when a dialog has closed. */
    private void leaveDialogs() {
        covered.removeIf(key -> shown.get(key) == null);
        while (controls.focus == null && !covered.isEmpty()) {
            Widget under = shown.get(covered.remove(covered.size() - 1));
            if (under != null && under.focusable()) controls.focusOn(under);
        }
    }

    /** A widget whose label alone has changed keeps the focus. */
    private void keepFocus() {
        Widget now = stated.get(controls.focus);
        if (controls.focus == null || (now != null && now.focusable())) return;
        int at = shown.all.indexOf(shown.get(controls.focus));
        controls.focus = null;
        if (at < 0 || stated.all.size() != shown.all.size()) return;
        for (int i = 0; i < stated.all.size(); i++) {
            if (i != at && !stated.all.get(i).key.equals(shown.all.get(i).key)) return;
        }
        Widget heir = stated.all.get(at);
        if (heir.focusable() && heir.focus == shown.all.get(at).focus) controls.focusOn(heir);
    }

    private void layOut(Typeface face) {
        laidOutIn = face;
        Layout layout = new Layout(theme, face, game.settings, controls.scrolls);
        shown.root.children.forEach(layout::place);
        for (Widget widget : shown.all) {
            if (widget.overflow > 0) Input.of(game).usesWheel = true;
        }
    }

    /** Scrolls each container of the focused widget as little as shows it. */
    private void reveal(Typeface face) {
        Widget focused = shown.get(controls.focus);
        if (focused == null) return;
        for (Widget list = focused.parent; list != null; list = list.parent) {
            if (list.overflow == 0) continue;
            int margin = list.kind == Widget.Kind.PANEL ? theme.padding : 0;
            int below = Math.max(0, focused.box.bottom() + margin - list.box.bottom());
            int shift = Math.min(below, focused.box.y - margin - list.box.y);
            if (shift == 0) continue;
            controls.scrollTo(list, list.scroll + shift);
            layOut(face);
        }
    }

    private void reportMissing(String key) {
        List<String> keys = new ArrayList<>();
        for (Widget widget : stated.all) {
            if (widget.kind.takesInput()) keys.add(widget.key);
        }
        game.log.warn("ui", "there is no widget '" + key + "' to click" + Suggestions.didYouMean(key, keys));
    }
}
