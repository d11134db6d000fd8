package dev.moonbrew.engine.inspect;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.Settings;
import dev.moonbrew.engine.draw.Letterbox;
import dev.moonbrew.engine.draw.Stage;
import dev.moonbrew.engine.draw.View;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.math.Elementary;
import org.jspecify.annotations.Nullable;

/** Gathers outlines in the pixels of an output, for an inspector to draw and to pick from. */
final class Sketch {
    private static final int MAX_FIGURES = 5000;
    /** How far from a figure a click may be, in pixels. */
    private static final double SLACK = 3;
    /** The corners of a box in an order that goes along each of its edges. Bit n is set for the far side of axis n. */
    private static final int[] BOX_TOUR = {0, 1, 3, 2, 0, 4, 5, 1, 5, 7, 3, 7, 6, 2, 6, 4};

    final Json figures = Json.array();
    final View view;
    private final Letterbox box;
    private final double @Nullable [] at;

    /** @param at keeps only what is under that pixel */
    Sketch(Game game, int width, int height, double @Nullable [] at) {
        Settings settings = game.settings;
        box = Letterbox.fit(settings.width, settings.height, width, height, settings.pixelPerfect);
        view = Stage.of(game).camera.view();
        this.at = at;
    }

    boolean full() {
        return figures.items().size() >= MAX_FIGURES;
    }

    /** A closed path of x, y pairs at that z. */
    void path(String id, String kind, double[] points, double z) {
        double[] corners = new double[points.length / 2 * 3];
        for (int i = 0; i < points.length / 2; i++) {
            corners[3 * i] = points[2 * i];
            corners[3 * i + 1] = points[2 * i + 1];
            corners[3 * i + 2] = z;
        }
        add(id, kind, corners);
    }

    /** The least x, y and z, then the greatest. */
    void box(String id, String kind, float[] sides) {
        int count = view.viewpoint.isFlat() ? 4 : BOX_TOUR.length;
        double[] corners = new double[3 * count];
        for (int i = 0; i < corners.length; i++) {
            int axis = i % 3;
            corners[i] = sides[axis + 3 * (BOX_TOUR[i / 3] >> axis & 1)];
        }
        add(id, kind, corners);
    }

    /** Left, top, right and bottom as seen on the screen, around a pose. */
    void rectangle(String id, String kind, double[] sides, double x, double y, double z, double degrees) {
        double cos = Elementary.cos(Math.toRadians(degrees));
        double sin = Elementary.sin(Math.toRadians(degrees));
        double[] points = new double[8];
        for (int i = 0; i < 4; i++) {
            double across = sides[2 * (BOX_TOUR[i] & 1)];
            double down = sides[1 + (BOX_TOUR[i] & 2)] * (view.yUp ? -1 : 1);
            points[2 * i] = x + across * cos - down * sin;
            points[2 * i + 1] = y + across * sin + down * cos;
        }
        path(id, kind, points, z);
    }

    /** Leaves out what is off the screen, or reaches behind the eye. */
    private void add(String id, String kind, double[] corners) {
        if (full()) return;
        double[] pixels = new double[corners.length / 3 * 2];
        double[] wanted = at == null
                ? new double[] {box.x(), box.y(), box.x() + box.width(), box.y() + box.height()}
                : new double[] {at[0] - SLACK, at[1] - SLACK, at[0] + SLACK, at[1] + SLACK};
        int beyond = 0b1111;
        for (int i = 0; i < corners.length / 3; i++) {
            double depth = view.viewpoint.orthographic()
                    ? 1
                    : view.depthOf(corners[3 * i], corners[3 * i + 1], corners[3 * i + 2]);
            double[] point = view.project(corners[3 * i], corners[3 * i + 1], corners[3 * i + 2]);
            double x = box.x() + (1 + point[0]) * box.width() / 2;
            double y = box.y() + (1 - point[1]) * box.height() / 2;
            if (depth <= 0 || !Double.isFinite(x + y)) return;
            beyond &= (x < wanted[0] ? 1 : 0)
                    | (y < wanted[1] ? 2 : 0)
                    | (x > wanted[2] ? 4 : 0)
                    | (y > wanted[3] ? 8 : 0);
            pixels[2 * i] = x;
            pixels[2 * i + 1] = y;
        }
        if (beyond != 0) return;
        Json points = Json.array();
        for (double pixel : pixels) points.add(Json.of((int) Math.rint(pixel)));
        figures.add(Json.object().put("id", id).put("kind", kind).put("points", points));
    }
}
