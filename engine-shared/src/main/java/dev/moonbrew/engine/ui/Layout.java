package dev.moonbrew.engine.ui;

import dev.moonbrew.engine.Settings;
import dev.moonbrew.engine.asset.Typeface;
import dev.moonbrew.engine.draw.TextLayout;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** Gives each widget its box. Widths are shared out from the top down, and heights follow from them. */
final class Layout {
    private final Theme theme;
    private final Typeface font;
    private final Settings screen;
    private final Map<String, Integer> scrolls;

    Layout(Theme theme, Typeface font, Settings screen, Map<String, Integer> scrolls) {
        this.theme = theme;
        this.font = font;
        this.screen = screen;
        this.scrolls = scrolls;
    }

    /** Places a panel by its anchor. One that the screen cannot hold scrolls. */
    void place(Widget panel) {
        int margin = theme.gap * 2;
        int width = Math.min(naturalWidth(panel), screen.width - (panel.width == Widget.AUTO ? 2 * margin : 0));
        int height = measure(panel, width, screen.height - (panel.height == Widget.AUTO ? 2 * margin : 0));
        panel.clip.set(0, 0, screen.width, screen.height);
        move(
                panel,
                anchored(screen.width - width, margin, panel.alignX) + panel.offsetX,
                anchored(screen.height - height, margin, panel.alignY) + panel.offsetY);
    }

    private static int anchored(int spare, int margin, double share) {
        int edge = Math.min(margin, spare / 2);
        return edge + (int) ((spare - 2 * edge) * share);
    }

    private int naturalWidth(Widget widget) {
        if (widget.width != Widget.AUTO) return widget.width;
        int labelled = textWidth(widget.label, theme.size) + 3 * theme.padding;
        return switch (widget.kind) {
            case LABEL -> textWidth(widget.label, sizeOf(widget));
            case IMAGE ->
                widget.image == null
                        ? 0
                        : widget.height == Widget.AUTO
                                ? widget.image.width()
                                : widget.height * widget.image.width() / Math.max(1, widget.image.height());
            case BUTTON -> Math.max(theme.rowHeight, labelled);
            case TOGGLE -> labelled + 2 * theme.size;
            case CHOICE -> {
                int widest = 0;
                for (String choice : widget.choices) widest = Math.max(widest, textWidth(choice, theme.size));
                yield labelled + widest + 3 * theme.size;
            }
            case BAR, SLIDER, TEXT_FIELD, BINDING -> labelled + 8 * theme.size;
            default -> contentWidth(widget) + 2 * paddingOf(widget);
        };
    }

    private int contentWidth(Widget container) {
        int widest = 0;
        int sum = 0;
        for (Widget child : container.children) {
            int width = naturalWidth(child);
            widest = Math.max(widest, width);
            sum += width;
        }
        int width = (container.kind == Widget.Kind.ROW ? sum : widest * container.columns)
                + gapOf(container) * (container.across() - 1);
        // A menu of short words should still be easy to hit.
        boolean menu = container.kind == Widget.Kind.PANEL && container.alignX == 0.5 && container.alignY == 0.5;
        return menu ? Math.max(width, 11 * theme.size) : width;
    }

    /** Sizes a widget, and places its children from its own corner. */
    private int measure(Widget widget, int width, int most) {
        int height =
                switch (widget.kind) {
                    case LABEL -> {
                        TextLayout text = new TextLayout(widget.label, font, sizeOf(widget), width);
                        widget.lines = text.lines();
                        yield (int) text.height();
                    }
                    case IMAGE ->
                        widget.image == null
                                ? 0
                                : Math.min(width, naturalWidth(widget))
                                        * widget.image.height()
                                        / Math.max(1, widget.image.width());
                    case BAR -> theme.size * 3 / 2;
                    default -> widget.kind.contains() ? arrange(widget, width) : theme.rowHeight;
                };
        int usual =
                widget.kind == Widget.Kind.SCROLL ? Math.min(height, (theme.rowHeight + theme.gap) * 7 / 2) : height;
        widget.box.set(0, 0, width, Math.min(most, widget.height == Widget.AUTO ? usual : widget.height));
        widget.overflow = widget.kind.scrolls() ? Math.max(0, height - widget.box.height) : 0;
        if (widget.kind == Widget.Kind.SCROLL && widget.overflow > 0) {
            widget.overflow = Math.max(0, arrange(widget, Math.max(1, width - 2 * theme.gap)) - widget.box.height);
        }
        widget.scroll = Math.max(0, Math.min(widget.overflow, scrolls.getOrDefault(widget.key, 0)));
        return widget.box.height;
    }

