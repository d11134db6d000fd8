package dev.moonbrew.engine.protocol;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.base.Lists;
import dev.moonbrew.engine.base.Text;
import dev.moonbrew.engine.component.Component;
import dev.moonbrew.engine.component.Components;
import dev.moonbrew.engine.component.Message;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.json.JsonReader;
import dev.moonbrew.engine.scene.Scenes;
import dev.moonbrew.engine.session.Arguments;
import dev.moonbrew.engine.session.RequestError;
import dev.moonbrew.engine.session.Run;
import dev.moonbrew.engine.trace.Trace;
import dev.moonbrew.engine.trace.TraceText;
import dev.moonbrew.engine.ui.Outline;
import dev.moonbrew.engine.world.Entity;
import dev.moonbrew.engine.world.TransformPass;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The view options of a request, and the observation that they ask for. Making one checks them. */
final class Observation {
    static final List<String> MEMBERS = List.of("select", "game", "image", "tilemaps", "ui");

    /** Zero when no picture is asked for. */
    final int imageWidth;

    final int imageHeight;

    private final boolean selects;
    private final Selection selection;
    private final boolean asksObservers;
    private final boolean asksWidgets;
    private final @Nullable TileQueries tiles;

    Observation(Json request) {
        selects = request.has("select");
        selection = new Selection(selects ? request.require("select") : Json.object());
        asksObservers = Arguments.flag(request, "game", false);
        asksWidgets = Arguments.flag(request, "ui", false);
        Json image = request.get("image");
        imageWidth = image == null ? 0 : image.require("width").asInt(1, 1920);
        imageHeight = image == null ? 0 : image.require("height").asInt(1, 1080);
        tiles = request.has("tilemaps") ? new TileQueries(request.require("tilemaps")) : null;
    }

    /** Checks what the options name in the game, so that a mistake is found before any tick runs. */
    void check(Game game) {
        if (tiles != null) tiles.answer(game);
    }

    Json of(Run run) {
        Game game = run.game;
        TransformPass transforms = new TransformPass(game.world);
        List<Entity> matched = game.world.entities();
        Lists.removeIf(matched, entity -> !selection.matches(transforms, entity));
        if (selection.limit > 0) matched.sort(Entity::compareUids);
        List<Entity> shown = matched.subList(0, Math.min(matched.size(), selection.limit));
        Json actors = Json.array();
        for (Entity entity : shown) actors.add(actor(transforms, entity));
        Json reply = Json.object()
                .put("ok", true)
                .put("protocol", Protocol.VERSION)
                .put("frame", game.frame())
                .put("delta_time", (double) game.deltaTime())
                .put("seed", Arguments.unsigned(game.seed))
                .put("scene", Scenes.of(game).current())
                .put("running", game.running())
                .put("actors", actors);
        if (selects) reply.put("actors_matched", matched.size());
        if (run.hasKinds()) reply.put("entities", entities(game, shown));
        if (asksWidgets) reply.put("ui", Outline.forTools(game));
        if (asksObservers) reply.put("game", observers(run, shown));
        if (tiles != null) reply.put("tilemaps", tiles.answer(game));

        return reply;
    }

    private Json actor(TransformPass transforms, Entity entity) {
        Entity parent = entity.parent();
        Json actor = Json.object()
                .put("uid", entity.uidText())
                .put("name", entity.name)
                .put("parent_uid", parent == null ? "0" : parent.uidText());
        Json position = ActorQueries.position(transforms, entity);
        if (position != null) actor.put("position", finite(entity, "position", position));
        if (!selection.components) return actor;
        Json components = Json.array();
        for (Component component : Components.of(entity)) {
            Json properties = finite(entity, component.key(), sorted(component.properties()));
            components.add(Json.object()
                    .put("key", component.key())
                    .put("type", component.type.name)
                    .put("properties", properties));
        }
        return actor.put("components", components);
    }

    /** The shown actors as the trace records them, in its order and with its spelling of numbers. */
    private static Json entities(Game game, List<Entity> shown) {
        return JsonReader.readStrict("", TraceText.write(Trace.of(game).summaries(shown)));
    }

    private static Json observers(Run run, List<Entity> shown) {
        Json values = Json.array();
        if (run.game.failure() != null) return values;
        run.scripts.limited(() -> {
            for (Entity entity : shown) {
                for (Component component : Components.of(entity)) {
                    if (component.handles(Message.Name.AGENT_OBSERVE))
                        values.add(ActorQueries.ask(component, new Message(Message.Name.AGENT_OBSERVE)));
                }
            }
        });
        run.checkFailure();
        return values;
    }

    static Json sorted(Json object) {
        List<String> names = new ArrayList<>(object.keys());
        names.sort(Text::compareBytewise);
        Json sorted = Json.object();
        for (String name : names) sorted.put(name, object.require(name));
        return sorted;
    }

    /** JSON has no NaN or infinity, and null in their place would hide the fault. */
    private static Json finite(Entity entity, String owner, Json values) {
        for (String name : values.keys()) {
            Json value = values.require(name);
            for (Json number : value.is(Json.Kind.ARRAY) ? value.items() : List.of(value)) {
                if (number.isNumber() && !Double.isFinite(number.asDouble())) {
                    throw new RequestError(
                            RequestError.NO_CODE,
                            entity.name + " : " + owner + "." + name
                                    + " is not a finite number, so it cannot be observed");
                }
            }
        }
        return values;
    }
}
