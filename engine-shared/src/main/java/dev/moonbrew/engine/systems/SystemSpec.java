package dev.moonbrew.engine.systems;

import java.util.List;
import java.util.function.Consumer;

/**
 * A system as it was declared.
 *
 * @param after the systems and units that must run before it
 * @param params what {@code run} is given, until other parameters are set
 * @param whilePaused whether it runs through a pause and a freeze too
 */
public record SystemSpec(String name, List<String> after, Object params, boolean whilePaused, Consumer<Object> run) {}
