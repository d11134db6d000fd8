package dev.moonbrew.webgl;

import dev.moonbrew.engine.asset.BitmapFont;
import dev.moonbrew.engine.asset.ImageAsset;
import dev.moonbrew.engine.draw.Canvas;
import dev.moonbrew.engine.draw.Colors;
import dev.moonbrew.engine.draw.Frame;
import dev.moonbrew.engine.draw.Quads;
import dev.moonbrew.engine.draw.TextLayout;
import dev.moonbrew.engine.draw.TextRun;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Draws UI images, rectangles, pixels and text, with their edges on output pixels. */
final class ScreenPainter {
    private static final String VERTEX = """
            layout(location = 0) in vec4 corner; // output pixels from the top left, and the place in the texture
            layout(location = 1) in vec2 color;
            uniform vec3 target;
            out vec2 place;
            flat out vec4 tint;
            void main() {
              gl_Position = vec4((corner.xy / target.xy * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
              place = corner.zw;
              tint = vec4(unpackRgb(color.x), 1.0) * color.y / 255.0;
            }
            """;

    private static final String FRAGMENT = """
            uniform sampler2D atlas;
            in vec2 place;
            flat in vec4 tint;
            void main() { result = place.x < -0.5 ? tint : tint * textureLod(atlas, place, 0.0); }
            """;

    private static final int VERTEX_FLOATS = ScreenBatch.VERTEX_FLOATS;
    private static final int BATCH_QUADS = 2048;

    private final Gl gl;
    private final ImageStore images;
    private final FontStore fonts;
    private final GlyphCache glyphs;
    private final LayoutCache layouts = new LayoutCache();
    private final QuadIndices indices;
    private final Program program;
    private final ScreenBatch stream;

    /** The batches of the canvas's overlay, of which the first {@link #keptCount} are in use. */
    private final List<ScreenBatch> kept = new ArrayList<>();

    private int keptCount;
    private boolean keeping;

    /** What they show; null if they cannot be drawn again, as when an image in them may move in its atlas. */
    private @Nullable Kept keptFor;

    private record Kept(Canvas list, int revision, double scaleX, double scaleY) {}

    private final Texture blank;
    private final float[] vertices = new float[BATCH_QUADS * 4 * VERTEX_FLOATS];
    private int quads;
    private @Nullable Texture texture;

    /** Output pixels to a screen pixel. */
    private double scaleX;

    private double scaleY;

    /** The next quad's left, top, right and bottom in its texture, as fractions. */
    private final double[] source = new double[4];

    ScreenPainter(Gl gl, ImageStore images, FontStore fonts, Basics basics) {
        this.gl = gl;
        this.images = images;
        this.fonts = fonts;
        indices = basics.indices;
        glyphs = new GlyphCache(gl, () -> {
            flush();
            keptFor = null;
        });
        program = basics.screen;
        blank = new Texture(gl, Gl.GL_RGBA8, 1, 1, 1);
        stream = new ScreenBatch(gl, indices);
    }

    static Program program(Gl gl) {
        return new Program(gl, VERTEX, FRAGMENT, "atlas");
    }

    void draw(
            Canvas list,
            int screenWidth,
            int screenHeight,
            int targetWidth,
            int targetHeight,
            Consumer<Frame.Pass> drawQuads) {
        scaleX = targetWidth / (double) screenWidth;
        scaleY = targetHeight / (double) screenHeight;
        program.use();
        program.set("target", targetWidth, targetHeight, 0);
        int[] order = list.drawingOrder();
        for (int i = 0; i < list.count; i++) {
            int item = order[i];
            if (item == list.overlayFrom && list.overlayEnd > item) {
                drawOverlay(list);
                i += list.overlayEnd - item - 1;
            } else if (list.contents[item] instanceof TextRun text) {
                addText(text);
            } else if (list.contents[item] instanceof Quads) {
                int first = (int) list.rectangles[item * Canvas.STRIDE];
                int count = 1;
                for (;
                        i + 1 < list.count
                                && list.contents[order[i + 1]] instanceof Quads
                                && list.rectangles[order[i + 1] * Canvas.STRIDE] == first + count;
                        i++) count++;
                flush();
                drawQuads.accept(new Frame.Pass(null, false, first, count));
                program.use();
            } else {
                addRectangle(list, item);
            }
        }
        flush();
        layouts.endFrame();
    }

