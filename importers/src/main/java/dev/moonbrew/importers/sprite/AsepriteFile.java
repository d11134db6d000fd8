package dev.moonbrew.importers.sprite;

import dev.moonbrew.engine.asset.ImageHeader;
import dev.moonbrew.engine.base.ProjectError;
import dev.moonbrew.engine.json.Json;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What an Aseprite file holds. Pixels stay packed until a {@link Flattener} draws them. */
final class AsepriteFile {
    static final int MAGIC = 0xA5E0;

    /** For all frames together, and for any one cel or tileset. */
    private static final long MAX_PIXELS = 1 << 26;

    /** For all that is unpacked and blended. */
    private static final long MAX_WORK = 1 << 28;

    private static final int MAX_NESTING = 64;
    private static final int MAX_COLORS = 1 << 16;

    /** {@code shown} takes its groups into account. The parent of a layer at the top is -1. */
    record Layer(
            boolean shown, boolean background, boolean group, int parent, Blending mode, int opacity, int tileset) {}

    /** Pixels, or with masks for the id and the x, y and diagonal flips, tiles. */
    record Content(int width, int height, int @Nullable [] masks, Cursor bytes, boolean compressed, Json data) {}

    record Cel(int layer, int x, int y, int opacity, int z, Content content) {}

    record Tileset(int count, int width, int height, boolean zeroIsEmpty, byte[] pixels) {}

    /** Its cels are by layer. */
    static final class Frame {
        final Map<Integer, Cel> cels = new TreeMap<>();
        int milliseconds;
        int[] palette = {};
    }

    final int width;
    final int height;
    final int bytesPerPixel;
    final int transparentIndex;
    final boolean blendsGroups;
    final List<Layer> layers = new ArrayList<>();
    final List<Frame> frames = new ArrayList<>();
    final Map<Integer, Tileset> tilesets = new HashMap<>();

    private final SheetWriter sheet;
    private final Consumer<ProjectError> warn;
    private final boolean hasLayerOpacity;

    /** The latest layer of each depth. */
    private final List<Integer> ancestors = new ArrayList<>();

    /** What the next chunks of user data belong to. */
    private final Deque<Json> owners = new ArrayDeque<>();

    private boolean hasNewPalette;
    private long work;

    /** Tags, slices and the sprite's user data go straight to the sheet. */
    AsepriteFile(Cursor file, SheetWriter sheet, Consumer<ProjectError> warn) {
        this.sheet = sheet;
        this.warn = warn;
        Cursor header = file.take(128, "the header");
        if (header.skip(4).u16() != MAGIC) throw file.error("is not an Aseprite sprite");
        int count = header.u16();
        width = header.u16();
        height = header.u16();
        int depth = header.u16();
        int flags = header.i32();
        int usualMilliseconds = header.u16();
        transparentIndex = header.skip(8).u8();
        int pixelWidth = header.skip(5).u8();
        int pixelHeight = header.u8();
        bytesPerPixel = depth / 8;
        hasLayerOpacity = (flags & 1) != 0;
        blendsGroups = (flags & 2) != 0;
        if (depth != 8 && depth != 16 && depth != 32) throw header.error("has the unknown colour depth " + depth);
        if (count == 0 || width == 0 || height == 0) throw file.error("has no pixels");
        if (Math.max(width, height) > ImageHeader.MAX_SIDE)
            throw file.error(
                    "is " + width + "x" + height + " pixels, and the limit for a side is " + ImageHeader.MAX_SIDE);
        spend((long) count * width * height, file);
        if (pixelWidth != pixelHeight && pixelWidth * pixelHeight != 0)
            warn.accept(file.error("has pixels of " + pixelWidth + ":" + pixelHeight
                    + ", which are drawn square; set scale_x and scale_y"));
        for (int number = 1; number <= count; number++) {
            String name = "frame " + number;
            readFrame(file.take(file.take(4, name).u32() - 4, name), name, usualMilliseconds);
        }
        sheet.finishTags(count, file::error);
    }

