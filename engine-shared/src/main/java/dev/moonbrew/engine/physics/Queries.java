package dev.moonbrew.engine.physics;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.world.Entity;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.Fixture;
import org.jspecify.annotations.Nullable;

/** Rays, casts and overlaps. They see started, enabled bodies and solid tiles. */
public final class Queries {
    /** Where a ray or cast met a shape. */
    public static final class Hit {
        public final Entity entity;
        public final Vec2 point;
        public final Vec2 normal;
        public final boolean trigger;
        public final double distance;

        Hit(Collider collider, Vec2 point, Vec2 normal, double distance) {
            entity = collider.entity;
            trigger = collider.trigger;
            this.point = new Vec2(point);
            this.normal = new Vec2(normal);
            this.distance = distance;
        }
    }

    /** Longer rays are cut to this, which lets a script pass {@code math.huge}. */
    private static final double MAX_DISTANCE = 1e5;

    /** Hits this close are at one place, where a collider comes before a trigger. */
    private static final double SAME_PLACE = 1e-5;

    private Queries() {}

    /** One hit for each shape on a layer of the mask, nearest first. Shapes around the start are skipped. */
    public static List<Hit> raycast(Game game, Vec2 from, Vec2 toward, double distance, int mask, boolean triggers) {
        Physics physics = Physics.forQuery(game);
        Vec2 direction = unit(from, toward);
        List<Hit> hits = new ArrayList<>();
        if (physics == null || direction == null || !(distance > 0)) {
            return hits;
        }
        double length = Math.min(distance, MAX_DISTANCE);
        Vec2 to = from.add(direction.mul((float) length));
        if (to.sub(from).lengthSquared() == 0) {
            return hits;
        }
        physics.prepare(Math.min(from.x, to.x), Math.min(from.y, to.y), Math.max(from.x, to.x), Math.max(from.y, to.y));
        Map<Collider, Hit> nearest = new LinkedHashMap<>();
        physics.world.raycast(
                (fixture, point, normal, fraction) -> {
                    Collider collider = Collider.of(fixture);
                    if (collider != null
                            && collider.present()
                            && (triggers || !collider.trigger)
                            && (fixture.getFilterData().categoryBits & mask) != 0
                            && isSeenFrom(from, collider, fixture)) {
                        Hit known = nearest.get(collider);
                        if (known == null || fraction * length < known.distance) {
                            nearest.put(collider, new Hit(collider, point, normal, fraction * length));
                        }
                    }
                    return 1;
                },
                from,
                to);
        hits.addAll(nearest.values());
        hits.sort((a, b) -> Double.compare(rank(a), rank(b)));
        return hits;
    }

    /** The first collider that a moving circle meets, or null. */
    public static @Nullable Hit circleCast(Game game, Vec2 from, double radius, Vec2 toward, double distance) {
        checkSize("the radius", radius);
        if (!(distance >= 0)) {
            throw new GameError("the distance must be 0 or more, not " + distance);
        }
        Physics physics = Physics.forQuery(game);
        Vec2 direction = unit(from, toward);
        if (physics == null || direction == null) {
            return null;
        }
        double length = Math.min(distance, MAX_DISTANCE);
        Probe probe = new Probe(physics, 0, 0, radius);
        Hit nearest = null;
        for (Fixture fixture : probe.candidates(from.x, from.y, direction.x * length, direction.y * length)) {
            double travel = fixture.isSensor()
                    ? Double.POSITIVE_INFINITY
                    : probe.sweep(fixture, from.x, from.y, direction, length, 0);
            if (travel <= length && (nearest == null || travel < nearest.distance)) {
                nearest = new Hit(Objects.requireNonNull(Collider.of(fixture)), probe.point, probe.normal, travel);
            }
        }
        return nearest;
    }

    public static List<Entity> overlapCircle(Game game, Vec2 centre, double radius, boolean triggers) {
        checkSize("the radius", radius);
        Physics physics = required(game);
        return overlap(physics, new Probe(physics, 0, 0, radius), centre, triggers);
    }

    public static List<Entity> overlapBox(Game game, Vec2 centre, double width, double height, boolean triggers) {
        checkSize("the width", width);
        checkSize("the height", height);
        Physics physics = required(game);
        return overlap(physics, new Probe(physics, width / 2, height / 2, 0), centre, triggers);
    }

    static void checkSize(String what, double size) {
        if (!(size > 0 && size <= BodyConfig.MAX_SIZE)) {
            throw new GameError(what + " must be above 0 and at most 1e6, not " + size);
        }
    }

    /** Distinct entities, by rising uid. */
    private static List<Entity> overlap(Physics physics, Probe probe, Vec2 centre, boolean triggers) {
        Physics.vector("the centre", centre.x, centre.y);
        Set<Entity> found = new TreeSet<>(Entity::compareUids);
        for (Fixture fixture : probe.candidates(centre.x, centre.y, 0, 0)) {
            if ((triggers || !fixture.isSensor()) && probe.gap(fixture, centre.x, centre.y) < Probe.TOUCH / 10) {
                found.add(Objects.requireNonNull(Collider.of(fixture)).entity);
            }
        }
        for (TileColliders map : physics.maps) {
            if (map.isSolidAt(centre.x, centre.y)) {
                found.add(map.grid.anchor.entity());
            }
        }
        return new ArrayList<>(found);
    }

    private static boolean isSeenFrom(Vec2 from, Collider collider, Fixture fixture) {
        if (collider.isEdge()) {
            return collider.faces(fixture, from.x, from.y);
        }
        for (Fixture piece = fixture.getBody().getFixtureList();
                collider.compound && piece != null;
                piece = piece.getNext()) {
            if (Collider.of(piece) == collider && piece.testPoint(from)) {
                return false;
            }
        }
        return true;
    }

    private static double rank(Hit hit) {
        return hit.trigger ? hit.distance + SAME_PLACE : hit.distance;
    }

    private static @Nullable Vec2 unit(Vec2 from, Vec2 direction) {
        Physics.vector("the start", from.x, from.y);
        Physics.vector("the direction", direction.x, direction.y);
        double length = Math.sqrt((double) direction.x * direction.x + (double) direction.y * direction.y);
        return length == 0 ? null : new Vec2((float) (direction.x / length), (float) (direction.y / length));
    }

    private static Physics required(Game game) {
        Physics physics = Physics.forQuery(game);
        if (physics == null) {
            throw new GameError(
                    "there is no physics world yet: it begins with the first started body or solid tile map");
        }
        return physics;
    }
}
