package dev.moonbrew.engine.session;

import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.base.ProjectError;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.log.LogRecord;

/** Ends a request with an error reply. */
public final class RequestError extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public static final String INVALID_REQUEST = "invalid_request";
    public static final String INVALID_ARGUMENT = "invalid_argument";

    /** For the errors that the protocol gives no code. */
    public static final String NO_CODE = "";

    public final transient Json reply = Json.object().put("ok", false).put("protocol", Session.PROTOCOL_VERSION);

    public RequestError(String code, String message) {
        super(message);
        reply.put("error", message);
        if (!code.isEmpty()) reply.put("code", code);
    }

    /** A faulty argument. Its place is left out: a request is one line, and the message has its path. */
    public static RequestError of(String code, GameError cause) {
        return new RequestError(
                code,
                cause instanceof ProjectError placed && placed.file.isEmpty() ? placed.problem : cause.getMessage());
    }

    /** Adds the place of a script's error. */
    public RequestError at(LogRecord cause) {
        reply.put("file", cause.file).put("line", cause.line).put("traceback", cause.traceback);
        return this;
    }

    public RequestError with(String member, Json value) {
        reply.put(member, value);
        return this;
    }
}
