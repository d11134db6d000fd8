package dev.moonbrew.engine.ui;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.json.Json;

/** The widgets as JSON, for tools and for their twins in a page. */
public final class Outline {
    private Outline() {}

    /** Every widget of the last tick but the containers. */
    public static Json forTools(Game game) {
        Json list = Json.array();
        Ui ui = game.existingPart(Ui.class);
        if (ui == null) return list;
        for (Widget widget : ui.shown.all) {
            if (!widget.kind.contains()) list.add(describe(ui, widget));
        }
        return list;
    }

    /** Changes whenever {@link #forPage} may have; 0 until a widget is stated. */
    public static int revision(Game game) {
        Ui ui = game.existingPart(Ui.class);
        return ui == null ? 0 : ui.revision;
    }

    /** The panels and scrolling lists, each with the {@code children} that it shows. */
    public static Json forPage(Game game) {
        Json list = Json.array();
        Ui ui = game.existingPart(Ui.class);
        if (ui != null) addTwins(ui, ui.shown.root, list);
        return list;
    }

    private static void addTwins(Ui ui, Widget container, Json list) {
        for (Widget widget : container.children) {
            if (widget.kind.role.isEmpty()) {
                addTwins(ui, widget, list);
                continue;
            }
            Json twin = describe(ui, widget);
            if (widget.kind.scrolls()) {
                Json children = Json.array();
                addTwins(ui, widget, children);
                twin.put("children", children).put("scroll", widget.scroll).put("overflow", widget.overflow);
            }
            list.add(
                    widget.kind == Widget.Kind.BINDING
                            ? twin.put("listening", widget.key.equals(ui.controls.listening))
                            : twin);
        }
    }

    private static Json describe(Ui ui, Widget widget) {
        Box box = widget.box;
        Json json = Json.object().put("role", widget.kind.role).put("label", widget.label);
        switch (widget.kind) {
            case TOGGLE -> json.put("value", widget.value != 0);
            case SLIDER, BAR ->
                json.put("value", widget.value).put("min", widget.min).put("max", widget.max);
            case TEXT_FIELD, BINDING -> json.put("value", widget.text);
            case CHOICE -> {
                Json choices = Json.array();
                widget.choices.forEach(choice -> choices.add(Json.of(choice)));
                json.put("value", widget.choices.get((int) widget.value)).put("choices", choices);
            }
            default -> {}
        }
        json.put("focused", widget.kind.takesInput() && widget.key.equals(ui.controls.focus))
                .put(
                        "box",
                        Json.object()
                                .put("x", box.x)
                                .put("y", box.y)
                                .put("width", box.width)
                                .put("height", box.height));
        if (widget.kind.takesInput() || widget.kind.scrolls()) json.put("key", widget.key);
        return widget.disabled ? json.put("disabled", true) : json;
    }
}
