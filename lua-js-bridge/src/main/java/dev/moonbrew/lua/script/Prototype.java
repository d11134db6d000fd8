package dev.moonbrew.lua.script;

import dev.moonbrew.lua.vm.LuaValue;
import dev.moonbrew.lua.vm.Tables;
import org.jspecify.annotations.Nullable;

/** A table with just a type's defaults, all of them immutable. Copying it is quicker than reading the type for each instance. */
final class Prototype {
    final LuaValue table;

    /** The bits of the type's {@link Callback}s. */
    final int callbacks;

    /** Copies of the type's table and of those it inherits from, since scripts may change any of them. */
    private final LuaValue levels;

    Prototype(ScriptType type, LuaValue defaults, int callbacks) {
        table = Tables.copy(defaults);
        this.callbacks = callbacks;
        levels = type.host.lua().newTable();
        for (LuaValue level = type.members(); level != null; level = above(type, level)) {
            Tables.append(levels, Tables.copy(level));
        }
    }

    /** Whether the type is as it was. */
    boolean standsFor(ScriptType type) {
        LuaValue level = type.members();
        for (int depth = 1; ; depth++) {
            LuaValue known = Tables.get(levels, depth);
            if (level == null || known == null) return level == null && known == null;
            if (!Tables.sameFields(level, known)) return false;
            level = above(type, level);
        }
    }

    private static @Nullable LuaValue above(ScriptType type, LuaValue level) {
        return type.host.types.isBase(level) ? null : Defaults.parentOf(level);
    }
}
