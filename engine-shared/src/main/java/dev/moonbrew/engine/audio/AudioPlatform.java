package dev.moonbrew.engine.audio;

import dev.moonbrew.engine.Platform;

/** Surroundings in which sound can be heard. */
public interface AudioPlatform extends Platform {
    /** Where sound goes; the same object at every call. */
    AudioOutput audio();
}
