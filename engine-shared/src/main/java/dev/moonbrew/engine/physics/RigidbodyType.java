package dev.moonbrew.engine.physics;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.component.BuiltInType;
import dev.moonbrew.engine.component.Property;
import java.util.function.ObjDoubleConsumer;
import java.util.function.ToDoubleFunction;

/** Declares the fields of {@link Rigidbody} and their domains. */
public final class RigidbodyType {
    private static final double MAX = Physics.MAX_MAGNITUDE;

    private final BuiltInType<Rigidbody> type;

    private RigidbodyType(Game game) {
        type = new BuiltInType<>(
                Rigidbody.NAME, Rigidbody.class, (self, entity, key) -> new Rigidbody(self, entity, key, game));
    }

    public static BuiltInType<Rigidbody> of(Game game) {
        RigidbodyType fields = new RigidbodyType(game);
        fields.declareMotion();
        fields.declareShapes();
        return fields.type;
    }

    private void declareMotion() {
        number("x", "Starting world position.", c -> c.x, (c, v) -> c.x = v).range(-MAX, MAX);
        number("y", "Starting world position.", c -> c.y, (c, v) -> c.y = v).range(-MAX, MAX);
        number("rotation", "Starting degrees, clockwise.", c -> c.rotation, (c, v) -> c.rotation = v);
        type.text(
                        "body_type",
                        "\"dynamic\", \"static\" or \"kinematic\". It may change at any time.",
                        b -> b.config.bodyType,
                        (b, v) -> b.config.bodyType = v)
                .oneOf("dynamic", "static", "kinematic");
        type.flag(
                "precise",
                "Never passes through other moving bodies.",
                b -> b.config.precise,
                (b, v) -> b.config.precise = v);
        type.flag(
                "fixed_rotation",
                "Collisions never turn it.",
                b -> b.config.fixedRotation,
                (b, v) -> b.config.fixedRotation = v);
        type.flag(
                "one_way",
                "Solid only to what lands on it from above.",
                b -> b.config.oneWay,
                (b, v) -> b.config.oneWay = v);
        number("gravity_scale", "Multiplies gravity.", c -> c.gravityScale, (c, v) -> c.gravityScale = v)
                .range(-MAX, MAX);
        number("density", "Mass for each square unit of collider and trigger.", c -> c.density, (c, v) -> c.density = v)
                .atLeast(0);
        number("angular_friction", "Damps turning.", c -> c.angularFriction, (c, v) -> c.angularFriction = v)
                .range(0, MAX);
        number("linear_friction", "Damps movement.", c -> c.linearFriction, (c, v) -> c.linearFriction = v)
                .range(0, MAX);
        number("friction", "Grip on other colliders.", c -> c.friction, (c, v) -> c.friction = v)
                .range(0, MAX);
        number("bounciness", "The share of speed kept in a bounce.", c -> c.bounciness, (c, v) -> c.bounciness = v)
                .range(0, MAX);
    }

    private void declareShapes() {
        type.flag(
                "has_collider", "Whether it is solid.", b -> b.config.hasCollider, (b, v) -> b.config.hasCollider = v);
        type.text(
                        "collider_type",
                        "\"box\", \"circle\", \"capsule\" or \"polygon\".",
                        b -> b.config.colliderType,
                        (b, v) -> b.config.colliderType = v)
                .oneOf("box", "circle", "capsule", "polygon");
        size("width", "Of a box collider.", c -> c.width, (c, v) -> c.width = v);
        size("height", "Of a box or a whole capsule.", c -> c.height, (c, v) -> c.height = v);
        size("radius", "Of a circle or capsule.", c -> c.radius, (c, v) -> c.radius = v);
        type.numbers(
                        "collider_points",
                        "3 to 8 local x, y pairs; a polygon is their convex hull.",
                        b -> b.config.points,
                        RigidbodyType::setPoints)
                .range(-BodyConfig.MAX_SIZE, BodyConfig.MAX_SIZE);
        type.flag(
                "has_trigger",
                "Whether it senses other triggers.",
                b -> b.config.hasTrigger,
                (b, v) -> b.config.hasTrigger = v);
        type.text(
                        "trigger_type",
                        "\"box\" or \"circle\".",
                        b -> b.config.triggerType,
                        (b, v) -> b.config.triggerType = v)
                .oneOf("box", "circle");
        size("trigger_width", "Of a box trigger.", c -> c.triggerWidth, (c, v) -> c.triggerWidth = v);
        size("trigger_height", "Of a box trigger.", c -> c.triggerHeight, (c, v) -> c.triggerHeight = v);
        size("trigger_radius", "Of a circle trigger.", c -> c.triggerRadius, (c, v) -> c.triggerRadius = v);
        type.integer("collision_layer", "1 to 31.", b -> b.config.layer, (b, v) -> b.config.layer = v)
                .range(1, 31);
        type.integer(
                        "collision_mask",
                        "Bit n - 1 accepts layer n. Both bodies must accept.",
                        b -> b.config.mask,
                        (b, v) -> b.config.mask = v)
                .atLeast(0);
    }

    private static void setPoints(Rigidbody body, float[] points) {
        if (points.length != 0 && (points.length % 2 != 0 || points.length < 6 || points.length > 16)) {
            throw new GameError("Rigidbody.collider_points must be 3 to 8 pairs of x and y");
        }
        body.config.points = points;
    }

    private void size(String field, String doc, ToDoubleFunction<BodyConfig> get, ObjDoubleConsumer<BodyConfig> set) {
        number(field, doc, get, set).range(BodyConfig.MIN_SIZE, BodyConfig.MAX_SIZE);
    }

    private Property number(
            String field, String doc, ToDoubleFunction<BodyConfig> get, ObjDoubleConsumer<BodyConfig> set) {
        return type.number(field, doc, body -> get.applyAsDouble(body.config), (body, value) -> {
            double old = get.applyAsDouble(body.config);
            set.accept(body.config, value);
            if (!body.config.massFits()) {
                set.accept(body.config, old);
                throw new GameError(
                        "Rigidbody." + field + " of " + value + " would make the body too heavy to simulate");
            }
        });
    }
}
