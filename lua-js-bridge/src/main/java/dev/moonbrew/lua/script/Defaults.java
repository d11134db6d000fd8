package dev.moonbrew.lua.script;

import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.lua.vm.LuaType;
import dev.moonbrew.lua.vm.LuaValue;
import dev.moonbrew.lua.vm.Tables;
import dev.moonbrew.lua.vm.Values;
import org.jspecify.annotations.Nullable;

/**
 * One pass over a type table and those it inherits from, which gives an instance its own copy of each default and
 * finds its callbacks.
 */
final class Defaults implements Tables.Visitor {
    /** As deep as Lua itself follows a chain of {@code __index}. */
    private static final int MAX_ANCESTORS = 2000;

    /** The bits of the {@link Callback}s found. */
    int callbacks;

    private final ScriptType type;
    private final LuaValue instance;
    private @Nullable GraphCopy copier;
    private @Nullable LuaValue nearerKeys;
    private boolean hasAncestor;

    Defaults(ScriptType type, LuaValue instance) {
        this.type = type;
        this.instance = instance;
    }

    /** The table that this one inherits from statically, or null. */
    static @Nullable LuaValue parentOf(LuaValue table) {
        LuaValue metatable = Tables.metatable(table);
        LuaValue index = metatable == null ? null : InstanceKeys.INDEX.get(metatable);
        return Values.isTable(index) ? index : null;
    }

    /** The last table of the chain. A chain that loops is refused. */
    static LuaValue rootOf(LuaValue table, String typeName) {
        LuaValue root = table;
        for (int depth = 0; depth < MAX_ANCESTORS; depth++) {
            LuaValue parent = parentOf(root);
            if (parent == null) {
                return root;
            }
            root = parent;
        }
        throw new GameError("component type " + typeName + " inherits from itself");
    }

    Defaults apply() {
        LuaValue level = type.members();
        for (int depth = 0; level != null && !type.host.types.isBase(level); depth++) {
            if (depth == MAX_ANCESTORS) {
                throw new GameError("component type " + type.name + " inherits from itself");
            }
            LuaValue parent = parentOf(level);
            hasAncestor = parent != null && !type.host.types.isBase(parent);
            if (hasAncestor && nearerKeys == null) {
                nearerKeys = type.host.lua().newTable();
            }
            Tables.forEach(level, this);
            level = parent;
        }
        return this;
    }

    @Override
    public void visit(LuaValue key, LuaValue value) {
        if (nearerKeys != null) {
            if (Tables.get(nearerKeys, key) != null) {
                return;
            }
            if (hasAncestor) {
                Tables.set(nearerKeys, key, value);
            }
        }
        LuaType kind = Values.type(value);
        int role = type.host.types.roleOf(key);
        if (kind == LuaType.FUNCTION) {
            callbacks |= Math.max(role, 0);
        } else if (role != ScriptTypes.NOT_A_DEFAULT && !(kind == LuaType.TABLE && type.isDeclaration(value))) {
            boolean plain = GraphCopy.isImmutable(kind) && GraphCopy.isImmutable(Values.type(key));
            Tables.set(instance, plain ? key : copy(key, key), plain ? value : copy(key, value));
        }
    }

    /** Whether no default needed a copy. */
    boolean immutable() {
        return copier == null;
    }

    /** A copy that shares its aliases with the instance's other defaults. */
    LuaValue copy(LuaValue field, LuaValue value) {
        if (copier == null) {
            copier = new GraphCopy(type.host, type.table(), instance, false);
        }
        try {
            return copier.of(value);
        } catch (GameError refusal) {
            throw new GameError("the default " + type.name + "." + Values.toText(field) + " " + refusal.getMessage());
        }
    }
}
