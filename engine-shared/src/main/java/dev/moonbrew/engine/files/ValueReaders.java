package dev.moonbrew.engine.files;

import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.math.Floats;
import java.util.List;

/** The kinds of value that asset files share. Each reader throws a {@code ProjectError} at the value. */
public final class ValueReaders {
    public static final String NAME_RULE = "1 to 64 of a-z, 0-9, '_' and '-', starting with a letter or digit";

    private ValueReaders() {}

    public static boolean isName(String text) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (!(c >= 'a' && c <= 'z') && !(c >= '0' && c <= '9') && (i == 0 || (c != '_' && c != '-'))) {
                return false;
            }
        }
        return !text.isEmpty() && text.length() <= 64;
    }

    /** Whether the text is {@code #RRGGBB} or {@code #RRGGBBAA}. */
    public static boolean isColor(String text) {
        for (int i = 1; i < text.length(); i++) {
            if (text.charAt(i) > 'f' || Character.digit(text.charAt(i), 16) < 0) {
                return false;
            }
        }
        return text.startsWith("#") && (text.length() == 7 || text.length() == 9);
    }

    /** 0xRRGGBBAA of text that {@link #isColor}. */
    public static int parseColor(String text) {
        int alpha = text.length() == 9 ? Integer.parseInt(text.substring(7), 16) : 0xFF;
        return Integer.parseInt(text.substring(1, 7), 16) << 8 | alpha;
    }

    public static String name(Json value) {
        if (!isName(value.asString())) {
            throw value.error("must be a name, " + NAME_RULE + ", not " + value);
        }
        return value.asString();
    }

    public static int color(Json value) {
        if (!isColor(value.asString())) {
            throw value.error("must be a colour, #RRGGBB or #RRGGBBAA, not " + value);
        }
        return parseColor(value.asString());
    }

    /** A path that stays inside the game. */
    public static String path(Json value) {
        String path = "/" + value.asString() + "/";
        if (path.contains("//") || path.contains("/./") || path.contains("/../") || path.contains("\\")) {
            throw value.error("must be a relative path with '/' between its parts, and no '.' or '..'");
        }
        return value.asString();
    }

    /** That many numbers, as float32. */
    public static float[] vector(Json value, int length) {
        List<Json> items = value.items();
        float[] vector = new float[length];
        for (int i = 0; i < length; i++) {
            if (items.size() != length
                    || !items.get(i).isNumber()
                    || !Floats.fits(items.get(i).asDouble())) {
                throw value.error("must be " + length + " finite numbers");
            }
            vector[i] = (float) items.get(i).asDouble();
        }
        return vector;
    }

    public static float[] sizes(Json value, int length) {
        float[] sizes = vector(value, length);
        for (float size : sizes) {
            if (size <= 0) {
                throw value.error("must be " + length + " numbers above 0");
            }
        }
        return sizes;
    }

    public static float[] scale(Json value) {
        float[] scale = vector(value, 3);
        if (scale[0] == 0 || scale[1] == 0 || scale[2] == 0) {
            throw value.error("must have no zero");
        }
        return scale;
    }

    public static int[] integers(Json value, int length, int min, int max) {
        float[] vector = vector(value, length);
        int[] integers = new int[length];
        for (int i = 0; i < length; i++) {
            if (vector[i] < min || vector[i] > max || vector[i] != Math.rint(vector[i])) {
                throw value.error("must be " + length + " integers from " + min + " to " + max);
            }
            integers[i] = (int) vector[i];
        }
        return integers;
    }

    /** A least and a greatest corner, as six floats. */
    public static float[] box(Json value) {
        if (value.items().size() != 2) {
            throw value.error("must be two corners, [[x, y, z], [x, y, z]]");
        }
        float[] box = new float[6];
        System.arraycopy(vector(value.items().get(0), 3), 0, box, 0, 3);
        System.arraycopy(vector(value.items().get(1), 3), 0, box, 3, 3);
        if (box[0] > box[3] || box[1] > box[4] || box[2] > box[5]) {
            throw value.error("must have its least corner first");
        }
        return box;
    }
}
