package dev.moonbrew.e2e.sprites;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.Deflater;

/** Writes Aseprite files. A pixel is 0xAARRGGBB, 0xAAVV or an index, as the depth has it. */
final class Ase {
    static final int VISIBLE = 1;
    static final int BACKGROUND = 8;
    static final int REFERENCE = 64;

    int flags = 1;
    int transparent;
    int pixelWidth = 1;

    private final int width;
    private final int height;
    private final int depth;
    private final List<Integer> durations = new ArrayList<>();
    private final List<List<byte[]>> frames = new ArrayList<>();

    record Tag(String name, int from, int to, int direction, int repeat) {}

    /** Little-endian bytes. */
    static final class Out {
        final ByteArrayOutputStream bytes = new ByteArrayOutputStream();

        Out put(int size, int... values) {
            for (int value : values) for (int i = 0; i < size; i++) bytes.write(value >> 8 * i);
            return this;
        }

        Out raw(byte[] more) {
            bytes.writeBytes(more);
            return this;
        }

        Out gap(int size) {
            return raw(new byte[size]);
        }

        Out text(String text) {
            byte[] utf8 = text.getBytes(StandardCharsets.UTF_8);
            return put(2, utf8.length).raw(utf8);
        }

        Out zipped(Out plain) {
            Deflater deflater = new Deflater();
            deflater.setInput(plain.bytes.toByteArray());
            deflater.finish();
            byte[] packed = new byte[plain.bytes.size() + 100];
            raw(Arrays.copyOf(packed, deflater.deflate(packed)));
            deflater.end();
            return this;
        }
    }

    /** Begins a first frame of 100 ms. */
    Ase(int width, int height, int depth) {
        this.width = width;
        this.height = height;
        this.depth = depth;
        frame(100);
    }

    Ase frame(int milliseconds) {
        durations.add(milliseconds);
        frames.add(new ArrayList<>());
        return this;
    }

    Ase chunk(int type, Out data) {
        frames.get(frames.size() - 1)
                .add(new Out()
                        .put(4, data.bytes.size() + 6)
                        .put(2, type)
                        .raw(data.bytes.toByteArray())
                        .bytes
                        .toByteArray());
        return this;
    }

    Ase layer() {
        return layer(VISIBLE, 0, 0, 0, 255);
    }

    /** Kind 1 is a group, and 2 a tilemap of tileset 0. */
    Ase layer(int layerFlags, int kind, int nesting, int mode, int opacity) {
        return chunk(
                0x2004,
                new Out()
                        .put(2, layerFlags, kind, nesting, 0, 0, mode)
                        .put(1, opacity)
                        .gap(3)
                        .text("layer")
                        .gap(kind == 2 ? 4 : 0));
    }

    Ase cel(int layer, int x, int y, int across, int... pixels) {
        return chunk(
                0x2005,
                celHead(layer, x, y, 255, 2, 0)
                        .put(2, across, pixels.length / across)
                        .zipped(pixels(pixels)));
    }

    /** One uncompressed pixel at the corner. */
    Ase dot(int layer, int opacity, int z, int pixel) {
        return chunk(0x2005, celHead(layer, 0, 0, opacity, 0, z).put(2, 1, 1).put(depth / 8, stored(pixel)));
    }

    Ase link(int layer, int x, int frame) {
        return chunk(0x2005, celHead(layer, x, 0, 255, 1, 0).put(2, frame));
    }

    Ase tileset(int side, int... pixels) {
        Out packed = new Out().zipped(pixels(pixels));
        return chunk(
                0x2023,
                new Out()
                        .put(4, 0, 6, pixels.length / side / side)
                        .put(2, side, side)
                        .gap(16)
                        .text("tiles")
                        .put(4, packed.bytes.size())
                        .raw(packed.bytes.toByteArray()));
    }

    /** One row. */
    Ase tiles(int layer, int... tiles) {
        return chunk(
                0x2005,
                celHead(layer, 0, 0, 255, 3, 0)
                        .put(2, tiles.length, 1, 32)
                        .put(4, 0x1FFFFFFF, 0x80000000, 0x40000000, 0x20000000)
                        .gap(10)
                        .zipped(new Out().put(4, tiles)));
    }

    Ase palette(int... colors) {
        Out out = new Out().put(4, colors.length, 0, colors.length - 1).gap(8);
        for (int color : colors) out.gap(2).put(1, color >> 16, color >> 8, color, color >> 24);
        return chunk(0x2019, out);
    }

    Ase tags(Tag... tags) {
        Out out = new Out().put(2, tags.length).gap(8);
        for (Tag tag : tags)
            out.put(2, tag.from, tag.to)
                    .put(1, tag.direction)
                    .put(2, tag.repeat)
                    .gap(10)
                    .text(tag.name);
        return chunk(0x2018, out);
    }

    /** Each key is a frame, x, y, w, h and the pivot's x and y. */
    Ase slice(String name, int... keys) {
        return chunk(0x2022, new Out().put(4, keys.length / 7, 2, 0).text(name).put(4, keys));
    }

    Ase userText(String text) {
        return chunk(0x2020, new Out().put(4, 1).text(text));
    }

    byte[] bytes() {
        Out body = new Out();
        for (int i = 0; i < frames.size(); i++) {
            List<byte[]> chunks = frames.get(i);
            body.put(4, 16 + chunks.stream().mapToInt(chunk -> chunk.length).sum())
                    .put(2, 0xF1FA, chunks.size(), durations.get(i), 0)
                    .put(4, chunks.size());
            chunks.forEach(body::raw);
        }
        return new Out()
                .put(4, 128 + body.bytes.size())
                .put(2, 0xA5E0, frames.size(), width, height, depth)
                .put(4, flags)
                .put(2, 100)
                .gap(8)
                .put(4, transparent)
                .gap(2)
                .put(1, pixelWidth, 1)
                .gap(92)
                .raw(body.bytes.toByteArray())
                .bytes
                .toByteArray();
    }

    static Out celHead(int layer, int x, int y, int opacity, int kind, int z) {
        return new Out().put(2, layer, x, y).put(1, opacity).put(2, kind, z).gap(5);
    }

    private Out pixels(int... pixels) {
        return new Out().put(depth / 8, Arrays.stream(pixels).map(this::stored).toArray());
    }

    private int stored(int pixel) {
        return depth == 32 ? Integer.reverseBytes(Integer.rotateLeft(pixel, 8)) : pixel;
    }
}
