package dev.moonbrew.engine;

import org.jspecify.annotations.Nullable;

/** What a game may ask of its surroundings. The defaults are those of a headless run. */
public interface Platform {
    /** Where saves live. Called once, when the game is made. */
    default Storage storage() {
        return new MemoryStorage();
    }

    /** Opens an address that is known to be http or https. */
    default void openUrl(String url) {}

    default void showCursor(boolean visible) {}

    /** Returns whether the text was accepted. */
    default boolean setClipboardText(String text) {
        return false;
    }

    /** Shakes a gamepad, which counts from 0, if it can. The strength is from 0 to 1. */
    default void rumble(int pad, double strength, double seconds) {}

    /** Called only for text that is not plain Latin, and may wait for a download. Null if they cannot be had. */
    default @Nullable TextLibraries textLibraries() {
        return null;
    }

    default boolean headless() {
        return true;
    }
}
