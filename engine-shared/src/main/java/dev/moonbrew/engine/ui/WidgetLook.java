package dev.moonbrew.engine.ui;

import dev.moonbrew.engine.asset.FontAsset;
import dev.moonbrew.engine.asset.Region;
import dev.moonbrew.engine.base.Graphemes;
import dev.moonbrew.engine.draw.Canvas;
import dev.moonbrew.engine.draw.Colors;
import dev.moonbrew.engine.draw.TextLayout;
import dev.moonbrew.engine.draw.TextRun;
import org.jspecify.annotations.Nullable;

/** Adds the shown widgets to the canvas, over all else. A line of text shows only where all of it fits. */
final class WidgetLook {
    private static final int DISABLED_ALPHA = 110;

    private final Ui ui;
    private final Theme theme;
    private final Canvas canvas;
    private final FontAsset font;
    private final int lineHeight;
    private Widget widget;

    WidgetLook(Ui ui, Canvas canvas, FontAsset font) {
        this.ui = ui;
        this.canvas = canvas;
        this.font = font;
        theme = ui.theme;
        widget = ui.shown.root;
        lineHeight = (int) measure("", theme.size).height();
    }

    void paint(@Nullable Widget hovered) {
        for (Widget next : ui.shown.all) {
            widget = next;
            if (widget.box.y >= widget.clip.bottom() || widget.box.bottom() <= widget.clip.y) continue;
            if (widget.kind.takesInput()) frame(widget.equals(hovered) && !widget.disabled);
            contents();
        }
    }

    private void frame(boolean hovered) {
        Box box = widget.box;
        int inset = 0;
        if (widget.key.equals(ui.controls.focus)) {
            rounded(box.x, box.y, box.width, box.height, theme.radius, theme.focus);
            inset = theme.line();
        }
        int color = widget.key.equals(ui.controls.pressed) && widget.kind == Widget.Kind.BUTTON
                ? theme.track
                : hovered ? theme.hover : theme.widget;
        rounded(
                box.x + inset,
                box.y + inset,
                box.width - 2 * inset,
                box.height - 2 * inset,
                theme.radius - inset,
                color);
        if (widget.kind == Widget.Kind.BUTTON)
            line(widget.label, box.x + theme.gap, box.width - 2 * theme.gap, 0.5, theme.text);
        else line(widget.label, box.x + theme.padding, widget.control.x - box.x - theme.padding, 0, theme.text);
    }

    private void contents() {
        Box box = widget.box;
        Box control = widget.control;
        int middle = box.y + box.height / 2;
        int size = theme.size;
        switch (widget.kind) {
            case PANEL, SCROLL -> {
                if (widget.kind == Widget.Kind.PANEL)
                    rounded(box.x, box.y, box.width, box.height, theme.radius * 3 / 2, colorOr(theme.panel));
                if (widget.overflow > 0) scrollBar();
            }
            case LABEL -> label();
            case IMAGE -> image();
            case BAR -> {
                line(widget.label, box.x, control.x - box.x, 0, theme.text);
                track(size * 3 / 4, colorOr(theme.accent));
            }
            case SLIDER -> {
                track(Math.max(2, size * 3 / 8), theme.accent);
                rounded(
                        control.x + (int) (control.width * widget.share()) - size / 2,
                        middle - size / 2,
                        size,
                        size,
                        size / 2,
                        theme.text);
            }
            case TOGGLE -> {
                int rim = theme.line();
                boolean on = widget.value != 0;
                rounded(
                        control.x,
                        middle - size / 2 - rim,
                        control.width,
                        size + 2 * rim,
                        size,
                        on ? theme.accent : theme.track);
                rounded(
                        on ? control.right() - size - rim : control.x + rim,
                        middle - size / 2,
                        size,
                        size,
                        size / 2,
                        on ? theme.track : theme.text);
            }
            case CHOICE -> {
                line("\u2039", control.x, size, 0, theme.accent);
                line("\u203A", control.right() - size, size, 1, theme.accent);
                line(
                        widget.choices.get((int) widget.value),
                        control.x + size,
                        control.width - 2 * size,
                        0.5,
                        theme.text);
            }
            case TEXT_FIELD -> field();
            case BINDING -> {
                well();
                line(widget.text, control.x, control.width, 0.5, theme.accent);
            }
            default -> {}
        }
    }

    private void label() {
        int size = widget.size == Widget.AUTO ? theme.size : widget.size;
        int height = (int) measure("", size).height();
        for (int i = 0; i < widget.lines.size(); i++) {
            String text = widget.lines.get(i);
            int x = widget.box.x
                    + (widget.alignX == 0
                            ? 0
                            : (int) ((widget.box.width - measure(text, size).width()) * widget.alignX));
            text(text, x, widget.box.y + i * height, size, height, colorOr(theme.text));
        }
    }

