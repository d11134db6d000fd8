package dev.moonbrew.lua.compiler;

/** The compiler leaves this code to the interpreter; the message says why. */
public final class Declined extends Exception {
    private static final long serialVersionUID = 1L;

    Declined(String reason) {
        super(reason);
    }
}
