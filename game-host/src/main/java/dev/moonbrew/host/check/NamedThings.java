package dev.moonbrew.host.check;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.base.Suggestions;
import dev.moonbrew.engine.files.FileKind;
import dev.moonbrew.engine.files.Paths;
import dev.moonbrew.engine.input.Input;
import dev.moonbrew.engine.input.Keys;
import dev.moonbrew.host.check.Syntax.Kind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks the files, types, keys and actions that scripts name by a plain string. */
final class NamedThings {
    private interface Rule extends BiConsumer<String, Names.Place> {}

    /** {@code field} is "" for the argument itself, and otherwise a key of the table that is passed. */
    private record Argument(int index, String field, Rule rule) {}

    private final Game game;
    private final ValueTypes types;
    private final Findings findings;
    private final List<String> scripts;
    /** By {@code Module.function} or {@code :method}. */
    private final Map<String, List<Argument>> calls = new HashMap<>();
    /** By {@code Type.field}. */
    private final Map<String, Rule> fields = new HashMap<>();

    NamedThings(ValueTypes types, Names names, Findings findings, List<String> scripts) {
        this.types = types;
        this.findings = findings;
        this.scripts = scripts;
        game = types.game();
        rule("Actor.Instantiate", 1, "", file(names, FileKind.TEMPLATE));
        rule(
                "Image.Draw Image.DrawEx Image.DrawUI Image.DrawUIEx Image.DrawUIScaled Image.DrawUICell Image.GetSize",
                1,
                "",
                file(names, FileKind.IMAGE));
        rule("Audio.Play", 2, "", file(names, FileKind.AUDIO));
        rule("Music.Play Audio.Preload", 1, "", file(names, FileKind.AUDIO));
        rule("Text.Draw", 4, "", file(names, FileKind.FONT));
        rule("Text.Measure", 2, "", file(names, FileKind.FONT));
        rule("Scene.Load", 1, "", names::scene);
        rule(
                ":AddComponent :GetComponent :GetComponents :GetComponentInChildren :GetComponentsInChildren",
                1,
                "",
                names::type);
        rule("Input.GetKey Input.GetKeyDown Input.GetKeyUp", 1, "", this::key);
        rule(
                "Input.GetAction Input.GetActionDown Input.GetActionUp Input.GetActionValue Input.GetActionVector",
                1,
                "",
                this::action);
        rule("require", 1, "", this::module);

        // The game plays on without these, or they may be options that a script overrides.
        Names lenient = names.asWarnings();
        rule("Audio.Play", 1, "", file(lenient, FileKind.AUDIO));
        rule("UI.Image", 1, "", file(lenient, FileKind.IMAGE));
        rule("Text.Draw", 4, "font", file(lenient, FileKind.FONT));
        rule("Text.Measure", 2, "font", file(lenient, FileKind.FONT));
        fields.put("SpriteRenderer.sprite", file(lenient, FileKind.IMAGE));
        fields.put("SpriteRenderer.shader", file(lenient, FileKind.SHADER));
        fields.put("Model.model", lenient::model);
        fields.put("ParticleSystem.image", file(lenient, FileKind.IMAGE));
        if (game.settings.script.isEmpty()) return;
        rule("scene.load", 1, "", names::scene);
        rule("scene.spawn_prefab", 1, "", (name, place) -> names.asset("prefab", "prefab", name, place));
        rule("map.load", 1, "", (name, place) -> names.asset("map", "map", name, place));
        rule("hud.image hud.panel hud.image_size", 1, "", (name, place) -> names.asset("texture", "tex", name, place));
        rule("scene.spawn", 1, "model", (name, place) -> lenient.asset("model", "model", name, place));
        rule("scene.spawn", 1, "material", (name, place) -> lenient.asset("material", "mat", name, place));
    }

    void check(Syntax node) {
        if (node.kind == Kind.ASSIGN && node.child(0).kind == Kind.INDEX) {
            Syntax target = node.child(0);
            apply(fields.get(types.of(target.child(0)) + "." + target.key()), node.child(1));
        }
        if (node.kind != Kind.CALL) return;
        Syntax function = node.child(0);
        String name = function.text.equals(":") ? ":" + function.key() : function.path();
        // A game's own names win.
        if (types.own().paths.contains(name) || types.own().paths.contains(name.replaceFirst("\\..*", ""))) return;
        for (Argument argument : calls.getOrDefault(name, List.of())) {
            if (argument.index >= node.children.size()) continue;
            Syntax value = node.child(argument.index);
            if (argument.field.isEmpty()) apply(argument.rule, value);
            else
                fieldsOf(value)
                        .filter(field -> field.key().equals(argument.field))
                        .forEach(field -> apply(argument.rule, field.child(1)));
        }
        if (name.equals(":AddComponent") && node.children.size() > 2)
            fieldsOf(node.child(2))
                    .forEach(field -> apply(fields.get(types.of(node) + "." + field.key()), field.child(1)));
    }

    private static Stream<Syntax> fieldsOf(Syntax table) {
        return table.resolved().children.stream().filter(child -> child.kind == Kind.FIELD);
    }

    private static void apply(@Nullable Rule rule, Syntax value) {
        String name = value.string();
        if (rule != null && name != null && !name.isEmpty() && !name.contains("\\"))
            rule.accept(name, value.resolved().place());
    }

    private static Rule file(Names names, FileKind kind) {
        return (name, place) -> names.file(kind, name, place);
    }

    private void rule(String functions, int index, String field, Rule rule) {
        for (String function : functions.split(" "))
            calls.computeIfAbsent(function, key -> new ArrayList<>()).add(new Argument(index, field, rule));
    }

    private void module(String name, Names.Place place) {
        ScriptNames own = types.own();
        boolean ownSearch = own.read.contains("searchers")
                || Stream.of("preload", "loaded")
                        .anyMatch(table -> own.open.contains("package." + table)
                                || own.paths.contains("package." + table + "." + name));
        if (ownSearch || EngineNames.STANDARD.containsKey(name)) return;
        List<String> known = new ArrayList<>();
        for (String script : scripts) {
            // With a search path of its own, a game may name a script from any folder above it.
            for (int from = 0; from < script.length(); from++) {
                String folder = script.substring(0, from);
                if (from > 0
                        && !(folder.endsWith("/")
                                && (own.paths.contains("package.path")
                                        || folder.equals(Paths.folder(game.settings.script))))) continue;
                String module = script.substring(from, script.length() - ".lua".length())
                        .replace('/', '.');
                known.addAll(List.of(module, module.replaceFirst("\\.init$", "")));
            }
        }
        if (known.stream().noneMatch(name.replace('/', '.')::equalsIgnoreCase))
            findings.add(
                    place.apply("no script is the module '" + name + "'" + Suggestions.didYouMean(name, known)), false);
    }

    private void key(String name, Names.Place place) {
        if (Keys.forScript(name) != null) return;
        List<String> common = List.of(
                "left",
                "right",
                "up",
                "down",
                "space",
                "return",
                "enter",
                "escape",
                "tab",
                "backspace",
                "lshift",
                "rshift",
                "lctrl");
        findings.add(
                place.apply("no key is named '" + name + "', so it is never pressed"
                        + Suggestions.didYouMean(name, common)),
                false);
    }

    private void action(String name, Names.Place place) {
        try {
            Input.of(game).actions.require(name);
        } catch (GameError unknown) {
            findings.add(place.apply(unknown.getMessage()), true);
        }
    }
}
