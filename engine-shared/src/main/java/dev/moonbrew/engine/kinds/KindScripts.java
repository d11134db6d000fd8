package dev.moonbrew.engine.kinds;

import dev.moonbrew.engine.json.Json;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The language that a game's kinds are written in. Every callback is optional, and is looked up at each call. */
public interface KindScripts {
    /** The callbacks of a kind. */
    enum Hook {
        INIT,
        UPDATE,
        ON_TOUCH,
        ON_DESPAWN
    }

    /** The callbacks of the game as a whole. */
    enum GameHook {
        INIT,
        UPDATE,
        DRAW
    }

    /** The language's own copy of the list of scripted entities, which it can update with no return to the engine in between. */
    interface Mirror {
        /** New places are empty. */
        void resize(int size);

        void put(int index, @Nullable KindEntity kindEntity);

        /**
         * Updates from a place that is filled, and returns the first that it has not done. It stops at an empty place, and after an
         * update that did more than read and move entities.
         */
        int update(List<KindEntity> list, int from, int to);
    }

    /** Runs the main script; throws a {@code GameError} if that fails. */
    void runMain();

    /** The tick number has changed. */
    void beginTick(int tick);

    boolean defines(Kind kind);

    boolean handles(Kind kind, Hook hook);

    /** {@code other} is for {@link Hook#ON_TOUCH} alone. */
    void call(Hook hook, KindEntity kindEntity, @Nullable KindEntity other);

    /** The call of {@link Hook#UPDATE}, for a language that can make it more cheaply. */
    default void update(KindEntity kindEntity) {
        call(Hook.UPDATE, kindEntity, null);
    }

    default @Nullable Mirror newMirror() {
        return null;
    }

    void call(GameHook hook);

    /** A fresh, empty {@link KindEntity#state}. */
    Object newState();

    /** The entity has been given another state, or none. */
    default void stateChanged(KindEntity kindEntity) {}

    /** A state as the trace records it. */
    Json describe(Object state);
}
