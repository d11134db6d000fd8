package dev.moonbrew.engine.format;

import dev.moonbrew.engine.Settings;
import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.files.Fields;
import dev.moonbrew.engine.files.FileLookup;
import dev.moonbrew.engine.files.GameFiles;
import dev.moonbrew.engine.files.ValueReaders;
import dev.moonbrew.engine.format.veduta.VedutaManifest;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.log.Log;
import dev.moonbrew.engine.save.SaveStore;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Reads {@code game.config} and {@code rendering.config}. */
public final class SettingsReader {
    private static final int MAX_RESOLUTION = 16_384;

    private SettingsReader() {}

    public static Settings read(FileLookup lookup, Log log) {
        Settings settings = new Settings();
        Json game = lookup.jsonIfPresent("game.config");
        Json veduta = game == null ? lookup.jsonIfPresent(VedutaManifest.FILE) : null;
        if (veduta != null) {
            return VedutaManifest.read(veduta, log);
        }
        if (game == null) {
            log.warn("config", "there is no game.config, so every setting has its default");
            return settings;
        }
        readEachKey(game, log, (fields, key) -> readGameKey(settings, fields, key));
        if (!settings.script.isEmpty() && settings.bounds == Settings.ACTOR_BOUNDS) {
            settings.bounds = Settings.KIND_BOUNDS;
        }
        Json rendering = lookup.jsonIfPresent("rendering.config");
        if (rendering != null) {
            readEachKey(rendering, log, (fields, key) -> readRenderingKey(settings, fields, key));
        }
        return settings;
    }

    /** In the file's order, so that the fault which is told is its first. */
    private static void readEachKey(Json file, Log log, BiConsumer<Fields, String> reader) {
        Fields fields = Fields.ofPocket2d(file, log, "config");
        for (String key : fields.keys()) {
            reader.accept(fields, key);
        }
    }

    private static void readGameKey(Settings settings, Fields fields, String key) {
        switch (key) {
            case "game_title" -> settings.title = fields.string(key, settings.title);
            case "initial_scene" -> settings.initialScene = fields.string(key, settings.initialScene);
            case "save_namespace" -> settings.saveNamespace = fields.text(key, "", SettingsReader::namespace);
            case "script" -> settings.script = fields.string(key, settings.script);
            case "features" -> readFeatures(settings, fields, key);
            case "bounds" -> readBounds(settings, fields, key);
            case "shared_solids" -> settings.sharedSolids = fields.flag(key, settings.sharedSolids);
            case "tick_rate" -> settings.tickRate = fields.integer(key, settings.tickRate, 1, 1000);
            case "pixels_per_unit" -> readPixelsPerUnit(settings, fields, key);
            case "y_axis" ->
                settings.yUp =
                        fields.need(key, value -> value.asOneOf("down", "up")).equals("up");
            case "frame_interpolation" -> settings.frameInterpolation = fields.flag(key, settings.frameInterpolation);
            case "max_fps" -> settings.maxFps = fields.integer(key, settings.maxFps, 0, 1000);
            case "show_fps" -> settings.showFps = fields.flag(key, settings.showFps);
            case "splash_screen" -> settings.splashScreen = fields.flag(key, settings.splashScreen);
            case "splash_seconds" -> settings.splashSeconds = fields.number(key, settings.splashSeconds, 0.5, 10);
            // The rest are for desktop engines: checked, and of no effect in a page.
            case "vsync" -> fields.flag(key, false);
            case "version", "package_icon", "$schema" -> fields.string(key, "");
            case "update" -> fields.object(key);
            case "package_exclude" -> fields.need(key, Json::items);
            default -> fields.warnOfUnknown(key);
        }
    }

    /** A game may have used the key for data of its own, which only earns the warning of an unknown key. */
    private static void readBounds(Settings settings, Fields fields, String key) {
        try {
            settings.bounds = ValueReaders.box(fields.need(key, value -> value));
        } catch (GameError ownData) {
            fields.warnOfUnknown(key);
        }
    }

    /** A game may have had the key for data of its own, so a value that does not fit is only a warning. */
    /** A game from before the setting may keep data of its own under this key, so a bad value only warns. */
    private static void readFeatures(Settings settings, Fields fields, String key) {
        Json value = fields.need(key);
        List<String> known = FeatureName.labels();
        settings.features = known;
        if (value.equals(Json.of("all"))) return;
        List<String> listed = new ArrayList<>();
        if (value.is(Json.Kind.ARRAY)) {
            for (Json item : value.items()) listed.add(item.is(Json.Kind.STRING) ? item.asString() : "");
        }
        if (value.is(Json.Kind.ARRAY) && known.containsAll(listed)) settings.features = listed;
        else fields.warn(key, "must be \"all\" or a list of " + String.join(", ", known) + "; it counts as \"all\"");
    }

    private static void readPixelsPerUnit(Settings settings, Fields fields, String key) {
        Json value = fields.need(key);
        if (value.isNumber() && value.asDouble() >= 1 && value.asDouble() <= 10_000) {
            settings.pixelsPerUnit = value.asDouble();
        } else {
            fields.warn(key, "must be a number from 1 to 10000, so it stays 100");
        }
    }

    private static void readRenderingKey(Settings settings, Fields fields, String key) {
        switch (key) {
            case "x_resolution" -> settings.width = fields.integer(key, settings.width, 1, MAX_RESOLUTION);
            case "y_resolution" -> settings.height = fields.integer(key, settings.height, 1, MAX_RESOLUTION);
            case "clear_color_r" -> settings.clearRed = fields.integer(key, settings.clearRed, 0, 255);
            case "clear_color_g" -> settings.clearGreen = fields.integer(key, settings.clearGreen, 0, 255);
            case "clear_color_b" -> settings.clearBlue = fields.integer(key, settings.clearBlue, 0, 255);
            case "zoom_factor" -> settings.zoom = Math.max(0.1, Math.min(8, fields.need(key, Json::asPositive)));
            case "filter" -> readFilter(settings, fields, key);
            case "pixel_perfect" -> settings.pixelPerfect = fields.flag(key, settings.pixelPerfect);
            case "$schema" -> fields.string(key, "");
            default -> fields.warnOfUnknown(key);
        }
    }

    /** A game may have had the key for data of its own, so a value that does not fit is only a warning. */
    private static void readFilter(Settings settings, Fields fields, String key) {
        settings.linearFilter = fields.need(key).equals(Json.of("linear"));
        if (!settings.linearFilter && !fields.need(key).equals(Json.of("nearest")))
            fields.warn(key, "must be \"nearest\" or \"linear\"");
    }

    private static String namespace(Json value) {
        String name = value.asString();
        if (!SaveStore.isValidName(name)) {
            throw value.error("must be " + SaveStore.NAME_RULE);
        }
        return name;
    }

    /** The seed that a game's own manifest asks for, or null if it asks for none or has faults. */
    public static @Nullable Long defaultSeed(GameFiles files) {
        Settings settings = peek(files);
        return settings == null ? null : settings.defaultSeed;
    }

    /** A game's settings before it starts, with nothing logged, or null if they have faults. */
    public static @Nullable Settings peek(GameFiles files) {
        Log unheard = new Log();
        try {

            return read(new FileLookup(files, unheard), unheard);
        } catch (GameError reportedWhenTheGameStarts) {
            return null;
        }
    }
}
