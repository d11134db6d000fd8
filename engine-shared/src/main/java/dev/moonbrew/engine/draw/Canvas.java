package dev.moonbrew.engine.draw;

import dev.moonbrew.engine.asset.ImageAsset;
import dev.moonbrew.engine.asset.Region;
import dev.moonbrew.engine.math.RadixSort;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Images, filled rectangles and text in screen pixels. They are drawn by order, then in the order added. */
public final class Canvas implements QuadList {
    /** Floats an item: x, y, width and height on screen, then the same in its image. */
    public static final int STRIDE = 8;

    /** The orders above those of UI images, from the lowest. The HUD of {@code game.draw} lies over all else. */
    public static final int TEXT_ORDER = Integer.MAX_VALUE - 2;

    public static final int PIXEL_ORDER = Integer.MAX_VALUE - 1;
    public static final int HUD_ORDER = Integer.MAX_VALUE;

    public float[] rectangles = {};

    /** 0xRRGGBBAA, straight alpha. */
    public int[] colors = {};

    /** An {@link ImageAsset}, a {@link TextRun}, the {@link #quads}, or null for a filled rectangle. */
    public @Nullable Object[] contents = {};

    public int count;

    /** What is turned, shaded or no upright rectangle. An item whose content is this list has an index into it as its x. */
    private final Quads quads = new Quads();

    /** The items from {@link #overlayFrom} to here look the same for as long as the {@link #revision} stays. */
    public int overlayEnd;

    public int overlayFrom;
    public int revision;

    private int[] orders = {};
    private final RadixSort sort = new RadixSort();

    /** A text of the pixel font, whose glyphs are that many items in a row. */
    record Caption(String text, int glyphs) {}

    /** By the index of the first glyph. Null unless a replay is looking. */
    private @Nullable Map<Integer, Caption> captions;

    /** A script's sorting order, kept below text and pixels. */
    public static int uiOrder(double order) {
        return Math.min(Colors.truncate(order), TEXT_ORDER - 1);
    }

    /** A length from a start that is cut to a whole pixel, long enough to meet what begins at its end. */
    public static double spanFromWholePixel(double start, double length) {
        return length > 0
                ? Math.max(length, Colors.truncate(start + length + 1e-9) - (double) Colors.truncate(start))
                : length;
    }

    /** Empties an overlay, for it to be painted anew. */
    public void clear() {
        truncate(0);
        revision++;
    }

    void addOverlay(Canvas overlay) {
        overlayFrom = count;
        for (int i = 0; i < overlay.count; i++) addItem(overlay.contents[i], overlay.colors[i], HUD_ORDER);
        System.arraycopy(overlay.rectangles, 0, rectangles, overlayFrom * STRIDE, overlay.count * STRIDE);
        overlayEnd = count;
        revision = overlay.revision;
    }

    /** Keeps only the first items. */
    void truncate(int kept) {
        overlayEnd = 0;
        for (int i = kept; i < count && quads.count > 0; i++) {
            if (contents[i] instanceof Quads) quads.count--;
        }
        Arrays.fill(contents, kept, count, null);
        count = kept;
        if (captions != null) {
            captions.keySet().removeIf(first -> first >= kept);
        }
    }

    /** Remembers the texts that are drawn from now on. */
    void keepCaptions() {
        if (captions == null) {
            captions = new HashMap<>();
        }
    }

    /** Says that the items from that index on spell a text. */
    void caption(int first, String text) {
        if (captions != null && count > first) {
            captions.put(first, new Caption(text, count - first));
        }
    }

    @Nullable
    Caption captionAt(int item) {
        return captions == null ? null : captions.get(item);
    }

    /** One without area, such as an empty bar, draws nothing. */
    public void addRectangle(double x, double y, double width, double height, int color, int order) {
        if (width > 0 && height > 0) {
            put(addItem(null, color, order) * STRIDE, x, y, width, height);
            rectangles[(count - 1) * STRIDE + 4] = 0;
        }
    }

    /** A filled rectangle with round corners. Their radius stands where an image has its x. */
    public void addRounded(double x, double y, double width, double height, double radius, int color, int order) {
        if (width > 0 && height > 0) {
            addRectangle(x, y, width, height, color, order);
            rectangles[(count - 1) * STRIDE + 4] = (float) radius;
        }
    }

    /** Adds the whole image; {@link #crop} may follow. */
    void addImage(ImageAsset image, double x, double y, double width, double height, int color, int order) {
        put(addItem(image, color, order) * STRIDE, x, y, width, height);
        crop(0, 0, image.width(), image.height(), false, false);
    }

    /** Adds a region at its own size times a scale. A negative scale mirrors it inside the same box. */
    public void addRegion(Region region, double x, double y, double scaleX, double scaleY, int color, int order) {
        addImage(
                region.image,
                Colors.truncate(x),
                Colors.truncate(y),
                spanFromWholePixel(x, region.width() * Math.abs(scaleX)),
                spanFromWholePixel(y, region.height() * Math.abs(scaleY)),
                color,
                order);
        crop(region.x(), region.y(), region.width(), region.height(), scaleX < 0, scaleY < 0);
    }

    /** Shows only that part of the image added last, mirrored if asked. A mirrored side is stored as negative. */
    public void crop(int x, int y, int width, int height, boolean flipX, boolean flipY) {
        put(
                (count - 1) * STRIDE + 4,
                flipX ? x + width : x,
                flipY ? y + height : y,
                flipX ? -width : width,
                flipY ? -height : height);
    }

    @Override
    public int add(Region region, int color, int sortingOrder) {
        int quad = quads.append();
        quads.setPaint(quad, region, color >>> 8, color & 0xFF);
        put(addItem(quads, color, sortingOrder) * STRIDE, quad, 0, 0, 0);
        return quad;
    }

    @Override
    public Quads quads() {
        return quads;
    }

    public void addText(TextRun text, int order) {
        addItem(text, text.color(), order);
    }

    /** The first {@link #count} entries are the items' indices in drawing order. */
    public int[] drawingOrder() {
        sort.reserve(count);
        for (int i = 0; i < count; i++) {
            sort.ids[i] = i;
            sort.keys[i] = orders[i];
        }
        sort.sort(count);
        return sort.ids;
    }

    private int addItem(@Nullable Object content, int color, int order) {
        if (count == colors.length) {
            int capacity = Math.max(64, count * 2);
            rectangles = Quads.grown(rectangles, capacity * STRIDE);
            colors = Arrays.copyOf(colors, capacity);
            contents = Arrays.copyOf(contents, capacity);
            orders = Arrays.copyOf(orders, capacity);
        }
        contents[count] = content;
        colors[count] = color;
        orders[count] = order;
        return count++;
    }

    private void put(int at, double x, double y, double width, double height) {
        rectangles[at] = (float) x;
        rectangles[at + 1] = (float) y;
        rectangles[at + 2] = (float) width;
        rectangles[at + 3] = (float) height;
    }
}
