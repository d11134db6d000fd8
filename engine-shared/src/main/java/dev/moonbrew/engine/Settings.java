package dev.moonbrew.engine;

import java.util.List;

/** A game's manifest, with the defaults of {@code game.config}. Fixed once it has been read. */
public final class Settings {
    /** Veduta's default, whose floor is nearer than its ceiling. */
    public static final float[] KIND_BOUNDS = {-100, -50, -100, 100, 100, 100};

    public String title = "";
    public String initialScene = "";

    /** Empty when saving is off. */
    public String saveNamespace = "";

    /** Path of the main Lua file of a game with kinds, or empty. */
    public String script = "";

    public int tickRate = 60;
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
    public boolean pixelPerfect;

    /** Whether every body meets both formats of map. If not, kinds' bodies meet only a {@code .vmap}, and physics only a Tilemap. */
    public boolean sharedSolids = true;

    /** Whether the manifest is a {@code veduta.json}, whose games keep a few rules of their own. */
    public boolean veduta;

    /** The rest are for games with kinds. */
    public int api = 1;

    public long defaultSeed = 1;
    public String assets = "assets";
    public List<String> invariants = List.of();

    /**
     * The least and the greatest corner of where entities may be, for the invariant {@code within_bounds}. A game with a
     * main script begins with {@link #KIND_BOUNDS}.
     */
    public float[] bounds = {-100, -100, -100, 100, 100, 100};
}