    private int arrange(Widget container, int width) {
        int padding = paddingOf(container);
        int gap = gapOf(container);
        int across = container.across();
        int[] cells = cellWidths(container, Math.max(across, width - 2 * padding - gap * (across - 1)));
        List<Widget> children = container.children;
        int y = padding;
        for (int first = 0; first < children.size(); first += across) {
            List<Widget> row = children.subList(first, Math.min(children.size(), first + across));
            int tallest = 0;
            for (int i = 0; i < row.size(); i++) {
                Widget child = row.get(i);
                boolean fixed = child.width != Widget.AUTO || child.kind == Widget.Kind.IMAGE;
                tallest = Math.max(
                        tallest,
                        measure(child, fixed ? Math.min(naturalWidth(child), cells[i]) : cells[i], Integer.MAX_VALUE));
            }
            int x = padding;
            for (int i = 0; i < row.size(); i++) {
                Box box = row.get(i).box;
                box.x = x + (cells[i] - box.width) / 2;
                box.y = y + (tallest - box.height) / 2;
                x += cells[i] + gap;
            }
            y += tallest + gap;
        }
        return y + padding - (children.isEmpty() ? 0 : gap);
    }

    /** A grid's cells are equal. In a row, what has no width of its own shares the rest by its natural width. */
    private int[] cellWidths(Widget container, int room) {
        int[] cells = new int[container.across()];
        Arrays.fill(cells, room / cells.length);
        if (container.kind != Widget.Kind.ROW) return cells;
        int left = room;
        int wanted = 0;
        for (int i = 0; i < container.children.size(); i++) {
            cells[i] = Math.max(1, naturalWidth(container.children.get(i)));
            if (stretches(container.children.get(i))) wanted += cells[i];
            else left -= cells[i];
        }
        for (int i = 0; i < container.children.size(); i++) {
            if (!stretches(container.children.get(i))) continue;
            int share = Math.max(1, (int) ((double) left * cells[i] / wanted));
            wanted -= cells[i];
            left -= share;
            cells[i] = share;
        }
        return cells;
    }

    private static boolean stretches(Widget widget) {
        return widget.width == Widget.AUTO && widget.kind != Widget.Kind.IMAGE;
    }

    private void move(Widget widget, int x, int y) {
        Box box = widget.box;
        box.x = x;
        box.y = y;
        if (!widget.kind.contains()) placeControl(widget);
        for (Widget child : widget.children) {
            child.clip.setToOverlap(widget.clip, widget.kind.scrolls() ? box : widget.clip);
            move(child, x + child.box.x, y + child.box.y - widget.scroll);
        }
    }

    /** Gestures begin at the same place in rows of one width, unless a label needs more. */
    private void placeControl(Widget widget) {
        Box box = widget.box;
        int inset = widget.kind == Widget.Kind.BAR ? 0 : theme.padding;
        int label = textWidth(widget.label, theme.size) + inset + theme.padding;
        int usual = Math.min(box.width * 2 / 5, box.width - naturalWidth(widget) + label);
        int start = widget.label.isEmpty() ? inset : Math.min(Math.max(label, usual), box.width * 2 / 3);
        if (widget.kind == Widget.Kind.TOGGLE) start = box.width - inset - 2 * theme.size;
        widget.control.set(box.x + start, box.y, box.width - start - inset, box.height);
    }

    private int textWidth(String text, int size) {
        return (int) new TextLayout(text, font, size, 0).width();
    }

    private int sizeOf(Widget widget) {
        return widget.size == Widget.AUTO ? theme.size : widget.size;
    }

    private int gapOf(Widget container) {
        return container.gap == Widget.AUTO ? theme.gap : container.gap;
    }

    private int paddingOf(Widget container) {
        return container.padding != Widget.AUTO
                ? container.padding
                : container.kind == Widget.Kind.PANEL ? theme.padding : 0;
    }
}
