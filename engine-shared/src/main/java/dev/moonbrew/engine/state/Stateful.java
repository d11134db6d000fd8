package dev.moonbrew.engine.state;

/**
 * Has state that replays hold a game to. A part of a game, a component or the object in a script's userdata only has to
 * implement this to be asked.
 *
 * <p>Stored replays outlive the engine that made them. So write nothing for what a game has not used, give each value
 * its default in {@link StateNode#put(String, double, double)}, and never rename one.
 */
public interface Stateful {
    /** Must change nothing. A part is given the root, and picks a branch of its own. */
    void writeState(StateNode state);

    /** What a script's field shows when it holds this object. One that is written elsewhere gives only its name. */
    default void writeReference(StateNode state) {
        writeState(state);
    }
}
