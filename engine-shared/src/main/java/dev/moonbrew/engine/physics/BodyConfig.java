package dev.moonbrew.engine.physics;

import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.math.Floats;
import java.util.ArrayList;
import java.util.List;
import org.jbox2d.collision.shapes.CircleShape;
import org.jbox2d.collision.shapes.PolygonShape;
import org.jbox2d.collision.shapes.Shape;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.BodyDef;
import org.jbox2d.dynamics.BodyType;
import org.jbox2d.dynamics.Fixture;
import org.jbox2d.dynamics.FixtureDef;
import org.jbox2d.dynamics.contacts.ContactEdge;
import org.jspecify.annotations.Nullable;

/** The fields of a Rigidbody, and the body that they describe. All but the type are read at its start, and again after a tool's edit. */
final class BodyConfig {
    static final double MIN_SIZE = 0.001;
    static final double MAX_SIZE = 1e6;

    double x;
    double y;
    double rotation;
    String bodyType = "dynamic";
    boolean precise = true;
    boolean fixedRotation;
    boolean oneWay;
    double gravityScale = 1;
    double density = 1;
    double angularFriction = Floats.round(0.3);
    double linearFriction;
    double friction = Floats.round(0.3);
    double bounciness = Floats.round(0.3);
    boolean hasCollider = true;
    boolean hasTrigger = true;
    String colliderType = "box";
    double width = 1;
    double height = 1;
    double radius = 0.5;
    float[] points = {};
    String triggerType = "box";
    double triggerWidth = 1;
    double triggerHeight = 1;
    double triggerRadius = 0.5;
    int layer = 1;
    int mask = Integer.MAX_VALUE;

    /** Throws for fields that are each fine but do not fit together. */
    void check() {
        if (hasCollider && colliderType.equals("capsule") && height < 2 * radius) {
            throw new GameError("a capsule's height must be at least twice its radius");
        }
        if (hasCollider && colliderType.equals("polygon") && !enclosesArea(corners())) {
            throw new GameError("a polygon needs 3 to 8 collider_points that are not all on one line");
        }
    }

    /** Whether the largest shape's moment of inertia is safely within a float. */
    boolean massFits() {
        double size = extent();
        return density * size * size * size * size < 1e34;
    }

    /** No part of any shape is farther than this from the body's origin. */
    double extent() {
        double size = Math.max(Math.max(width, height), Math.max(triggerWidth, triggerHeight));
        for (float coordinate : points) {
            size = Math.max(size, 1.5 * Math.abs(coordinate));
        }
        return Math.max(size, Math.max(radius, triggerRadius));
    }

    int layerBit() {
        return 1 << (layer - 1);
    }

    Body build(Physics physics, Rigidbody owner, BodyType type, double atX, double atY, double degrees) {
        BodyDef def = new BodyDef();
        def.type = type;
        def.position.set(Floats.round(atX), Floats.round(atY));
        def.angle = Floats.round(Math.toRadians(degrees));
        def.bullet = precise;
        def.fixedRotation = fixedRotation;
        def.gravityScale = (float) gravityScale;
        def.angularDamping = (float) angularFriction;
        def.linearDamping = (float) linearFriction;
        Body body = physics.world.createBody(def);
        addShapes(physics, owner, body);
        return body;
    }

    /** Gives a body the fields as they are now. It keeps its pose, its speed and its joints. */
    void refit(Physics physics, Rigidbody owner, Body body) {
        check();
        body.setAwake(true);
        for (ContactEdge edge = body.getContactList(); edge != null; edge = edge.next) {
            edge.other.setAwake(true);
        }
        while (body.getFixtureList() != null) {
            body.destroyFixture(body.getFixtureList());
        }
        body.setBullet(precise);
        body.setFixedRotation(fixedRotation);
        if (fixedRotation) {
            body.setAngularVelocity(0);
        }
        body.setAngularDamping((float) angularFriction);
        body.setLinearDamping((float) linearFriction);
        addShapes(physics, owner, body);
    }

    private void addShapes(Physics physics, Rigidbody owner, Body body) {
        if (hasCollider) {
            addCollider(physics, body, new Collider(owner, false));
        }
        if (hasTrigger && triggerType.equals("circle")) {
            add(body, circle(triggerRadius, 0), density, new Collider(owner, true));
        } else if (hasTrigger) {
            addBox(physics, body, triggerWidth, triggerHeight, new Collider(owner, true));
        }
        if (!hasCollider && !hasTrigger) {
            addBox(physics, body, width, height, null);
        }
    }

    static PolygonShape box(double boxWidth, double boxHeight) {
        PolygonShape box = new PolygonShape();
        box.setAsBox((float) boxWidth / 2, (float) boxHeight / 2);
        return box;
    }

    static CircleShape circle(double circleRadius, double offsetY) {
        CircleShape circle = new CircleShape();
        circle.m_radius = (float) circleRadius;
        circle.m_p.y = (float) offsetY;
        return circle;
    }

    private void addCollider(Physics physics, Body body, Collider collider) {
        collider.oneWay = oneWay;
        double waist = height - 2 * radius;
        if (colliderType.equals("box")) {
            addBox(physics, body, width, height, collider);
        } else if (colliderType.equals("polygon")) {
            Vec2[] corners = corners();
            PolygonShape polygon = new PolygonShape();
            polygon.set(corners, corners.length);
            add(body, polygon, density, collider);
        } else if (colliderType.equals("circle") || waist < MIN_SIZE) {
            add(body, circle(radius, 0), density, collider);
        } else {
            // Half of each end's disc lies inside the waist, so at half density the mass comes out exact.
            collider.compound = true;
            addBox(physics, body, 2 * radius, waist, collider);
            add(body, circle(radius, -waist / 2), density / 2, collider);
            add(body, circle(radius, waist / 2), density / 2, collider);
        }
    }

    private void addBox(Physics physics, Body body, double boxWidth, double boxHeight, @Nullable Collider collider) {
        physics.boxes.share(add(body, box(boxWidth, boxHeight), density, collider), boxWidth, boxHeight);
    }

    private Fixture add(Body body, Shape shape, double shapeDensity, @Nullable Collider collider) {
        FixtureDef def = new FixtureDef();
        def.shape = shape;
        def.density = (float) shapeDensity;
        def.friction = (float) friction;
        def.restitution = (float) bounciness;
        def.isSensor = collider == null || collider.trigger;
        def.filter.categoryBits = layerBit();
        def.filter.maskBits = collider == null ? 0 : mask;
        def.userData = collider;
        return body.createFixture(def);
    }

    /** Without near duplicates, which JBox2D's hull cannot take. */
    private Vec2[] corners() {
        List<Vec2> corners = new ArrayList<>();
        for (int i = 0; i < points.length; i += 2) {
            Vec2 corner = new Vec2(points[i], points[i + 1]);
            corners.removeIf(other -> other.sub(corner).length() < MIN_SIZE);
            corners.add(corner);
        }
        return corners.toArray(new Vec2[0]);
    }

    static boolean enclosesArea(Vec2[] corners) {
        for (int i = 2; i < corners.length; i++) {
            if (Math.abs(Vec2.cross(corners[1].sub(corners[0]), corners[i].sub(corners[0]))) > MIN_SIZE * MIN_SIZE) {
                return true;
            }
        }
        return false;
    }
}
