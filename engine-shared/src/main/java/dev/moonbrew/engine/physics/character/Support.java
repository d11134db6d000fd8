package dev.moonbrew.engine.physics.character;

import dev.moonbrew.engine.world.Entity;

/** What an obstacle belongs to: something that can move, and so carry a character. */
public interface Support {
    /** What a contact names. */
    Entity entity();

    /** Writes its x, y and its turn in radians; false if it has gone. */
    boolean locate(double[] out);

    /** Whether it is a body that the solver moves, which a character pushes and is never crushed by. */
    default boolean yields() {
        return false;
    }

    /** For one that yields: a character walks into it at that speed along x. */
    default void push(double speed) {}
}
