package dev.moonbrew.engine.physics;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.math.Elementary;
import java.util.Objects;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.BodyType;
import org.jbox2d.dynamics.Filter;
import org.jbox2d.dynamics.Fixture;
import org.jspecify.annotations.Nullable;

/** Moves a kinematic body at once, stopping at and sliding along the colliders that its layers accept. */
public final class CharacterMover {
    /** The space that a move leaves before what stopped it. */
    private static final double CLEARANCE = 0.005;

    /** A sweeping box is this much narrower on each side, so that it clears a floor which it stands flush on. */
    private static final double SIDE_INSET = 0.002;

    private static final int MAX_SLIDES = 5;

    private final Physics physics;
    private final Body body;
    private final BodyConfig config;
    private final Vec2 hitNormal = new Vec2();
    /** What stopped it from below, if anything has. */
    private @Nullable Fixture floor;

    private double x;
    private double y;
    private double halfWidth;
    private double halfHeight;

    private CharacterMover(Physics physics, Body body, BodyConfig config) {
        this.physics = physics;
        this.body = body;
        this.config = config;
        x = body.getPosition().x;
        y = body.getPosition().y;
    }

    /** Returns the movement that was made. */
    public static Vec2 move(Game game, Rigidbody character, Vec2 delta) {
        Physics.vector("the movement", delta.x, delta.y);
        Body body = character.require("MoveCharacter");
        character.applyChanges();
        if (body.getType() != BodyType.KINEMATIC) {
            throw new GameError("MoveCharacter needs a kinematic body, not a " + character.config.bodyType + " one");
        }
        character.followTransform();
        Vec2 start = character.position();
        CharacterMover mover = new CharacterMover(Physics.of(game), body, character.config);
        mover.measure();
        Vec2 rest = mover.ride(character, delta);
        if (character.config.colliderType.equals("box")) {
            mover.x += mover.sweepBox(rest.x, true);
            mover.y += mover.sweepBox(rest.y, false);
        } else {
            mover.slide(rest);
        }
        if (mover.floor != null) {
            character.footing =
                    new Footing(mover.floor, mover.x, mover.y, mover.y - mover.physics.up * mover.halfHeight);
        } else if (delta.y != 0) {
            character.footing = null;
        }
        character.setPosition(mover.x, mover.y);
        return new Vec2((float) (mover.x - start.x), (float) (mover.y - start.y));
    }

    /** Lifts it out of a floor that has risen, and returns what is left of the move, of which the lift may be a part. */
    private Vec2 ride(Rigidbody character, Vec2 delta) {
        Footing footing = character.footing;
        double rise = footing == null ? 0 : footing.rise(y, physics.up);
        if (footing == null || rise == 0) {
            return delta;
        }
        y += rise * physics.up;
        character.footing = footing.at(y);
        double upward = delta.y * physics.up;
        return upward <= 0 ? delta : new Vec2(delta.x, (float) (Math.max(0, upward - rise) * physics.up));
    }

    /** The upright box around the collider, centred on the body. */
    private void measure() {
        double cos = Math.abs(Elementary.cos(body.getAngle()));
        double sin = Math.abs(Elementary.sin(body.getAngle()));
        switch (config.colliderType) {
            case "box" -> {
                halfWidth = (config.width * cos + config.height * sin) / 2;
                halfHeight = (config.width * sin + config.height * cos) / 2;
            }
            case "polygon" -> {
                for (int i = 0; i < config.points.length; i += 2) {
                    halfWidth = Math.max(halfWidth, Math.abs(config.points[i]));
                    halfHeight = Math.max(halfHeight, Math.abs(config.points[i + 1]));
                }
            }
            default -> {
                halfWidth = config.radius;
                halfHeight = config.colliderType.equals("capsule") ? config.height / 2 : config.radius;
            }
        }
    }

    private double sweepBox(double wanted, boolean across) {
        if (wanted == 0) {
            return 0;
        }
        // The leading side is drawn back too, so that a wall which it already touches is still ahead of it.
        double lead = (across ? halfWidth : halfHeight) / 2;
        double side = Math.max((across ? halfHeight : halfWidth) - SIDE_INSET, 0);
        Probe probe = new Probe(physics, across ? lead : side, across ? side : lead, 0);
        float sign = wanted < 0 ? -1 : 1;
        Vec2 direction = across ? new Vec2(sign, 0) : new Vec2(0, sign);
        double free = travel(probe, direction, Math.abs(wanted) + lead + CLEARANCE, 0, lead) - lead - CLEARANCE;
        return sign * Math.max(0, Math.min(Math.abs(wanted), free));
    }

    private void slide(Vec2 delta) {
        double radius = Math.min(halfWidth, halfHeight);
        Probe probe = new Probe(physics, 0, halfHeight - radius, radius);
        Vec2 rest = new Vec2(delta);
        for (int pass = 0; pass < MAX_SLIDES && rest.length() > Probe.TOUCH / 10; pass++) {
            Vec2 direction = new Vec2(rest);
            double length = direction.normalize();
            double free = Math.min(length, travel(probe, direction, length, CLEARANCE, 0));
            x += direction.x * free;
            y += direction.y * free;
            rest = direction.mul((float) (length - free));
            rest.subLocal(hitNormal.mul(Vec2.dot(rest, hitNormal)));
            if (Vec2.dot(rest, delta) <= 0) {
                return;
            }
        }
    }

    /** The distance to the first obstacle, whose normal is kept; infinite if there is none within the limit. */
    private double travel(Probe probe, Vec2 direction, double limit, double margin, double drawnBack) {
        double nearest = Double.POSITIVE_INFINITY;
        for (Fixture fixture : probe.candidates(x, y, direction.x * limit, direction.y * limit)) {
            Filter filter = fixture.getFilterData();
            if (fixture.isSensor()
                    || fixture.getBody() == body
                    || (filter.categoryBits & config.mask) == 0
                    || (filter.maskBits & config.layerBit()) == 0) {
                continue;
            }
            boolean oneWay = Objects.requireNonNull(Collider.of(fixture)).oneWay;
            boolean startsClear = !oneWay || probe.gap(fixture, x, y) > -CLEARANCE;
            double travel = probe.sweep(fixture, x, y, direction, limit, margin);
            boolean lands = startsClear
                    && travel > drawnBack - CLEARANCE
                    && probe.normal.y * physics.up >= OneWayFilter.TOP_COSINE;
            if (travel < nearest && (!oneWay || lands)) {
                nearest = travel;
                hitNormal.set(probe.normal);
                floor = probe.normal.y * physics.up >= OneWayFilter.TOP_COSINE ? fixture : floor;
            }
        }
        return nearest;
    }
}
