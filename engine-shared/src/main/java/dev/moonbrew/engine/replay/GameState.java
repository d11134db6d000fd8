package dev.moonbrew.engine.replay;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.component.Component;
import dev.moonbrew.engine.component.ComponentType;
import dev.moonbrew.engine.component.Components;
import dev.moonbrew.engine.draw.DrawnState;
import dev.moonbrew.engine.draw.Stage;
import dev.moonbrew.engine.event.Events;
import dev.moonbrew.engine.event.Payload;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.log.LogRecord;
import dev.moonbrew.engine.scene.Scenes;
import dev.moonbrew.engine.session.Run;
import dev.moonbrew.engine.state.StateNode;
import dev.moonbrew.engine.state.StateTree;
import dev.moonbrew.engine.world.Entity;
import java.util.HashMap;
import java.util.Map;

/** Writes all that a replay holds a game to into a {@link StateTree}. */
final class GameState implements Events.Observer {
    final StateTree tree = new StateTree();

    private final Run run;
    private final Game game;

    /** For each built-in type, the properties of a new instance, which are left out. */
    private final Map<ComponentType, Json> defaults = new HashMap<>();

    private int events;

    GameState(Run run) {
        this.run = run;
        game = run.game;
    }

    /** Takes an event's payload at once, since a script may go on to change it. */
    @Override
    public void observe(int frame, String type, Payload payload) {
        StateNode event = event(type);
        if (payload.scripted()) {
            tree.scripts = run.scripts.stateWriter();
            event.setScripted(payload);
        } else {
            event.set(payload.toJson());
        }
    }

    /** The place of the next thing that has happened. */
    StateNode event(String type) {
        return tree.root.at("events").at(++events).at(type);
    }

    /** What a look leaves out at that path for being the usual value, or a JSON null. */
    static Json usualAt(Run run, String path) {
        GameState again = new GameState(run);
        again.tree.sought = path;
        again.look(true);
        return again.tree.usual;
    }

    /** Finishes a look. Asking what is drawn runs {@code game.draw}. */
    void look(boolean drawn) {
        tree.scripts = run.scripts.stateWriter();
        StateNode root = tree.root;
        root.put("scene", Scenes.of(game).current())
                .put("paused", game.paused())
                .put("stopped", !game.running());
        for (Entity entity : game.world.entities()) {
            if (entity.alive() && !entity.dataOnly())
                actor(entity, root.at("actors").at(entity.label()));
        }
        game.pace.writeState(root);
        game.writeParts(root);
        // The namespace is left out, so that a game may be renamed.
        int prefix = ("moonbrew/" + game.settings.saveNamespace + "/").length();
        run.stored().members().forEach((key, text) -> root.at("saves").put(key.substring(prefix), text.asString()));
        if (drawn && game.failure() == null) {
            run.limited(() -> DrawnState.write(Stage.of(game), root.at("drawn")));
            LogRecord error = run.diagnostics.takeLuaError();
            if (error != null) root.at("drawn").put("error", error.message);
        }
        tree.finish();
        events = 0;
    }

    private void actor(Entity entity, StateNode state) {
        Entity parent = entity.parent();
        state.set("actor");
        state.put("(parent)", parent == null ? "" : parent.label())
                .put("(inactive)", !entity.activeSelf())
                .put("(kept)", entity.kept());
        for (Component component : Components.of(entity)) {
            StateNode own = state.at(component.key());
            own.set(component.type.name);
            if (component.type.builtIn()) {
                Json usual = defaults.computeIfAbsent(
                        component.type,
                        type -> type.create(Entity.standIn(""), "").properties());
                component.properties().members().forEach((name, value) -> {
                    Json omitted = usual.get(name);
                    if (omitted != null) own.usually(name, omitted);
                    if (!value.equals(omitted)) own.at(name).set(value);
                });
            }
            component.writeState(own);
        }
    }
}
