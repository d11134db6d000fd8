package dev.moonbrew.engine.session;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.Platform;
import dev.moonbrew.engine.Storage;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.state.ScriptSlots;
import dev.moonbrew.engine.state.StateNode;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** What a {@link Session} needs from around the simulation: a script language and a picture. */
public interface Backend {
    /** The scripts of one run. */
    interface Scripts {
        /** Runs the scripts and builds the first scene. */
        void start();

        /** Runs work that may enter scripts, under the tick limit. Past the limit, the game has failed. */
        void limited(Runnable work);

        /** Whether the tick limit is what stopped the game. */
        boolean overLimit();

        /**
         * Swaps in these script files, all or none, and returns how many live instances follow them.
         *
         * @throws ReloadRefused with nothing changed
         */
        int reload(List<String> paths);

        /** Writes the scripts' own values as state. Each look takes a new one. */
        default BiConsumer<StateNode, Object> stateWriter() {
            return (state, value) -> {};
        }

        default ScriptSlots slots() {
            return ScriptSlots.NONE;
        }
    }

    /** Makes the games. */
    GameFactory games();

    /** Gives a game that has read its settings the scripts that will run it. */
    Scripts attach(Game game);

    /** The surroundings of a run whose saves live in that storage. */
    Platform platform(Storage storage);

    /** Draws the game at that size, and gives the PNG in base64. */
    void screenshot(Run run, int width, int height, Consumer<String> png);

    /** Describes the script API for {@code describe}. */
    Json scriptApi();

    /** A run is about to begin. */
    default void starting() {}

    /** A run has begun, at frame 0. */
    default void started(Game game) {}
}
