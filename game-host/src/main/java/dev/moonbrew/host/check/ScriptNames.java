package dev.moonbrew.host.check;

import dev.moonbrew.host.check.Syntax.Kind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;

/** The names that a game's scripts define and use, over all its files, since any script may add to any table. */
final class ScriptNames {
    /** What is assigned, by its way from the globals. */
    final Set<String> paths = new TreeSet<>();
    /** The keys that are given a value in any table. */
    final Set<String> members = new TreeSet<>();
    /** The keys that are read from any table. */
    final Set<String> read = new HashSet<>();
    /** Quoted words, any of which may become a key as the game runs. */
    final Set<String> strings = new HashSet<>();
    /** The globals and keys whose presence a script tests. */
    final Set<String> tested = new HashSet<>();
    /** Global tables that get keys which the text does not show. */
    final Set<String> open = new HashSet<>();
    /** What each file assigns to each field of {@code self}, by {@code file:key}. */
    final Map<String, List<Syntax>> ownFields = new HashMap<>();
    /** Whether functions are stored or found under names that are worked out as the game runs. */
    boolean makesMembers;
    /** Whether a function may be called by such a name. */
    boolean dispatches;

    void add(LuaParser.Script script) {
        for (Set<String> known : List.of(paths, members, read)) known.addAll(script.unread());
        for (Syntax node : script.nodes()) {
            switch (node.kind) {
                case NAME -> {
                    if (node.text.equals("_ENV") && node.local != null) open.add("_G");
                    if (node.local == null && node.isTested()) tested.add(node.text);
                }
                case STRING -> {
                    boolean key = node.leads(Kind.FIELD) || (node.parent != null && node.parent.kind == Kind.INDEX);
                    if (!key) strings.add(node.text);
                }
                case INDEX -> index(node);
                case FIELD -> member(node.key(), node.child(0), node.child(1));
                case ASSIGN -> assign(node.child(0), node.child(1));
                case CALL -> call(node);
                default -> {}
            }
        }
    }

    private void index(Syntax node) {
        if (node.leads(Kind.ASSIGN)) return;
        read.add(node.key());
        if (node.isTested()) tested.add(node.key());
        dispatches |= node.key().isEmpty()
                && (node.leads(Kind.CALL) || node.child(1).resolved().text.equals(".."));
    }

    private void assign(Syntax target, Syntax value) {
        if (target.kind == Kind.NAME) {
            if (target.local == null) paths.add(target.text);
            if (target.text.equals("_ENV")) open.add("_G");
        } else if (target.kind == Kind.INDEX) {
            set(target.child(0), target.child(1), value);
            if (target.child(0).text.equals("self"))
                ownFields
                        .computeIfAbsent(target.file + ":" + target.key(), key -> new ArrayList<>())
                        .add(value);
        }
    }

    private void set(Syntax table, Syntax key, Syntax value) {
        String name = Objects.requireNonNullElse(key.string(), "");
        member(name, key, value);
        if (name.isEmpty()) open.add(table.path());
        else paths.add(table.path().equals("_G") ? name : table.path() + "." + name);
    }

    private void member(String name, Syntax key, Syntax value) {
        members.add(name);
        makesMembers |= value.resolved().kind == Kind.FUNCTION
                && (name.equals("__index") || (name.isEmpty() && key.kind != Kind.CONSTANT));
    }

    private void call(Syntax call) {
        String function = call.child(0).path();
        if (function.equals("rawset") && call.children.size() == 4) {
            set(call.child(1), call.child(2), call.child(3));
        } else if (function.equals("load") || function.equals("loadfile")) {
            open.add("_G");
        } else if (!Set.of("rawget", "pairs", "next", "type").contains(function)) {
            // Whatever is handed a table may add to it.
            for (Syntax argument : call.children.subList(1, call.children.size())) open.add(argument.path());
        }
    }
}