    private void readFrame(Cursor in, String name, int usualMilliseconds) {
        if (in.u16() != 0xF1FA) throw in.error("is damaged");
        Frame frame = new Frame();
        if (!frames.isEmpty()) frame.palette = frames.get(frames.size() - 1).palette;
        frames.add(frame);
        int oldCount = in.u16();
        int milliseconds = in.u16();
        frame.milliseconds = Math.max(1, milliseconds == 0 ? usualMilliseconds : milliseconds);
        long count = in.skip(2).u32();
        for (long left = count == 0 ? oldCount : count; left > 0; left--) {
            long size = in.u32();
            int type = in.u16();
            String what =
                    type == 0x2004 ? "a layer" : type == 0x2005 ? "a cel" : type == 0x2023 ? "a tileset" : "a chunk";
            readChunk(type, in.take(size - 6, what + " of " + name), frame);
        }
        if (blendsGroups) {
            for (Layer layer : layers) if (layer.group && layer.shown) spend((long) width * height, in);
        }
    }

    private void readChunk(int type, Cursor in, Frame frame) {
        // User data may follow a cel's exact bounds, and is still the cel's.
        if (type != 0x2020 && type != 0x2006) owners.clear();
        switch (type) {
            case 0x0004, 0x0011, 0x2019 -> {
                if (type == 0x2019) readPalette(in, frame);
                else if (!hasNewPalette) readOldPalette(in, frame, type == 0x0011);
                if (frames.size() == 1) owners.add(sheet.data);
            }
            case 0x2004 -> readLayer(in);
            case 0x2005 -> readCel(in, frame);
            case 0x2018 -> readTags(in);
            case 0x2020 -> {
                if (!owners.isEmpty()) UserData.read(in, owners.removeFirst());
            }
            case 0x2022 -> readSlice(in);
            case 0x2023 -> readTileset(in);
            default -> {}
        }
    }

    private void readPalette(Cursor in, Frame frame) {
        hasNewPalette = true;
        long size = in.u32();
        long first = in.u32();
        long last = in.u32();
        if (size > MAX_COLORS || last >= MAX_COLORS) throw in.error("is past the limit of 65,536 colours");
        // A pixel is one byte, so no later entry can show.
        frame.palette = Arrays.copyOf(frame.palette, (int) Math.min(size, 256));
        in.skip(8);
        for (long index = first; index <= last; index++) {
            boolean named = (in.u16() & 1) != 0;
            int color = in.color();
            if (index < frame.palette.length) frame.palette[(int) index] = color;
            if (named) in.skip(in.u16());
        }
    }

    private static void readOldPalette(Cursor in, Frame frame, boolean sixBits) {
        frame.palette = Arrays.copyOf(frame.palette, 256);
        int index = 0;
        for (int packets = in.u16(); packets > 0; packets--) {
            index += in.u8();
            int count = in.u8();
            for (int end = index + (count == 0 ? 256 : count); index < end; index++) {
                int color = 0xFF;
                for (int channel = 0; channel < 3; channel++) {
                    int value = in.u8();
                    color = color << 8 | (sixBits ? (value << 2 | value >> 4) & 255 : value);
                }
                if (index < 256) frame.palette[index] = color;
            }
        }
    }

    private void readLayer(Cursor in) {
        int flags = in.u16();
        int kind = in.u16();
        int depth = in.u16();
        int mode = in.skip(4).u16();
        int opacity = in.u8();
        String name = in.skip(3).text();
        if (depth > ancestors.size()) throw in.error("lies in a group that is missing");
        if (depth > MAX_NESTING) throw in.error("is nested past the limit of " + MAX_NESTING + " groups");
        int parent = depth == 0 ? -1 : ancestors.get(depth - 1);
        if (parent >= 0 && !layers.get(parent).group) throw in.error("lies in a layer that is not a group");
        ancestors.subList(depth, ancestors.size()).clear();
        ancestors.add(layers.size());
        if (kind > 2) warn.accept(in.error("'" + name + "', is of the unknown kind " + kind + " and is not drawn"));
        Blending[] modes = Blending.values();
        if (mode >= modes.length)
            warn.accept(in.error("'" + name + "', has the unknown blend mode " + mode + " and is drawn as normal"));
        boolean plain = mode >= modes.length || (bytesPerPixel == 2 && modes[mode].mixesChannels());
        boolean shown = (flags & 1) != 0 && (flags & 64) == 0 && kind <= 2 && (parent < 0 || layers.get(parent).shown);
        layers.add(new Layer(
                shown,
                (flags & 8) != 0,
                kind == 1,
                parent,
                plain ? Blending.NORMAL : modes[mode],
                hasLayerOpacity ? opacity : 255,
                kind == 2 ? in.i32() : -1));
    }

