package dev.moonbrew.host.check;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.base.ProjectError;
import dev.moonbrew.engine.base.Suggestions;
import dev.moonbrew.engine.base.Text;
import dev.moonbrew.engine.files.FileKind;
import dev.moonbrew.engine.input.Input;
import dev.moonbrew.engine.input.Keys;
import dev.moonbrew.engine.json.Json;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Checks the names that scripts pass to the API as plain literals, and the API functions that they call. */
final class ScriptCheck {
    /** A comment, a long string or a short one. */
    private static final Pattern TOKEN = Pattern.compile(
            "(?s)(?:--)?\\[(=*)\\[.*?]\\1]|--[^\n]*|\"(?:[^\"\\\\\n]++|\\\\.)*+\"|'(?:[^'\\\\\n]++|\\\\.)*+'");

    /** An argument that has no call nested more than once, with its comma. */
    private static final String ARGUMENT = "(?:[^,()\"']++|\"[^\"]*+\"|'[^']*+'|\\([^()]*+\\))*+,";

    private static final Pattern API_CALL = Pattern.compile("(?<![\\w.:])([A-Z]\\w*)\\.(\\w+)\\s*\\(");

    private final Game game;
    private final Names names;
    private final Findings findings;
    private final Map<String, List<String>> api = new HashMap<>();
    private final Map<String, String> sources = new TreeMap<>();
    private final Map<Pattern, BiConsumer<String, Names.Place>> rules = new LinkedHashMap<>();

    /** {@code scriptApi} is that of the protocol's {@code describe}. */
    ScriptCheck(Game game, Names names, Findings findings, Json scriptApi) {
        this.game = game;
        this.names = names;
        this.findings = findings;
        for (Json module : scriptApi.require("modules").items()) {
            api.put(
                    module.require("name").asString(),
                    module.require("functions").items().stream()
                            .map(function -> function.require("name").asString())
                            .toList());
        }
        fileRule("Actor\\.Instantiate", 0, FileKind.TEMPLATE);
        fileRule("Image\\.(?:Draw(?:Ex|UI\\w*)?|GetSize)", 0, FileKind.IMAGE);
        fileRule("Audio\\.Play", 1, FileKind.AUDIO);
        fileRule("(?:Music\\.Play|Audio\\.Preload)", 0, FileKind.AUDIO);
        fileRule("Text\\.Draw", 3, FileKind.FONT);
        fileRule("Text\\.Measure", 1, FileKind.FONT);
        rule("Scene\\.Load", 0, names::scene);
        rule("(?:Add|Get)Components?(?:InChildren)?", 0, names::type);
        rule("Input\\.GetKey(?:Down|Up)?", 0, this::key);
        rule("Input\\.GetAction\\w*", 0, this::action);
        if (game.settings.script.isEmpty()) return;
        rule("scene\\.load", 0, names::scene);
        rule("scene\\.spawn_prefab", 0, (name, place) -> names.asset("prefab", "prefab", name, place));
        rule("map\\.load", 0, (name, place) -> names.asset("map", "map", name, place));
        rule("hud\\.(?:image|panel|image_size)", 0, (name, place) -> names.asset("texture", "tex", name, place));
    }

    void run(List<String> paths) {
        for (String path : paths)
            sources.put(path, codeOnly(Text.decode(Objects.requireNonNull(game.files.bytes(path)))));
        sources.forEach((path, code) -> {
            rules.forEach((pattern, check) -> pattern.matcher(code)
                    .results()
                    .forEach(call -> check.accept(call.group(1), place(path, code, call.start(1) - 1))));
            API_CALL.matcher(code)
                    .results()
                    .forEach(call -> function(call.group(1), call.group(2), place(path, code, call.start(2))));
        });
    }

    private void fileRule(String function, int argumentsBefore, FileKind kind) {
        rule(function, argumentsBefore, (name, place) -> names.file(kind, name, place));
    }

    private void rule(String function, int argumentsBefore, BiConsumer<String, Names.Place> check) {
        rules.put(
                Pattern.compile("(?<![\\w.])" + function + "\\s*\\(" + ARGUMENT.repeat(argumentsBefore)
                        + "\\s*[\"']([^\"'\\\\\n]+)[\"']\\s*[,)]"),
                check);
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

    private void function(String module, String name, Names.Place place) {
        List<String> known = api.get(module);
        if (known == null || known.contains(name)) return;
        // A game may add to a module, or use its name for something of its own.
        Pattern defined = Pattern.compile(
                "\\b" + module + "(?:\\." + name + ")?\\s*=[^=]|function\\s+" + module + "[.:]" + name + "\\b");
        if (sources.values().stream().anyMatch(code -> defined.matcher(code).find())) return;
        findings.add(
                place.apply(module + " has no function '" + name + "'" + Suggestions.didYouMean(name, known)), true);
    }

    /** Blanks comments and long strings, and the brackets inside short strings, so that only real calls match. */
    private static String codeOnly(String source) {
        return TOKEN.matcher(source).replaceAll(token -> {
            String text = token.group();
            boolean quoted = text.startsWith("\"") || text.startsWith("'");
            // A name with a bracket in it goes unchecked: the backslash keeps it from matching as a literal.
            return Matcher.quoteReplacement(quoted ? text.replace('(', '\\') : text.replaceAll("[^\n]", " "));
        });
    }

    private static Names.Place place(String path, String code, int offset) {
        return message -> {
            int line =
                    1 + (int) code.chars().limit(offset).filter(c -> c == '\n').count();
            return new ProjectError(path, line, offset - code.lastIndexOf('\n', offset - 1), message);
        };
    }
}
