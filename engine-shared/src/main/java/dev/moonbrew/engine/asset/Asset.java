package dev.moonbrew.engine.asset;

/**
 * Something that a game draws or plays. The simulation holds only what headers say; the renderer or the audio player
 * keeps the decoded copy, and drops it when the asset is {@linkplain #isForgotten forgotten} and no longer in use.
 */
public abstract class Asset {
    private final String path;
    private boolean forgotten;
    private int revision;

    protected Asset(String path) {
        this.path = path;
    }

    /** The file's path in the game, or a label for an asset that has no file. */
    public final String path() {
        return path;
    }

    public final boolean isForgotten() {
        return forgotten;
    }

    /** Grows when the file is replaced, which makes decoded copies stale. */
    public final int revision() {
        return revision;
    }

    final void setForgotten(boolean forgotten) {
        this.forgotten = forgotten;
    }

    final void markReplaced() {
        revision++;
    }
}
