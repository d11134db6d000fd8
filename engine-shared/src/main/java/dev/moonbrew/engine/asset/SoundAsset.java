package dev.moonbrew.engine.asset;

/** A sound clip. Its bytes are fetched when it first plays; the simulation needs only its length. */
public final class SoundAsset extends Asset {
    private double seconds;

    SoundAsset(String path) {
        super(path);
    }

    /** The clip's length, or 0 if its header could not be read. */
    public double seconds() {
        return seconds;
    }

    void setSeconds(double seconds) {
        this.seconds = Double.isNaN(seconds) ? 0 : seconds;
        markReplaced();
    }
}
