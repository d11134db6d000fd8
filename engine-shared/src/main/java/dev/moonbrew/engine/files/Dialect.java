package dev.moonbrew.engine.files;

import dev.moonbrew.engine.base.ProjectError;
import dev.moonbrew.engine.base.Suggestions;
import dev.moonbrew.engine.json.Json;
import java.util.Collection;

/** All that differs between the checking of pocket2d's files and of Veduta's. */
enum Dialect {
    /** The first fault ends the reading, and reads {@code a.b must be a string}. */
    POCKET2D,

    /** All faults are gathered, and read {@code a.b: must be a string}. A null is as good as no member. */
    VEDUTA;

    boolean gathersFaults() {
        return this == VEDUTA;
    }

    boolean nullIsAbsent() {
        return this == VEDUTA;
    }

    ProjectError fault(Json place, String complaint) {
        if (this == POCKET2D) {
            return place.error(complaint);
        }
        String path = place.path();
        return place.errorHere(path.isEmpty() ? complaint : path + ": " + complaint);
    }

    ProjectError unknownKey(String key, Json value, Collection<String> known) {
        return this == POCKET2D
                ? value.errorHere("unknown key \"" + key + "\" is ignored")
                : fault(value, "unknown key is ignored" + Suggestions.didYouMean(key, known));
    }
}
