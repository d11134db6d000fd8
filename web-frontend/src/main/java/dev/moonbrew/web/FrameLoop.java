package dev.moonbrew.web;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.TickClock;
import dev.moonbrew.engine.session.Run;
import dev.moonbrew.engine.session.Session;
import dev.moonbrew.web.input.Devices;
import dev.moonbrew.web.input.Listeners;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.AnimationFrameCallback;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLDocument;

/** Runs the ticks that are due and draws, once for each animation frame. A manual game only draws. */
final class FrameLoop {
    private final PageHost host;
    private final PageOptions options;
    private final Session session;
    private final PageBackend backend;
    private final ProblemReporter problems;
    private final Driver driver;

    private final Listeners listeners = new Listeners();
    private final AnimationFrameCallback onFrame = this::frame;

    private @Nullable Devices devices;
    private @Nullable Captions captions;
    private @Nullable Run timed;
    private boolean toldOfEnd;
    private int drawnTick;
    private TickClock clock = new TickClock(60);
    private int request;
    private boolean paused;
    private boolean stopped;
    private double nextDraw;

    FrameLoop(
            PageHost host,
            PageOptions options,
            Session session,
            PageBackend backend,
            ProblemReporter problems,
            Driver driver) {
        this.driver = driver;
        this.host = host;
        this.options = options;
        this.session = session;
        this.backend = backend;
        this.problems = problems;
    }

    void start() {
        if (options.manual) {
            showThen(() -> {});
            return;
        }
        Captions shown = new Captions(host.getBox(), Objects.requireNonNull(session.run()).game.settings);
        captions = shown;
        devices = new Devices(
                host, session, backend.renderer(), backend.pads, listeners, shown::toggleRate, options.touchControls);
        listeners.on(HTMLDocument.current(), "visibilitychange", event -> {
            clock.suspend();
            setPaused(paused);
        });
        setPaused(paused);
        request = Window.requestAnimationFrame(onFrame);
    }

    /** Puts a stepped game on its canvas, then runs the action. A game with a loop shows itself. */
    void showThen(Runnable action) {
        Run run = session.run();
        if (run == null || options.headless || !options.manual || stopped) {
            action.run();
            return;
        }
        backend.draw(run, 1);
        backend.renderer().whenSettled(action);
    }

    void setPaused(boolean on) {
        paused = on;
        backend.setSoundPaused(on || (!options.manual && hidden()));
    }

    void stop() {
        stopped = true;
        Window.cancelAnimationFrame(request);
        listeners.removeAll();
    }

    private void frame(double now) {
        request = Window.requestAnimationFrame(onFrame);
        Run run = session.run();
        if (run == null || devices == null || captions == null) return;
        if (run != timed) {
            timed = run;
            toldOfEnd = false;
            drawnTick = -1;
            captions.withdrawRestart();
            clock = new TickClock(run.game.settings.tickRate);
        }

        try {
            // The tick that reads typed text may have to measure it.
            backend.text.expect(run.input.text);
            boolean held = captions.splashing(now)
                    || backend.text.isLoading()
                    || paused
                    || !run.game.running()
                    || hidden()
                    || backend.renderer().isContextLost();
            if (held) clock.suspend();
            else tick(run, devices, clock.advance(now));
            // Drawing the same picture again would only slow a seek.
            boolean waiting = driver.isSeeking() && drawnTick == run.game.frame();
            if (!stopped && !waiting && drawIsDue(now, run.game.settings.maxFps)) {
                drawnTick = run.game.frame();
                backend.draw(run, held ? 1 : clock.fraction());
                captions.countFrame(now);
            }
        } catch (RuntimeException e) {
            run.game.fail(ProblemReporter.explain(e));
        }
        if (!toldOfEnd && !run.game.running()) ended(run.game);
    }

    private void tick(Run run, Devices input, int due) {
        for (int i = 0; i < due && run.game.running() && !stopped; i++) {
            input.beforeTick();
            driver.play();
            input.afterTick();
        }
    }

    private boolean drawIsDue(double now, int maxFps) {
        if (maxFps == 0) return true;
        // The millisecond of slack lets a limit equal to the display's rate draw every frame.
        if (now < nextDraw - 1) return false;
        nextDraw = Math.max(nextDraw + 1000.0 / maxFps, now);
        return true;
    }

    private void ended(Game game) {
        toldOfEnd = true;
        String failure = game.failure();
        backend.silence();
        if (failure != null) problems.stopped(failure);
        else if (captions != null) captions.offerRestart(() -> session.start(options.setup()), host.getCanvas());
    }

    @JSBody(script = "return document.hidden;")
    private static native boolean hidden();
}
