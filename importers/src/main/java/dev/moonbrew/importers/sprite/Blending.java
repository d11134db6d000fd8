package dev.moonbrew.importers.sprite;

/** Aseprite's blend modes on 0xAARRGGBB with straight alpha, rounded as the editor rounds them. */
enum Blending {
    NORMAL,
    MULTIPLY,
    SCREEN,
    OVERLAY,
    DARKEN,
    LIGHTEN,
    COLOR_DODGE,
    COLOR_BURN,
    HARD_LIGHT,
    SOFT_LIGHT,
    DIFFERENCE,
    EXCLUSION,
    HUE,
    SATURATION,
    COLOR,
    LUMINOSITY,
    ADDITION,
    SUBTRACT,
    DIVIDE;

    /** The product of two fractions of 255. */
    static int times(int x, int y) {
        int t = x * y + 128;
        return ((t >> 8) + t) >> 8;
    }

    boolean mixesChannels() {
        return this == HUE || this == SATURATION || this == COLOR || this == LUMINOSITY;
    }

    int blend(int back, int source, int opacity) {
        int plain = over(back, source, opacity);
        int backAlpha = back >>> 24;
        if (this == NORMAL || backAlpha == 0) return plain;
        int blended = over(back, (source & 0xFF000000) | color(back, source), opacity);
        return mix(mix(plain, blended, backAlpha), blended, times(backAlpha, times(source >>> 24, opacity)));
    }

    private static int over(int back, int source, int opacity) {
        int alpha = times(source >>> 24, opacity);
        int backAlpha = back >>> 24;
        if (backAlpha == 0) return alpha << 24 | (source & 0xFFFFFF);
        int total = alpha + backAlpha - times(backAlpha, alpha);
        int result = total << 24;
        for (int shift = 0; shift < 24; shift += 8) {
            int b = back >> shift & 255;
            result |= (b + ((source >> shift & 255) - b) * alpha / total) << shift;
        }
        return result;
    }

    /** Neither is clear here, since the backdrop is not. */
    private static int mix(int from, int to, int amount) {
        int result = 0;
        for (int shift = 0; shift < 32; shift += 8) {
            int p = from >> shift & 255;
            result |= (p + times((to >> shift & 255) - p, amount)) << shift;
        }
        return result;
    }

    private int color(int back, int source) {
        if (mixesChannels()) {
            double[] b = fractions(back);
            double[] s = fractions(source);
            return switch (this) {
                case HUE -> withLuminosity(withSaturation(s, max(b) - min(b)), luminosity(b));
                case SATURATION -> withLuminosity(withSaturation(b, max(s) - min(s)), luminosity(b));
                case COLOR -> withLuminosity(s, luminosity(b));
                default -> withLuminosity(b, luminosity(s));
            };
        }
        int result = 0;
        for (int shift = 0; shift < 24; shift += 8)
            result |= channel(back >> shift & 255, source >> shift & 255) << shift;
        return result;
    }

    private int channel(int b, int s) {
        return switch (this) {
            case MULTIPLY -> times(b, s);
            case SCREEN -> b + s - times(b, s);
            case OVERLAY -> HARD_LIGHT.channel(s, b);
            case DARKEN -> Math.min(b, s);
            case LIGHTEN -> Math.max(b, s);
            case COLOR_DODGE -> DIVIDE.channel(b, 255 - s);
            case COLOR_BURN -> 255 - DIVIDE.channel(255 - b, s);
            case HARD_LIGHT -> s < 128 ? times(b, 2 * s) : SCREEN.channel(b, 2 * s - 255);
            case SOFT_LIGHT -> (int) (softLight(b / 255.0, s / 255.0) * 255 + 0.5);
            case DIFFERENCE -> Math.abs(b - s);
            case EXCLUSION -> b + s - 2 * times(b, s);
            case ADDITION -> Math.min(b + s, 255);
            case SUBTRACT -> Math.max(b - s, 0);
            case DIVIDE -> b == 0 ? 0 : b >= s ? 255 : (255 * b + s / 2) / s;
            default -> s;
        };
    }

    private static double softLight(double b, double s) {
        if (s <= 0.5) return b - (1 - 2 * s) * b * (1 - b);
        return b + (2 * s - 1) * ((b <= 0.25 ? ((16 * b - 12) * b + 4) * b : Math.sqrt(b)) - b);
    }

    private static double[] fractions(int color) {
        return new double[] {(color >> 16 & 255) / 255.0, (color >> 8 & 255) / 255.0, (color & 255) / 255.0};
    }

    private static double luminosity(double[] c) {
        return 0.3 * c[0] + 0.59 * c[1] + 0.11 * c[2];
    }

    private static double min(double[] c) {
        return Math.min(c[0], Math.min(c[1], c[2]));
    }

    private static double max(double[] c) {
        return Math.max(c[0], Math.max(c[1], c[2]));
    }

    private static double[] withSaturation(double[] c, double saturation) {
        double least = min(c);
        double range = max(c) - least;
        double[] result = new double[3];
        for (int i = 0; range > 0 && i < 3; i++) result[i] = (c[i] - least) * saturation / range;
        // Of two equal least channels, Aseprite's own exports leave the first as it was, unless they are red and blue.
        if (c[0] == least && c[1] == least) result[0] = c[0];
        else if (c[1] == least && c[2] == least) result[1] = c[1];
        return result;
    }

    private static int withLuminosity(double[] color, double wanted) {
        double lift = wanted - luminosity(color);
        double[] c = {color[0] + lift, color[1] + lift, color[2] + lift};
        double level = luminosity(c);
        double least = min(c);
        double most = max(c);
        int result = 0;
        for (double value : c) {
            double inRange = least < 0 ? level + (value - level) * level / (level - least) : value;
            if (most > 1) inRange = level + (inRange - level) * (1 - level) / (most - level);
            result = result << 8 | Math.max(0, Math.min(255, (int) (inRange * 255)));
        }
        return result;
    }
}
