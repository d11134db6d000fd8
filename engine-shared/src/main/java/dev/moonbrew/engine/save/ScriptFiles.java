package dev.moonbrew.engine.save;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.files.Paths;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** The disk that scripts see through {@code io}: the game's own files, overlaid by what scripts have written. */
public final class ScriptFiles {
    /** What scripts are told the game's folder is. Paths may start with it or not. */
    public static final String PROJECT_DIRECTORY = "resources";

    /** Starts a stored file; each character after it is one byte. */
    private static final String FORMAT = "moonbrew_file 1\n";

    private final Game game;
    private final SaveStore store;

    public ScriptFiles(Game game) {
        this.game = game;
        // Games that save through io have never heard of a namespace, so their title stands in.
        String namespace = game.settings.saveNamespace;
        store = new SaveStore(
                game,
                namespace.isEmpty() ? "title:" + game.settings.title : namespace,
                "files",
                text -> text.startsWith(FORMAT));
    }

    /** Null when there is no such file. */
    public byte @Nullable [] read(String path) {
        String whole = Paths.normalize(path);
        if (whole == null) {
            return null;
        }
        byte[] written = written(withoutPrefix(whole));
        if (written != null) {
            return written;
        }
        String found = game.lookup.exact(withoutPrefix(whole));
        found = found == null ? game.lookup.exact(whole) : found;
        return found == null ? null : game.files.bytes(found);
    }

    /** Replaces a written file, or removes it when the bytes are null. The game's own files never change. */
    public void write(String path, byte @Nullable [] bytes) {
        try {
            change(path, bytes);
        } catch (GameError refusal) {
            if (bytes != null) {
                SaveStore.reportFailure(game.log, path, refusal.getMessage());
            }
            throw refusal;
        }
    }

    private void change(String path, byte @Nullable [] bytes) {
        game.world.checkWritable();
        String whole = Paths.normalize(path);
        if (whole == null || whole.isEmpty()) {
            throw new GameError("the path is outside the game");
        }
        String name = withoutPrefix(whole);
        if (bytes != null) {
            store.write(name, FORMAT + new String(bytes, StandardCharsets.ISO_8859_1));
        } else if (store.read(name) != null) {
            store.remove(name);
        } else {
            throw new GameError(read(path) == null ? "No such file or directory" : "Read-only file system");
        }
    }

    private byte @Nullable [] written(String name) {
        try {
            String text = store.read(name);
            if (text != null && !text.startsWith(FORMAT)) {
                store.reportDamage(name);
                return null;
            }
            return text == null ? null : text.substring(FORMAT.length()).getBytes(StandardCharsets.ISO_8859_1);
        } catch (GameError unreadable) {
            game.log.warnOnce("save", "the saved file " + name + " cannot be read: " + unreadable.getMessage());
            return null;
        }
    }

    private static String withoutPrefix(String path) {
        String prefix = PROJECT_DIRECTORY + "/";
        return path.regionMatches(true, 0, prefix, 0, prefix.length()) ? path.substring(prefix.length()) : path;
    }
}
