package dev.moonbrew.engine.ui;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The widgets of one tick, as a tree and in the order stated. */
final class Screen {
    /** Its children are the outermost panels, from the lowest. */
    final Widget root = new Widget(Widget.Kind.COLUMN, "");

    final List<Widget> all = new ArrayList<>();
    private final Map<String, Widget> byKey = new HashMap<>();
    private final Map<String, Integer> repeats = new HashMap<>();

    /** A second widget of one name has the key {@code name#2}, and so on. */
    void add(Widget widget, Widget parent) {
        widget.parent = parent;
        widget.depth = parent.depth + 1;
        widget.disabled |= parent.disabled;
        if (widget.depth > 1) widget.focus = parent.focus;
        parent.children.add(widget);
        all.add(widget);
        if (!widget.kind.takesInput() && !widget.kind.scrolls()) return;
        String name =
                !widget.id.isEmpty() ? widget.id : widget.kind.scrolls() ? "(" + widget.label + ")" : widget.label;
        widget.key = name;
        while (byKey.putIfAbsent(widget.key, widget) != null)
            widget.key = name + "#" + (repeats.merge(name, 1, Integer::sum) + 1);
    }

    @Nullable
    Widget get(@Nullable String key) {
        return key == null ? null : byKey.get(key);
    }

    boolean sameAs(Screen other) {
        if (all.size() != other.all.size()) return false;
        for (int i = 0; i < all.size(); i++) {
            if (!all.get(i).sameAs(other.all.get(i))) return false;
        }
        return true;
    }

    /** The topmost thing at a point. */
    @Nullable
    Widget at(double x, double y) {
        for (int i = all.size() - 1; i >= 0; i--) {
            Widget widget = all.get(i);
            if (widget.box.contains(x, y) && widget.clip.contains(x, y)) return widget;
        }
        return null;
    }

    /** The first that can take the focus that readily, in the topmost panel that has one. */
    @Nullable
    Widget first(Widget.Focus readiness) {
        for (int i = root.children.size() - 1; i >= 0; i--) {
            Widget panel = root.children.get(i);
            Widget found = panel.focus.compareTo(readiness) <= 0 ? enter(panel, null, true) : null;
            if (found != null) return found;
        }
        return null;
    }

    /** The next in the order stated, or the one before, going round at the ends. */
    Widget after(Widget from, int direction) {
        int at = all.indexOf(from);
        do {
            at = (at + direction + all.size()) % all.size();
        } while (!all.get(at).focusable() && !all.get(at).equals(from));
        return all.get(at);
    }

    /** The neighbour in that direction in its panel, or else in the nearest one that way. Up and down go round. */
    Widget beside(Widget from, int dx, int dy) {
        Widget at = from;
        for (Widget parent = at.parent; parent != null && parent.depth > 0; parent = at.parent) {
            int across = parent.across();
            int start = parent.children.indexOf(at);
            int stride = dx + dy * across;
            for (int i = start + stride;
                    i >= 0 && i < parent.children.size() && (dy != 0 || i / across == start / across);
                    i += stride) {
                Widget found = enter(parent.children.get(i), dy != 0 ? from : null, stride > 0);
                if (found != null) return found;
            }
            at = parent;
        }
        Widget beyond = inPanelBeyond(from, dx, dy);
        if (beyond != null) return beyond;
        Widget round = dy == 0 ? null : enter(at, from, dy > 0);
        return round == null ? from : round;
    }

    /** A gamepad has no Tab, and must reach a panel that lies clear of this one. */
    private @Nullable Widget inPanelBeyond(Widget from, int dx, int dy) {
        Box own = from.panel().box;
        Widget best = null;
        int least = Integer.MAX_VALUE;
        for (Widget panel : root.children) {
            Box box = panel.box;
            int gap = dx > 0
                    ? box.x - own.x - own.width
                    : dx < 0 ? own.x - box.x - box.width : dy > 0 ? box.y - own.bottom() : own.y - box.bottom();
            Widget found =
                    gap < 0 || gap >= least || panel.focus == Widget.Focus.ON_TAB ? null : enter(panel, from, dy >= 0);
            if (found != null) {
                best = found;
                least = gap;
            }
        }
        return best;
    }

    /** Its first or last that can take the focus; of several in that row, the nearest to another. */
    private static @Nullable Widget enter(Widget widget, @Nullable Widget near, boolean forward) {
        if (widget.focusable()) return widget;
        Widget best = null;
        int row = -1;
        for (int n = 0; n < widget.children.size(); n++) {
            int i = forward ? n : widget.children.size() - 1 - n;
            if (best != null && (near == null || i / widget.across() != row)) break;
            Widget found = enter(widget.children.get(i), near, forward);
            if (found != null
                    && (best == null
                            || (near != null
                                    && Math.abs(found.box.x - near.box.x) < Math.abs(best.box.x - near.box.x)))) {
                best = found;
                row = i / widget.across();
            }
        }
        return best;
    }
}
