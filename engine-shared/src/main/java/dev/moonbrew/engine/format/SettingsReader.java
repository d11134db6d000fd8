package dev.moonbrew.engine.format;

import dev.moonbrew.engine.Settings;
import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.files.FileLookup;
import dev.moonbrew.engine.files.GameFiles;
import dev.moonbrew.engine.files.ValueReaders;
import dev.moonbrew.engine.format.veduta.VedutaManifest;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.log.Log;
import dev.moonbrew.engine.save.SaveStore;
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
        for (String key : game.keys()) {
            readGameKey(settings, key, game.require(key), log);
        }
        if (!settings.script.isEmpty() && !game.has("bounds")) {
            settings.bounds = Settings.KIND_BOUNDS;
        }
        Json rendering = lookup.jsonIfPresent("rendering.config");
        if (rendering != null) {
            for (String key : rendering.keys()) {
                readRenderingKey(settings, key, rendering.require(key), log);
            }
        }
        return settings;
    }

    private static void readGameKey(Settings settings, String key, Json value, Log log) {
        switch (key) {
            case "game_title" -> settings.title = value.asString();
            case "initial_scene" -> settings.initialScene = value.asString();
            case "save_namespace" -> settings.saveNamespace = namespace(value);
            case "script" -> settings.script = value.asString();
            case "bounds" -> settings.bounds = ValueReaders.box(value);
            case "shared_solids" -> settings.sharedSolids = value.asBoolean();
            case "tick_rate" -> settings.tickRate = value.asInt(1, 1000);
            case "y_axis" -> settings.yUp = value.asOneOf("down", "up").equals("up");
            case "frame_interpolation" -> settings.frameInterpolation = value.asBoolean();
            case "max_fps" -> settings.maxFps = value.asInt(0, 1000);
            case "show_fps" -> settings.showFps = value.asBoolean();
            case "splash_screen" -> settings.splashScreen = value.asBoolean();
            case "splash_seconds" -> settings.splashSeconds = value.asDouble(0.5, 10);
            // The rest are for desktop engines: checked, and of no effect in a page.
            case "vsync" -> value.asBoolean();
            case "version", "package_icon", "$schema" -> value.asString();
            case "update" -> value.keys();
            case "package_exclude" -> value.items();
            default -> log.warnUnknownKey("config", key, value);
        }
    }

    private static void readRenderingKey(Settings settings, String key, Json value, Log log) {
        switch (key) {
            case "x_resolution" -> settings.width = value.asInt(1, MAX_RESOLUTION);
            case "y_resolution" -> settings.height = value.asInt(1, MAX_RESOLUTION);
            case "clear_color_r" -> settings.clearRed = value.asInt(0, 255);
            case "clear_color_g" -> settings.clearGreen = value.asInt(0, 255);
            case "clear_color_b" -> settings.clearBlue = value.asInt(0, 255);
            case "zoom_factor" -> settings.zoom = Math.max(0.1, Math.min(8, value.asPositive()));
            case "pixel_perfect" -> settings.pixelPerfect = value.asBoolean();
            case "$schema" -> value.asString();
            default -> log.warnUnknownKey("config", key, value);
        }
    }

    private static String namespace(Json value) {
        String name = value.asString();
        if (!name.isEmpty() && !SaveStore.isValidName(name)) {
            throw value.error("must be " + SaveStore.NAME_RULE);
        }
        return name;
    }

    /** The seed that a game's own manifest asks for, or null if it asks for none or has faults. */
    public static @Nullable Long defaultSeed(GameFiles files) {
        Log unheard = new Log();
        try {

            return read(new FileLookup(files, unheard), unheard).defaultSeed;
        } catch (GameError reportedWhenTheGameStarts) {
            return null;
        }
    }
}
