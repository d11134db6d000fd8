package dev.moonbrew.host.check;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.component.ComponentType;
import dev.moonbrew.engine.files.FileKind;
import dev.moonbrew.host.check.Syntax.Kind;
import java.util.List;
import java.util.Set;

/** Works out which of the API's types an expression has, where the text shows it. */
record ValueTypes(Game game, EngineNames engine, ScriptNames own) {
    private static final Set<String> GIVE_COMPONENTS = Set.of("GetComponent", "GetComponentInChildren", "AddComponent");

    /** A type's name, or "". */
    String of(Syntax node) {
        return of(node, Syntax.MAX_STEPS);
    }

    private String of(Syntax node, int steps) {
        if (steps == 0) return "";
        String type =
                switch (node.kind) {
                    case NAME -> node.local == null ? declared("." + node.text) : common(node.local.values, steps);
                    case INDEX -> member(node, steps);
                    case CALL -> result(node, steps);
                    default -> "";
                };
        return engine.classes.containsKey(type) ? type : "";
    }

    private String member(Syntax index, int steps) {
        Syntax table = index.child(0);
        if (table.kind != Kind.NAME || !table.text.equals("self"))
            return declared(of(table, steps - 1) + ":" + index.key());
        List<Syntax> values = own.ownFields.get(index.file + ":" + index.key());
        if (values != null) return common(values, steps);
        return index.key().equals("actor") && index.file.startsWith(FileKind.COMPONENT_TYPE.root) ? "Actor" : "";
    }

    private String result(Syntax call, int steps) {
        Syntax function = call.child(0);
        if (!function.text.equals(":")) {
            String path = function.path();
            return own.paths.contains(path) ? "" : engine.classes.containsKey(path) ? path : declared(path);
        }
        if (!GIVE_COMPONENTS.contains(function.key()) || call.children.size() < 2)
            return declared(of(function.child(0), steps - 1) + ":" + function.key());
        String name = call.child(1).string();
        ComponentType type = name == null ? null : game.types.get(name);
        return type != null && type.builtIn() ? type.name : "";
    }

    /** Only a value that is set in one place is followed, which keeps the work in proportion to the script. */
    private String common(List<Syntax> values, int steps) {
        return values.size() == 1 ? of(values.get(0), steps - 1) : "";
    }

    private String declared(String member) {
        return engine.types.getOrDefault(member, "");
    }
}
