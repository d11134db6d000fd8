package dev.moonbrew.engine.physics;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.Settings;
import dev.moonbrew.engine.draw.Letterbox;
import dev.moonbrew.engine.draw.Stage;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.math.Elementary;
import java.util.ArrayList;
import java.util.List;
import org.jbox2d.collision.shapes.CircleShape;
import org.jbox2d.collision.shapes.EdgeShape;
import org.jbox2d.collision.shapes.PolygonShape;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.Fixture;

/** The colliders and triggers of a game as closed paths on its screen, for an inspector. */
public final class Outlines {
    private static final int CIRCLE_POINTS = 24;
    private static final int MAX_SHAPES = 5000;

    private final Game game;
    private final Letterbox box;
    private final Json shapes = Json.array();

    private Outlines(Game game, Letterbox box) {
        this.game = game;
        this.box = box;
    }

    /** A list of {@code {trigger, points}}, in pixels of an output of that size. */
    public static Json of(Game game, int width, int height) {
        Settings settings = game.settings;
        Outlines outlines = new Outlines(
                game, Letterbox.fit(settings.width, settings.height, width, height, settings.pixelPerfect));
        Physics physics = Physics.forQuery(game);
        for (Body body = physics == null ? null : physics.firstBody(); body != null; body = body.getNext()) {
            for (Fixture fixture = body.getFixtureList(); fixture != null; fixture = fixture.getNext()) {
                Collider collider = Collider.of(fixture);
                if (collider == null || !collider.present()) continue;
                List<double[]> corners = new ArrayList<>();
                for (Vec2 local : corners(fixture)) {
                    Vec2 point = body.getWorldPoint(local);
                    corners.add(new double[] {point.x, point.y});
                }
                outlines.add(collider.trigger, corners);
            }
        }
        return outlines.shapes;
    }

    private static List<Vec2> corners(Fixture fixture) {
        List<Vec2> corners = new ArrayList<>();
        if (fixture.getShape() instanceof PolygonShape polygon) {
            for (int i = 0; i < polygon.getVertexCount(); i++) corners.add(polygon.getVertex(i));
        } else if (fixture.getShape() instanceof EdgeShape edge) {
            corners.add(edge.m_vertex1);
            corners.add(edge.m_vertex2);
        } else if (fixture.getShape() instanceof CircleShape circle) {
            for (int i = 0; i < CIRCLE_POINTS; i++) {
                double angle = 2 * Math.PI * i / CIRCLE_POINTS;
                corners.add(new Vec2((float) Elementary.cos(angle), (float) Elementary.sin(angle))
                        .mul(circle.m_radius)
                        .add(circle.m_p));
            }
        }
        return corners;
    }

    /** Adds a path of world points, unless all of it lies to one side of the screen. */
    private void add(boolean trigger, List<double[]> corners) {
        Json points = Json.array();
        int beyond = 0b1111;
        for (double[] corner : corners) {
            double[] screen = Stage.of(game).camera.worldToScreen(corner[0], corner[1]);
            double x = screen[0] / game.settings.width;
            double y = screen[1] / game.settings.height;
            beyond &= (x < 0 ? 1 : 0) | (x > 1 ? 2 : 0) | (y < 0 ? 4 : 0) | (y > 1 ? 8 : 0);
            points.add(Json.of(box.x() + x * box.width())).add(Json.of(box.y() + y * box.height()));
        }
        if (beyond == 0 && shapes.items().size() < MAX_SHAPES)
            shapes.add(Json.object().put("trigger", trigger).put("points", points));
    }
}
