package dev.moonbrew.host;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.moonbrew.engine.Settings;
import dev.moonbrew.engine.asset.PlainText;
import dev.moonbrew.engine.files.GameFiles;
import dev.moonbrew.engine.format.FeatureName;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/** Finds the features that a game's files name. It errs toward more, which costs only download. */
final class FeatureNeeds {
    /** A string, which is group 1, or a comment. */
    private static final Pattern STRING_OR_COMMENT = Pattern.compile(
            "(\"(?:[^\"\\\\]++|\\\\.)*+\"|'(?:[^'\\\\]++|\\\\.)*+'|\\[(=*)\\[.*?]\\2])|--\\[(=*)\\[.*?]\\3]|--[^\\r\\n]*+",
            Pattern.DOTALL);

    /** A script that indexes the globals by a value, or hands them on, may reach any of them. */
    private static final Pattern ANY_GLOBAL = Pattern.compile("\\b(_G|_ENV)\\b(?!\\s*\\.\\s*\\w)");

    /** Typed text, and characters made from numbers or written as the bytes of UTF-8. */
    private static final Pattern MAKES_TEXT =
            Pattern.compile("\\b(TextField|GetText|(utf8|string)\\.char)\\b|\\\\(x[C-Fc-f]\\p{XDigit}|2[0-4]\\d)\\\\");

    private static final Pattern NEVER_READ = Pattern.compile(
            "(?is).*\\.(md|png|jpe?g|gif|webp|tga|wav|ogg|mp3|[ot]tf|woff2?|mp4|webm|zip|bin|psd|glb|aseprite|ase)");

    private static final Map<FeatureName, String> FILES = Map.of(
            FeatureName.TILEMAP, "(?is).*\\.tilemap\\.json",
            FeatureName.MESH, "(?is).*\\.(rig|vmodel|vmat|vtex)",
            FeatureName.KINDS, "(?is).*\\.(vscene|vprefab|vmap)");

    private FeatureNeeds() {}

    /** Each feature that the game needs, with a file that says so. */
    static Map<FeatureName, String> of(GameFolder game) {
        Map<FeatureName, String> needs = new EnumMap<>(FeatureName.class);
        GameFiles paths = new GameFiles();
        for (GameFolder.Entry entry : game.shipped()) {
            String path = entry.path();
            paths.put(path, new byte[0]);
            if (NEVER_READ.matcher(path).matches() || path.equalsIgnoreCase("game.config")) continue;
            boolean script = path.toLowerCase(Locale.ROOT).endsWith(".lua");
            // The names are ASCII, so without its zeros UTF-16 reads like any other encoding.
            String text = new String(entry.read(), ISO_8859_1).replace("\0", "");
            if (script) text = STRING_OR_COMMENT.matcher(text).replaceAll("$1 ");
            for (FeatureName feature : FeatureName.values()) {
                if (!needs.containsKey(feature)
                        && (path.matches(FILES.getOrDefault(feature, ""))
                                || namesType(text, feature)
                                || (script && (namesGlobal(text, feature) || namesMethod(text, feature)))))
                    needs.put(feature, path);
            }
        }
        Settings settings = Manifest.read(game);
        for (FeatureName feature : FeatureName.values()) {
            String starter = feature.startedBy(settings, paths);
            if (starter != null) needs.put(feature, starter);
        }
        return needs;
    }

    /** Whether the game may show text that is not plain Latin: its own, or a player's. */
    static boolean textLibraries(GameFolder game) {
        for (GameFolder.Entry entry : game.shipped()) {
            if (NEVER_READ.matcher(entry.path()).matches()) continue;
            byte[] bytes = entry.read();
            if (!PlainText.coversFile(entry.path(), bytes)
                    || MAKES_TEXT.matcher(new String(bytes, ISO_8859_1)).find()) return true;
        }
        return false;
    }

    /** A type is found in any letter case, but only a whole string counts then: "light" is a common word. */
    private static boolean namesType(String text, FeatureName feature) {
        String names = String.join("|", feature.componentTypes);
        return !names.isEmpty()
                && Pattern.compile("\\b(" + names + ")\\b|[\"'](?i:" + names + ")[\"'](?!\\s*:)")
                        .matcher(text)
                        .find();
    }

    private static boolean namesMethod(String script, FeatureName feature) {
        String functions = String.join("|", feature.stringFunctions());
        // `table` has a `pack` and an `unpack` too, and Lua 5.1 a global one.
        if (!functions.isEmpty()
                && Pattern.compile("(?<!\\btable)[.:]\\s*(" + functions + ")\\b")
                        .matcher(script)
                        .find()) return true;
        return !feature.actorMethods.isEmpty()
                && Pattern.compile("\\b(" + String.join("|", feature.actorMethods) + ")\\b")
                        .matcher(script)
                        .find();
    }

    private static boolean namesGlobal(String script, FeatureName feature) {
        return !feature.globals.isEmpty()
                && (ANY_GLOBAL.matcher(script).find()
                        || Pattern.compile("\\b(" + String.join("|", feature.globals) + ")\\b")
                                .matcher(script)
                                .find());
    }
}
