package dev.moonbrew.engine;

/** Something that a build of the engine may have or leave out. */
public interface Feature {
    /** Registers its component types and parts with a game that has not started. */
    void install(Game game);
}
