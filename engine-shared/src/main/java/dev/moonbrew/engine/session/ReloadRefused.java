package dev.moonbrew.engine.session;

import dev.moonbrew.engine.base.GameError;

/** A script cannot be swapped into the running game. */
public final class ReloadRefused extends GameError {
    private static final long serialVersionUID = 1L;

    /** The stage of a file that does not parse, or fails when run. Any other stage is mended by a restart. */
    public static final String LOAD = "load";

    public static final String VALIDATE = "validate";

    public final String file;
    public final String stage;

    /** From 1; 0 when unknown. */
    public final int line;

    public ReloadRefused(String file, String stage, int line, String message) {
        super(message);
        this.file = file;
        this.stage = stage;
        this.line = line;
    }
}
