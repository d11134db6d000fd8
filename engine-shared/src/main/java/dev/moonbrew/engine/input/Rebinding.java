package dev.moonbrew.engine.input;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.files.Fields;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.log.Log;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads and changes an action's bindings, in the form that they have in {@code actions.json}. */
public final class Rebinding {
    private final Action action;
    private final boolean ofPad;
    private final Log log;

    /** For the game's own action of that name, or else the pad's button. */
    public Rebinding(Game game, String name) {
        Actions actions = Input.of(game).actions;
        ofPad = actions.get(name) == null && Actions.PAD_BUTTONS.contains(name);
        action = ofPad ? actions.padButton(name) : actions.require(name);
        log = game.log;
    }

    /** The members that hold its keys. */
    public List<String> keyMembers() {
        return switch (action.type) {
            case BUTTON -> List.of("keys");
            case AXIS -> List.of("negative", "positive");
            case AXIS_2D -> List.of("left", "right", "up", "down");
        };
    }

    /** Every member that its type can have, each as a list. */
    public Json bindings() {
        Json all = Json.object();
        for (String member : members()) all.put(member, asList(action.entry.get(member)));
        return all;
    }

    /** Replaces the members that are given. A mistake raises, and changes nothing. */
    public void change(Json given) {
        Json entry = bindings();
        boolean empty = given.is(Json.Kind.ARRAY) && given.items().isEmpty();
        for (String member : empty ? List.<String>of() : given.keys()) {
            if (!members().contains(member)) {
                throw new GameError("the action '" + action.name + "' has no '" + member + "'; use "
                        + String.join(", ", members()));
            }
            entry.put(member, asList(given.get(member)));
        }
        adopt(ofPad ? entry : entry.put("type", action.type.label));
    }

    /** Back to what the file says. */
    public void reset() {
        adopt(action.declared);
    }

    private void adopt(Json entry) {
        Fields fields = Fields.ofPocket2d(entry, log, "script");
        Action read = ofPad ? ActionReader.readPadButton(action.name, fields) : ActionReader.read(action.name, fields);
        action.entry = entry;
        action.bindings.clear();
        action.bindings.addAll(read.bindings);
    }

    private List<String> members() {
        List<String> members = new ArrayList<>(keyMembers());
        if (action.type == Action.Type.BUTTON) members.add("mouse");
        members.addAll(List.of("gamepad", "touch"));
        return members;
    }

    /** A script's empty table may come as either kind. */
    private static Json asList(@Nullable Json value) {
        if (value == null || (value.is(Json.Kind.OBJECT) && value.keys().isEmpty())) return Json.array();
        return value.is(Json.Kind.ARRAY) ? value : Json.array().add(value);
    }
}