    private void readCel(Cursor in, Frame frame) {
        int layer = in.u16();
        int x = in.i16();
        int y = in.i16();
        int opacity = in.u8();
        int kind = in.u16();
        int z = in.i16();
        in.skip(5);
        if (layer >= layers.size() || layers.get(layer).group) throw in.error("is on a layer that is missing");
        if (kind > 3) {
            warn.accept(in.error("is of the unknown kind " + kind + " and is not drawn"));
            return;
        }
        Content content = kind == 1 ? linked(in, layer) : content(in, kind);
        if (layers.get(layer).shown)
            spend((long) content.width * content.height + (content.masks == null ? 0 : (long) width * height), in);
        frame.cels.put(layer, new Cel(layer, x, y, opacity, z, content));
        owners.add(content.data);
    }

    private Content linked(Cursor in, int layer) {
        int frame = in.u16();
        Cel original = frame < frames.size() ? frames.get(frame).cels.get(layer) : null;
        if (original == null) throw in.error("is linked to frame " + (frame + 1) + ", where no earlier cel is");
        return original.content;
    }

    private static Content content(Cursor in, int kind) {
        int across = in.u16();
        int down = in.u16();
        if (kind != 3) return new Content(across, down, null, in, kind == 2, Json.object());
        if (in.u16() != 32) throw in.error("has tiles that are not of 32 bits");
        int[] masks = {in.i32(), in.i32(), in.i32(), in.i32()};
        return new Content(across, down, masks, in.skip(10), true, Json.object());
    }

    private void readTileset(Cursor in) {
        int id = in.i32();
        int flags = in.i32();
        long count = in.u32();
        int across = in.u16();
        int down = in.u16();
        String name = in.skip(16).text();
        if ((flags & 2) == 0) {
            warn.accept(in.error("'" + name + "', is kept in another file and is not drawn"));
            tilesets.put(id, new Tileset(0, 1, 1, true, new byte[0]));
            return;
        }
        if (across == 0 || down == 0) throw in.error("has tiles of no size");
        long pixels = Math.min(count, MAX_PIXELS + 1) * across * down;
        spend(pixels, in);
        in.skip((flags & 1) != 0 ? 12 : 4);
        tilesets.put(
                id,
                new Tileset((int) count, across, down, (flags & 4) != 0, in.rest((int) pixels * bytesPerPixel, true)));
    }

    private void readTags(Cursor in) {
        int count = in.u16();
        in.skip(8);
        for (; count > 0; count--) {
            int from = in.u16();
            int to = in.u16();
            int direction = in.u8();
            int repeat = in.u16();
            Json data = Json.object();
            owners.add(data);
            sheet.addTag(in.skip(10).text(), from, to, direction, repeat, data);
        }
    }

    private void readSlice(Cursor in) {
        long count = in.u32();
        int flags = in.i32();
        String name = in.skip(4).text();
        Json keys = Json.array();
        for (; count > 0; count--) {
            Json key = Json.object().put("frame", bounded(in, 0)).put("box", rectangle(in));
            if ((flags & 1) != 0) key.put("center", rectangle(in));
            if ((flags & 2) != 0) key.put("pivot", SheetWriter.list(signed(in), signed(in)));
            keys.add(key);
        }
        Json data = Json.object();
        owners.add(data);
        sheet.addSlice(name, keys, data);
    }

    private static Json rectangle(Cursor in) {
        return SheetWriter.list(signed(in), signed(in), signed(in), signed(in));
    }

    private static int signed(Cursor in) {
        return bounded(in, -SheetWriter.FAR);
    }

    private static int bounded(Cursor in, int least) {
        int value = in.i32();
        if (value < least || value > SheetWriter.FAR) throw in.error("has a slice that is out of range");
        return value;
    }

    private void spend(long pixels, Cursor place) {
        work += pixels;
        if (pixels > MAX_PIXELS) throw place.error("unpacks to " + pixels + " pixels, past the limit of " + MAX_PIXELS);
        if (work > MAX_WORK)
            throw place.error("takes the sprite past the limit of " + MAX_WORK + " pixels in all its cels");
    }
}
