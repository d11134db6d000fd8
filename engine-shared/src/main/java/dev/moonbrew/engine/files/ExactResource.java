package dev.moonbrew.engine.files;

import dev.moonbrew.engine.base.GameError;
import java.util.Objects;

/** Files that maps and animations name: by an exact path under a root, with no search. */
public final class ExactResource {
    private ExactResource() {}

    /** The path under the root, which the name may repeat. Throws for an absolute or climbing name. */
    public static String path(String root, String name) {
        String relative = name.replace('\\', '/');
        if (relative.startsWith("/") || relative.contains(":") || ("/" + relative + "/").contains("/../")) {
            throw new GameError("'" + name + "' must be a path within " + root + ", with no '..'");
        }
        return Objects.requireNonNull(Paths.normalize(relative.startsWith(root) ? relative : root + relative));
    }

    /** The path of a file that must be there. Its suffix may be left out. */
    public static String require(FileLookup lookup, String root, String name, String suffix) {
        String wanted = path(root, name);
        String found = lookup.exact(wanted);
        found = found != null ? found : lookup.exact(wanted + suffix);
        if (found == null) {
            throw new GameError("the file " + wanted + " is missing");
        }
        return found;
    }
}
