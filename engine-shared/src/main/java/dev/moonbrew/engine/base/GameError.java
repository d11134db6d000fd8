package dev.moonbrew.engine.base;

/** A mistake in a game's use of the engine. Its message is for the game's author. */
public class GameError extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final String text;

    public GameError(String message) {
        super(message);
        this.text = message;
    }

    @Override
    public String getMessage() {
        return text;
    }
}
