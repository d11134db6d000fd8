package dev.moonbrew.testkit.suite;

import dev.moonbrew.engine.json.Json;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** One picture of a run: its screenshots with their ticks, then a map of where things moved. */
final class ContactSheet {
    private static final int WIDTH = 640;
    private static final int GAP = 4;
    private static final int BACKGROUND = 0x14122b;
    private static final int MAX_PATHS = 64;
    private static final int MAX_POINTS = 20_000;
    private static final int[] COLORS = {0xf5c96b, 0x6bd6f5, 0xf57b9b, 0x8df56b, 0xc49bf5, 0xffffff};

    /** The digits as five rows of three pixels, a row an octal digit. System fonts would differ between machines. */
    private static final int[] DIGITS = {075557, 026227, 071747, 071717, 055711, 074717, 074757, 071111, 075757, 075717
    };

    final int tileWidth;
    final int tileHeight;

    private final int columns;
    private final boolean yUp;
    private final List<BufferedImage> tiles = new ArrayList<>();

    /** The positions that each entity has had, without repeats. */
    private final Map<String, List<double[]>> paths = new LinkedHashMap<>();

    ContactSheet(int screenshots, int width, int height, boolean yUp) {
        this.yUp = yUp;
        columns = screenshots + 1 <= 4 ? 2 : screenshots + 1 <= 9 ? 3 : 4;
        tileWidth = (WIDTH - GAP * (columns + 1)) / columns;
        tileHeight = Math.max(1, Math.min(1080, tileWidth * height / width));
    }

    void add(int tick, BufferedImage picture) {
        String label = Integer.toString(tick);
        for (int y = 0; y < 14; y++) {
            for (int x = 0; x < label.length() * 8 + 2; x++) {
                int column = x / 2 - 1;
                int row = y / 2 - 1;
                boolean lit = column >= 0
                        && column % 4 < 3
                        && row >= 0
                        && row < 5
                        && (DIGITS[label.charAt(column / 4) - '0'] >> (14 - row * 3 - column % 4) & 1) != 0;
                plot(picture, x, y, lit ? 0xffffff : 0);
            }
        }
        tiles.add(picture);
    }

    /** Notes where the entities of a trace line are. */
    void follow(List<Json> entities) {
        for (Json entity : entities) {
            List<Json> position = entity.require("position").items();
            if (!position.stream().allMatch(Json::isNumber)) continue;
            double[] point = position.stream().mapToDouble(Json::asDouble).toArray();
            List<double[]> path =
                    paths.computeIfAbsent(entity.get("id") + " " + entity.get("name"), key -> new ArrayList<>());
            if (path.isEmpty() || (path.size() < MAX_POINTS && !Arrays.equals(point, path.get(path.size() - 1))))
                path.add(point);
        }
    }

    BufferedImage draw() {
        List<BufferedImage> all = new ArrayList<>(tiles);
        all.add(pathTile());
        int rows = (all.size() + columns - 1) / columns;
        BufferedImage sheet = filled(WIDTH, GAP + rows * (tileHeight + GAP), 0);
        for (int i = 0; i < all.size(); i++) {
            int[] pixels = all.get(i).getRGB(0, 0, tileWidth, tileHeight, null, 0, tileWidth);
            sheet.setRGB(
                    GAP + i % columns * (tileWidth + GAP),
                    GAP + i / columns * (tileHeight + GAP),
                    tileWidth,
                    tileHeight,
                    pixels,
                    0,
                    tileWidth);
        }
        return sheet;
    }

    /** Seen from the front, or from above when things moved more in depth than in height. */
    private BufferedImage pathTile() {
        BufferedImage tile = filled(tileWidth, tileHeight, BACKGROUND);
        List<List<double[]>> moved = paths.values().stream()
                .filter(path -> path.size() > 1)
                .limit(MAX_PATHS)
                .toList();
        double[] low = new double[3];
        double[] span = new double[3];
        for (int axis = 0; axis < 3; axis++) {
            int picked = axis;
            var range = moved.stream()
                    .flatMap(List::stream)
                    .mapToDouble(point -> point[picked])
                    .summaryStatistics();
            low[axis] = range.getMin();
            span[axis] = range.getMax() - range.getMin();
        }
        int down = span[2] > span[1] ? 2 : 1;
        double scale = 0.9 * Math.min(tileWidth / Math.max(span[0], 1e-6), tileHeight / Math.max(span[down], 1e-6));
        double sign = down == 1 && yUp ? -1 : 1;
        for (int i = 0; i < moved.size(); i++) {
            double[] last = null;
            for (double[] point : moved.get(i)) {
                double[] now = {
                    tileWidth / 2.0 + (point[0] - low[0] - span[0] / 2) * scale,
                    tileHeight / 2.0 + sign * (point[down] - low[down] - span[down] / 2) * scale
                };
                line(tile, last == null ? now : last, now, COLORS[i % COLORS.length]);
                last = now;
            }
        }
        return tile;
    }

    private static void line(BufferedImage image, double[] from, double[] to, int color) {
        int steps = 1 + (int) Math.max(Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]));
        for (int i = 0; i <= steps; i++) {
            plot(
                    image,
                    (int) (from[0] + (to[0] - from[0]) * i / steps),
                    (int) (from[1] + (to[1] - from[1]) * i / steps),
                    color);
        }
    }

    private static void plot(BufferedImage image, int x, int y, int color) {
        if (x >= 0 && y >= 0 && x < image.getWidth() && y < image.getHeight()) image.setRGB(x, y, 0xff000000 | color);
    }

    private static BufferedImage filled(int width, int height, int color) {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        int[] row = new int[width];
        Arrays.fill(row, color);
        image.setRGB(0, 0, width, height, row, 0, 0);
        return image;
    }
}
