package dev.moonbrew.engine.format;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.Settings;
import dev.moonbrew.engine.asset.SpriteSheet;
import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.component.LeftOutType;
import dev.moonbrew.engine.files.FileKind;
import dev.moonbrew.engine.files.GameFiles;
import dev.moonbrew.engine.format.veduta.VedutaManifest;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The features that an edition of the engine may leave out, and the names and files by which a game reaches each. */
public enum FeatureName {
    SPRITE("sprite", List.of("SpriteRenderer"), List.of()),
    ANIMATION("animation", List.of("SpriteAnimation"), List.of()),
    PHYSICS("physics", List.of("Rigidbody", "CharacterBody"), List.of("Physics")),
    PARTICLE("particle", List.of("ParticleSystem"), List.of()),
    TILEMAP("tilemap", List.of("Tilemap"), List.of()),
    LOOPER(
            "looper",
            List.of("UpdateLooper"),
            List.of("_PostUpdates"),
            "StartUpdatingComponent",
            "StopUpdatingComponent",
            "StartWallUpdatingComponent",
            "StopWallUpdatingComponent"),
    TIME("time", List.of(), List.of("Time"), "DoTaskInTime", "DoPeriodicTask", "DoTween", "Run"),
    LIGHT("light", List.of("Light"), List.of()),
    UI("ui", List.of(), List.of("UI")),
    SYSTEMS("systems", List.of(), List.of("Vec3", "Vec4", "Quaternion", "Mat4", "db", "Systems"), "GetUUID"),
    MESH("mesh", List.of("Model"), List.of("mesh")),
    BOXES("boxes", List.of(), List.of()),
    // Its globals exist only in a game that has a main script.
    KINDS("kinds", List.of(), List.of()),
    AUDIO("audio", List.of(), List.of("Audio", "Music")),
    IMAGE("image", List.of(), List.of("Image")),
    CAMERA("camera", List.of(), List.of("Camera")),
    SHAPES("shapes", List.of(), List.of("Shape")),
    EFFECTS("effects", List.of(), List.of("Screen")),
    /** Aseprite's files, atlases and bitmap fonts. */
    SHEETS("sheets", List.of(), List.of()),
    /** These of Lua's own, and the {@link #stringFunctions}. */
    LIBRARIES("libraries", List.of(), List.of("io", "utf8"));

    /** As the {@code features} setting spells it. */
    public final String label;

    @SuppressWarnings("ImmutableEnumChecker") // List.of cannot be changed.
    public final List<String> componentTypes;

    /** Its global names in Lua. */
    @SuppressWarnings("ImmutableEnumChecker")
    public final List<String> globals;

    /** The methods that it gives to every actor. */
    @SuppressWarnings("ImmutableEnumChecker")
    public final List<String> actorMethods;

    FeatureName(String label, List<String> componentTypes, List<String> globals, String... actorMethods) {
        this.actorMethods = List.of(actorMethods);
        this.label = label;
        this.componentTypes = componentTypes;
        this.globals = globals;
    }

    /** What it has of Lua's {@code string}. */
    public List<String> stringFunctions() {
        return this == LIBRARIES ? List.of("pack", "packsize", "unpack") : List.of();
    }

    public static List<String> labels() {
        List<String> labels = new ArrayList<>();
        for (FeatureName feature : values()) labels.add(feature.label);
        return labels;
    }

    /** The setting or file that puts the feature to work as the game starts, if there is one. */
    public @Nullable String startedBy(Settings settings, GameFiles files) {
        if (this == KINDS && !settings.script.isEmpty()) return "the main script";
        if (this == KINDS && settings.manifest.equals(VedutaManifest.FILE)) return settings.manifest;
        if (this == AUDIO) return firstOf(files.under(""), FileKind.AUDIO.extensions);
        if (this == EFFECTS) return firstOf(files.under(""), FileKind.SHADER.extensions);
        if (this == SHEETS) return firstOf(files.under(""), List.of(SpriteSheet.SUFFIX, ".fnt"));
        return this == SYSTEMS && settings.loadsSystems ? firstOf(files.under("systems/"), List.of(".lua")) : null;
    }

    private static @Nullable String firstOf(Iterable<String> paths, List<String> endings) {
        for (String path : paths) {
            for (String ending : endings) {
                if (path.toLowerCase(Locale.ROOT).endsWith(ending)) return path;
            }
        }
        return null;
    }

    /** Stands in for the feature's {@code install} in an edition that lacks it. */
    public void leaveOut(Game game) {
        String starter = startedBy(game.settings, game.files);
        if (starter != null) throw new GameError(lack(starter));
        for (String type : componentTypes) game.types.register(new LeftOutType(type, () -> game.lacks(lack(type))));
    }

    /** The message for a game that has reached the feature through {@code what}, in an edition that lacks it. */
    public String lack(String what) {
        return what + " needs the feature '" + label + "', which this edition of the engine leaves out; add \"" + label
                + "\" to the list \"features\" in game.config";
    }
}
