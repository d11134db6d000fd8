package dev.moonbrew.engine.timeline;

import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.event.Events;
import dev.moonbrew.engine.event.Payload;
import dev.moonbrew.engine.input.InputRecord;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.log.LogRecord;
import dev.moonbrew.engine.protocol.Edits;
import dev.moonbrew.engine.session.InputChange;
import dev.moonbrew.engine.session.Journal;
import dev.moonbrew.engine.session.RequestError;
import dev.moonbrew.engine.session.Run;
import dev.moonbrew.engine.session.Session;
import dev.moonbrew.engine.session.Setup;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A run that plays recorded input again, unheard until it is told otherwise. Its past is in its journal. */
final class Take {
    private static final int MAX_UNTOLD = 32;

    final Run run;
    final Hushed surroundings;
    /** The revision of the files that it started on. */
    final int revision;

    /** Whether the player has taken it over. */
    boolean live;

    private final Session session;
    /** The requests that it has yet to play. The first may be a step that is under way. */
    private final ArrayDeque<Json> future = new ArrayDeque<>();

    private final InputRecord input = new InputRecord();
    private final Map<String, LogRecord> untold = new LinkedHashMap<>();
    private @Nullable LogRecord lastError;
    private int leftOfStep;
    private int ticksLeft;
    /** Where its own ticks have brought the run. */
    private int reached;

    private boolean shown;

    /** @throws RequestError if the game does not start */
    @SuppressWarnings("NullAway") // The listeners read only the fields that are set before them.
    Take(Session session, Setup setup, List<Json> requests) {
        this.session = session;
        revision = session.files.revision();
        surroundings = new Hushed(session.backend, setup.storage);
        run = session.begin(setup, surroundings, this::hear, this::meet);
        setFuture(requests);
        applyEdits();
    }

    int tick() {
        return run.game.frame();
    }

    /** How many recorded ticks lie ahead. A tick on any other input is a new play, and ends them. */
    int ticksLeft() {
        if (tick() != reached) setFuture(List.of());
        return ticksLeft;
    }

    boolean canAdvance() {
        return ticksLeft() > 0 && run.game.running();
    }

    void setFuture(List<Json> requests) {
        future.clear();
        future.addAll(requests);
        leftOfStep = 0;
        ticksLeft = 0;
        reached = tick();
        for (Json request : requests) ticksLeft += framesOf(request);
    }

    /** The requests that lead on from a tick of its past or its future; see {@link Journal#since}. */
    List<Json> since(int from) {
        List<Json> requests = run.journal.since(from, Journal.MAX_STEP);
        if (ticksLeft() == 0) return requests;
        List<Json> ahead = new ArrayList<>(future);
        if (leftOfStep > 0) ahead.add(0, Json.object().put("cmd", "step").put("frames", leftOfStep));
        requests.addAll(ahead);
        return requests;
    }

    /** Plays one recorded tick, and the edits that were made after it. */
    void advance() {
        if (leftOfStep == 0) {
            Json step = future.removeFirst();
            leftOfStep = framesOf(step);
            attempt(() -> new InputChange(step, run.actions()).applyTo(input));
        }
        leftOfStep--;
        ticksLeft--;
        lastError = null;
        run.tickOn(input);
        reached = tick();
        applyEdits();
    }

    /** It has become the game on the page. Tells of the error of its last tick, or of all that went wrong on the way. */
    void show(boolean everyProblem) {
        shown = true;
        if (everyProblem) untold.values().forEach(session.listener);
        else if (lastError != null) session.listener.accept(lastError);
        untold.clear();
    }

    /** From now until the next {@link #show}, it keeps its log to itself. */
    void hush() {
        shown = false;
        surroundings.setHeard(false);
    }

    private void applyEdits() {
        while (leftOfStep == 0 && !future.isEmpty() && framesOf(future.getFirst()) == 0 && run.game.running()) {
            Json edit = future.removeFirst();
            attempt(() -> Edits.apply(run, edit.require("cmd").asString(), edit));
        }
    }

    /** A changed game may lack the action or the entity that a request names. */
    private void attempt(Runnable request) {
        try {
            request.run();
        } catch (RequestError | GameError e) {
            run.game.log.warnOnce("input", "a part of the recording no longer fits: " + e.getMessage());
        }
    }

    private void meet(Run next) {
        Marks.of(next.game);
        for (Events.Observer observer : session.observers) {
            next.game.events.observe(new Events.Observer() {
                @Override
                public void observe(int frame, String type, Payload payload) {
                    if (surroundings.heard()) observer.observe(frame, type, payload);
                }

                @Override
                public boolean wants(String type) {
                    return surroundings.heard() && observer.wants(type);
                }
            });
        }
    }

    private void hear(LogRecord record) {
        if (shown) {
            session.listener.accept(record);
            return;
        }
        if (record.level == LogRecord.Level.ERROR) lastError = record;
        if (record.level != LogRecord.Level.INFO && untold.size() < MAX_UNTOLD)
            untold.putIfAbsent(record.place(), record);
    }

    private static int framesOf(Json request) {
        return request.require("cmd").asString().equals("step")
                ? request.require("frames").asInt(1, Integer.MAX_VALUE)
                : 0;
    }
}
