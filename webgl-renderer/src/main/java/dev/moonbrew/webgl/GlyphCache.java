package dev.moonbrew.webgl;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.canvas.TextMetrics;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.dom.html.HTMLDocument;

/** White glyphs, drawn by the browser at the size they have on the output, in one atlas that starts over when full. */
final class GlyphCache {
    /** Larger text is drawn from glyphs of this size, enlarged. */
    static final double LARGEST_SIZE = 320;

    /** Horizontal positions within a pixel that a glyph is drawn at, which keeps small text evenly spaced. */
    static final int PHASES = 3;

    private static final int SIDE = 2048;

    private final Gl gl;
    private final Runnable beforeClearing;
    private final HTMLCanvasElement canvas =
            (HTMLCanvasElement) HTMLDocument.current().createElement("canvas");
    private final CanvasRenderingContext2D context = Browser.softwareContext(canvas);
    private final Map<Style, Map<Integer, Glyph>> styles = new HashMap<>();
    private final Map<Integer, Atlas.Slot> discs = new HashMap<>();
    private @Nullable Atlas atlas;

    /** A face at a size in output pixels, thickened all round by {@code outline} of them. */
    record Style(String families, double size, double outline) {}

    /** A glyph's picture, and the offset of its corner from the pen on the baseline. */
    record Glyph(Atlas.Slot slot, int left, int top, int width, int height) {}

    /** {@code beforeClearing} must draw whatever still refers to the glyphs given out so far. */
    GlyphCache(Gl gl, Runnable beforeClearing) {
        this.gl = gl;
        this.beforeClearing = beforeClearing;
    }

    Glyph glyph(Style style, int codePoint, int phase) {
        Map<Integer, Glyph> glyphs = styles.get(style);
        Glyph glyph = glyphs == null ? null : glyphs.get(codePoint * PHASES + phase);
        if (glyph == null) {
            glyph = rasterise(style, new String(Character.toChars(codePoint)), phase / (double) PHASES);
            styles.computeIfAbsent(style, key -> new HashMap<>()).put(codePoint * PHASES + phase, glyph);
        }
        return glyph;
    }

    /** A white disc, for round corners. */
    Atlas.Slot disc(int radius) {
        Atlas.Slot slot = discs.get(radius);
        if (slot == null) {
            canvas.setWidth(2 * radius);
            canvas.setHeight(2 * radius);
            context.setFillStyle("#fff");
            context.arc(radius, radius, radius, 0, 2 * Math.PI);
            context.fill();
            slot = take(2 * radius, 2 * radius);
            slot.atlas().texture.write(slot.x(), slot.y(), canvas);
            discs.put(radius, slot);
        }
        return slot;
    }

    void clear() {
        if (atlas != null) {
            atlas.texture.delete();
        }
        atlas = null;
        styles.clear();
        discs.clear();
    }

    private Glyph rasterise(Style style, String character, double shift) {
        String font = style.size + "px " + style.families;
        context.setFont(font);
        TextMetrics ink = context.measureText(character);
        int margin = (int) Math.ceil(style.outline) + 2;
        int left = (int) Math.floor(-ink.getActualBoundingBoxLeft()) - margin;
        int top = (int) Math.floor(-ink.getActualBoundingBoxAscent()) - margin;
        int width = side(ink.getActualBoundingBoxRight() + margin - left);
        int height = side(ink.getActualBoundingBoxDescent() + margin - top);
        canvas.setWidth(width);
        canvas.setHeight(height);
        context.setFont(font);
        context.setFillStyle("#fff");
        context.fillText(character, shift - left, -top);
        if (style.outline > 0) {
            context.setStrokeStyle("#fff");
            context.setLineJoin("round");
            context.setLineWidth(style.outline * 2);
            context.strokeText(character, shift - left, -top);
        }
        Atlas.Slot slot = take(width, height);
        slot.atlas().texture.write(slot.x(), slot.y(), canvas);
        return new Glyph(slot, left, top, width, height);
    }

    private static int side(double pixels) {
        return (int) Math.max(1, Math.min(SIDE, Math.ceil(pixels)));
    }

    private Atlas.Slot take(int width, int height) {
        Atlas.Slot slot = atlas == null ? null : atlas.take(width, height);
        while (slot == null) {
            beforeClearing.run();
            clear();
            Texture texture = new Texture(gl, Gl.GL_RGBA8, SIDE, SIDE, 1);
            texture.setSampling(Gl.LINEAR, Gl.LINEAR, Gl.CLAMP_TO_EDGE);
            atlas = new Atlas(texture);
            slot = atlas.take(width, height);
        }
        return slot;
    }
}
