package dev.moonbrew.lua.vm;

/**
 * Lua ran past its time limit, or was told to exit. Unlike a {@link LuaError} it is not for a callback to absorb:
 * {@code pcall} cannot catch it, and every call raises it again until {@link Lua#limitTime} starts a new period.
 */
public final class LuaHalt extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final LuaError where;

    LuaHalt(LuaError where) {
        super(where.getMessage());
        this.where = where;
    }

    /** The message, file, line and traceback of the code that was stopped. */
    public LuaError where() {
        return where;
    }
}
