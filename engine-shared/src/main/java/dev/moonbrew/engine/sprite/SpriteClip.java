package dev.moonbrew.engine.sprite;

import dev.moonbrew.engine.asset.Region;
import java.util.List;

/** A named run of frames from an animation file. */
record SpriteClip(String name, boolean loops, List<Frame> frames) {
    /** The marker is empty when the frame has no event. */
    record Frame(Region picture, int ticks, String marker) {}
}
