package dev.moonbrew.engine.grid;

import java.util.List;

/** How a cell or an entity stops what moves, from the least to the most. */
public final class Blocking {
    public static final int NONE = 0;

    /** Only from above, as seen on screen. */
    public static final int ONE_WAY = 1;

    public static final int SOLID = 2;

    private Blocking() {}

    /** What the tags {@code solid} and {@code one_way} ask for. */
    public static int ofTags(List<String> tags) {
        return tags.contains("one_way") ? ONE_WAY : tags.contains("solid") ? SOLID : NONE;
    }
}
