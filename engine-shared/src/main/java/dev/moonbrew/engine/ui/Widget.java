package dev.moonbrew.engine.ui;

import dev.moonbrew.engine.asset.Region;
import dev.moonbrew.engine.state.StateNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One widget or container, as a script states it in one tick, and the box that the layout gives it. */
public final class Widget {
    /** What it is, and its ARIA role. */
    public enum Kind {
        PANEL("group"),
        SCROLL("group"),
        ROW(""),
        COLUMN(""),
        GRID(""),
        LABEL("text"),
        BAR("progressbar"),
        IMAGE("img"),
        BUTTON("button"),
        TOGGLE("checkbox"),
        SLIDER("slider"),
        CHOICE("combobox"),
        TEXT_FIELD("textbox"),
        BINDING("button");

        final String role;

        Kind(String role) {
            this.role = role;
        }

        boolean contains() {
            return compareTo(GRID) <= 0;
        }

        boolean scrolls() {
            return this == PANEL || this == SCROLL;
        }

        boolean takesInput() {
            return compareTo(BUTTON) >= 0;
        }
    }

    /** When a panel's widgets take the focus of keys and gamepads. */
    public enum Focus {
        AT_ONCE,
        ON_AN_ARROW,
        ON_TAB
    }

    /** A length that the layout is to choose. */
    public static final int AUTO = -1;

    public final Kind kind;
    public final String label;

    /** What names it from tick to tick, if not its label. */
    public String id = "";

    public int width = AUTO;
    public int height = AUTO;
    public int gap = AUTO;
    public int padding = AUTO;
    public int size = AUTO;
    public int columns = 1;
    public boolean disabled;

    /** Of a label, a bar or a panel. Zero leaves it to the theme. */
    public int color;

    /** From 0 to 1: where a panel lies on the screen, or a label's text in its box. */
    public double alignX;

    public double alignY;
    public int offsetX;
    public int offsetY;
    public Focus focus = Focus.ON_AN_ARROW;

    /** A slider's or bar's number, a toggle's 0 or 1, or a choice's index from 0. */
    public double value;

    public double min;

    /** Also a text field's most characters. */
    public double max;

    /** Zero for none. */
    public double step;

    /** A text field's text, or what a binding shows. */
    public String text = "";

    public List<String> choices = List.of();
    public @Nullable Region image;

    /** Unique in its tick, for what takes input or scrolls. */
    String key = "";

    @Nullable
    Widget parent;

    final List<Widget> children;
    int depth;

    final Box box = new Box();

    /** What of the screen its containers let it show. */
    final Box clip = new Box();

    /** Where its value is shown and worked, to the right of its label. */
    final Box control = new Box();

    /** How far its contents have been scrolled, and can be. */
    int scroll;

    int overflow;
    List<String> lines = List.of();

    public Widget(Kind kind, String label) {
        this.kind = kind;
        this.label = label;
        children = kind.contains() ? new ArrayList<>() : List.of();
    }

    boolean focusable() {
        return kind.takesInput() && !disabled;
    }

    /** How many of its children lie side by side. */
    int across() {
        return kind == Kind.ROW ? Math.max(1, children.size()) : columns;
    }

    /** Its value's place from its least to its greatest, from 0 to 1. */
    double share() {
        return max > min ? Math.max(0, Math.min(1, (value - min) / (max - min))) : 0;
    }

    /** Whether it was stated just as the other was. */
    boolean sameAs(Widget other) {
        return kind == other.kind
                && depth == other.depth
                && label.equals(other.label)
                && id.equals(other.id)
                && width == other.width
                && height == other.height
                && gap == other.gap
                && padding == other.padding
                && size == other.size
                && columns == other.columns
                && disabled == other.disabled
                && color == other.color
                && alignX == other.alignX
                && alignY == other.alignY
                && offsetX == other.offsetX
                && offsetY == other.offsetY
                && focus == other.focus
                && value == other.value
                && min == other.min
                && max == other.max
                && step == other.step
                && text.equals(other.text)
                && Objects.equals(image, other.image)
                && (choices.isEmpty() ? other.choices.isEmpty() : choices.equals(other.choices));
    }

    /** What its picture may not tell: it can be scrolled away, and a bar is drawn in whole pixels. */
    void writeState(StateNode state) {
        state.set(kind.name().toLowerCase(Locale.ROOT));
        state.put("label", label)
                .put("value", value, 0)
                .put("min", min, 0)
                .put("max", max, 0)
                .put("text", text)
                .put("disabled", disabled)
                .put("scroll", scroll, 0);
        for (int i = 0; i < choices.size(); i++) state.at("choices").at(i + 1).set(choices.get(i));
    }

    /** The outermost panel that holds it. */
    Widget panel() {
        return depth > 1 && parent != null ? parent.panel() : this;
    }
}
