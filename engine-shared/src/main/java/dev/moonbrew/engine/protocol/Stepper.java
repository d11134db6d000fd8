package dev.moonbrew.engine.protocol;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.input.Input;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.log.LogRecord;
import dev.moonbrew.engine.scene.Scenes;
import dev.moonbrew.engine.session.Arguments;
import dev.moonbrew.engine.session.EventTap;
import dev.moonbrew.engine.session.InputChange;
import dev.moonbrew.engine.session.Journal;
import dev.moonbrew.engine.session.RequestError;
import dev.moonbrew.engine.session.Run;
import java.util.ArrayList;
import java.util.List;

/** The commands that run ticks. Each returns the members that it adds to the observation. */
final class Stepper {
    public static final int MAX_STEP = Journal.MAX_STEP;
    static final int MAX_RUN = 36_000;

    private Stepper() {}

    static Json step(Run run, Json request, EventTap tap) {
        int frames;
        try {
            frames = request.has("frames") ? request.require("frames").asInt(1, MAX_STEP) : 1;
        } catch (GameError e) {
            throw RequestError.of(RequestError.NO_CODE, e);
        }
        advance(run, request, frames, List.of(), tap);
        return Json.object();
    }

    static Json runUntil(Run run, Json request, EventTap tap) {
        int frames = request.require("max_frames").asInt(1, MAX_RUN);
        List<Condition> conditions = new ArrayList<>();
        for (Json condition : Arguments.list(request.require("until"), 1, 16)) conditions.add(new Condition(condition));
        for (Condition condition : conditions) tap.awaited.add(condition.event());
        int before = run.game.frame();
        int met = advance(run, request, frames, conditions, tap);
        Json result = Json.object()
                .put("reason", met >= 0 ? "condition" : run.game.running() ? "max_frames" : "stopped")
                .put("frames", run.game.frame() - before)
                .put("condition", met >= 0 ? Json.of(met) : Json.NULL);
        String event = met >= 0 ? conditions.get(met).event() : null;
        if (event != null) result.put("event", Json.object().put("type", event).put("frame", run.game.frame() - 1));
        return Json.object().put("run_until", result);
    }

    /** Returns the index of the condition that ended the ticks, or -1. */
    private static int advance(Run run, Json request, int frames, List<Condition> conditions, EventTap tap) {
        Game game = run.game;
        InputChange change = new InputChange(request, Input.of(game).actions);
        run.checkRunning();
        change.applyTo(run.input);
        run.diagnostics.takeLuaError();
        run.journal.close();
        for (int tick = 0; tick < frames && game.running(); tick++) {
            if (tick == 0) run.journal.tick(run.input);
            else run.journal.repeat();
            tap.thisTick.clear();
            run.tick();
            checkTick(run);
            for (int i = 0; i < conditions.size(); i++) {
                if (conditions.get(i).holds(game, tap.thisTick)) return i;
            }
        }
        return -1;
    }

    private static void checkTick(Run run) {
        String refusal = Scenes.of(run.game).takeRefusal();
        LogRecord error = run.diagnostics.takeLuaError();
        run.afterTick.run();
        if (refusal != null && !run.scripts.overLimit()) throw new RequestError("scene_load_failed", refusal);
        run.checkFailure();
        if (error != null) throw new RequestError(RequestError.NO_CODE, error.message).at(error);
    }
}
