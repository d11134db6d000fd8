package dev.moonbrew.engine.draw;

import dev.moonbrew.engine.asset.Assets;
import dev.moonbrew.engine.asset.ImageAsset;
import dev.moonbrew.engine.base.GameError;
import java.util.ArrayList;
import java.util.List;

/** Measures and writes text in the {@link PixelFont}. */
public final class PixelText {
    private static final int CELL = PixelFont.CELL;

    private final ImageAsset font;

    public PixelText(Assets assets) {
        font = assets.painted("pixel font", PixelFont.SIDE, PixelFont.SIDE, PixelFont::paint);
    }

    /** The width of the longest line. */
    public static double width(String text, int scale) {
        int longest = 0;
        for (String line : split(text, '\n')) {
            longest = Math.max(longest, line.codePointCount(0, line.length()));
        }
        return (double) longest * CELL * scale;
    }

    /** Breaks lines at spaces so that they fit the width, and cuts words that cannot. */
    public static List<String> wrap(String text, double width, int scale) {
        if (Double.isNaN(width)) {
            throw new GameError("the width to wrap at must be a number, not NaN");
        }
        int most = (int) Math.max(1, Math.min(1e9, Math.floor(width / CELL / scale)));
        List<String> lines = new ArrayList<>();
        for (String paragraph : split(text, '\n')) {
            String line = "";
            for (String word : split(paragraph, ' ')) {
                String longer = line.isEmpty() || word.isEmpty() ? line + word : line + " " + word;
                if (!line.isEmpty() && longer.codePointCount(0, longer.length()) > most) {
                    lines.add(line);
                    longer = word;
                }
                for (line = longer; line.codePointCount(0, line.length()) > most; ) {
                    int cut = line.offsetByCodePoints(0, most);
                    lines.add(line.substring(0, cut));
                    line = line.substring(cut);
                }
            }
            lines.add(line);
        }
        return lines;
    }

    public void draw(Canvas canvas, double x, double y, String text, int color, int scale, int order) {

        double side = (double) CELL * scale;
        double top = y;
        int first = canvas.count;
        for (String line : split(text, '\n')) {
            double left = x;
            for (int i = 0; i < line.length(); i += Character.charCount(line.codePointAt(i)), left += side) {
                int glyph = PixelFont.glyphOf(line.codePointAt(i));
                if (glyph != ' ') {
                    canvas.addImage(font, left, top, side, side, color, order);
                    canvas.crop(glyph % 16 * CELL, glyph / 16 * CELL, CELL, CELL, false, false);
                }
            }
            top += side;
        }
        canvas.caption(first, text);
    }

    private static List<String> split(String text, char separator) {
        List<String> parts = new ArrayList<>();
        int from = 0;
        for (int to; (to = text.indexOf(separator, from)) >= 0; from = to + 1) {
            parts.add(text.substring(from, to));
        }
        parts.add(text.substring(from));
        return parts;
    }
}
