package dev.moonbrew.engine.kinds;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.asset.Assets;
import dev.moonbrew.engine.asset.ImageAsset;
import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.draw.PixelFont;
import dev.moonbrew.engine.draw.ScreenList;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What {@code game.draw} draws with: pixels from the top left, over all else, in call order. Colours are 0xRRGGBBAA. */
public final class Hud {
    private static final int CELL = PixelFont.CELL;

    private final Function<String, ImageAsset> textures;
    private final ImageAsset font;
    private @Nullable ScreenList list;

    /** A rectangle of whole texels inside an image. */
    public record Source(ImageAsset image, int x, int y, int width, int height) {
        public Source {
            if (x < 0 || y < 0 || width < 1 || height < 1 || width > image.width() - x || height > image.height() - y) {
                throw new GameError("src must lie inside the image, which is " + image.width() + "x" + image.height());
            }
        }
    }

    public Hud(Game game, Function<String, ImageAsset> textures) {
        this.textures = textures;
        font = Assets.of(game).painted("pixel font", PixelFont.SIDE, PixelFont.SIDE, PixelFont::paint);
    }

    public void begin(ScreenList target) {
        list = target;
    }

    public void end() {
        list = null;
    }

    /** The width of the longest line. */
    public static double textWidth(String text, int scale) {
        int longest = 0;
        for (String line : split(text, '\n')) {
            longest = Math.max(longest, line.codePointCount(0, line.length()));
        }
        return (double) longest * CELL * scale;
    }

    /** Breaks lines at spaces so that they fit the width, and cuts words that cannot. */
    public static List<String> wrap(String text, double width, int scale) {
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

    public void text(double x, double y, String text, int color, int scale) {
        ScreenList target = target();
        double side = (double) CELL * scale;
        double top = y;
        for (String line : split(text, '\n')) {
            double left = x;
            for (int i = 0; i < line.length(); i += Character.charCount(line.codePointAt(i)), left += side) {
                int glyph = PixelFont.glyphOf(line.codePointAt(i));
                if (glyph != ' ') {
                    target.addImage(font, left, top, side, side, color, 0);
                    target.crop(glyph % 16 * CELL, glyph / 16 * CELL, CELL, CELL, false, false);
                }
            }
            top += side;
        }
    }

    public void rectangle(double x, double y, double width, double height, int color) {
        target().addRectangle(x, y, width, height, color, 0);
    }

    /** The whole of a texture; throws if there is none of that name. */
    public Source texture(String name) {
        target();
        ImageAsset image = textures.apply(name);
        return new Source(image, 0, 0, image.width(), image.height());
    }

    public void image(
            Source source, double x, double y, double width, double height, int color, boolean flipX, boolean flipY) {
        if (width > 0 && height > 0) {
            target().addImage(source.image, x, y, width, height, color, 0);
            target().crop(source.x, source.y, source.width, source.height, flipX, flipY);
        }
    }

    /** Nine-slice: corners keep their size while there is room. {@code border} is left, top, right and bottom. */
    public void panel(Source source, double x, double y, double width, double height, int[] border, int color) {
        int[] across = cuts(source.width, border[0], border[2]);
        int[] down = cuts(source.height, border[1], border[3]);
        double[] columns = stretched(across, width);
        double[] rows = stretched(down, height);
        for (int row = 0; row < 3; row++) {
            for (int column = 0; column < 3; column++) {
                int texelsAcross = across[column + 1] - across[column];
                int texelsDown = down[row + 1] - down[row];
                if (texelsAcross > 0 && texelsDown > 0) {
                    image(
                            new Source(
                                    source.image,
                                    source.x + across[column],
                                    source.y + down[row],
                                    texelsAcross,
                                    texelsDown),
                            x + columns[column],
                            y + rows[row],
                            columns[column + 1] - columns[column],
                            rows[row + 1] - rows[row],
                            color,
                            false,
                            false);
                }
            }
        }
    }

    private static int[] cuts(int size, int first, int last) {
        if (first < 0 || last < 0 || first > size - last) {
            throw new GameError("a panel's border must be 0 or more, and fit inside its image");
        }
        return new int[] {0, first, size - last, size};
    }

    private static double[] stretched(int[] cuts, double size) {
        int last = cuts[3] - cuts[2];
        double shrink = size < cuts[1] + last ? Math.max(0, size) / Math.max(1, cuts[1] + last) : 1;
        return new double[] {0, cuts[1] * shrink, size - last * shrink, size};
    }

    private ScreenList target() {
        if (list == null) {
            throw new GameError("the HUD can only be drawn in game.draw");
        }
        return list;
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
