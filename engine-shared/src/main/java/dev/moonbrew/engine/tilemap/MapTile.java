package dev.moonbrew.engine.tilemap;

import dev.moonbrew.engine.asset.Region;
import dev.moonbrew.engine.draw.TileLayer;
import dev.moonbrew.engine.grid.TileShape;
import dev.moonbrew.engine.json.Json;
import java.util.List;

/** One tile of a version 2 map: its picture, and how it blocks. Lengths are in pixels. */
final class MapTile {
    final Tileset.Sheet sheet;
    final Region region;
    /** In the picture's pixels, from its top left. */
    final List<TileShape> shapes;

    final int blocking;
    final Json properties;
    /** Pairs of a tile's number and milliseconds. */
    final int[] frames;
    /** 0xRRGGBB. */
    final int tint;

    /** The middle of a drawn tile, from the bottom left of its box, and how much its picture is enlarged. */
    static final class Fit {
        double x;
        double y;
        double scaleX;
        double scaleY;
    }

    MapTile(Tileset.Sheet sheet, Region region, Json data) {
        this.sheet = sheet;
        this.region = region;
        shapes = MapValues.shapes(data);
        blocking = MapValues.blocking(data);
        properties = MapValues.table(data, "properties");
        frames = data.has("frames") ? data.require("frames").asInts(0, TileLayer.TILE) : new int[0];
        tint = (int) MapValues.number(data, "tint", 0xFFFFFF);
    }

    /** The number of the tile to show at that time, or 0 for this one. */
    int frameAt(double millis) {
        double total = 0;
        for (int i = 1; i < frames.length; i += 2) {
            total += frames[i];
        }
        double left = total == 0 ? -1 : millis % total;
        for (int i = 1; i < frames.length; i += 2) {
            left -= frames[i];
            if (left < 0) {
                return frames[i - 1];
            }
        }
        return 0;
    }

    /** As a cell of that grid draws it. */
    void fitCell(int cell, Lattice grid, boolean hexagonal, Fit out) {
        double width = sheet.fillsCell ? grid.width : region.width();
        double height = sheet.fillsCell ? grid.height : region.height();
        fitBox(width, height, out);
        if (!hexagonal && (cell & TileLayer.SWAP) != 0) {
            out.x += (height - width) / 2;
            out.y += (height - width) / 2;
        }
    }

    void fitBox(double width, double height, Fit out) {
        out.scaleX = width / region.width();
        out.scaleY = height / region.height();
        if (sheet.keepsAspect) {
            out.scaleX = Math.min(out.scaleX, out.scaleY);
            out.scaleY = out.scaleX;
        }
        out.x = width / 2 + sheet.offset[0] * out.scaleX;
        out.y = -height / 2 + sheet.offset[1] * out.scaleY;
    }

    /** How many times 60 degrees a cell of a hexagonal map is turned. */
    static int sixths(int cell) {
        return ((cell & TileLayer.SWAP) != 0 ? 1 : 0) + ((cell & TileLayer.TURN) != 0 ? 2 : 0);
    }

    /** A shape's corners as the cell's flags leave them, from the bottom left of its box. */
    double[] corners(TileShape shape, int cell, boolean hexagonal, Fit fit) {
        double[] points = new double[shape.points.length];
        boolean swaps = !hexagonal && (cell & TileLayer.SWAP) != 0;
        int sixths = hexagonal ? sixths(cell) : 0;
        double cos = new double[] {1, 0.5, -0.5, -1}[sixths];
        double sin = sixths % 3 == 0 ? 0 : Math.sqrt(0.75);
        for (int i = 0; i < points.length; i += 2) {
            double u = (shape.points[i] - region.width() / 2.0) * fit.scaleX;
            double v = (shape.points[i + 1] - region.height() / 2.0) * fit.scaleY;
            double x = (swaps ? v : u) * ((cell & TileLayer.MIRROR_X) != 0 ? -1 : 1);
            double y = (swaps ? u : v) * ((cell & TileLayer.MIRROR_Y) != 0 ? -1 : 1);
            points[i] = fit.x + x * cos - y * sin;
            points[i + 1] = fit.y + x * sin + y * cos;
        }
        return points;
    }
}
