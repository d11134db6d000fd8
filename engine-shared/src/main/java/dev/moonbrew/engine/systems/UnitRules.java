package dev.moonbrew.engine.systems;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.base.ProjectError;
import dev.moonbrew.engine.base.Suggestions;
import dev.moonbrew.engine.files.Paths;
import dev.moonbrew.engine.log.Log;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;

/** Where a game's units of systems are, and what their declarations may hold. */
public final class UnitRules {
    private static final String FOLDER = "systems/";
    private static final List<String> KEYS = List.of("name", "after", "params", "run", "allow_closure", "while_paused");

    private UnitRules() {}

    /** Reads each Lua file that lies directly in {@code systems/}, and adds them together as units named by their stems. */
    public static void load(Game game, Function<String, List<SystemSpec>> reader) {
        Map<String, List<SystemSpec>> units = new LinkedHashMap<>();
        for (String file : game.files.under(FOLDER)) {
            if (game.settings.loadsSystems
                    && file.indexOf('/', FOLDER.length()) < 0
                    && file.toLowerCase(Locale.ROOT).endsWith(".lua")) {
                units.put(Paths.stem(file), placed(file, () -> reader.apply(file)));
            }
        }
        if (!units.isEmpty()) {
            placed(FOLDER, () -> {
                Systems.of(game).add(units);
                return List.of();
            });
        }
    }

    public static void warnIfUnknown(Log log, String system, String key) {
        if (!KEYS.contains(key)) {
            log.warn(
                    "config",
                    "system '" + system + "' has an unknown key '" + key + "'" + Suggestions.didYouMean(key, KEYS));
        }
    }

    /** Throws if its function holds any data of its own, which a dump would miss, unless it says that it may. */
    public static void checkCaptures(String system, List<String> variables, boolean allowed) {
        if (!allowed && !variables.isEmpty()) {
            throw new GameError("system '" + system + "' captures the variable '" + variables.get(0)
                    + "'; keep it in params or in db, or set allow_closure = true");
        }
    }

    private static List<SystemSpec> placed(String file, Supplier<List<SystemSpec>> work) {
        try {
            return work.get();
        } catch (ProjectError placed) {
            throw placed;
        } catch (GameError refusal) {
            throw new ProjectError(file, refusal.getMessage());
        }
    }
}
