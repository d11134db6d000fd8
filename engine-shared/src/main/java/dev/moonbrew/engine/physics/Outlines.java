package dev.moonbrew.engine.physics;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.math.Elementary;
import dev.moonbrew.engine.world.Entity;
import dev.moonbrew.engine.world.WorldTransform;
import org.jbox2d.collision.shapes.CircleShape;
import org.jbox2d.collision.shapes.PolygonShape;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.Fixture;

/** The shapes of a game's Rigidbodies and characters as closed paths in the world, for an inspector. Asking changes nothing. */
public final class Outlines {
    private static final int CIRCLE_POINTS = 24;

    /** Receives one shape, as x, y pairs. */
    public interface Visitor {
        void visit(Entity entity, boolean trigger, double[] points);
    }

    private Outlines() {}

    public static void visit(Game game, Visitor visitor) {
        Physics physics = Physics.existing(game);
        for (Body body = physics == null ? null : physics.firstBody(); body != null; body = body.getNext()) {
            for (Fixture fixture = body.getFixtureList(); fixture != null; fixture = fixture.getNext()) {
                Collider collider = Collider.of(fixture);
                if (collider == null || !collider.present()) continue;
                if (collider.character != null) visitor.visit(collider.entity, false, of(game, collider.character));
                else if (collider.body != null) visitor.visit(collider.entity, collider.trigger, of(fixture));
            }
        }
    }

    private static double[] of(Fixture fixture) {
        if (fixture.getShape() instanceof CircleShape circle) {
            Vec2 centre = fixture.getBody().getWorldPoint(circle.m_p);
            return capsule(centre.x, centre.y, circle.m_radius, 0);
        }
        PolygonShape polygon = (PolygonShape) fixture.getShape();
        double[] points = new double[2 * polygon.getVertexCount()];
        for (int i = 0; i < polygon.getVertexCount(); i++) {
            Vec2 corner = fixture.getBody().getWorldPoint(polygon.getVertex(i));
            points[2 * i] = corner.x;
            points[2 * i + 1] = corner.y;
        }
        return points;
    }

    /** Its own shape, which the box that stands for it among the bodies is not. */
    private static double[] of(Game game, CharacterBody character) {
        WorldTransform at = new WorldTransform(game.world).of(character.entity);
        double across = character.width / 2;
        double down = character.height / 2;
        if (character.capsule) return capsule(at.x, at.y, Math.min(across, down), Math.max(0, down - across));
        return new double[] {
            at.x - across,
            at.y - down,
            at.x + across,
            at.y - down,
            at.x + across,
            at.y + down,
            at.x - across,
            at.y + down
        };
    }

    private static double[] capsule(double x, double y, double radius, double halfWaist) {
        double[] points = new double[2 * CIRCLE_POINTS];
        for (int i = 0; i < CIRCLE_POINTS; i++) {
            double angle = 2 * Math.PI * (i + 0.5) / CIRCLE_POINTS;
            points[2 * i] = x + radius * Elementary.cos(angle);
            points[2 * i + 1] = y + radius * Elementary.sin(angle) + (i < CIRCLE_POINTS / 2 ? halfWaist : -halfWaist);
        }
        return points;
    }
}
