package dev.moonbrew.web;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.Platform;
import dev.moonbrew.engine.Storage;
import dev.moonbrew.engine.asset.Assets;
import dev.moonbrew.engine.audio.AudioOutput;
import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.draw.Frame;
import dev.moonbrew.engine.draw.Stage;
import dev.moonbrew.engine.format.FeatureName;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.session.Backend;
import dev.moonbrew.engine.session.GameFactory;
import dev.moonbrew.engine.session.Run;
import dev.moonbrew.lua.bind.Api;
import dev.moonbrew.lua.bind.ApiDescription;
import dev.moonbrew.lua.script.LuaGame;
import dev.moonbrew.web.audio.WebAudioOutput;
import dev.moonbrew.web.input.Pads;
import dev.moonbrew.webgl.Renderer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Gives a session Lua, the renderer and the sound of one game in a page. */
final class PageBackend implements Backend {
    final Pads pads = new Pads();
    final PageText text;

    private final Edition edition = new Edition();
    private final PageHost host;
    private final PageOptions options;
    private final Twins twins;
    private final @Nullable WebAudioOutput audio;

    /** Made on first use: a headless game that is never asked for a picture needs no GL context. */
    private @Nullable Renderer renderer;

    private @Nullable Game current;
    private @Nullable Api api;
    private Runnable onStart = () -> {};

    PageBackend(PageHost host, PageOptions options, PageText text) {
        this.text = text;
        this.host = host;
        this.options = options;
        twins = new Twins(host);
        audio = options.headless || !edition.has(FeatureName.AUDIO)
                ? null
                : new WebAudioOutput((path, done) -> host.loadAudio(path, done::accept), (clip, why) -> {
                    if (current != null) Assets.of(current).reportUndecodable(clip, why);
                });
    }

    /** Runs the action just before each run begins. */
    void onStart(Runnable action) {
        onStart = action;
    }

    @Override
    public GameFactory games() {
        return edition.games();
    }

    @Override
    public Scripts attach(Game game) {
        LuaGame lua = edition.join(game, options.interpret);
        api = lua.api();
        return new LuaScripts(lua);
    }

    @Override
    public Platform platform(Storage storage) {
        return new PagePlatform(
                storage, pads, host.getCanvas(), audio == null ? AudioOutput.SILENT : audio, text, options.headless);
    }

    @Override
    public void screenshot(Run run, int width, int height, Consumer<String> png) {
        Frame[] frame = new Frame[1];
        run.limited(() -> frame[0] = Stage.of(run.game).frame());
        run.checkFailure();
        renderer().screenshot(frame[0], width, height, png);
    }

    @Override
    public Json scriptApi() {
        if (api == null) api = edition.blank().api();
        return ApiDescription.of(api);
    }

    @Override
    public void starting() {
        silence();
        host.getCanvas().getStyle().removeProperty("cursor");
        host.starting();
        onStart.run();
    }

    @Override
    public void started(Game game) {
        current = game;
        host.started(game.settings.width, game.settings.height, game.settings.title);
    }

    /** For copies of the game that nobody sees or hears. */
    Backend unseen() {
        return new UnseenBackend(this, edition, options.interpret);
    }

    Renderer renderer() {
        try {
            if (renderer == null) renderer = new Renderer(host.getCanvas());
            return renderer;
        } catch (IllegalStateException e) {
            throw new GameError(String.valueOf(e.getMessage()));
        }
    }

    /** Draws the latest tick, or with a fraction below 1 a blend with the one before. A game that failed keeps its last picture. */
    void draw(Run run, double fraction) {
        if (run.game.failure() != null) return;
        Stage stage = Stage.of(run.game);
        run.limited(() -> renderer().draw(fraction < 1 ? stage.frame(fraction) : stage.frame()));
        twins.update(run.game, renderer());
    }

    void setSoundPaused(boolean paused) {
        if (audio != null) audio.setPaused(paused);
    }

    void silence() {
        if (audio != null) audio.reset();
    }

    void destroy() {
        if (audio != null) audio.destroy();
        if (renderer != null) renderer.destroy();
    }
}
