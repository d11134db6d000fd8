package dev.moonbrew.lua.bind;

import dev.moonbrew.engine.base.Suggestions;
import java.util.ArrayList;
import java.util.List;

/** Adds "did you mean" to the errors that a misspelt name of the API causes. */
public final class Hints {
    private Hints() {}

    /** What to append to a Lua error's message; often "". */
    public static String forError(String message, Api api) {
        int open = message.lastIndexOf(" '");
        if (!message.contains("a nil value (") || !message.endsWith("')") || open < 0) return "";
        String name = message.substring(open + 2, message.length() - 2);
        List<String> known = new ArrayList<>();
        for (var module : api.modules()) {
            if (message.contains("(global '")) known.add(module.name());
            if (message.contains("call a nil value (field '"))
                module.functions().forEach(function -> known.add(function.name()));
        }
        for (UserClass<?> type : api.classes()) {
            if (message.contains("(method '")) type.methods().forEach(method -> known.add(method.name()));
        }
        // Short names are too often a game's own.
        return name.length() < 4 || known.contains(name) ? "" : Suggestions.didYouMean(name, known);
    }
}
