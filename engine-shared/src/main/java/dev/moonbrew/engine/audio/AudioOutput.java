package dev.moonbrew.engine.audio;

import dev.moonbrew.engine.asset.SoundAsset;

/** Makes heard what the {@link Mixer} decides. Nothing flows back, so sound never changes a simulation. */
public interface AudioOutput {
    /** For headless runs. */
    AudioOutput SILENT = new AudioOutput() {};

    /**
     * Replaces what the channel plays.
     *
     * @param channel 0 to {@link Mixer#MUSIC}
     * @param gain of this playback alone, 0 to 1
     * @param pitch playback speed, 1 being natural
     * @param pan -1 (left) to 1 (right)
     */
    default void play(int channel, SoundAsset sound, boolean loop, double gain, double pitch, double pan) {}

    /** Replaces the music, with a cross-fade of that many seconds. A loop goes back to {@code loopStart} seconds. */
    default void playMusic(SoundAsset sound, boolean loop, double fadeSeconds, double loopStart) {
        play(Mixer.MUSIC, sound, loop, 1, 1, 0);
    }

    /** Moves the sound that a channel is playing. */
    default void setPan(int channel, double pan) {}

    default void halt(int channel) {}

    /** Sets the channel's own gain, 0 to 1, which outlasts its sounds. */
    default void setGain(int channel, double gain) {}

    default void preload(SoundAsset sound) {}

    /** Drops the decoded copy. A channel that is playing it plays on. */
    default void forget(SoundAsset sound) {}

    /** Halts every channel and restores every gain, for a game that starts afresh. */
    default void reset() {}
}
