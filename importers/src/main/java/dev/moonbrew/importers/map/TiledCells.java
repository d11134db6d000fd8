package dev.moonbrew.importers.map;

import dev.moonbrew.engine.draw.TileLayer;
import dev.moonbrew.engine.json.Json;
import io.airlift.compress.MalformedInputException;
import io.airlift.compress.zstd.ZstdInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Base64;
import java.util.StringTokenizer;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;

/** Decodes the cells of a layer or a chunk, in each of Tiled's encodings. */
final class TiledCells {
    private TiledCells() {}

    /** Exactly {@code count} values as Tiled stores them. No more than that is ever unpacked. */
    static int[] read(Json layer, Json data, int count) {
        int[] cells = new int[count];
        int found = 0;
        if (data.is(Json.Kind.ARRAY)) {
            for (Json item : data.items()) {
                if (found < count) cells[found] = (int) (long) item.asDouble(0, 0xFFFFFFFFL);
                found++;
            }
        } else if (layer.has("encoding")
                && layer.require("encoding").asOneOf("csv", "base64").equals("base64")) {
            byte[] bytes = unpack(layer, data, 4 * count);
            found = bytes.length / 4;
            ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().get(cells, 0, found);
        } else {
            for (StringTokenizer words = new StringTokenizer(data.asString(), ", \t\r\n");
                    words.hasMoreTokens();
                    found++) {
                try {
                    int value = Integer.parseUnsignedInt(words.nextToken());
                    if (found < count) cells[found] = value;
                } catch (NumberFormatException e) {
                    throw data.errorHere("cell " + (found + 1) + " of this data is not a tile's number");
                }
            }
        }
        if (found != count) throw data.errorHere("this data has " + found + " cells, but width x height is " + count);
        return cells;
    }

    static byte[] base64(Json data) {
        try {
            return Base64.getDecoder().decode(data.asString().replaceAll("\\s+", ""));
        } catch (IllegalArgumentException e) {
            throw data.errorHere("this data is not base64");
        }
    }

    /** From Tiled's flags to the engine's. */
    static int flags(int value) {
        return (value < 0 ? TileLayer.MIRROR_X : 0)
                | ((value & 1 << 30) != 0 ? TileLayer.MIRROR_Y : 0)
                | ((value & 1 << 29) != 0 ? TileLayer.SWAP : 0)
                | ((value & 1 << 28) != 0 ? TileLayer.TURN : 0);
    }

    private static byte[] unpack(Json layer, Json data, int size) {
        String method = Members.text(layer, "compression", "").isEmpty()
                ? ""
                : layer.require("compression").asOneOf("zlib", "gzip", "zstd");
        InputStream packed = new ByteArrayInputStream(base64(data));
        try (InputStream in =
                switch (method) {
                    case "zlib" -> new InflaterInputStream(packed);
                    case "gzip" -> new GZIPInputStream(packed);
                    case "zstd" -> new ZstdInputStream(packed);
                    default -> packed;
                }) {
            byte[] bytes = in.readNBytes(size);
            if (in.read() >= 0)
                throw data.errorHere("this data unpacks to more than its width x height of " + size / 4 + " cells");
            return bytes;
        } catch (IOException
                | MalformedInputException
                | IllegalArgumentException
                | IllegalStateException
                | IndexOutOfBoundsException e) {
            throw data.errorHere("this " + method + " data is damaged or cut short");
        }
    }
}
