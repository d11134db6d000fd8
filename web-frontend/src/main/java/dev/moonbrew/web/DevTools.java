package dev.moonbrew.web;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.inspect.FieldRows;
import dev.moonbrew.engine.inspect.Figures;
import dev.moonbrew.engine.inspect.Subjects;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.json.JsonReader;
import dev.moonbrew.engine.log.Profile;
import dev.moonbrew.engine.session.Arguments;
import dev.moonbrew.engine.session.Reloads;
import dev.moonbrew.engine.session.RequestError;
import dev.moonbrew.engine.session.Session;
import dev.moonbrew.engine.session.Setup;
import dev.moonbrew.engine.state.Slot;
import dev.moonbrew.engine.timeline.Timeline;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Performance;

/** The engine's half of the inspector and the timeline, whose other half is in {@code static/dev}. Only this class links them into a build. */
final class DevTools implements Driver {
    private final Timeline timeline;
    private final Session session;

    DevTools(Session session, Reloads reloads) {
        this.session = session;
        timeline = Timeline.of(session, reloads);
    }

    @Override
    public void play() {
        timeline.play();
    }

    @Override
    public boolean isSeeking() {
        return timeline.isSeeking();
    }

    @Override
    public @Nullable Json run(String name, Json argument) {
        try {
            return switch (name) {
                case "entities" ->
                    new Subjects(session.requireRun())
                            .list(argument.require("query").asString(), whole(argument, "limit"));
                case "fields" -> fields(argument);
                case "figures" -> Figures.of(session.requireRun(), argument);
                case "profile" -> profile(session.requireRun().game, argument.asBoolean());
                case "marks" -> timeline.marks();
                case "timeline" -> move(argument);
                default -> null;
            };
        } catch (RequestError e) {
            return e.reply;
        }
    }

    private Json fields(Json argument) {
        Slot root =
                new Subjects(session.requireRun()).root(argument.require("id").asString());
        return root == null
                ? Json.NULL
                : FieldRows.of(root, argument.require("open")).put("label", root.name);
    }

    /** Does what the members ask, and gives the timeline's status. */
    private Json move(Json order) {
        if (order.has("cancel")) timeline.cancel();
        if (order.has("seek")) timeline.seek(whole(order, "seek"), Arguments.flag(order, "afresh", false));
        if (order.has("watch")) timeline.setWatching(order.require("watch").asBoolean());
        if (order.has("open")) {
            // As text, because JavaScript would round a seed of 64 bits.
            Json recording = JsonReader.readStrict("", order.require("open").asString());
            timeline.open(
                    Setup.read(recording.require("start")),
                    recording.require("requests").items());
        }
        if (order.has("work")) {
            double until = Performance.now() + whole(order, "work");
            timeline.work(() -> Performance.now() < until);
        }
        return timeline.status();
    }

    /** Returns the times since the last call, and goes on timing or not. */
    private static Json profile(Game game, boolean on) {
        Profile last = game.lifecycle.profile;
        game.lifecycle.profile = on ? new Profile(Performance::now) : null;
        return (last == null ? new Profile(Performance::now) : last).toJson();
    }

    private static int whole(Json argument, String member) {
        return argument.require(member).asInt(0, Integer.MAX_VALUE);
    }
}
