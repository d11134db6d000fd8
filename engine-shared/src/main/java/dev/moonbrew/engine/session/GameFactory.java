package dev.moonbrew.engine.session;

import dev.moonbrew.engine.Feature;
import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.Platform;
import dev.moonbrew.engine.base.ProjectError;
import dev.moonbrew.engine.base.Text;
import dev.moonbrew.engine.boxes.BoxesFeature;
import dev.moonbrew.engine.draw.Stage;
import dev.moonbrew.engine.files.GameFiles;
import dev.moonbrew.engine.files.ImportProblem;
import dev.moonbrew.engine.format.SettingsReader;
import dev.moonbrew.engine.input.InputFeed;
import dev.moonbrew.engine.kinds.KindsFeature;
import dev.moonbrew.engine.light.LightFeature;
import dev.moonbrew.engine.log.Log;
import dev.moonbrew.engine.log.LogRecord;
import dev.moonbrew.engine.looper.LooperFeature;
import dev.moonbrew.engine.mesh.MeshFeature;
import dev.moonbrew.engine.particle.ParticleFeature;
import dev.moonbrew.engine.physics.PhysicsFeature;
import dev.moonbrew.engine.scene.Scenes;
import dev.moonbrew.engine.sprite.AnimationFeature;
import dev.moonbrew.engine.sprite.SpriteFeature;
import dev.moonbrew.engine.systems.SystemsFeature;
import dev.moonbrew.engine.tilemap.TilemapFeature;
import dev.moonbrew.engine.time.TimeFeature;
import dev.moonbrew.engine.ui.UiFeature;
import java.util.List;
import java.util.Objects;

/** Makes games: the core, the services that every game has, and a list of features. */
public final class GameFactory {
    private final List<Feature> features;

    /** The features are installed in this order. */
    public GameFactory(List<Feature> features) {
        this.features = features;
    }

    /** With every feature, as tools and tests want it. A page lists its own, so that a build can leave some out. */
    public static GameFactory withAllFeatures() {
        return new GameFactory(List.of(
                new SpriteFeature(),
                new AnimationFeature(),
                new PhysicsFeature(),
                new ParticleFeature(),
                new TilemapFeature(),
                new LooperFeature(),
                new TimeFeature(),
                new LightFeature(),
                new UiFeature(),
                new SystemsFeature(),
                new MeshFeature(),
                new BoxesFeature(),
                new KindsFeature()));
    }

    public List<Feature> features() {
        return features;
    }

    /**
     * A game that has read its settings, and has not started.
     *
     * @throws dev.moonbrew.engine.base.GameError for a bad settings or actions file
     */
    public Game newGame(GameFiles files, long seed, Platform platform, Log log) {
        Game game = new Game(files, seed, platform, log, lookup -> SettingsReader.read(lookup, log));
        warnOfEncodings(files, log);
        ImportProblem.warn(files, log);
        InputFeed.of(game);
        Scenes.of(game);
        Stage.of(game);
        features.forEach(feature -> feature.install(game));
        return game;
    }

    /** Lua takes any bytes, so such a script still runs, but its text would be drawn wrong. */
    private static void warnOfEncodings(GameFiles files, Log log) {
        for (String path : files.scripts()) {
            try {
                Text.read(path, Objects.requireNonNull(files.bytes(path)));
            } catch (ProjectError notText) {
                log.add(LogRecord.Level.WARNING, "config", notText.getMessage(), path, notText.line, "");
            }
        }
    }
}
