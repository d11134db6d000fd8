package dev.moonbrew.engine.asset;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.base.ProblemKind;
import dev.moonbrew.engine.base.ProjectError;
import dev.moonbrew.engine.base.Suggestions;
import dev.moonbrew.engine.files.Fields;
import dev.moonbrew.engine.files.Paths;
import dev.moonbrew.engine.files.Problems;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** The JSON files of one type, at any depth of its folder under the game's assets folder. Each goes by its file's name. */
final class JsonFiles<T> implements Shelf.Source<T> {
    private final Game game;
    private final String type;
    private final String folder;
    private final List<String> suffixes;
    private final BiFunction<String, Fields, T> reader;
    private final Map<String, List<String>> paths = new TreeMap<>();

    final Shelf<T> shelf;

    @SuppressWarnings("NullAway") // The shelf only keeps this object.
    JsonFiles(Game game, String type, String shortType, BiFunction<String, Fields, T> reader) {
        this.game = game;
        this.type = type;
        this.reader = reader;
        folder = game.settings.assets + "/" + type + "s/";
        suffixes = List.of(".v" + shortType, "." + shortType + ".json");
        shelf = new Shelf<>(game, "render", this);
        scan();
    }

    @Override
    public @Nullable String pathOf(String name) {
        List<String> files = paths.get(name);
        return files == null ? null : files.get(0);
    }

    @Override
    public String missing(String name) {
        return type + " '" + name + "' is missing from " + folder + Suggestions.didYouMean(name, paths.keySet());
    }

    @Override
    public @Nullable T read(String name, String path, Problems problems) {
        List<String> files = paths.getOrDefault(name, List.of());
        if (files.size() > 1) {
            problems.add(new ProjectError(files.get(1), "the name '" + name + "' is already that of " + path));
        }
        if (!Paths.fileName(path).startsWith(name)) {
            game.log.warnOnce(
                    "config", ProblemKind.LETTER_CASE, "'" + name + "' differs in letter case from the file " + path);
        }
        try {
            T asset = reader.apply(name, problems.open(game.lookup.json(path), type));
            problems.warnOfUnknownKeys();
            return asset;
        } catch (ProjectError unreadable) {
            problems.add(unreadable);
            return null;
        }
    }

    void checkAll(Problems problems) {
        paths.keySet().forEach(name -> shelf.find(name, problems));
    }

    /** Forgets all that was read, and looks at the game's files again. */
    void scan() {
        paths.clear();
        shelf.clear();
        String root = folder.toLowerCase(Locale.ROOT);
        for (String path : game.files.under("")) {
            String lower = path.toLowerCase(Locale.ROOT);
            for (String suffix : suffixes) {
                if (lower.startsWith(root) && lower.endsWith(suffix) && lower.indexOf("/.", root.length() - 1) < 0) {
                    String name = Paths.fileName(lower.substring(0, lower.length() - suffix.length()));
                    paths.computeIfAbsent(name, key -> new ArrayList<>()).add(path);
                }
            }
        }
    }
}
