package dev.moonbrew.lua.api.ui;

import dev.moonbrew.engine.Settings;
import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.ui.Theme;
import dev.moonbrew.engine.ui.Widget;
import dev.moonbrew.lua.bind.Options;
import java.util.List;

/** Reads the options of widgets and of the theme. */
final class WidgetOptions {
    static final List<String> OF_PANEL = List.of(
            "anchor", "x", "y", "width", "height", "gap", "padding", "color", "focus", "label", "disabled", "id");
    static final List<String> OF_GROUP = List.of("width", "height", "gap", "padding", "label", "disabled", "id");
    static final List<String> OF_GRID = List.of("columns", "width", "height", "gap", "padding", "disabled");
    static final List<String> OF_LABEL = List.of("width", "size", "color", "align");
    static final List<String> OF_BAR = List.of("width", "height", "color");
    static final List<String> OF_IMAGE = List.of("width", "height", "color", "label");
    static final List<String> OF_CONTROL = List.of("width", "height", "disabled", "id");
    static final List<String> OF_SLIDER = List.of("step", "width", "height", "disabled", "id");
    static final List<String> OF_FIELD = List.of("max_length", "width", "height", "disabled", "id");
    static final List<String> OF_BINDING = List.of("part", "width", "height", "disabled", "id");
    static final List<String> OF_THEME = List.of(
            "font",
            "size",
            "row_height",
            "gap",
            "padding",
            "radius",
            "text",
            "panel",
            "widget",
            "hover",
            "track",
            "accent",
            "focus");

    private static final int MAX_LENGTH = 16_384;
    private static final List<String> ANCHORS =
            List.of("top_left", "top", "top_right", "left", "center", "right", "bottom_left", "bottom", "bottom_right");

    private WidgetOptions() {}

    static void read(Options options, Widget widget) {
        widget.id = options.text("id", "");
        widget.width = length(options, "width", 0, Widget.AUTO);
        widget.height = length(options, "height", 0, Widget.AUTO);
        widget.disabled = options.flag("disabled", false);
        widget.color = options.color("color", 0);
        // A colour of all zeros would stand for the theme's.
        if (widget.color == 0 && options.has("color")) widget.color = 0x100;
        if (widget.kind == Widget.Kind.LABEL) {
            widget.size = length(options, "size", 1, Widget.AUTO);
            widget.alignX = options.share("align");
        }
    }

    static void readContainer(Options options, Widget widget) {
        read(options, widget);
        widget.gap = length(options, "gap", 0, Widget.AUTO);
        widget.padding = length(options, "padding", 0, Widget.AUTO);
        if (widget.kind == Widget.Kind.GRID) widget.columns = length(options, "columns", 1, 2);
        if (widget.kind != Widget.Kind.PANEL) return;
        String anchor = options.text("anchor", "center").replace('-', '_').replace("centre", "center");
        int place = ANCHORS.indexOf(anchor);
        if (place < 0) throw new GameError("unknown anchor '" + anchor + "'; use " + String.join(", ", ANCHORS));
        int row = place / 3;
        widget.alignX = place % 3 / 2.0;
        widget.alignY = row / 2.0;
        widget.offsetX = length(options, "x", -MAX_LENGTH, 0);
        widget.offsetY = length(options, "y", -MAX_LENGTH, 0);
        widget.focus = options.flag("focus", anchor.equals("center"))
                ? Widget.Focus.AT_ONCE
                : options.has("focus") ? Widget.Focus.ON_TAB : Widget.Focus.ON_AN_ARROW;
    }

    static Theme theme(Options options, Settings screen) {
        Theme theme = new Theme(screen);
        theme.resize(length(options, "size", 1, theme.size));
        theme.font = options.text("font", theme.font);
        theme.rowHeight = length(options, "row_height", 1, theme.rowHeight);
        theme.gap = length(options, "gap", 0, theme.gap);
        theme.padding = length(options, "padding", 0, theme.padding);
        theme.radius = length(options, "radius", 0, theme.radius);
        theme.text = options.color("text", theme.text);
        theme.panel = options.color("panel", theme.panel);
        theme.widget = options.color("widget", theme.widget);
        theme.hover = options.color("hover", theme.hover);
        theme.track = options.color("track", theme.track);
        theme.accent = options.color("accent", theme.accent);
        theme.focus = options.color("focus", theme.focus);
        return theme;
    }

    static int length(Options options, String key, int least, int usual) {
        if (!options.has(key)) return usual;
        double value = options.number(key, usual);
        if (!(value >= least && value <= MAX_LENGTH))
            throw new GameError(key + " must be from " + least + " to " + MAX_LENGTH);
        return (int) Math.round(value);
    }
}