    /** Menus seldom change, so their quads stay on the GPU. */
    private void drawOverlay(Canvas list) {
        flush();
        Kept wanted = new Kept(list, list.revision, scaleX, scaleY);
        if (wanted.equals(keptFor)) {
            for (int i = 0; i < keptCount; i++) kept.get(i).draw();
            return;
        }
        keptFor = wanted;
        keptCount = 0;
        keeping = true;
        for (int item = list.overlayFrom; item < list.overlayEnd; item++) {
            if (list.contents[item] instanceof TextRun text) {
                if (fonts.familiesOf(text.font()) == null || text.font().metrics() instanceof BitmapFont)
                    keptFor = null;
                addText(text);
            } else {
                if (list.contents[item] != null) keptFor = null;
                addRectangle(list, item);
            }
        }
        flush();
        keeping = false;
    }

    void forgetGlyphs() {
        keptFor = null;
        glyphs.clear();
    }

    void delete() {
        glyphs.clear();
        blank.delete();
        stream.delete();
        kept.forEach(ScreenBatch::delete);
    }

    private void addRectangle(Canvas list, int item) {
        float[] box = list.rectangles;
        int at = item * Canvas.STRIDE;
        if (list.contents[item] instanceof ImageAsset image) {
            Atlas.Slot slot = images.inAtlas(image).slot;
            if (slot == null) {
                return;
            }
            setSource(slot, box[at + 4], box[at + 5], box[at + 6], box[at + 7]);
        } else {
            if (box[at + 4] > 0) {
                addRounded(
                        box[at] * scaleX,
                        box[at + 1] * scaleY,
                        (box[at] + box[at + 2]) * scaleX,
                        (box[at + 1] + box[at + 3]) * scaleY,
                        box[at + 4] * scaleY,
                        list.colors[item]);
                return;
            }
            source[0] = -1;
            source[2] = -1;
        }
        addQuad(
                Math.floor(box[at] * scaleX + 0.5),
                Math.floor(box[at + 1] * scaleY + 0.5),
                Math.floor((box[at] + box[at + 2]) * scaleX + 0.5),
                Math.floor((box[at + 1] + box[at + 3]) * scaleY + 0.5),
                list.colors[item]);
    }

    /** Three plain bands, and a quarter of a disc in each corner. */
    private void addRounded(double x0, double y0, double x1, double y1, double wantedRadius, int color) {
        double left = Math.floor(x0 + 0.5);
        double top = Math.floor(y0 + 0.5);
        double right = Math.floor(x1 + 0.5);
        double bottom = Math.floor(y1 + 0.5);
        int radius = (int) Math.min(
                Math.min(wantedRadius + 0.5, GlyphCache.LARGEST_SIZE), Math.min(right - left, bottom - top) / 2);
        source[0] = -1;
        source[2] = -1;
        addQuad(left + radius, top, right - radius, top + radius, color);
        addQuad(left, top + radius, right, bottom - radius, color);
        addQuad(left + radius, bottom - radius, right - radius, bottom, color);
        if (radius == 0) return;
        Atlas.Slot disc = glyphs.disc(radius);
        for (int corner = 0; corner < 4; corner++) {
            double x = corner % 2 == 0 ? left : right - radius;
            double y = corner < 2 ? top : bottom - radius;
            setSource(disc, corner % 2 == 0 ? 0 : radius, corner < 2 ? 0 : radius, radius, radius);
            addQuad(x, y, x + radius, y + radius, color);
        }
    }

    private void addText(TextRun text) {
        String families = fonts.familiesOf(text.font());
        if (families == null) {
            return;
        }
        TextLayout layout = layouts.of(text);
        double size = Math.min(text.size() * scaleY, GlyphCache.LARGEST_SIZE);
        TextRun.Style style = text.style();
        if (style.outline() > 0) {
            double outline = Math.min(style.outline() / text.size(), 1) * size;
            addLines(text, layout, new GlyphCache.Style(families, size, outline));
        }
        addLines(text, layout, new GlyphCache.Style(families, size, 0));
    }

    /** A style with an outline draws only that. */
    private void addLines(TextRun text, TextLayout layout, GlyphCache.Style style) {
        boolean isOutline = style.outline() > 0;
        BitmapFont bitmaps = text.font().metrics() instanceof BitmapFont font ? font : null;
        double top = text.y();
        for (TextLayout.Line line : layout.show(text.visible())) {
            double left = text.leftOf(line.width());
            double baseline = top + layout.ascent();
            for (TextLayout.Piece piece : line.pieces()) {
                Integer marked = piece.color();
                int fill = marked == null ? text.color() : Colors.faded(marked, text.color());
                int color = isOutline ? Colors.faded(text.style().outlineColor(), fill) : fill;
                double x = left + piece.x();
                ImageAsset icon = piece.icon();
                BitmapFont.Glyph cut = bitmaps == null ? null : bitmaps.glyph(piece.letter());
                if (icon != null) {
                    if (!isOutline && setSource(icon, 0, 0, icon.width(), icon.height())) {
                        addBox(
                                x,
                                top + (layout.lineHeight() - text.size()) / 2,
                                piece.width(),
                                text.size(),
                                Colors.faded(Colors.WHITE, fill));
                    }
                } else if (bitmaps != null && cut != null) {
                    addCut(
                            cut,
                            x,
                            baseline,
                            text.size() / (double) bitmaps.size(),
                            isOutline ? text.style().outline() : 0,
                            color);
                } else {
                    addGlyph(piece, x, baseline, text.size(), style, color);
                }
            }
            top += layout.lineHeight();
        }
    }

