package dev.moonbrew.engine.format.veduta;

import dev.moonbrew.engine.Settings;
import dev.moonbrew.engine.files.Fields;
import dev.moonbrew.engine.files.Problems;
import dev.moonbrew.engine.files.ValueReaders;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.log.Log;
import java.util.HashSet;

/** Reads {@code veduta.json} into the same settings that {@code game.config} fills, with its own defaults. */
public final class VedutaManifest {
    public static final String FILE = "veduta.json";
    private static final int HIGHEST_API = 2;

    private VedutaManifest() {}

    public static Settings read(Json file, Log log) {
        Problems problems = new Problems(log);
        Fields fields = problems.open(file, "project");
        Settings settings = new Settings();
        settings.manifest = FILE;
        settings.errorsAreFatal = true;
        settings.splitMixRandom = true;
        settings.ownModulesFirst = true;
        settings.loadsSystems = false;
        settings.prefersKindScenes = true;
        settings.yUp = true;
        settings.frameInterpolation = false;
        settings.saveNamespace = fields.requiredName("name");
        settings.title = fields.text("title", settings.saveNamespace, Json::asString);
        fields.check(
                settings.title.codePointCount(0, settings.title.length()) <= 64,
                "title",
                "must be at most 64 characters");
        fields.check(
                fields.text("engine", "v", Json::asString).startsWith("v"),
                "engine",
                "must be a version such as v2.0.0");
        settings.script = fields.text("script", "", ValueReaders::path);
        if (fields.check(
                fields.text("entry", "", Json::asString).isEmpty(), "entry", "games written in Go cannot run here")) {
            fields.check(!settings.script.isEmpty(), "script", "needs \"script\", the path of the main Lua file");
        }
        settings.api = orDefault(fields.integer("api", 0, 0, Integer.MAX_VALUE), 1);
        fields.check(settings.api <= HIGHEST_API, "api", "is above " + HIGHEST_API + ", the highest level here");
        // Recorded traces of the first level depend on it.
        settings.spawnedUpdateAtOnce = settings.api == 1;
        int[] size = resolution(fields, "resolution");
        settings.width = size[0];
        settings.height = size[1];
        resolution(fields, "inspect_resolution");
        settings.tickRate = orDefault(fields.integer("tick_rate", 0, 0, 1000), 20);
        settings.initialScene = fields.text("default_scene", "main", ValueReaders::name);
        fields.check(fields.name("default_world").isEmpty(), "default_world", "streamed worlds are not supported");
        long seed = fields.get("default_seed", 0L, value -> value.asDouble() < 0 ? value.asLong() : value.asUnsigned());
        settings.defaultSeed = seed == 0 ? 1 : seed;
        settings.assets = fields.text("assets", "assets", ValueReaders::path);
        String cooked = fields.text("cooked", "assets/.cooked", ValueReaders::path);
        fields.check(!cooked.equals(settings.assets), "cooked", "must differ from \"assets\"");
        fields.text("icon", "", ValueReaders::path);
        settings.invariants = fields.list("invariants", 0, Integer.MAX_VALUE, Json::asString);
        fields.check(
                new HashSet<>(settings.invariants).size() == settings.invariants.size(),
                "invariants",
                "must not repeat");
        float[] bounds = fields.get("bounds", Settings.KIND_BOUNDS, ValueReaders::box);
        fields.check(
                bounds[0] < bounds[3] && bounds[1] < bounds[4] && bounds[2] < bounds[5],
                "bounds",
                "must have some volume");
        settings.bounds = bounds;
        settings.sharedSolids = fields.flag("shared_solids", true);
        problems.finish();
        return settings;
    }

    private static int[] resolution(Fields fields, String key) {
        int[] size = fields.get(key, new int[2], value -> ValueReaders.integers(value, 2, 0, 8192));
        return new int[] {orDefault(size[0], 320), orDefault(size[1], 240)};
    }

    private static int orDefault(int value, int fallback) {
        return value == 0 ? fallback : value;
    }
}
