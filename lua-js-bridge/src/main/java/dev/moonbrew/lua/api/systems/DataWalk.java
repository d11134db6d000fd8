package dev.moonbrew.lua.api.systems;

import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.lua.glm.GlmType;
import dev.moonbrew.lua.script.Vectors;
import dev.moonbrew.lua.vm.LuaType;
import dev.moonbrew.lua.vm.LuaValue;
import dev.moonbrew.lua.vm.Tables;
import dev.moonbrew.lua.vm.Values;
import org.jspecify.annotations.Nullable;

/** A way down through nested data, which knows its path for an error and refuses cycles. Use one for one value. */
final class DataWalk {
    static final int MAX_DEPTH = 64;

    private final String root;
    private @Nullable Step innermost;
    private int depth;

    private static final class Step {
        final @Nullable Step outer;
        final LuaValue table;

        @Nullable
        LuaValue key;

        Step(@Nullable Step outer, LuaValue table) {
            this.outer = outer;
            this.table = table;
        }
    }

    DataWalk(String root) {
        this.root = root;
    }

    /** Keys that start with an underscore may hold anything, and are not saved. */
    static boolean isTransient(LuaValue key) {
        return Values.type(key) == LuaType.STRING && Values.toText(key).startsWith("_");
    }

    /** Throws unless a value is fit to be data. */
    void check(LuaValue value) {
        if (Values.isTable(value)) {
            visit(value, (key, item) -> {
                if (!isScalar(key)) {
                    throw refusal("has a " + Values.typeName(key) + " as its key");
                }
                check(item);
            });
        } else if (!isScalar(value)
                && !(Values.hostOf(value) instanceof GlmType.Numbers)
                && !(Values.hostOf(value) instanceof Vectors.Vector)) {
            throw refusal("is a " + Values.typeName(value)
                    + "; data holds booleans, numbers, strings, vectors, matrices and tables of"
                    + " them, and anything else under a key that starts with _");
        }
    }

    /** Visits the entries of a table that are not transient. */
    void visit(LuaValue table, Tables.Visitor visitor) {
        for (Step step = innermost; step != null; step = step.outer) {
            if (Values.same(step.table, table)) {
                throw refusal("makes a cycle");
            }
        }
        if (++depth > MAX_DEPTH) {
            throw refusal("is nested deeper than the limit of " + MAX_DEPTH);
        }
        Step step = new Step(innermost, table);
        innermost = step;
        Tables.forEach(table, (key, value) -> {
            if (!isTransient(key)) {
                step.key = key;
                visitor.visit(key, value);
            }
        });
        innermost = step.outer;
        depth--;
    }

    GameError refusal(String problem) {
        String path = "";
        for (Step step = innermost; step != null; step = step.outer) {
            String key = Values.toText(step.key);
            path = (Values.type(step.key) == LuaType.STRING ? "." + key : "[" + key + "]") + path;
        }
        return new GameError(root + path + " " + problem);
    }

    static boolean isScalar(@Nullable LuaValue value) {
        LuaType type = Values.type(value);
        return type == LuaType.BOOLEAN || type == LuaType.STRING || type.isNumber();
    }
}
