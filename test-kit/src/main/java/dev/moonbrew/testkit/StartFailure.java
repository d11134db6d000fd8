package dev.moonbrew.testkit;

import dev.moonbrew.engine.json.Json;
import dev.moonbrew.host.GameException;
import java.util.List;

/** A game could not start. */
public final class StartFailure extends GameException {
    private static final long serialVersionUID = 1;

    private final transient Json reply;
    private final transient List<LogLine> log;

    StartFailure(Json reply, List<LogLine> log) {
        super(reply.require("error").asString());
        this.reply = reply;
        this.log = log;
    }

    /** The protocol's error object. */
    public Json reply() {
        return reply;
    }

    /** What the game logged before it failed. */
    public List<LogLine> log() {
        return log;
    }
}
