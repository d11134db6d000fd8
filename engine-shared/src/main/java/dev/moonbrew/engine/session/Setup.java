package dev.moonbrew.engine.session;

import dev.moonbrew.engine.json.Json;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All but the files and the input that decides how a run goes. */
public final class Setup {
    /** Unsigned. Null leaves it to the game's manifest. */
    public @Nullable Long seed;

    /** The seed when neither this setup, an earlier run nor the manifest has one. */
    public long fallbackSeed;

    /** Replaces the manifest's first scene. */
    public @Nullable String scene;

    /** Replaces the manifest's invariants. */
    public @Nullable List<String> invariants;

    /** Stored saves to begin with, by storage key. The run then keeps its saves in memory. */
    public @Nullable Json storage;

    /** Saves to begin with, by name, as a scenario gives them. */
    public @Nullable Json saves;

    /** Whether replies carry the trace. */
    public boolean trace;

    /** Hears what the start publishes. */
    @Nullable
    public EventTap tap;

    /** Reads the parameters of {@code reset}. */
    public static Setup read(Json request) {
        Setup setup = new Setup();
        for (String key : request.keys()) {
            Json value = request.require(key);
            switch (key) {
                case "seed" -> setup.seed = value.asUnsigned();
                case "scene" -> setup.scene = value.asString();
                case "invariants" -> setup.invariants = Arguments.strings(value, 256);
                case "trace" -> setup.trace = value.asBoolean();
                case "saves" -> {
                    value.keys();
                    setup.saves = value;
                }
                case "storage" -> {
                    for (Json text : value.members().values()) text.asString();
                    setup.storage = value;
                }
                default -> {}
            }
        }
        return setup;
    }

    /** The same run again, whatever has been saved since. */
    Setup fixed(long chosenSeed, Json storedAtStart) {
        Setup copy = new Setup();
        copy.seed = chosenSeed;
        copy.scene = scene;
        copy.invariants = invariants;
        copy.storage = storedAtStart;
        copy.trace = trace;
        return copy;
    }
}
