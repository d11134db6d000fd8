package dev.moonbrew.engine.draw;

import dev.moonbrew.engine.asset.Region;

/** Where a script's draw goes: among the world's sprites, or on the screen. */
public interface QuadList {
    /**
     * Queues a quad, whose pose and geometry the caller then sets in {@link #quads}.
     *
     * @param color 0xRRGGBBAA
     */
    int add(Region region, int color, int sortingOrder);

    Quads quads();
}
