package dev.moonbrew.engine;

import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.base.TickLimit;
import dev.moonbrew.engine.component.ComponentTypes;
import dev.moonbrew.engine.component.Lifecycle;
import dev.moonbrew.engine.component.Transform;
import dev.moonbrew.engine.event.Events;
import dev.moonbrew.engine.files.FileLookup;
import dev.moonbrew.engine.files.GameFiles;
import dev.moonbrew.engine.log.Log;
import dev.moonbrew.engine.log.LogRecord;
import dev.moonbrew.engine.math.Floats;
import dev.moonbrew.engine.state.StateNode;
import dev.moonbrew.engine.state.Stateful;
import dev.moonbrew.engine.world.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One run of a game: its files, world and tick. What happens in it depends only on the files, the
 * seed, the saves and its input. Make it, install its features, {@link #start} it, then {@link #tick} it.
 */
public final class Game {
    public final GameFiles files;
    public final long seed;
    public final Platform platform;
    public final Storage storage;
    public final Log log;
    public final Settings settings;
    public final FileLookup lookup;
    public final Pace pace;
    public final ComponentTypes types = new ComponentTypes();
    public final World world = new World();
    public final Lifecycle lifecycle = new Lifecycle(world);
    public final TickLimit limit = new TickLimit();
    public final Events events = new Events();

    private final Scheduler scheduler = new Scheduler();
    private final Map<Class<?>, Object> parts = new LinkedHashMap<>();

    private final Map<Class<?>, Function<Game, ?>> providers = new HashMap<>();
    private final List<Runnable> startedListeners = new ArrayList<>();
    private final List<Runnable> shutDownListeners = new ArrayList<>();
    private Consumer<ScriptHost> starter = ScriptHost::load;
    private int frame;
    private boolean paused;
    private boolean quit;
    private @Nullable String failure;
    private @Nullable String unfinished;

    /**
     * Reads the settings. No script runs and no scene is built yet.
     *
     * @throws ProjectError for a bad settings file
     */
    public Game(GameFiles files, long seed, Platform platform, Log log, Function<FileLookup, Settings> manifest) {
        this.files = files;
        this.seed = seed;
        this.platform = platform;
        this.log = log;
        log.setFrame(0);
        storage = platform.storage();
        lookup = new FileLookup(files, log);
        settings = manifest.apply(lookup);
        pace = new Pace(settings.tickRate);
        types.register(Transform.type(world.poses));
        on(Phase.START, lifecycle::startPending);
        on(Phase.UPDATE, lifecycle::update);
        on(Phase.LATE_UPDATE, lifecycle::lateUpdate);
        on(Phase.DESTROY, lifecycle::finishDestruction);
        on(Phase.SUBSCRIPTIONS, events::commit);
        on(Phase.DESTROY_AGAIN, lifecycle::enrolNewcomers);
        on(Phase.DESTROY_AGAIN, lifecycle::finishDestruction);
    }

    /**
     * Runs the scripts, builds the first scene and wakes it. Nothing starts until the first tick.
     *
     * @throws GameError when the first scene cannot be built
     */
    public void start(ScriptHost scripts) {
        starter.accept(scripts);
        if (failure == null) {
            startedListeners.forEach(Runnable::run);
        }
    }

    /** Says how {@link #start} runs the scripts and builds the first scene. The last one set is used. */
    public void setStarter(Consumer<ScriptHost> newStarter) {
        starter = newStarter;
    }

    /** Runs a task once the game has started, before its first tick. */
    public void onStarted(Runnable listener) {
        startedListeners.add(listener);
    }

    public void onShutDown(Runnable listener) {
        shutDownListeners.add(listener);
    }

    public void tick() {
        if (!running() || scheduler.isRunning()) {
            throw new IllegalStateException(running() ? "already in a tick" : "the game has stopped");
        }

        events.setFrame(frame);
        pace.beginTick(paused);
        scheduler.run(this);

        log.setFrame(++frame);
        events.setFrame(frame);
    }

    /** Ends every entity, so that each component's destruction callback runs. */
    public void shutDown() {
        quit = true;
        if (failure == null) {
            shutDownListeners.forEach(Runnable::run);
        }
    }

    /** Runs a task in that phase of every tick from now on. */
    public void on(Phase phase, Runnable task) {
        scheduler.add(phase, task);
    }

    /** As {@link #on}, once for each {@linkplain Pace#steps whole step} of the game's time. */
    public void onSteps(Phase phase, Runnable task) {
        on(phase, () -> {
            for (int step = 0; step < pace.steps(); step++) task.run();
        });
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

    /** Offers a feature's part, to be made when {@link #part(Class)} first asks for it. */
    public <T> void provide(Class<T> type, Function<Game, T> factory) {
        providers.put(type, factory);
    }

    /** The part that an installed feature {@linkplain #provide provides}. Asking does not link the feature into a build. */
    public <T> T part(Class<T> type) {
        T part = existingPart(type);
        if (part != null) {
            return part;
        }
        Function<Game, ?> factory = providers.get(type);
        if (factory == null) {
            throw lacks(
                    "the game uses a feature that this edition of the engine leaves out; set \"features\" to \"all\" in game.config");
        }
        return part(type, game -> type.cast(factory.apply(game)));
    }

    public <T> @Nullable T existingPart(Class<T> type) {
        return type.cast(parts.get(type));
    }

    /** Lets each part that is {@link Stateful} write its state. */
    public void writeParts(StateNode root) {
        for (Object part : new ArrayList<>(parts.values())) {
            if (part instanceof Stateful stateful) {
                stateful.writeState(root);
            }
        }
    }

    /** Completed ticks: 0 throughout the first. */
    public int frame() {
        return frame;
    }

    /** Seconds in a tick, rounded to a float. */
    public float deltaTime() {
        return Floats.round(1.0 / settings.tickRate);
    }

    /** The game's seconds that pass in this tick, rounded to a float: {@link #deltaTime} at the {@link #pace}. */
    public float scaledDeltaTime() {
        return Floats.round(pace.rate() / settings.tickRate);
    }

    /** Whether a pause or a freeze holds the game. */
    public boolean held() {
        return paused || pace.frozen();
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

    /** Notes that a callback which runs only once, such as {@code OnStart}, ended in an error. The first is kept. */
    public void noteUnfinished(String callback) {
        if (unfinished == null) {
            unfinished = callback;
        }
    }

    /** The callback that left the game half set up, which new code alone cannot mend; or null. */
    public @Nullable String unfinished() {
        return unfinished;
    }

    /** Whether a tick is under way. */
    public boolean ticking() {
        return scheduler.isRunning();
    }

    public boolean running() {
        return !quit && failure == null;
    }

    /** Stops a game that has reached what this edition leaves out. An error alone could be caught, and the game would go on differently. */
    public GameError lacks(String message) {
        if (failure == null) {
            log.add(LogRecord.Level.ERROR, "config", message, "", 0, "");
        }
        fail(message);
        return new GameError(message);
    }
}
