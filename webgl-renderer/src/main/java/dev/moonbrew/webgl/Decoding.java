package dev.moonbrew.webgl;

/** Counts the images and fonts that the browser is still decoding, and says when the last has arrived. */
final class Decoding {
    private final Runnable whenIdle;
    private int pending;

    Decoding(Runnable whenIdle) {
        this.whenIdle = whenIdle;
    }

    boolean isBusy() {
        return pending > 0;
    }

    void begin() {
        pending++;
    }

    void end() {
        if (--pending == 0) {
            whenIdle.run();
        }
    }
}
