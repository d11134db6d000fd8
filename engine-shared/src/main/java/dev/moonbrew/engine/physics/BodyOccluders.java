package dev.moonbrew.engine.physics;

import dev.moonbrew.engine.grid.Occluders;
import dev.moonbrew.engine.math.Elementary;
import java.util.List;
import org.jbox2d.collision.shapes.CircleShape;
import org.jbox2d.collision.shapes.PolygonShape;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.Fixture;

/** The outlines of the Rigidbodies' colliders. */
final class BodyOccluders implements Occluders {
    private static final int CIRCLE_SIDES = 16;

    private final List<Rigidbody> bodies;

    BodyOccluders(List<Rigidbody> bodies) {
        this.bodies = bodies;
    }

    @Override
    public void forEachIn(double[] box, Visitor visitor) {
        for (Rigidbody owner : bodies) {
            Body body = owner.body();
            if (body == null || !body.isActive()) continue;
            for (Fixture fixture = body.getFixtureList(); fixture != null; fixture = fixture.getNext()) {
                var bounds = fixture.getAABB(0);
                boolean near = bounds.upperBound.x >= box[0]
                        && bounds.upperBound.y >= box[1]
                        && bounds.lowerBound.x <= box[2]
                        && bounds.lowerBound.y <= box[3];
                if (near && !fixture.isSensor()) visitor.visit(owner.entity, outline(body, fixture));
            }
        }
    }

    private static double[] outline(Body body, Fixture fixture) {
        if (fixture.getShape() instanceof PolygonShape polygon) {
            double[] points = new double[2 * polygon.getVertexCount()];
            for (int i = 0; i < polygon.getVertexCount(); i++) {
                Vec2 point = body.getWorldPoint(polygon.getVertex(i));
                points[2 * i] = point.x;
                points[2 * i + 1] = point.y;
            }
            return points;
        }
        Vec2 centre = body.getWorldPoint(((CircleShape) fixture.getShape()).m_p);
        double[] points = new double[2 * CIRCLE_SIDES];
        for (int i = 0; i < CIRCLE_SIDES; i++) {
            points[2 * i] = centre.x + fixture.getShape().getRadius() * Elementary.cos(2 * Math.PI * i / CIRCLE_SIDES);
            points[2 * i + 1] =
                    centre.y + fixture.getShape().getRadius() * Elementary.sin(2 * Math.PI * i / CIRCLE_SIDES);
        }
        return points;
    }
}
