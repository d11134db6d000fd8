package dev.moonbrew.engine;

/** The language that a game's own component types are written in. */
public interface ScriptHost {
    /** Runs the game's scripts and registers their types, before the first scene is built. */
    void load();

    /**
     * Puts in place the types that a scene in this subfolder of {@code scenes/} prefers.
     *
     * @throws GameError when that would swap the type of a component that outlives the change
     */
    default void selectTypes(String sceneFolder) {}
}
