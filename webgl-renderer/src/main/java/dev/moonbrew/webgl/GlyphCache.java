package dev.moonbrew.webgl;

import dev.moonbrew.engine.draw.TextLayout;
import dev.moonbrew.engine.json.Decimals;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.canvas.TextMetrics;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.dom.html.HTMLDocument;

/** Glyphs, white unless they have colours of their own, drawn by the browser at the size they have on the output, in one atlas that starts over when full. */
final class GlyphCache {
    /** Larger text is drawn from glyphs of this size, enlarged. */
    static final double LARGEST_SIZE = 320;

    /** Horizontal positions within a pixel that a glyph is drawn at, which keeps small text evenly spaced. */
    static final int PHASES = 3;

    private static final int SIDE = 2048;

    /** A word that is much narrower than its room is centred in it. */
    private static final double MOST_STRETCH = 1.2;

    private final Gl gl;
    private final Runnable beforeClearing;
    private final HTMLCanvasElement canvas =
            (HTMLCanvasElement) HTMLDocument.current().createElement("canvas");
    private final CanvasRenderingContext2D context = Browser.softwareContext(canvas);
    private final Map<Style, Map<String, @Nullable Glyph[]>> styles = new HashMap<>();
    private final Map<Integer, Atlas.Slot> discs = new HashMap<>();
    private @Nullable Atlas atlas;

    /** A face at a size in output pixels, thickened all round by {@code outline} of them. */
    record Style(String families, double size, double outline) {}

    /** A glyph's picture, and the offset of its corner from the pen on the baseline. */
    record Glyph(Atlas.Slot slot, int left, int top, int width, int height, boolean colored) {}

    /** {@code beforeClearing} must draw whatever still refers to the glyphs given out so far. */
    GlyphCache(Gl gl, Runnable beforeClearing) {
        this.gl = gl;
        this.beforeClearing = beforeClearing;
    }

    /** {@code ems} is the width that the piece was measured at. */
    Glyph glyph(Style style, TextLayout.Piece piece, double ems, int phase) {
        String key = piece.fit() == TextLayout.Fit.NONE ? piece.text() : piece.text() + "\n" + (int) (ems * 1000);
        Map<String, @Nullable Glyph[]> glyphs = styles.get(style);
        @Nullable Glyph[] phases = glyphs == null ? null : glyphs.get(key);
        Glyph glyph = phases == null ? null : phases[phase];
        if (glyph == null) {
            glyph = rasterise(style, piece, ems * style.size, phase / (double) PHASES);
            styles.computeIfAbsent(style, unused -> new HashMap<>())
                    .computeIfAbsent(key, unused -> new Glyph[PHASES])[phase] = glyph;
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

    private Glyph rasterise(Style style, TextLayout.Piece piece, double room, double shift) {
        String text = piece.text();
        String font = Decimals.format(style.size) + "px " + style.families;
        context.setFont(font);
        TextMetrics ink = context.measureText(text);
        boolean fitted = piece.fit() != TextLayout.Fit.NONE && ink.getWidth() > 0 && room > 0;
        boolean shrinks = piece.fit() == TextLayout.Fit.SHRINK;
        double across = fitted ? Math.min(room / ink.getWidth(), shrinks ? 1 : MOST_STRETCH) : 1;
        double down = shrinks ? across : 1;
        double inset = fitted ? (room - ink.getWidth() * across) / 2 : 0;
        int margin = (int) Math.ceil(style.outline * Math.max(1, across)) + 2;
        int left = (int) Math.floor(inset - ink.getActualBoundingBoxLeft() * across) - margin;
        int top = (int) Math.floor(-ink.getActualBoundingBoxAscent() * down) - margin;
        int width = side(inset + ink.getActualBoundingBoxRight() * across + margin - left);
        int height = side(ink.getActualBoundingBoxDescent() * down + margin - top);
        canvas.setWidth(width);
        canvas.setHeight(height);
        context.setFont(font);
        context.setTransform(across, 0, 0, down, inset + shift - left, -top);
        boolean colored = false;
        if (style.outline == 0 && (text.length() > 1 || piece.letter() > '~')) {
            // Drawn in black, only a glyph with colours of its own shows any.
            context.fillText(text, 0, 0);
            colored = Browser.hasColor(context, width, height);
            if (!colored) paintAll("destination-out", width, height);
        }
        if (!colored) {
            context.setFillStyle("#fff");
            context.fillText(text, 0, 0);
        }
        if (style.outline > 0) {
            context.setStrokeStyle("#fff");
            context.setLineJoin("round");
            context.setLineWidth(style.outline * 2);
            context.strokeText(text, 0, 0);
            paintAll("source-in", width, height);
        }
        Atlas.Slot slot = take(width, height);
        slot.atlas().texture.write(slot.x(), slot.y(), canvas);
        return new Glyph(slot, left, top, width, height, colored);
    }

    private void paintAll(String operation, int width, int height) {
        context.save();
        context.setTransform(1, 0, 0, 1, 0, 0);
        context.setGlobalCompositeOperation(operation);
        context.fillRect(0, 0, width, height);
        context.restore();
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
