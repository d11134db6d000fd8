package dev.moonbrew.engine;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.component.Component;
import dev.moonbrew.engine.component.Components;
import dev.moonbrew.engine.files.GameFiles;
import dev.moonbrew.engine.input.InputFeed;
import dev.moonbrew.engine.input.InputRecord;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.json.JsonReader;
import dev.moonbrew.engine.log.Log;
import dev.moonbrew.engine.log.LogRecord;
import dev.moonbrew.engine.session.GameFactory;
import dev.moonbrew.engine.world.Entity;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javax.imageio.ImageIO;

/** A game on the JVM, with {@link Spy} components in place of scripts. JSON is written with single quotes. */
public final class Bench {
    public final GameFiles files = new GameFiles();
    public final List<LogRecord> log = new ArrayList<>();
    public final InputRecord input = new InputRecord();
    public final List<String> calls = new ArrayList<>();

    /** Run after the call of that name, such as {@code "a.k start"}, has been noted. */
    public final Map<String, Consumer<Spy>> hooks = new HashMap<>();

    public Platform platform = new Platform() {};
    public Game game;

    public Bench() {
        file("game.config", "{}");
    }

    public Bench file(String path, String json) {
        files.put(path, json.replace('\'', '"'));
        return this;
    }

    public Bench image(String path, int width, int height) {
        try {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            ImageIO.write(new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB), "png", bytes);
            files.put(path, bytes.toByteArray());
            return this;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Starts with a scene "main" of these actor records. */
    public Bench scene(String... actors) {
        file("game.config", "{'initial_scene':'main'}");
        return file("scenes/main.scene", "{'actors':[" + String.join(",", actors) + "]}")
                .start();
    }

    public Bench start() {
        game = GameFactory.withAllFeatures().newGame(files, 0, platform, new Log().listen(log::add));
        game.types.register(Spy.type(this));
        game.start(() -> {});
        return this;
    }

    public Bench tick(int count) {
        for (int i = 0; i < count; i++) {
            InputFeed.of(game).record = input;
            game.tick();
            input.clearMomentary();
        }
        return this;
    }

    public Entity actor(String name) {
        return game.world.find(name);
    }

    public <C extends Component> C get(String actor, Class<C> type) {
        return Components.first(actor(actor), type);
    }

    /** The calls since the last time, joined by commas. */
    public String takeCalls() {
        String joined = String.join(", ", calls);
        calls.clear();
        return joined;
    }

    public String logText() {
        return log.toString();
    }

    public static Json json(String text) {
        return JsonReader.read("", text.replace('\'', '"'));
    }

    /** Asserts that the action is refused with a message that holds the text. */
    public static void assertRefused(String text, Runnable action) {
        String message = assertThrows(GameError.class, action::run).getMessage();
        assertTrue(message.contains(text), message);
    }
}
