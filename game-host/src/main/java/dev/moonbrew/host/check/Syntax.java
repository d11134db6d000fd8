package dev.moonbrew.host.check;

import dev.moonbrew.engine.base.ProjectError;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A node of a script's syntax tree. Its names are resolved, and what says nothing about names, such as a loop, is left out. */
final class Syntax {
    /** Each kind with its children. */
    enum Kind {
        /** A variable. */
        NAME,
        /** A literal, or the name after a dot or colon. */
        STRING,
        /** Any other literal, by its text. */
        CONSTANT,
        FUNCTION,
        /** A table and a key. */
        INDEX,
        /** A function and its arguments. That of {@code a:b()} is an index with the text ":". */
        CALL,
        /** Its fields. */
        TABLE,
        /** A key and a value in a table's constructor. */
        FIELD,
        /** Its operands. The text "if" stands for the use of a value as a condition. */
        OPERATOR,
        /** A target and its value. A local's declaration and a function statement are assignments too. */
        ASSIGN
    }

    /** A local variable. Following {@code outer} from a node's {@link #scope} gives all that are visible there. */
    static final class Local {
        final String name;
        final @Nullable Local outer;
        /** All that is assigned to it. A parameter or a loop's variable starts with a value that is not known. */
        final List<Syntax> values = new ArrayList<>();

        Local(String name, @Nullable Local outer) {
            this.name = name;
            this.outer = outer;
        }
    }

    /** Stands for a value that the text does not show. */
    static final String UNKNOWN = "?";

    /** How many locals or calls are followed to find what a value is. */
    static final int MAX_STEPS = 8;

    final Kind kind;
    final String text;
    final List<Syntax> children;
    final String file;
    final int line;
    final int column;

    @Nullable
    Syntax parent;
    /** For a name: its variable, or null for a global. */
    @Nullable
    Local local;

    @Nullable
    Local scope;

    Syntax(Kind kind, String text, List<Syntax> children, String file, LuaLexer.Token at) {
        this.kind = kind;
        this.text = text;
        this.children = children;
        this.file = file;
        line = at.line();
        column = at.column();
        for (Syntax child : children) child.parent = this;
    }

    Syntax child(int index) {
        return children.get(index);
    }

    /** Whether it is the first child of a node of that kind: an assignment's target, a call's function or an indexed table. */
    boolean leads(Kind owner) {
        return parent != null && parent.kind == owner && parent.children.indexOf(this) == 0;
    }

    /** The expression that it stands for, through locals that are set only once. */
    Syntax resolved() {
        Syntax node = this;
        for (int step = 0; step < MAX_STEPS && node.local != null && node.local.values.size() == 1; step++)
            node = node.local.values.get(0);
        return node;
    }

    /** The text of the string that it always is, or null. */
    @Nullable
    String string() {
        Syntax value = resolved();
        return value.kind == Kind.STRING ? value.text : null;
    }

    /** The key of an index or a field, if that is always one string; else "". */
    String key() {
        Syntax key = kind == Kind.INDEX ? child(1) : kind == Kind.FIELD ? child(0) : null;
        return key == null ? "" : Objects.requireNonNullElse(key.string(), "");
    }

    /** Its way from the globals, as {@code Input.GetKey}, or "". */
    String path() {
        return path(MAX_STEPS);
    }

    private String path(int steps) {
        Syntax node = resolved();
        if (node.kind == Kind.NAME && node.local == null) return node.text.equals("_ENV") ? "_G" : node.text;
        String table = node.key().isEmpty() || node.kind != Kind.INDEX || steps == 0
                ? ""
                : node.child(0).path(steps - 1);
        return table.isEmpty() ? "" : table.equals("_G") ? node.key() : table + "." + node.key();
    }

    /** Whether the script asks if it exists, as in {@code if x}, {@code x or y} and {@code type(x)}. */
    boolean isTested() {
        Syntax owner = parent;
        if (owner == null) return false;
        if (owner.kind == Kind.CALL)
            return !leads(Kind.CALL) && owner.child(0).path().equals("type");
        if (owner.kind != Kind.OPERATOR) return false;
        return switch (owner.text) {
            case "if", "not", "or" -> true;
            case "and" -> leads(Kind.OPERATOR) || owner.isCondition();
            case "==", "~=" ->
                owner.children.stream().anyMatch(side -> side.kind == Kind.CONSTANT && side.text.equals("nil"));
            default -> false;
        };
    }

    private boolean isCondition() {
        return parent != null
                && parent.kind == Kind.OPERATOR
                && Set.of("if", "not", "and", "or").contains(parent.text);
    }

    Names.Place place() {
        return message -> new ProjectError(file, line, column, message);
    }
}
