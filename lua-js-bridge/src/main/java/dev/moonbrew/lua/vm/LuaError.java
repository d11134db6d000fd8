package dev.moonbrew.lua.vm;

import org.jspecify.annotations.Nullable;

/**
 * A Lua error that reached Java, a syntax error included. The message already starts with {@code file:line:} where Lua
 * gave one. Thrown out of a binding, it goes on in Lua as the same error value.
 */
public final class LuaError extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final transient @Nullable LuaValue value;
    private final String text;
    private final String file;
    private final int line;
    private final String traceback;

    LuaError(@Nullable LuaValue value, String text, String file, int line, String traceback) {
        super(text);
        this.value = value;
        this.text = text;
        this.file = file;
        this.line = line;
        this.traceback = traceback;
    }

    @Override
    public String getMessage() {
        return text;
    }

    /** What was passed to {@code error}. */
    public @Nullable LuaValue value() {
        return value;
    }

    /** The chunk name of the innermost Lua function, or {@code ""} when none ran. */
    public String file() {
        return file;
    }

    /** The line in {@link #file}, or 0. */
    public int line() {
        return line;
    }

    /** Lua's {@code stack traceback:} text, or {@code ""} for a syntax error. */
    public String traceback() {
        return traceback;
    }
}
