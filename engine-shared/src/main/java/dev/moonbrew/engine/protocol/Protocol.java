package dev.moonbrew.engine.protocol;

import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.base.ProjectError;
import dev.moonbrew.engine.base.Suggestions;
import dev.moonbrew.engine.base.Text;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.json.JsonReader;
import dev.moonbrew.engine.session.Arguments;
import dev.moonbrew.engine.session.EventTap;
import dev.moonbrew.engine.session.Reloads;
import dev.moonbrew.engine.session.RequestError;
import dev.moonbrew.engine.session.Run;
import dev.moonbrew.engine.session.Session;
import dev.moonbrew.engine.session.Setup;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The agent protocol: one line of JSON in, one out. The command line, the page and the test kit all use this. */
public final class Protocol {
    public static final int VERSION = Session.PROTOCOL_VERSION;

    static final int MAX_REQUEST_BYTES = 64 << 10;

    /** A reset may carry saves, which are larger than any other argument. */
    private static final int MAX_RESET_BYTES = 16 << 20;

    static final int MAX_RESPONSE_BYTES = 16 << 20;
    private static final int MAX_DEPTH = 64;
    private static final List<String> RESERVED = List.of("_bootstrap", "_pocket_request_id", "_initial_observation");

    /** Whether the limits on a request hold. A page's own input, such as an event that it publishes, knows none. */
    public boolean limitsRequests = true;

    private final Session session;
    private final Reloads reloads;
    private final Checkpoints checkpoints = new Checkpoints();

    public Protocol(Session session, Reloads reloads) {
        this.session = session;
        this.reloads = reloads;
    }

    /** Answers a line, at once unless it asks for a picture. No line, however malformed, makes this throw. */
    public void handle(String line, Consumer<String> answer) {
        Json request = Json.object();
        EventTap tap = new EventTap(request);
        Run before = session.run();
        int frameBefore = frame();
        Json reply;
        Observation view = null;
        try {
            request = parse(line);
            Commands.Command command = command(line, request);
            tap = new EventTap(request);
            view = command.observes() ? new Observation(request) : null;
            reply = execute(command, request, tap, view);
        } catch (RequestError e) {
            reply = failure(e);
        } catch (GameError e) {
            reply = failure(RequestError.of(RequestError.INVALID_ARGUMENT, e));
        }
        Run run = session.run();
        boolean ok = reply.require("ok").asBoolean();
        if (run != null) {
            run.tap = null;
            if (!ok && run == before && frame() != frameBefore)
                run.journal.refuseCheckpoints("a request failed after it had run ticks");
            if (run.setup.trace && (view != null || !ok)) {
                reply.put("trace", Arguments.array(run.trace));
                run.trace.clear();
            }
        }
        tap.addTo(reply);
        Json finished = withId(request, reply);
        if (!ok || run == null || view == null || view.imageWidth == 0) {
            answer.accept(bounded(request, finished));
            return;
        }
        Json image = Json.object()
                .put("width", view.imageWidth)
                .put("height", view.imageHeight)
                .put("format", "png")
                .put("encoding", "base64");
        try {
            session.backend.screenshot(
                    run,
                    view.imageWidth,
                    view.imageHeight,
                    png -> answer.accept(
                            finished.put("image", image.put("data", png)).toString()));
        } catch (RequestError e) {
            answer.accept(withId(request, failure(e)).toString());
        }
    }

    /** An observation with these view options that leaves the diagnostics for the next request. */
    public Json glance(Json options) {
        try {
            return new Observation(options).of(session.requireRun());
        } catch (RequestError e) {
            return failure(e);
        }
    }

    /** The error reply to a line that could not be carried out, for a reason outside the game. */
    public String refuse(String line, String reason) {
        Json reply = failure(new RequestError(RequestError.NO_CODE, reason));
        try {
            return withId(parse(line), reply).toString();
        } catch (RequestError e) {
            return reply.toString();
        }
    }

    private Json execute(Commands.Command command, Json request, EventTap tap, @Nullable Observation view) {
        if (view == null) return answerPlainly(command.name());
        Json extra = Json.object();
        if (command.name().equals("reset")) {
            Setup setup = Setup.read(request);
            setup.tap = tap;
            restart(setup);
        } else if (command.name().equals("restore")) {
            extra.put("restored", restore(request.require("checkpoint")));
        } else {
            Run run = session.requireRun();
            view.check(run.game);
            run.tap = tap;
            extra = change(run, command.name(), request, tap);
        }
        Run run = session.requireRun();
        for (String member : request.keys()) {
            if (!member.equals("cmd")
                    && !member.equals("id")
                    && !command.parameters().contains(member)) {
                run.game.log.warn(
                        "input",
                        command.name() + " ignores \"" + member + "\""
                                + Suggestions.didYouMean(member, command.parameters()));
            }
        }
        Json reply = view.of(run);
        run.diagnostics.drainInto(reply);
        reply.members().putAll(extra.members());
        return reply;
    }

