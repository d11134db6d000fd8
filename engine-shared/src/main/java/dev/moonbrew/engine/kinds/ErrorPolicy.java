package dev.moonbrew.engine.kinds;

import dev.moonbrew.engine.Game;

/**
 * What becomes of an error in a kind's or the game's callback. It ends that callback and is reported. Where {@link
 * dev.moonbrew.engine.Settings#errorsAreFatal}, it goes on through the outer callbacks first, and then ends the run.
 */
public final class ErrorPolicy {
    private final Game game;

    /** How many callbacks are running, one inside another. */
    private int depth;

    ErrorPolicy(Game game) {
        this.game = game;
    }

    /** A callback begins. Follow it with {@link #leave}, however it ends. */
    public void enter() {
        depth++;
    }

    public void leave() {
        depth--;
    }

    /** For the innermost callback, before it is left. Throws the error again, or runs the report. */
    public void failed(String owner, RuntimeException error, Runnable report) {
        boolean fatal = game.settings.errorsAreFatal;
        if (fatal && depth > 1) {
            throw error;
        }
        report.run();
        if (fatal) {
            game.fail(owner + " : " + error.getMessage());
        }
    }
}
