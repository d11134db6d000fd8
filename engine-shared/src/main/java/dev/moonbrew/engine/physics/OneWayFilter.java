package dev.moonbrew.engine.physics;

import org.jbox2d.collision.WorldManifold;
import org.jbox2d.collision.shapes.CircleShape;
import org.jbox2d.collision.shapes.EdgeShape;
import org.jbox2d.collision.shapes.PolygonShape;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.BodyType;
import org.jbox2d.dynamics.Fixture;
import org.jbox2d.dynamics.contacts.Contact;

/** Decides which contacts are passed through: the back of a tile's outline, and a one-way body from below or aside. */
final class OneWayFilter {
    /** The cosine of the steepest slope that counts as a top. */
    static final double TOP_COSINE = 0.5;

    /** How deep a body at rest may sit in a one-way one, and still be on top of it. */
    private static final double REST_DEPTH = 0.03;

    private static final double REST_SPEED = 0.1;

    private final int up;
    private final double stepSeconds;
    private final WorldManifold manifold = new WorldManifold();

    OneWayFilter(int up, double stepSeconds) {
        this.up = up;
        this.stepSeconds = stepSeconds;
    }

    /** JBox2D always makes an edge the first fixture of its contact. */
    static boolean isBehindEdge(Contact contact) {
        Fixture first = contact.m_fixtureA;
        Collider collider = first.m_shape instanceof EdgeShape ? Collider.of(first) : null;
        Vec2 centre = contact.m_fixtureB.m_body.m_sweep.c;
        return collider != null && !collider.faces(first, centre.x, centre.y);
    }

    boolean isOpen(Contact contact) {
        return isBehindEdge(contact)
                || passes(contact, contact.m_fixtureA, contact.m_fixtureB, 1)
                || passes(contact, contact.m_fixtureB, contact.m_fixtureA, -1);
    }

    private boolean passes(Contact contact, Fixture platform, Fixture other, int normalSign) {
        Collider collider = Collider.of(platform);
        // A one-way body that moves freely must still stand on the ground.
        if (collider == null || !collider.oneWay || other.getBody().getType() != BodyType.DYNAMIC) {
            return false;
        }
        contact.getWorldManifold(manifold);
        Vec2 normal = manifold.normal.mul(normalSign);
        double closing = Vec2.dot(
                normal,
                platform.getBody().getLinearVelocity().sub(other.getBody().getLinearVelocity()));
        double top = collider.body == null ? reach(platform, normal) : reach(platform.getBody(), normal);
        double depth = top + reach(other.getBody(), normal.negate());
        return normal.y * up < TOP_COSINE
                || closing < -REST_SPEED
                || depth > REST_DEPTH + Math.max(0, closing) * stepSeconds;
    }

    /** How far along a direction the body's colliders extend. */
    private static double reach(Body body, Vec2 direction) {
        double farthest = Double.NEGATIVE_INFINITY;
        for (Fixture fixture = body.getFixtureList(); fixture != null; fixture = fixture.getNext()) {
            if (!fixture.isSensor()) {
                farthest = Math.max(farthest, reach(fixture, direction));
            }
        }
        return farthest;
    }

    private static double reach(Fixture fixture, Vec2 direction) {
        Body body = fixture.getBody();
        if (fixture.getShape() instanceof CircleShape circle) {
            return Vec2.dot(body.getWorldPoint(circle.m_p), direction) + circle.m_radius;
        }
        if (fixture.getShape() instanceof EdgeShape edge) {
            return Math.max(
                    Vec2.dot(body.getWorldPoint(edge.m_vertex1), direction),
                    Vec2.dot(body.getWorldPoint(edge.m_vertex2), direction));
        }
        PolygonShape polygon = (PolygonShape) fixture.getShape();
        double farthest = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < polygon.m_count; i++) {
            farthest = Math.max(farthest, Vec2.dot(body.getWorldPoint(polygon.m_vertices[i]), direction));
        }
        return farthest;
    }
}
