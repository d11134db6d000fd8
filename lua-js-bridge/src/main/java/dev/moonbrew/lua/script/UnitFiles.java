package dev.moonbrew.lua.script;

import dev.moonbrew.lua.vm.LuaValue;
import org.jspecify.annotations.Nullable;

/** Script files whose result a feature keeps, as the units of systems are, so that a reload must hand it the new one. */
public interface UnitFiles {
    /** What the file returned when the game began; null if it is none of these. */
    @Nullable
    LuaValue resultOf(String file);

    /**
     * Checks a file's new result, and returns what puts it in place.
     *
     * @throws dev.moonbrew.engine.base.GameError with nothing changed
     */
    Runnable prepareReplacement(String file, @Nullable LuaValue result);
}
