package dev.moonbrew.engine;

/** A game's manifest, with the defaults of {@code game.config}. Fixed once it has been read. */
public final class Settings {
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
}
