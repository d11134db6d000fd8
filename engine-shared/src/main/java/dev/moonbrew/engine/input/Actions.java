package dev.moonbrew.engine.input;

import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.base.Suggestions;
import dev.moonbrew.engine.files.FileLookup;
import dev.moonbrew.engine.json.Json;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The named inputs of {@code actions.json}. */
public final class Actions {
    private final List<Action> all = new ArrayList<>();

    private Actions() {}

    public static Actions read(FileLookup lookup) {
        Actions actions = new Actions();
        Json file = lookup.jsonIfPresent("actions.json");
        if (file != null) {
            file.require("version").asInt(1, 1);
            Json declared = file.require("actions");
            for (String name : declared.keys()) {
                actions.all.add(ActionReader.read(name, declared.require(name)));
            }
            actions.all.sort((a, b) -> a.name.compareTo(b.name));
        }
        return actions;
    }

    /** Sorted by name. */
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
            all.get(i).latch(input, record);
        }
    }

    void endTick() {
        for (int i = 0; i < all.size(); i++) {
            all.get(i).endTick();
        }
    }
}
