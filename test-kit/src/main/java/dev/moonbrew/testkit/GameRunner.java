package dev.moonbrew.testkit;

import dev.moonbrew.host.GameFolder;

/** A program that has the engine loaded: a browser, or Node. */
interface GameRunner extends AutoCloseable {
    /** @throws StartFailure if the game cannot start */
    GameDriver start(GameFolder folder, StartOptions options);

    /** False once the program has crashed or been closed. */
    boolean alive();

    @Override
    void close();
}
