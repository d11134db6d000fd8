package dev.moonbrew.engine.base;

/** What sort of problem an error or a warning is, for those who treat some sorts apart. Never tell by the message. */
public enum ProblemKind {
    /** A value in a file is not what it must be. */
    BAD_VALUE,

    /** An image, font, sound or save cannot be read, and the game goes on without it. */
    DAMAGED_FILE,

    /** A name resolved only because its letter case was ignored. */
    LETTER_CASE,

    OTHER
}
