package dev.moonbrew.testkit;

import dev.moonbrew.engine.json.Json;
import dev.moonbrew.host.EngineEdition;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * How a test starts a game. Begin from {@link #defaults}; each method gives a changed copy.
 *
 * @param seed null for the game's own default
 * @param wasm whether to run the WebAssembly build
 * @param interpret whether to leave all Lua to the interpreter
 * @param live whether the game plays in real time, in a page of its own, and takes real key presses
 * @param saves the stored saves to start with, as {@link GameDriver#saves} gives them
 */
public record StartOptions(
        @Nullable Long seed,
        boolean wasm,
        boolean interpret,
        boolean live,
        Map<String, String> saves,
        EngineEdition edition) {
    /** On the whole engine. */
    public StartOptions(@Nullable Long seed, boolean wasm, boolean interpret, boolean live, Map<String, String> saves) {
        this(seed, wasm, interpret, live, saves, EngineEdition.WHOLE);
    }

    /** Headless, with the target and tier of the system properties {@code moonbrew.target} and {@code moonbrew.interpret}. */
    public static StartOptions defaults() {
        return new StartOptions(
                null,
                "wasm".equals(System.getProperty("moonbrew.target")),
                Boolean.getBoolean("moonbrew.interpret"),
                false,
                Map.of());
    }

    public StartOptions seed(long value) {
        return new StartOptions(value, wasm, interpret, live, saves, edition);
    }

    public StartOptions wasm(boolean on) {
        return new StartOptions(seed, on, interpret, live, saves, edition);
    }

    public StartOptions interpret(boolean on) {
        return new StartOptions(seed, wasm, on, live, saves, edition);
    }

    public StartOptions live(boolean on) {
        return new StartOptions(seed, wasm, interpret, on, saves, edition);
    }

    public StartOptions saves(Map<String, String> stored) {
        return new StartOptions(seed, wasm, interpret, live, Map.copyOf(stored), edition);
    }

    /** "js" or "wasm". */
    public String target() {
        return wasm ? "wasm" : "js";
    }

    Json savesJson() {
        Json stored = Json.object();
        new TreeMap<>(saves).forEach(stored::put);
        return stored;
    }

    /** The options of {@code Moonbrew.start}. */
    Json toJson() {
        Json options = Json.object()
                .put("target", target())
                .put("interpret", interpret)
                .put("headless", !live);
        if (live) options.put("focus", true);
        if (!edition.equals(EngineEdition.WHOLE)) options.put("edition", edition.file());
        if (seed != null) options.put("seed", Long.toUnsignedString(seed));
        return live && saves.isEmpty() ? options : options.put("saves", savesJson());
    }

    /** Plays on a smaller engine, such as the one that the game is {@linkplain EngineEdition#shippedWith shipped with}. */
    public StartOptions edition(EngineEdition engine) {
        return new StartOptions(seed, wasm, interpret, live, saves, engine);
    }
}
