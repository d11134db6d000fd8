package dev.moonbrew.engine;

import dev.moonbrew.engine.component.BuiltIns;
import dev.moonbrew.engine.component.ComponentTypes;
import dev.moonbrew.engine.component.Lifecycle;
import dev.moonbrew.engine.draw.Stage;
import dev.moonbrew.engine.event.Events;
import dev.moonbrew.engine.files.FileLookup;
import dev.moonbrew.engine.files.GameFiles;
import dev.moonbrew.engine.format.SettingsReader;
import dev.moonbrew.engine.input.Actions;
import dev.moonbrew.engine.input.Input;
import dev.moonbrew.engine.input.InputRecord;
import dev.moonbrew.engine.kinds.Kinds;
import dev.moonbrew.engine.log.Log;
import dev.moonbrew.engine.math.Floats;
import dev.moonbrew.engine.scene.Scenes;
import dev.moonbrew.engine.scene.Spawner;
import dev.moonbrew.engine.world.World;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One run of a game: its files, world and tick. What happens in it depends only on the files, the
 * seed, the saves and the input records. Make it, {@link #start} it, then {@link #tick} it.
 */
public final class Game {
    public final GameFiles files;
    public final long seed;
    public final Platform platform;
    public final Storage storage;
    public final Log log;
    public final Settings settings;
    public final FileLookup lookup;
    public final ComponentTypes types = new ComponentTypes();
    public final World world = new World();
    public final Lifecycle lifecycle = new Lifecycle(world);
    public final Events events = new Events();
    public final Input input;
    public final Spawner spawner;
    public final Scenes scenes;

    private final Scheduler scheduler = new Scheduler();
    private final Map<Class<?>, Object> parts = new HashMap<>();
    private InputRecord record = new InputRecord();
    private int frame;
    private boolean paused;
    private boolean quit;
    private @Nullable String failure;

    /**
     * Reads the settings. No script runs and no scene is built yet.
     *
     * @throws ProjectError for a bad settings file
     */
    public Game(GameFiles files, long seed, Platform platform, Log log) {
        this.files = files;
        this.seed = seed;
        this.platform = platform;
        this.log = log;
        log.setFrame(0);
        storage = platform.storage();
        lookup = new FileLookup(files, log);
        settings = SettingsReader.read(lookup, log);
        input = new Input(Actions.read(lookup));
        spawner = new Spawner(world, lifecycle, types, lookup, log);
        scenes = new Scenes(world, lifecycle, spawner, lookup, log);

        on(Phase.SCENE_LOAD, scenes::loadQueued);
        on(Phase.INPUT, this::latchInput);
        on(Phase.START, lifecycle::startPending);
        on(Phase.UPDATE, lifecycle::update);
        on(Phase.LATE_UPDATE, lifecycle::lateUpdate);
        on(Phase.DESTROY, lifecycle::finishDestruction);
        on(Phase.SUBSCRIPTIONS, events::commit);
        on(Phase.DESTROY_AGAIN, lifecycle::enrolNewcomers);
        on(Phase.DESTROY_AGAIN, lifecycle::finishDestruction);
        BuiltIns.register(this);
    }

    /**
     * Runs the scripts, builds the first scene and wakes it. Nothing starts until the first tick.
     *
     * @throws GameError when the first scene cannot be built
     */
    public void start(ScriptHost scripts) {
        if (settings.script.isEmpty()) {
            scenes.begin(settings.initialScene, scripts);
        } else {
            Kinds.of(this).start(scripts);
        }
    }

    /** Runs one tick. The record is only read, and may be reused afterwards. */
    public void tick(InputRecord tickInput) {
        if (!running() || scheduler.isRunning()) {
            throw new IllegalStateException(running() ? "already in a tick" : "the game has stopped");
        }
        record = tickInput;
        events.setFrame(frame);
        scheduler.run(this);
        input.endTick();
        log.setFrame(++frame);
        events.setFrame(frame);
    }

    /** Ends every entity, so that each component's destruction callback runs. */
    public void shutDown() {
        quit = true;
        if (failure == null) {
            scenes.clear(true);
        }
    }

    /** Runs a task in that phase of every tick from now on. */
    public void on(Phase phase, Runnable task) {
        scheduler.add(phase, task);
    }

    /**
     * Returns this game's one instance of a part, such as physics, making it on first use. A part
     * joins its phases when made, so a game pays only for those it uses.
     */
    public <T> T part(Class<T> type, Function<Game, T> factory) {
        T part = existingPart(type);
        if (part == null) {
            part = factory.apply(this);
            parts.put(type, part);
        }
        return part;
    }

    public <T> @Nullable T existingPart(Class<T> type) {
        return type.cast(parts.get(type));
    }

    /** What the game shows, and its camera. */
    public Stage stage() {
        return part(Stage.class, Stage::new);
    }

    /** Completed ticks: 0 throughout the first. */
    public int frame() {
        return frame;
    }

    /** Seconds in a tick, rounded to a float. */
    public float deltaTime() {
        return Floats.round(1.0 / settings.tickRate);
    }

    public boolean paused() {
        return paused;
    }

    /** Holds or releases the phases that a pause holds, from the next such phase on. */
    public void setPaused(boolean paused) {
        this.paused = paused;
    }

    /** Stops the game once the current tick has finished. */
    public void quit() {
        quit = true;
    }

    /** Stops the game after the task now running. The first reason is kept. */
    public void fail(String reason) {
        if (failure == null) {
            failure = reason;
        }
    }

    public @Nullable String failure() {
        return failure;
    }

    public boolean running() {
        return !quit && failure == null;
    }

    private void latchInput() {
        input.latch(record);
        for (int i = 0; i < record.pageEvents.size(); i++) {
            InputRecord.PageEvent event = record.pageEvents.get(i);
            events.publish(event.type, () -> event.payload);
        }
    }
}
