package dev.moonbrew.importers.map;

import dev.moonbrew.engine.json.Json;
import java.util.Arrays;
import java.util.List;

/** The outline of a Tiled object, from its own x and y and before it is turned. */
record TiledShape(double[] points, boolean closed) {
    static TiledShape of(Json object) {
        double width = Members.number(object, "width", 0);
        double height = Members.number(object, "height", 0);
        for (String key : List.of("polygon", "polyline")) {
            if (Members.optional(object, key) == null) continue;
            List<Json> corners = Members.list(object, key);
            if (corners.size() > ObjectShapes.MAX_CORNERS)
                throw object.errorHere("a " + key + " may have at most 1,000 points");
            double[] points = new double[2 * corners.size()];
            Arrays.setAll(points, i -> Members.number(corners.get(i / 2), i % 2 == 0 ? "x" : "y", 0));
            return new TiledShape(points, key.equals("polygon"));
        }
        if (Members.flag(object, "point", false) || (width == 0 && height == 0))
            return new TiledShape(new double[0], false);
        if (width == 0 || height == 0) return new TiledShape(new double[] {0, 0, width, height}, false);
        if (Members.flag(object, "ellipse", false))
            return new TiledShape(ObjectShapes.rounded(width, height, width / 2, height / 2), true);
        double radius = Math.min(width, height) / 2;
        return new TiledShape(
                Members.flag(object, "capsule", false)
                        ? ObjectShapes.rounded(width, height, radius, radius)
                        : ObjectShapes.box(width, height),
                true);
    }

    /** On an isometric grid of that cell, whose coordinates count its height for each cell along both axes. */
    static double[] projected(double[] points, double cellWidth, double cellHeight) {
        double[] screen = new double[points.length];
        for (int i = 0; i < points.length; i += 2) {
            screen[i] = (points[i] - points[i + 1]) / cellHeight * cellWidth / 2;
            screen[i + 1] = (points[i] + points[i + 1]) / 2;
        }
        return screen;
    }

    /** The convex parts, or the lines, of this outline once it has been put in place. */
    List<double[]> parts(double[] placed) {
        return closed ? ObjectShapes.convexParts(placed) : ObjectShapes.segments(placed);
    }
}
