package dev.moonbrew.engine.kinds;

import org.jspecify.annotations.Nullable;

/** The name of a behaviour. A game has one of these for each name, shared by all its entities. */
public final class Kind {
    public final String name;

    /** Two static entities never collide. */
    public final boolean isStatic;

    /** Built-in kinds do nothing. */
    public final boolean builtIn;

    /** The script host's prepared form of the name. */
    public @Nullable Object key;

    /** Whether its entities look for new overlaps in this tick. */
    boolean seeksOverlaps;

    Kind(String name) {
        this.name = name;
        isStatic = name.equals("static");
        builtIn = isStatic || name.equals("camera") || name.equals("light");
    }
}
