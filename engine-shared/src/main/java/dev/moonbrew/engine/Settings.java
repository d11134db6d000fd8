package dev.moonbrew.engine;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A game's manifest, with the defaults of {@code game.config}. Fixed once it has been read. */
public final class Settings {
    public static final float[] ACTOR_BOUNDS = {-100, -100, -100, 100, 100, 100};

    /** Veduta's default, whose floor is nearer than its ceiling. */
    public static final float[] KIND_BOUNDS = {-100, -50, -100, 100, 100, 100};

    public String title = "";
    public String initialScene = "";

    /** Empty when saving is off. */
    public String saveNamespace = "";

    /** Path of the main Lua file of a game with kinds, or empty. */
    public String script = "";

    public int tickRate = 60;

    /** Whether images are smoothed when they are scaled or turned. */
    public boolean linearFilter;

    public boolean yUp;
    public boolean frameInterpolation = true;

    /** Limits drawing only; 0 is no limit. */
    public int maxFps;

    public boolean showFps;
    public boolean splashScreen;
    public double splashSeconds = 2;

    public int width = 640;
    public int height = 360;
    public int clearRed = 255;
    public int clearGreen = 255;
    public int clearBlue = 255;
    public double zoom = 1;

    /** How many pixels of a sprite or a map, and at zoom 1 of the screen, make a unit of the world. */
    public double pixelsPerUnit = 100;

    public boolean pixelPerfect;

    /** Whether every body meets both formats of map. If not, kinds' bodies meet only a {@code .vmap}, and physics only a Tilemap. */
    public boolean sharedSolids = true;

    /** Whether an error in a kind's or the game's callback ends the run, and not only that callback. */
    public boolean errorsAreFatal;

    /** Whether seeding fills Lua's generator from SplitMix64, and not as Lua itself does. */
    public boolean splitMixRandom;

    /** Whether {@code require} gives a game's own {@code debug.lua} or {@code io.lua} in place of the library. */
    public boolean ownModulesFirst;

    /** Whether the files in {@code systems/} are units, and not modules of the game's own. */
    public boolean loadsSystems = true;

    /** Whether what {@code game.update} spawns is updated in the same tick. */
    public boolean spawnedUpdateAtOnce;

    /** Whether the first scene is a {@code .vscene} unless only a {@code .scene} has its name; otherwise the reverse. */
    public boolean prefersKindScenes;

    /** The seed of a run that is given none; null leaves it to whoever starts the run. */
    public @Nullable Long defaultSeed;

    /** The file that these settings came from, for tools and messages. */
    public String manifest = "game.config";

    /** The rest are for games with kinds. */
    public int api = 1;

    public String assets = "assets";
    public List<String> invariants = List.of();

    /**
     * The least and the greatest corner of where entities may be, for the invariant {@code within_bounds}. A game with a
     * main script begins with {@link #KIND_BOUNDS}.
     */
    public float[] bounds = ACTOR_BOUNDS;

    /** The features that an export must have. Null leaves it to what the game's files name. */
    public @Nullable List<String> features;
}
