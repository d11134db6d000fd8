package dev.moonbrew.engine.protocol;

import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.session.Journal;
import dev.moonbrew.engine.session.RequestError;
import dev.moonbrew.engine.session.Run;
import dev.moonbrew.engine.session.Setup;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Marks in a game's history. A mark holds no state: going back plays the game again from its start. */
final class Checkpoints {
    private static final int KEPT = 64;

    /** How to come back. */
    record Mark(Setup setup, List<Json> requests, int frame) {}

    private final Map<String, Mark> marks = new HashMap<>();
    private int made;

    String add(Run run) {
        String gap = run.game.failure() != null ? "the game has stopped on an error" : run.journal.checkpointRefusal();
        if (gap != null)
            throw new RequestError("checkpoint_unavailable", "there can be no checkpoint until reset, because " + gap);
        made++;
        marks.remove("cp-" + (made - KEPT));
        marks.put("cp-" + made, new Mark(run.setup, run.journal.snapshot(Journal.MAX_STEP), run.game.frame()));
        return "cp-" + made;
    }

    Mark get(Json id) {
        Mark mark = marks.get(id.asString());
        if (mark == null)
            throw new RequestError(
                    RequestError.INVALID_REQUEST,
                    "there is no checkpoint " + id + "; the latest " + KEPT + " are kept");
        return mark;
    }
}
