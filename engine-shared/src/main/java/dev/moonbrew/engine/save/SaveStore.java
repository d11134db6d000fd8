package dev.moonbrew.engine.save;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.Storage;
import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.log.Log;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One shelf of a game's saved text. Keys depend on the game's namespace and not on its address, so
 * saves follow a game that moves. Methods throw {@link GameError} when the storage fails.
 */
public final class SaveStore {
    public static final String NAME_RULE = "1 to 64 letters, digits, '_' or '-', starting with a letter or digit";

    private final Storage storage;
    private final String prefix;

    /** The shelf keeps apart things that may share names, such as slots and files. */
    public SaveStore(Storage storage, String namespace, String shelf) {
        this.storage = storage;
        this.prefix = "moonbrew/" + namespace + "/" + shelf + "/";
    }

    /** The game's shelf of that name, or null when it has no namespace. */
    public static @Nullable SaveStore of(Game game, String shelf) {
        String namespace = game.settings.saveNamespace;
        return namespace.isEmpty() ? null : new SaveStore(game.storage, namespace, shelf);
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

    public @Nullable String read(String name) {
        return storage.read(prefix + name);
    }

    public void write(String name, String text) {
        storage.write(prefix + name, text);
    }

    /** Tells of a save that cannot be read, and copies it aside, since the game may well save over it. */
    public void reportDamage(String name, Log log) {
        String copy = prefix.substring(0, prefix.length() - 1) + "-damaged/" + name;
        String kept = "a copy is kept as " + copy;
        try {
            String text = read(name);
            if (text == null) {
                return;
            }
            storage.write(copy, text);
        } catch (GameError full) {
            kept = "no copy could be kept";
        }
        log.warnOnce("save", "the save '" + name + "' cannot be used: it is damaged or from a newer version; " + kept);
    }

    public void remove(String name) {
        storage.remove(prefix + name);
    }

    /** Sorted. */
    public List<String> names() {
        List<String> names = new ArrayList<>();
        for (String key : storage.keys()) {
            if (key.startsWith(prefix)) {
                names.add(key.substring(prefix.length()));
            }
        }
        Collections.sort(names);
        return names;
    }
}
