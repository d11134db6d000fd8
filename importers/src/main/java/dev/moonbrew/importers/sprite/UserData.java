package dev.moonbrew.importers.sprite;

import dev.moonbrew.engine.json.Json;
import java.util.HexFormat;

/** Reads the text, colour and properties that Aseprite keeps with a part of a sprite. */
final class UserData {
    private static final int MAX_DEPTH = 32;

    private UserData() {}

    static void read(Cursor in, Json into) {
        int flags = in.i32();
        if ((flags & 1) != 0) into.put("text", in.text());
        if ((flags & 2) != 0) into.put("color", "#" + HexFormat.of().formatHex(in.bytes(4)));
        if ((flags & 4) == 0) return;
        for (long maps = in.skip(4).u32(); maps > 0; maps--) {
            boolean ofAnExtension = in.i32() != 0;
            Json map = value(in, 18, 0);
            if (!ofAnExtension) into.put("properties", map);
        }
    }

    private static Json value(Cursor in, int type, int depth) {
        if (depth > MAX_DEPTH) throw in.error("has properties nested past the limit of " + MAX_DEPTH);
        return switch (type) {
            case 1 -> Json.of(in.u8() != 0);
            case 2 -> Json.of((byte) in.u8());
            case 3 -> Json.of(in.u8());
            case 4 -> Json.of(in.i16());
            case 5 -> Json.of(in.u16());
            case 6 -> Json.of(in.i32());
            case 7 -> Json.of(in.u32());
            case 8, 9 -> Json.of(in.i64());
            case 10 -> Json.of(in.i32() / 65536.0);
            case 11 -> finite(Float.intBitsToFloat(in.i32()));
            case 12 -> finite(Double.longBitsToDouble(in.i64()));
            case 13 -> Json.of(in.text());
            case 14 -> integers(in, "x", "y");
            case 15 -> integers(in, "w", "h");
            case 16 -> integers(in, "x", "y", "w", "h");
            case 17 -> {
                Json list = Json.array();
                long count = in.u32();
                int common = in.u16();
                for (; count > 0; count--) list.add(value(in, common == 0 ? in.u16() : common, depth + 1));
                yield list;
            }
            case 18 -> {
                Json map = Json.object();
                for (long count = in.u32(); count > 0; count--) map.put(in.text(), value(in, in.u16(), depth + 1));
                yield map;
            }
            case 19 -> Json.of(HexFormat.of().formatHex(in.bytes(16)));
            default -> throw in.error("has a property of the unknown type " + type);
        };
    }

    private static Json finite(double number) {
        return Double.isFinite(number) ? Json.of(number) : Json.NULL;
    }

    private static Json integers(Cursor in, String... keys) {
        Json object = Json.object();
        for (String key : keys) object.put(key, in.i32());
        return object;
    }
}
