package dev.moonbrew.engine.input;

import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.base.Suggestions;
import dev.moonbrew.engine.files.Fields;
import dev.moonbrew.engine.files.FileLookup;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.json.JsonReader;
import dev.moonbrew.engine.log.Log;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The named inputs: those that {@code actions.json} declares, and the eight buttons of the pad, which it may rebind.
 * The two sets of names are apart, so a game's own action "up" is not the pad's.
 */
public final class Actions {
    public static final List<String> PAD_BUTTONS = List.of("up", "down", "left", "right", "a", "b", "select", "cancel");

    private static final String DEFAULT_PAD = """
            {"up": {"keys": ["up", "w"], "gamepad": ["dpad_up", "left_stick_up"]},
            "down": {"keys": ["down", "s"], "gamepad": ["dpad_down", "left_stick_down"]},
            "left": {"keys": ["left", "a"], "gamepad": ["dpad_left", "left_stick_left"]},
            "right": {"keys": ["right", "d"], "gamepad": ["dpad_right", "left_stick_right"]},
            "a": {"keys": ["space", "z"], "gamepad": "a"},
            "b": {"keys": ["x", "left shift", "right shift"], "gamepad": "b"},
            "select": {"keys": ["return", "tab"], "gamepad": "start"},
            "cancel": {"keys": ["escape", "backspace"], "gamepad": "back"}}""";

    private final List<Action> all = new ArrayList<>();

    /** In the order of {@link #PAD_BUTTONS}. */
    private final List<Action> pad = new ArrayList<>();

    Actions() {}

    public static Actions read(FileLookup lookup, Log log) {
        Actions actions = new Actions();
        Json json = lookup.jsonIfPresent("actions.json");
        Fields file = Fields.ofPocket2d(json == null ? Json.object() : json, log, "config");
        if (json != null) {
            file.needInteger("version", 1, 1);
            Fields declared = file.needObject("actions");
            for (String name : declared.keys()) {
                actions.all.add(declaredBy(declared, name, ActionReader.read(name, declared.object(name))));
            }
            actions.all.sort((a, b) -> a.name.compareTo(b.name));
        }
        Fields rebound = file.object("pad").only(PAD_BUTTONS.toArray(new String[0]));
        Fields defaults = file.open(JsonReader.read("", DEFAULT_PAD));
        for (String name : PAD_BUTTONS) {
            Fields source = rebound.has(name) ? rebound : defaults;
            actions.pad.add(declaredBy(source, name, ActionReader.readPadButton(name, source.object(name))));
        }
        return actions;
    }

    private static Action declaredBy(Fields source, String name, Action action) {
        action.declared = source.need(name, entry -> entry);
        action.entry = action.declared;
        return action;
    }

    public Action padButton(String name) {
        int index = PAD_BUTTONS.indexOf(name);
        if (index < 0) {
            throw new GameError("unknown button '" + name + "'; use " + String.join(", ", PAD_BUTTONS));
        }
        return pad.get(index);
    }

    /** -1, 0 or 1, as two buttons of the pad are held. Opposites cancel. */
    public int padAxis(String negative, String positive) {
        return (int) (padButton(positive).x() - padButton(negative).x());
    }

    /** The game's own, sorted by name. */
    public List<Action> all() {
        return all;
    }

    public @Nullable Action get(String name) {
        for (Action action : all) {
            if (action.name.equals(name)) {
                return action;
            }
        }
        return null;
    }

    public Action require(String name) {
        Action found = get(name);
        if (found == null) {
            List<String> names = new ArrayList<>();
            for (Action action : all) {
                names.add(action.name);
            }
            throw new GameError("action '" + name + "' is not in actions.json" + Suggestions.didYouMean(name, names));
        }
        return found;
    }

    void latch(Input input, InputRecord record) {
        for (int i = 0; i < all.size(); i++) {
            Action action = all.get(i);
            action.latch(input, record.actions.get(action.name));
        }
    }

    void latchPad(Input input) {
        for (int i = 0; i < pad.size(); i++) {
            pad.get(i).endTick();
            pad.get(i).latch(input, null);
        }
    }

    void endTick() {
        for (int i = 0; i < all.size(); i++) {
            all.get(i).endTick();
        }
    }
}