    private void addGlyph(
            TextLayout.Piece piece, double pen, double baseline, int size, GlyphCache.Style style, int color) {
        double zoomY = size * scaleY / style.size();
        // A letterbox is rounded to whole pixels, which leaves the two scales a hair apart. Only a real stretch counts.
        double zoomX = Math.abs(scaleX / scaleY - 1) < 0.01 ? zoomY : zoomY * scaleX / scaleY;
        int phases = style.size() < 40 ? GlyphCache.PHASES : 1;
        double steps = Math.floor(pen * scaleX * phases + 0.5);
        double x = Math.floor(steps / phases);
        GlyphCache.Glyph glyph = glyphs.glyph(style, piece, piece.width() / size, (int) (steps - x * phases));
        setSource(glyph.slot(), 0, 0, glyph.width(), glyph.height());
        double left = x + glyph.left() * zoomX;
        double top = Math.floor(baseline * scaleY + 0.5) + glyph.top() * zoomY;
        addQuad(
                left,
                top,
                left + glyph.width() * zoomX,
                top + glyph.height() * zoomY,
                glyph.colored() ? Colors.faded(Colors.WHITE, color) : color);
    }

    /** A glyph of a bitmap font. Its outline is eight copies around it. */
    private void addCut(BitmapFont.Glyph cut, double pen, double baseline, double zoom, double outline, int color) {
        for (int copy = 0; copy < 9; copy++) {
            int across = copy % 3 - 1;
            int down = copy / 3 - 1;
            if ((copy == 4) == (outline == 0) && setSource(cut.page(), cut.x(), cut.y(), cut.width(), cut.height())) {
                addBox(
                        pen + cut.left() * zoom + across * outline,
                        baseline + cut.top() * zoom + down * outline,
                        cut.width() * zoom,
                        cut.height() * zoom,
                        color);
            }
        }
    }

    /** In screen pixels. */
    private void addBox(double x, double y, double width, double height, int color) {
        addQuad(
                Math.floor(x * scaleX + 0.5),
                Math.floor(y * scaleY + 0.5),
                Math.floor((x + width) * scaleX + 0.5),
                Math.floor((y + height) * scaleY + 0.5),
                color);
    }

    /** False while the image is being decoded. */
    private boolean setSource(ImageAsset image, int x, int y, int width, int height) {
        Atlas.Slot slot = images.inAtlas(image).slot;
        if (slot != null) setSource(slot, x, y, width, height);
        return slot != null;
    }

    private void setSource(Atlas.Slot slot, double x, double y, double width, double height) {
        Texture atlas = slot.atlas().texture;
        if (texture != null && texture != atlas) {
            flush();
        }
        texture = atlas;
        source[0] = (slot.x() + x) / atlas.width;
        source[1] = (slot.y() + y) / atlas.height;
        source[2] = (slot.x() + x + width) / atlas.width;
        source[3] = (slot.y() + y + height) / atlas.height;
    }

    private void addQuad(double left, double top, double right, double bottom, int color) {
        float[] out = vertices;
        for (int corner = 0, at = quads * 4 * VERTEX_FLOATS; corner < 4; corner++, at += VERTEX_FLOATS) {
            boolean isRight = (corner & 1) == 1;
            out[at] = (float) (isRight ? right : left);
            out[at + 1] = (float) (corner < 2 ? top : bottom);
            out[at + 2] = (float) source[isRight ? 2 : 0];
            out[at + 3] = (float) source[corner < 2 ? 1 : 3];
            out[at + 4] = color >>> 8;
            out[at + 5] = color & 0xFF;
        }
        if (++quads == BATCH_QUADS) {
            flush();
        }
    }

    private void flush() {
        if (quads > 0) {
            if (keeping && keptCount == kept.size()) kept.add(new ScreenBatch(gl, indices));
            ScreenBatch batch = keeping ? kept.get(keptCount++) : stream;
            batch.fill(texture == null ? blank : texture, vertices, quads);
            batch.draw();
        }
        quads = 0;
        texture = null;
    }
}
