package dev.moonbrew.engine.physics;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.component.BuiltInType;
import dev.moonbrew.engine.math.Floats;

/** Declares the fields of {@link CharacterBody} and their domains. */
final class CharacterType {
    static final double MAX_SPEED = 1e5;

    private CharacterType() {}

    static BuiltInType<CharacterBody> of(Game game) {
        BuiltInType<CharacterBody> type = new BuiltInType<>(
                CharacterBody.NAME,
                CharacterBody.class,
                (self, entity, key) -> new CharacterBody(self, entity, key, game));
        declareShape(type);
        declareMotion(type);
        return type;
    }

    private static void declareShape(BuiltInType<CharacterBody> type) {
        type.text("shape", "\"box\" or \"capsule\".", c -> c.capsule ? "capsule" : "box", (c, v) -> {
                    c.reshaped |= c.capsule != v.equals("capsule");
                    c.capsule = v.equals("capsule");
                })
                .oneOf("box", "capsule");
        type.number("width", "In units.", c -> c.width, (c, v) -> c.width = reshape(c, c.width, v))
                .range(0.01, 1000);
        type.number(
                        "height",
                        "In units. On a floor, its feet stay where they are.",
                        c -> c.height,
                        (c, v) -> c.height = reshape(c, c.height, v))
                .range(0.01, 1000);
        type.integer("collision_layer", "1 to 31.", c -> c.layer, (c, v) -> c.layer = (int) reshape(c, c.layer, v))
                .range(1, 31);
        type.integer(
                        "collision_mask",
                        "Bit n - 1 accepts layer n. Maps and solid entities are on layer 1.",
                        c -> c.mask,
                        (c, v) -> c.mask = (int) reshape(c, c.mask, v))
                .atLeast(0);
        type.number(
                        "max_slope",
                        "The steepest floor, in degrees.",
                        c -> c.maxSlope,
                        (c, v) -> c.maxSlope = reshape(c, c.maxSlope, v))
                .range(0.5, 85);
    }

    private static void declareMotion(BuiltInType<CharacterBody> type) {
        type.number("vx", "Units a second; on a floor, along it.", c -> c.walker.vx, (c, v) -> c.walker.vx = v)
                .range(-MAX_SPEED, MAX_SPEED);
        type.number(
                        "vy",
                        "Units a second, along the world's y.",
                        c -> Floats.round(c.walker.vy),
                        (c, v) -> c.walker.vy = v)
                .range(-MAX_SPEED, MAX_SPEED);
        type.number("gravity", "Units a second squared, down the screen.", c -> c.gravity, (c, v) -> c.gravity = v)
                .range(0, MAX_SPEED);
        type.number("max_fall", "The fastest that it falls.", c -> c.maxFall, (c, v) -> c.maxFall = v)
                .range(0, MAX_SPEED);
        type.number(
                        "step_height",
                        "The highest ledge that it walks onto.",
                        c -> c.walker.stepHeight,
                        (c, v) -> c.walker.stepHeight = v)
                .range(0, 1000);
        type.number(
                        "snap",
                        "The deepest drop that it follows without leaving the floor, besides slopes.",
                        c -> c.walker.snap,
                        (c, v) -> c.walker.snap = v)
                .range(0, 1000);
        type.flag("on_floor", "Whether it stands on something.", c -> c.walker.floor != null, null);
        type.flag("on_ceiling", "Whether its last move was stopped from above.", c -> c.walker.onCeiling, null);
        type.integer(
                "on_wall",
                "-1 or 1 if its last move was stopped on the left or the right; else 0.",
                c -> c.walker.onWall,
                null);
        type.number("air_time", "Seconds since it last stood on a floor.", c -> Floats.round(c.airTime), null);
    }

    private static double reshape(CharacterBody character, double old, double value) {
        character.reshaped |= old != value;
        return value;
    }
}
