package dev.moonbrew.web;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.Platform;
import dev.moonbrew.engine.Storage;
import dev.moonbrew.engine.TextLibraries;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.session.Backend;
import dev.moonbrew.engine.session.GameFactory;
import dev.moonbrew.engine.session.Run;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Gives Lua, and nothing of the page, to the copies of a game that replays are played on. */
final class UnseenBackend implements Backend {
    private final PageBackend shown;
    private final Edition edition;
    private final boolean interpret;

    UnseenBackend(PageBackend shown, Edition edition, boolean interpret) {
        this.shown = shown;
        this.edition = edition;
        this.interpret = interpret;
    }

    @Override
    public GameFactory games() {
        return edition.games();
    }

    @Override
    public Scripts attach(Game game) {
        return new LuaScripts(edition.join(game, interpret));
    }

    @Override
    public Platform platform(Storage storage) {
        return new Platform() {
            @Override
            public Storage storage() {
                return storage;
            }

            @Override
            public @Nullable TextLibraries textLibraries() {
                return shown.text.libraries();
            }
        };
    }

    @Override
    public void screenshot(Run run, int width, int height, Consumer<String> png) {
        throw new IllegalStateException("a playback asks for no picture");
    }

    @Override
    public Json scriptApi() {
        return shown.scriptApi();
    }
}
