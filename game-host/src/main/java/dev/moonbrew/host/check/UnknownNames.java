package dev.moonbrew.host.check;

import dev.moonbrew.engine.base.Suggestions;
import dev.moonbrew.engine.files.FileKind;
import dev.moonbrew.engine.files.Paths;
import dev.moonbrew.host.check.Syntax.Kind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Warns of globals, members and callbacks that neither the engine nor any script defines. Where a game makes names as it
 * runs, only one that is close to a known name is reported.
 */
final class UnknownNames {
    private final EngineNames engine;
    private final ScriptNames own;
    private final ValueTypes types;
    private final Findings findings;
    /** The search for the nearest name is made once for each, however often a script repeats it. */
    private final Map<String, String> hints = new HashMap<>();

    UnknownNames(ValueTypes types, Findings findings) {
        this.types = types;
        this.findings = findings;
        engine = types.engine();
        own = types.own();
    }

    void check(Syntax node) {
        switch (node.kind) {
            case NAME -> {
                if (node.local == null) global(node);
            }
            case INDEX -> {
                if (!node.key().isEmpty() && !node.leads(Kind.ASSIGN)) member(node);
            }
            case ASSIGN -> callbacks(node.child(0), node.child(1));
            default -> {}
        }
    }

    private void global(Syntax node) {
        String name = node.text;
        if (name.equals("_ENV") || engine.globals.contains(name) || own.paths.contains(name)) return;
        List<String> locals = new ArrayList<>();
        for (Syntax.Local local = node.scope; local != null; local = local.outer) locals.add(local.name);
        String hint = Suggestions.didYouMean(name, locals);
        if (hint.isEmpty()) hint = hint("global", name, engine.globals, own.paths);
        // A switch such as DEBUG, or another Lua's "jit", is meant to be absent.
        if (own.tested.contains(name) && (hint.isEmpty() || name.length() < 5 || name.matches("[A-Z_]+"))) return;
        if (own.open.contains("_G") && (hint.isEmpty() || own.members.contains(name) || own.strings.contains(name)))
            return;
        warn(node, "the global '" + name + "' is never set" + hint);
    }

    private void member(Syntax node) {
        String name = node.key();
        String table = node.child(0).path();
        if (own.tested.contains(name)) return;
        Set<String> module = own.paths.contains(table) ? null : engine.modules.get(table);
        // Of any other global that no script sets, either the name is reported already or the members are not known.
        boolean foreign = !table.isEmpty()
                && !table.contains(".")
                && !table.equals("game")
                && !own.paths.contains(table)
                && !engine.types.containsKey("." + table);
        if (module != null) ofModule(node, table, module);
        else if (node.leads(Kind.CALL) && !own.members.contains(name) && !foreign) called(node);
    }

    private void ofModule(Syntax node, String table, Set<String> known) {
        String name = node.key();
        if (known.contains(name) || own.paths.contains(table + "." + name)) return;
        if (own.open.contains(table) && (own.members.contains(name) || own.strings.contains(name))) return;
        boolean call = node.leads(Kind.CALL);
        String message = table + " has no " + (call ? "function" : "field") + " '" + name + "'"
                + hint(table, name, known, Set.of());
        findings.add(
                node.place().apply(message),
                call && Character.isUpperCase(table.charAt(0)) && !own.open.contains(table));
    }

    private void called(Syntax node) {
        String name = node.key();
        String type = types.of(node.child(0));
        Set<String> known = engine.classes.get(type);
        if (known != null) {
            if (!known.contains(name)
                    && !EngineNames.CALLBACKS.contains(name)
                    && !engine.modules.getOrDefault("Component", Set.of()).contains(name))
                warn(node, type + " has no method '" + name + "'" + hint(type + ":", name, known, Set.of()));
            return;
        }
        boolean method = node.text.equals(":");
        Set<String> api = method ? engine.methods : engine.members;
        if (api.contains(name) || own.strings.contains(name) || own.paths.contains(name)) return;
        String hint = hint(node.text, name, own.members, api);
        if (!hint.isEmpty() || !own.makesMembers)
            warn(
                    node,
                    "neither the engine nor a script defines a " + (method ? "method" : "function") + " '" + name + "'"
                            + hint);
    }

    private void callbacks(Syntax target, Syntax value) {
        Syntax made =
                value.kind == Kind.CALL && value.child(0).path().equals("setmetatable") && value.children.size() > 1
                        ? value.child(1)
                        : value;
        if (target.kind == Kind.INDEX) callback(target.child(0), target, value);
        if (made.kind != Kind.TABLE) return;
        for (Syntax field : made.children) {
            if (field.kind != Kind.FIELD) continue;
            callback(target, field, field.child(1));
            if (!target.path().equals("kinds")) continue;
            for (Syntax hook : field.child(1).children) {
                if (hook.kind == Kind.FIELD) hook(hook, hook.child(1), EngineNames.KIND_CALLBACKS);
            }
        }
    }

    /** {@code member} is the index or the field that names the function. */
    private void callback(Syntax table, Syntax member, Syntax value) {
        String path = table.path();
        if (path.equals("game") && engine.globals.contains(path)) {
            hook(member, value, EngineNames.GAME_CALLBACKS);
        } else if (path.matches("kinds\\.[^.]+")) {
            hook(member, value, EngineNames.KIND_CALLBACKS);
        } else if (member.file.toLowerCase(Locale.ROOT).startsWith(FileKind.COMPONENT_TYPE.root)
                || member.key().startsWith("On")) {
            if (!isUnused(member, value, EngineNames.CALLBACKS)) return;
            String name = member.key();
            boolean ofType = path.equalsIgnoreCase(Paths.stem(member.file));
            String hint = Suggestions.didYouMean(name, EngineNames.CALLBACKS);
            if (hint.isEmpty() && ofType && EngineNames.CALLBACKS.contains("On" + name))
                hint = Suggestions.didYouMean("On" + name, EngineNames.CALLBACKS);
            if (!hint.isEmpty() || (ofType && name.matches("On[A-Z].*") && !own.dispatches)) neverCalled(member, hint);
        }
    }

    private void hook(Syntax member, Syntax value, List<String> known) {
        if (!isUnused(member, value, known)) return;
        String hint = Suggestions.didYouMean(member.key(), known);
        if (!hint.isEmpty() || (member.key().startsWith("on_") && !own.dispatches)) neverCalled(member, hint);
    }

    private boolean isUnused(Syntax member, Syntax value, List<String> callbacks) {
        String name = member.key();
        return value.resolved().kind == Kind.FUNCTION
                && !name.isEmpty()
                && !callbacks.contains(name)
                && !own.read.contains(name)
                && !own.strings.contains(name);
    }

    private void neverCalled(Syntax member, String hint) {
        warn(member, "'" + member.key() + "' is no callback of the engine, and no script calls it" + hint);
    }

    private String hint(String among, String name, Set<String> first, Set<String> second) {
        return hints.computeIfAbsent(
                among + " " + name,
                key -> Suggestions.didYouMean(
                        name, Stream.concat(first.stream(), second.stream()).toList()));
    }

    private void warn(Syntax node, String message) {
        findings.add(node.place().apply(message), false);
    }
}
