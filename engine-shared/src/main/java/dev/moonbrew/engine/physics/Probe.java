package dev.moonbrew.engine.physics;

import java.util.ArrayList;
import java.util.List;
import org.jbox2d.collision.AABB;
import org.jbox2d.collision.Distance.SimplexCache;
import org.jbox2d.collision.DistanceInput;
import org.jbox2d.collision.DistanceOutput;
import org.jbox2d.collision.shapes.CircleShape;
import org.jbox2d.collision.shapes.PolygonShape;
import org.jbox2d.collision.shapes.Shape;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.Fixture;
import org.jspecify.annotations.Nullable;

/**
 * An upright convex shape that is not in the world, measured against and swept toward those that are. Distances are
 * between true surfaces, without the skin that JBox2D gives polygons.
 */
final class Probe {
    /** Nearer than this is touching. */
    static final double TOUCH = 1e-4;

    private static final int MAX_ADVANCES = 30;

    /** After {@link #gap} or {@link #sweep}: the nearest point on the fixture, and the normal there. */
    final Vec2 point = new Vec2();

    final Vec2 normal = new Vec2();

    private final Physics physics;
    private final double halfWidth;
    private final double halfHeight;
    private final double radius;

    /** What measuring takes. It is some fifty objects, so all the probes of a world share one. */
    static final class Workspace {
        private final DistanceInput input = new DistanceInput();
        private final DistanceOutput output = new DistanceOutput();
        private final SimplexCache cache = new SimplexCache();
        private final PolygonShape box = new PolygonShape();
        private @Nullable Probe user;

        private Workspace readyFor(Probe probe) {
            if (user != probe) {
                user = probe;
                box.setAsBox((float) probe.halfWidth, (float) probe.halfHeight);
                input.proxyB.set(box, 0);
                input.transformB.setIdentity();
            }
            return this;
        }
    }

    /** A box with that rounding added all round: with no width it is a capsule, and with no size a circle. */
    Probe(Physics physics, double halfWidth, double halfHeight, double radius) {
        this.physics = physics;
        this.halfWidth = halfWidth;
        this.halfHeight = halfHeight;
        this.radius = radius;
    }

    /** The fixtures that it might meet on its way from a point, with every map there made ready. */
    List<Fixture> candidates(double x, double y, double dx, double dy) {
        double reachX = halfWidth + radius;
        double reachY = halfHeight + radius;
        AABB box = new AABB(
                new Vec2((float) (x + Math.min(0, dx) - reachX), (float) (y + Math.min(0, dy) - reachY)),
                new Vec2((float) (x + Math.max(0, dx) + reachX), (float) (y + Math.max(0, dy) + reachY)));
        physics.prepare(box.lowerBound.x, box.lowerBound.y, box.upperBound.x, box.upperBound.y);
        List<Fixture> found = new ArrayList<>();
        physics.world.queryAABB(
                fixture -> {
                    Collider collider = Collider.of(fixture);
                    if (collider != null && collider.present()) {
                        found.add(fixture);
                    }
                    return true;
                },
                box);
        return found;
    }

    /** The space between it, at that point, and the fixture: zero or less when they overlap. */
    double gap(Fixture fixture, double x, double y) {
        Shape shape = fixture.getShape();
        Workspace work = physics.probing.readyFor(this);
        DistanceInput input = work.input;
        DistanceOutput output = work.output;
        input.proxyA.set(shape, 0);
        input.transformA.set(fixture.getBody().getTransform());
        // Measured around the probe, where floats are finest.
        input.transformA.p.set((float) (input.transformA.p.x - x), (float) (input.transformA.p.y - y));
        work.cache.count = 0;
        physics.world.getPool().getDistance().distance(output, work.cache, input);
        float rounding = shape instanceof CircleShape ? shape.m_radius : 0;
        normal.set(output.pointB).subLocal(output.pointA);
        if (output.distance < TOUCH / 10) {
            normal.setZero();
        }
        normal.normalize();
        point.set((float) (x + output.pointA.x + normal.x * rounding), (float)
                (y + output.pointA.y + normal.y * rounding));
        return output.distance - rounding - radius;
    }

    /**
     * How far it can go along a unit direction before it is within {@code margin} of the fixture; infinite when that is
     * past {@code limit}. A shape that it starts deep inside, or is leaving, does not stop it.
     */
    double sweep(Fixture fixture, double x, double y, Vec2 direction, double limit, double margin) {
        Collider collider = Collider.of(fixture);
        if (collider != null && collider.isEdge() && !collider.faces(fixture, x, y)) {
            return Double.POSITIVE_INFINITY;
        }
        // Between convex shapes, moving by the gap over the closing rate can never overshoot.
        double travelled = 0;
        Vec2 lastNormal = new Vec2();
        for (int i = 0; i < MAX_ADVANCES && travelled <= limit; i++) {
            double gap = gap(fixture, x + direction.x * travelled, y + direction.y * travelled) - margin;
            if (normal.lengthSquared() == 0) {
                normal.set(lastNormal);
            }
            double closing = -Vec2.dot(normal, direction);
            if (closing < TOUCH * 10) {
                break;
            }
            if (gap < TOUCH) {
                return travelled;
            }
            travelled += gap / closing;
            lastNormal.set(normal);
        }
        return Double.POSITIVE_INFINITY;
    }
}
