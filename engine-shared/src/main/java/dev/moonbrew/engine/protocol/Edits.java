package dev.moonbrew.engine.protocol;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.base.Text;
import dev.moonbrew.engine.component.Component;
import dev.moonbrew.engine.component.ComponentType;
import dev.moonbrew.engine.component.Components;
import dev.moonbrew.engine.component.Lifecycle;
import dev.moonbrew.engine.component.Message;
import dev.moonbrew.engine.component.PropertyValues;
import dev.moonbrew.engine.inspect.Subjects;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.scene.Spawner;
import dev.moonbrew.engine.session.RequestError;
import dev.moonbrew.engine.session.Run;
import dev.moonbrew.engine.world.Entity;
import java.util.ArrayList;
import java.util.List;

/** The commands that change a game between ticks. Each returns the members that it adds to the observation. */
public final class Edits {
    private Edits() {}

    /** Runs any of these commands. */
    public static Json apply(Run run, String command, Json request) {
        return command.equals("call")
                ? call(run, request)
                : command.equals("set_value") ? setValue(run, request) : edit(run, command, request);
    }

    private static Json setValue(Run run, Json request) {
        run.checkRunning();
        String id = request.require("actor").asString();
        List<String> path = parts(request.require("property").asString());
        Json value = request.require("value");
        run.scripts.limited(() -> new Subjects(run).write(id, path, value));
        run.journal.add(request);
        run.checkFailure();
        return Json.object();
    }

    private static Json call(Run run, Json request) {
        Json name = request.require("name");
        if (name.asString().isEmpty() || name.asString().length() > 128)
            throw name.error("must have 1 to 128 characters");
        Json args = request.has("args") ? request.require("args") : Json.object();
        args.keys();
        String key = request.has("component") ? request.require("component").asString() : null;
        List<Entity> actors = request.has("actor")
                ? List.of(ActorQueries.require(run.game, request.require("actor")))
                : ActorQueries.sorted(run.game);
        run.checkRunning();
        List<Component> handlers = new ArrayList<>();
        for (Entity actor : actors) {
            for (Component component : Components.of(actor)) {
                if ((key == null || key.equals(component.key())) && component.handles(Message.Name.AGENT_COMMAND))
                    handlers.add(component);
            }
        }
        if (handlers.isEmpty())
            throw new RequestError("no_command_handler", "no component that the request names defines OnAgentCommand");
        run.journal.add(request);
        Json results = Json.array();
        run.scripts.limited(() -> {
            for (Component handler : handlers) {
                if (!handler.removed() && run.game.failure() == null)
                    results.add(ActorQueries.ask(handler, new Message(Message.Name.AGENT_COMMAND, name, args)));
            }
        });
        run.checkFailure();
        Json call = Json.object().put("name", name).put("results", results);
        for (Json result : results.items()) {
            if (result.has("error"))
                throw new RequestError(
                                "agent_command_failed", result.require("error").asString())
                        .with("call", call);
        }
        return Json.object().put("call", call);
    }

    /** Runs {@code set_property}, {@code add_component}, {@code remove_component} or {@code rename_component}. */
    private static Json edit(Run run, String command, Json request) {
        run.checkRunning();
        Entity actor = ActorQueries.require(run.game, request.require("actor"));
        Json result = Json.object().put("actor_uid", actor.uidText());
        run.scripts.limited(
                () -> result.put("key", apply(run.game, actor, command, request).key()));
        run.journal.add(request);
        run.checkFailure();
        return Json.object().put(command, result);
    }

    private static Component apply(Game game, Entity actor, String command, Json request) {
        if (command.equals("add_component")) {
            ComponentType type = game.types.require(request.require("type").asString(), game.log);
            Json key = request.get(request.has("component") ? "component" : "key");
            if (key != null) checkNewKey(actor, key);
            Component added = key == null ? Spawner.of(game).create(actor, type) : type.create(actor, key.asString());
            game.lifecycle.add(added);
            return added;
        }
        Component component = ActorQueries.component(actor, request.require("component"));
        switch (command) {
            case "set_property" ->
                PropertyValues.edit(component, request.require("property").asString(), request.require("value"));
            case "remove_component" -> game.lifecycle.remove(component);
            default -> game.lifecycle.rename(component, request.require("key").asString());
        }
        return component;
    }

    private static void checkNewKey(Entity actor, Json key) {
        int bytes = Text.utf8Length(key.asString());
        if (bytes == 0 || bytes > Lifecycle.MAX_KEY_BYTES)
            throw key.error("must have 1 to " + Lifecycle.MAX_KEY_BYTES + " bytes");
        if (Components.byKey(actor, key.asString()) != null)
            throw key.error("is a key that '" + actor.name + "' already has");
    }

    /** Of a JSON Pointer, whose first slash may be left out. */
    private static List<String> parts(String pointer) {
        List<String> parts = new ArrayList<>();
        for (int from = pointer.startsWith("/") ? 1 : 0, end; from <= pointer.length(); from = end + 1) {
            end = pointer.indexOf('/', from) < 0 ? pointer.length() : pointer.indexOf('/', from);
            parts.add(pointer.substring(from, end).replace("~1", "/").replace("~0", "~"));
        }
        return parts;
    }
}
