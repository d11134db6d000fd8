package dev.moonbrew.engine.log;

import dev.moonbrew.engine.base.ProblemKind;

/** One thing that a game or the engine had to say. */
public final class LogRecord {
    /** How much it matters. */
    public enum Level {
        INFO("info"),
        WARNING("warning"),
        ERROR("error");

        public final String label;

        Level(String label) {
            this.label = label;
        }
    }

    public final Level level;

    /** One of lua, script, component, scene, config, audio, render, input and the like. */
    public final String category;

    public final ProblemKind kind;

    public final int frame;

    /** Complete by itself: it names the file and line where those are known. */
    public final String message;

    /** Empty when unknown. */
    public final String file;

    /** From 1; 0 when unknown. */
    public final int line;

    /** A script's call stack, or empty. */
    public final String traceback;

    LogRecord(
            Level level,
            String category,
            ProblemKind kind,
            int frame,
            String message,
            String file,
            int line,
            String traceback) {
        this.level = level;
        this.category = category;
        this.kind = kind;
        this.frame = frame;
        this.message = message;
        this.file = file;
        this.line = line;
        this.traceback = traceback;
    }

    /** What it has in common with its repeats, whose words may differ: its line, or else its message. */
    public String place() {
        return line > 0 ? file + ":" + line : message;
    }

    @Override
    public String toString() {
        return level.label + " " + category + ": " + message;
    }
}
