package dev.moonbrew.engine.draw;

/**
 * Where the first of a frame's quads were before the latest tick. The GPU moves each back toward there, by the rules of
 * {@link Blend}: on the main thread that takes a sixth of a frame of sprites.
 */
public final class PoseHistory {
    /** The x of a quad that was not shown. It is more than a screen from anywhere, so nothing is blended from it. */
    public static final float NOWHERE = 1e30f;

    /** Laid out as {@link Quads#poses}, in whole blocks. */
    public float[] poses = {};

    /** How many quads have a pose here. */
    public int count;

    /** How far back this frame is: 0 at the latest tick, and 1 at the one before. */
    public double back;

    /**
     * Names what is in {@link #poses}, as {@link #latestVersion} names the frame's own. With a frame for each tick it is that of the frame
     * before, which the GPU still has.
     */
    public int version;

    public int latestVersion;

    /** The frame's poses have been written afresh. */
    public void latestChanged() {
        latestVersion = Math.max(version, latestVersion) + 1;
    }

    /** {@link #poses} has been written to. */
    public void changed() {
        version = Math.max(version, latestVersion) + 1;
    }

    /** Takes {@link #count} poses from the frame last built. */
    public void keep(Quads quads) {
        System.arraycopy(quads.poses, 0, poses, 0, count * Quads.POSE);
        version = latestVersion;
    }
}