    private void image() {
        Region image = widget.image;
        Box box = widget.box;
        if (image == null || box.height == 0) return;
        int top = Math.max(box.y, widget.clip.y);
        int height = Math.min(box.bottom(), widget.clip.bottom()) - top;
        canvas.addRegion(
                image,
                box.x,
                top,
                (double) box.width / image.width(),
                (double) height / image.height(),
                dimmed(colorOr(Colors.WHITE)),
                Canvas.HUD_ORDER);
        canvas.crop(
                image.x(),
                image.y() + (top - box.y) * image.height() / box.height,
                image.width(),
                Math.max(1, height * image.height() / box.height),
                false,
                false);
    }

    private void track(int thickness, int color) {
        Box control = widget.control;
        int top = control.y + (control.height - thickness) / 2;
        rounded(control.x, top, control.width, thickness, thickness / 2, theme.track);
        rounded(control.x, top, (int) (control.width * widget.share()), thickness, thickness / 2, color);
    }

    private void well() {
        Box control = widget.control;
        int inset = (control.height - lineHeight) / 4;
        rounded(
                control.x - theme.gap,
                control.y + inset,
                control.width + 2 * theme.gap,
                control.height - 2 * inset,
                theme.radius / 2,
                theme.track);
    }

    /** Shows the part of a long text that has the caret. */
    private void field() {
        well();
        Box control = widget.control;
        String text = widget.text;
        if (!widget.key.equals(ui.controls.focus)) {
            line(text, control.x, control.width, 0, theme.text);
            return;
        }
        int caret = Math.min(ui.editing.caret, text.length());
        int start = 0;
        double before = measure(text.substring(0, caret), theme.size).width();
        while (before > control.width - theme.size && start < caret) {
            start = Graphemes.after(text, start);
            before = measure(text.substring(Math.min(start, caret), caret), theme.size)
                    .width();
        }
        String shown = fitting(text.substring(start), control.width);
        line(shown, control.x, control.width, 0, theme.text);
        int typed = Graphemes.count(text.substring(Math.min(start, caret), caret));
        rectangle(
                control.x + (int) measure(shown, theme.size).caret(typed),
                control.y + (control.height - lineHeight) / 2,
                theme.line(),
                lineHeight,
                theme.accent);
    }

    private void scrollBar() {
        Box box = widget.box;
        int inset = widget.kind == Widget.Kind.PANEL ? theme.gap : 0;
        int room = box.height - 4 * inset;
        int length = Math.max(theme.size, room * box.height / (box.height + widget.overflow));
        int x = box.right() - inset - theme.gap;
        rounded(x, box.y + 2 * inset, theme.gap, room, theme.gap / 2, theme.track);
        rounded(
                x,
                box.y + 2 * inset + (int) ((double) (room - length) * widget.scroll / widget.overflow),
                theme.gap,
                length,
                theme.gap / 2,
                theme.accent);
    }

    /** One line at the widget's middle height, cut short with an ellipsis if it is wider than its room. */
    private void line(String whole, int x, int room, double align, int color) {
        String text = fitting(whole, room);
        text(
                text,
                x + (int) ((room - measure(text, theme.size).width()) * align),
                widget.box.y + (widget.box.height - lineHeight) / 2,
                theme.size,
                lineHeight,
                color);
    }

    private String fitting(String whole, int room) {
        String text = whole;
        double width = measure(text, theme.size).width();
        for (int count = width > room ? Math.min(Graphemes.count(whole), room) : 0; width > room && count > 0; ) {
            text = Graphemes.first(whole, --count) + "\u2026";
            width = measure(text, theme.size).width();
        }
        return text;
    }

    private void text(String text, int x, int y, int size, int height, int color) {
        if (!text.isEmpty() && y >= widget.clip.y && y + height <= widget.clip.bottom()) {
            canvas.addText(new TextRun(text, font, size, x, y, dimmed(color), TextRun.Style.PLAIN), Canvas.HUD_ORDER);
        }
    }

    private void rounded(int x, int y, int width, int height, int wantedRadius, int color) {
        int radius = Math.max(0, Math.min(wantedRadius, Math.min(width, height) / 2));
        if (y >= widget.clip.y && y + height <= widget.clip.bottom()) {
            canvas.addRounded(x, y, width, height, radius, dimmed(color), Canvas.HUD_ORDER);
        } else {
            rectangle(x, y, width, height, color);
        }
    }

    private void rectangle(int x, int y, int width, int height, int color) {
        int top = Math.max(y, widget.clip.y);
        canvas.addRectangle(
                x, top, width, Math.min(y + height, widget.clip.bottom()) - top, dimmed(color), Canvas.HUD_ORDER);
    }

    private int colorOr(int usual) {
        return widget.color == 0 ? usual : widget.color;
    }

    private int dimmed(int color) {
        return widget.disabled && widget.kind != Widget.Kind.PANEL
                ? color & ~0xFF | (color & 0xFF) * DISABLED_ALPHA / 255
                : color;
    }

    private TextLayout measure(String text, int size) {
        return new TextLayout(text, font.face(), size, 0);
    }
}
