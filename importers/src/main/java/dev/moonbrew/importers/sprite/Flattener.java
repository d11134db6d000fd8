package dev.moonbrew.importers.sprite;

import dev.moonbrew.importers.sprite.AsepriteFile.Cel;
import dev.moonbrew.importers.sprite.AsepriteFile.Content;
import dev.moonbrew.importers.sprite.AsepriteFile.Frame;
import dev.moonbrew.importers.sprite.AsepriteFile.Layer;
import dev.moonbrew.importers.sprite.AsepriteFile.Tileset;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntBinaryOperator;
import org.jspecify.annotations.Nullable;

/** Draws the layers of one frame into one picture, as Aseprite exports it. */
final class Flattener {
    private final AsepriteFile file;
    private final Frame frame;

    /** A cel, or without one a group that is blended as a whole. */
    private record Item(
            int number, Layer layer, int z, @Nullable Cel cel) {}

    private static final Comparator<Item> BOTTOM_FIRST = Comparator.<Item, Boolean>comparing(
                    item -> !item.layer.background())
            .thenComparingInt(item -> item.number + item.z)
            .thenComparingInt(Item::z);

    private Flattener(AsepriteFile file, Frame frame) {
        this.file = file;
        this.frame = frame;
    }

    /** Rows of 0xAARRGGBB, from the top. */
    static int[] flatten(AsepriteFile file, Frame frame) {
        int[] pixels = new Flattener(file, frame).drawGroup(-1);
        for (int i = 0; i < pixels.length; i++) if (pixels[i] >>> 24 == 0) pixels[i] = 0;
        return pixels;
    }

    private int[] drawGroup(int group) {
        int[] canvas = new int[file.width * file.height];
        for (Item item : itemsOf(group)) {
            if (item.cel != null) {
                drawCel(canvas, item.layer, item.cel);
                continue;
            }
            int[] inner = drawGroup(item.number);
            for (int i = 0; i < canvas.length; i++) blend(canvas, i, inner[i], item.layer, item.layer.opacity());
        }
        return canvas;
    }

    private List<Item> itemsOf(int group) {
        List<Item> items = new ArrayList<>();
        if (file.blendsGroups) {
            // All that a group holds follows it without a gap.
            for (int number = group + 1;
                    number < file.layers.size() && file.layers.get(number).parent() >= group;
                    number++) {
                Layer layer = file.layers.get(number);
                Cel cel = frame.cels.get(number);
                if (layer.shown() && layer.parent() == group && (cel != null || layer.group()))
                    items.add(new Item(number, layer, cel == null ? 0 : cel.z(), cel));
            }
        } else {
            for (Cel cel : frame.cels.values()) {
                Layer layer = file.layers.get(cel.layer());
                if (layer.shown()) items.add(new Item(cel.layer(), layer, cel.z(), cel));
            }
        }
        items.sort(BOTTOM_FIRST);
        return items;
    }

    private void drawCel(int[] canvas, Layer layer, Cel cel) {
        Content content = cel.content();
        int[] masks = content.masks();
        int count = content.width() * content.height();
        byte[] bytes = content.bytes().rest(count * (masks == null ? file.bytesPerPixel : 4), content.compressed());
        if (masks == null) {
            paint(
                    canvas,
                    layer,
                    cel,
                    content.width(),
                    content.height(),
                    (x, y) -> color(bytes, y * content.width() + x, layer));
            return;
        }
        Tileset set = file.tilesets.get(layer.tileset());
        if (set == null) throw content.bytes().error("has tiles of a tileset that is missing");
        IntBuffer tiles = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer();
        paint(
                canvas,
                layer,
                cel,
                (long) content.width() * set.width(),
                (long) content.height() * set.height(),
                (x, y) -> {
                    int tile = tiles.get(y / set.height() * content.width() + x / set.width());
                    int id = tile & masks[0];
                    if (id < 0 || id >= set.count() || (id == 0 && set.zeroIsEmpty())) return 0;
                    int across = (tile & masks[1]) == 0 ? x % set.width() : set.width() - 1 - x % set.width();
                    int down = (tile & masks[2]) == 0 ? y % set.height() : set.height() - 1 - y % set.height();
                    boolean swapped = (tile & masks[3]) != 0;
                    int column = swapped ? down : across;
                    int row = swapped ? across : down;
                    if (column >= set.width() || row >= set.height()) return 0;
                    return color(set.pixels(), (id * set.height() + row) * set.width() + column, layer);
                });
    }

    private void paint(int[] canvas, Layer layer, Cel cel, long width, long height, IntBinaryOperator colorAt) {
        int opacity = Blending.times(cel.opacity(), layer.opacity());
        int right = (int) Math.min(file.width, cel.x() + width);
        int bottom = (int) Math.min(file.height, cel.y() + height);
        for (int y = Math.max(0, cel.y()); y < bottom; y++) {
            for (int x = Math.max(0, cel.x()); x < right; x++)
                blend(canvas, y * file.width + x, colorAt.applyAsInt(x - cel.x(), y - cel.y()), layer, opacity);
        }
    }

    private static void blend(int[] canvas, int at, int color, Layer layer, int opacity) {
        if (color >>> 24 != 0) canvas[at] = layer.mode().blend(canvas[at], color, opacity);
    }

    private int color(byte[] bytes, int pixel, Layer layer) {
        int at = pixel * file.bytesPerPixel;
        int first = bytes[at] & 255;
        if (file.bytesPerPixel == 4)
            return bytes[at + 3] << 24 | first << 16 | (bytes[at + 1] & 255) << 8 | (bytes[at + 2] & 255);
        if (file.bytesPerPixel == 2) return bytes[at + 1] << 24 | first * 0x010101;
        boolean clear = first >= frame.palette.length || (first == file.transparentIndex && !layer.background());
        return clear ? 0 : frame.palette[first];
    }
}