    private Json answerPlainly(String command) {
        Json reply = Json.object().put("ok", true).put("protocol", VERSION);
        if (command.equals("describe")) return Description.addTo(reply, session);
        reply.put("frame", frame());
        if (command.equals("checkpoint")) return reply.put("checkpoint", checkpoints.add(session.requireRun()));
        session.shutDown();
        return reply.put("running", false);
    }

    private Json change(Run run, String command, Json request, EventTap tap) {
        return switch (command) {
            case "observe" -> Json.object();
            case "step" -> Stepper.step(run, request, tap);
            case "run_until" -> Stepper.runUntil(run, request, tap);

            case "reload_scripts" -> reloads.scripts(run, request);
            case "reload_assets" -> reloads.assets(run);
            default -> Edits.apply(run, command, request);
        };
    }

    private void restart(Setup setup) {
        reloads.forgetChanges();
        session.start(setup);
        session.requireRun();
    }

    private Json restore(Json id) {
        Checkpoints.Mark mark = checkpoints.get(id);
        restart(mark.setup());
        Run run = session.requireRun();
        for (Json request : mark.requests()) {
            try {
                change(run, request.require("cmd").asString(), request, new EventTap(Json.object()));
            } catch (RequestError | GameError expected) {
                // It failed the first time too. If the files have changed since, the frame gives that away.
            }
        }
        run.trace.clear();
        if (frame() != mark.frame()) {
            run.journal.abandon("a restore went astray");
            throw new RequestError(
                    "checkpoint_unavailable",
                    "playing again reached frame " + frame() + ", not " + mark.frame() + "; have the files changed?");
        }
        return Json.object()
                .put("checkpoint", id)
                .put("replayed", mark.requests().size());
    }

    private static Json parse(String line) {
        if (line.length() > MAX_RESET_BYTES) throw tooLong();
        try {
            Json request = JsonReader.readStrict("", line);
            if (request.is(Json.Kind.OBJECT)) return request;
        } catch (ProjectError e) {
            throw new RequestError(RequestError.INVALID_REQUEST, "the request is not JSON: " + e.getMessage());
        }
        throw new RequestError(RequestError.INVALID_REQUEST, "a request must be a JSON object");
    }

    private Commands.Command command(String line, Json request) {
        Json name = request.get("cmd");
        if (name == null || !name.is(Json.Kind.STRING))
            throw new RequestError(RequestError.INVALID_REQUEST, "a request needs a string \"cmd\"");
        boolean carriesSaves = name.asString().equals("reset") && (request.has("saves") || request.has("storage"));
        if (limitsRequests && !carriesSaves && Text.utf8Length(line) > MAX_REQUEST_BYTES) throw tooLong();
        if (limitsRequests && depth(request) > MAX_DEPTH)
            throw new RequestError(RequestError.INVALID_REQUEST, "a request may nest at most 64 levels deep");
        if (request.has("id") && id(request) == null)
            throw new RequestError(RequestError.INVALID_REQUEST, "\"id\" must be a string or an integer");
        for (String reserved : RESERVED) {
            if (request.has(reserved) || name.asString().equals(reserved))
                throw new RequestError(RequestError.INVALID_REQUEST, "\"" + reserved + "\" is reserved");
        }
        return Commands.named(name.asString());
    }

    private static RequestError tooLong() {
        return new RequestError(RequestError.INVALID_REQUEST, "a request may have at most 64 KiB");
    }

    private static int depth(Json value) {
        if (!value.is(Json.Kind.OBJECT) && !value.is(Json.Kind.ARRAY)) return 0;
        int deepest = 0;
        for (Json child :
                value.is(Json.Kind.ARRAY) ? value.items() : value.members().values())
            deepest = Math.max(deepest, depth(child));
        return deepest + 1;
    }

    private static @Nullable Json id(Json request) {
        Json id = request.get("id");
        return id != null && (id.is(Json.Kind.STRING) || id.is(Json.Kind.INTEGER)) ? id : null;
    }

    private static Json withId(Json request, Json reply) {
        Json id = id(request);
        return id == null ? reply : reply.put("id", id);
    }

    private Json failure(RequestError error) {
        Run run = session.run();
        Json reply = Json.object();
        reply.members().putAll(error.reply.members());
        return reply.put("frame", frame()).put("requires_reset", run == null || !run.game.running());
    }

    /** The trace is exempt, since no option can narrow it. */
    private String bounded(Json request, Json reply) {
        String text = reply.toString();
        if (text.length() <= MAX_RESPONSE_BYTES || reply.has("trace")) return text;
        return withId(
                        request,
                        failure(new RequestError(
                                "worker_response_limit", "the reply would pass 16 MiB; narrow it with select")))
                .toString();
    }

    private int frame() {
        Run run = session.run();
        return run == null ? 0 : run.game.frame();
    }
}
