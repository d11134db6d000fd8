package dev.moonbrew.engine.replay;

import dev.moonbrew.engine.Platform;
import dev.moonbrew.engine.Storage;
import dev.moonbrew.engine.TextLibraries;
import dev.moonbrew.engine.json.Json;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** The surroundings of a {@link Playback}. What the game asks of them is noted, and not done. */
final class WatchedPlatform implements Platform {
    private final Platform unseen;
    private final boolean headless;
    private final BiConsumer<String, Json> notes;

    WatchedPlatform(Platform unseen, boolean headless, BiConsumer<String, Json> notes) {
        this.unseen = unseen;
        this.headless = headless;
        this.notes = notes;
    }

    @Override
    public Storage storage() {
        return unseen.storage();
    }

    @Override
    public void openUrl(String url) {
        notes.accept("open_url", Json.of(url));
    }

    @Override
    public void showCursor(boolean visible) {
        notes.accept("show_cursor", Json.of(visible));
    }

    @Override
    public boolean setClipboardText(String text) {
        notes.accept("clipboard", Json.of(text));
        return !headless;
    }

    @Override
    public void rumble(int pad, double strength, double seconds) {
        notes.accept(
                "rumble",
                Json.object().put("pad", pad + 1).put("strength", strength).put("seconds", seconds));
    }

    @Override
    public @Nullable TextLibraries textLibraries() {
        return unseen.textLibraries();
    }

    @Override
    public boolean headless() {
        return headless;
    }
}
