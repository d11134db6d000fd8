package dev.moonbrew.host;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** A fault in a game or in its surroundings, worded for the person who can mend it. Shown without a stack trace. */
public class GameException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public GameException(String message) {
        super(message);
    }

    public GameException(String message, Throwable cause) {
        super(message, cause);
    }

    /** Words a failure to read or write {@code what}. */
    public static GameException of(Object what, IOException cause) {
        String why = cause instanceof FileSystemException fileSystem ? fileSystem.getReason() : cause.getMessage();
        if (cause instanceof NoSuchFileException) why = "no such file or folder";
        if (cause instanceof AccessDeniedException) why = "permission denied";
        return new GameException(what + ": " + (why == null ? "cannot be read or written" : why), cause);
    }
}
