package dev.moonbrew.engine.save;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.Storage;
import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.base.ProblemKind;
import dev.moonbrew.engine.log.Log;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * One shelf of a game's saved text. Keys depend on the game's namespace and not on its address, so saves follow a game
 * that moves. Text that the shelf cannot read is copied aside before it is replaced or removed. Methods throw {@link
 * GameError} when the storage fails.
 */
public final class SaveStore {
    public static final String NAME_RULE = "1 to 64 letters, digits, '_' or '-', starting with a letter or digit";

    private final Storage storage;
    private final Log log;
    private final String shelf;
    private final Predicate<String> readable;

    /** By name, the text that was last written, which need not be read again to be trusted. */
    private final Map<String, String> written = new HashMap<>();

    /** The shelf keeps apart things that may share names, such as slots and files. */
    SaveStore(Game game, String namespace, String shelf, Predicate<String> readable) {
        storage = game.storage;
        log = game.log;
        this.shelf = "moonbrew/" + namespace + "/" + shelf;
        this.readable = readable;
    }

    public static boolean isValidName(String name) {
        for (int i = 0; i < name.length(); i++) {
            char c = name.charAt(i);
            boolean plain = (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9');
            if (!plain && (i == 0 || (c != '_' && c != '-'))) {
                return false;
            }
        }
        return !name.isEmpty() && name.length() <= 64;
    }

    @Nullable
    String read(String name) {
        return storage.read(keyOf(name));
    }

    void write(String name, String text) {
        protect(name);
        storage.write(keyOf(name), text);
        written.put(name, text);
    }

    void remove(String name) {
        protect(name);
        storage.remove(keyOf(name));
        written.remove(name);
    }

    /** Tells of a save that cannot be read, and copies it aside. Returns false if no copy could be kept. */
    boolean reportDamage(String name) {
        String copy;
        try {
            String text = read(name);
            if (text == null) {
                return true;
            }
            copy = copyAside(name, text);
        } catch (GameError full) {
            copy = null;
        }
        log.warnOnce(
                "save",
                ProblemKind.DAMAGED_FILE,
                "the save '" + name + "' cannot be used: it is damaged or from a newer version; "
                        + (copy == null ? "no copy could be kept" : "a copy is kept as " + copy));
        return copy != null;
    }

    /** Sorted. */
    List<String> names() {
        List<String> names = new ArrayList<>();
        String prefix = keyOf("");
        for (String key : storage.keys()) {
            if (key.startsWith(prefix)) {
                names.add(key.substring(prefix.length()));
            }
        }
        Collections.sort(names);
        return names;
    }

    /** Logs a write that failed, which a game may well not look for. */
    static void reportFailure(Log log, String name, String reason) {
        log.warnOnce("save", "'" + name + "' was not saved: " + reason);
    }

    private String keyOf(String name) {
        return shelf + "/" + name;
    }

    private void protect(String name) {
        String old = read(name);
        if (old != null && !old.equals(written.get(name)) && !readable.test(old) && !reportDamage(name)) {
            throw new GameError("it would replace a save that cannot be read, and there is no room for a copy of that");
        }
    }

    /** Returns the key of the copy. An earlier copy of other text stays. */
    private String copyAside(String name, String text) {
        for (int number = 1; ; number++) {
            String key = shelf + "-damaged/" + name + (number == 1 ? "" : "." + number);
            String kept = storage.read(key);
            if (kept == null) {
                storage.write(key, text);
            }
            if (kept == null || kept.equals(text)) {
                return key;
            }
        }
    }
}
