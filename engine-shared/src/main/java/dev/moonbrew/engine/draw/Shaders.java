package dev.moonbrew.engine.draw;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.base.Text;
import dev.moonbrew.engine.files.FileKind;
import dev.moonbrew.engine.log.LogRecord;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A game's fragment shaders, which only a renderer can compile. One that is missing or broken is reported and left out. */
public final class Shaders {
    /** The effects on the whole screen that need no file. A game's own of that name wins. */
    public static final List<String> BUILT_IN = List.of("bloom", "blur", "crt", "palette", "vignette");

    /** A file's text. It is the same object until the file changes. */
    public record Source(String path, String text) {}

    private final Game game;
    private final Map<String, Source> known = new HashMap<>();
    private final Map<String, @Nullable Source> current = new HashMap<>();
    private int revision;

    Shaders(Game game) {
        this.game = game;
    }

    /** Null if the game has no such file. */
    public @Nullable Source find(String name) {
        if (revision != game.files.revision()) current.clear();
        revision = game.files.revision();
        if (!current.containsKey(name)) current.put(name, read(name));
        return current.get(name);
    }

    /** Reports a name that has no file, unless it is empty. */
    public void check(String name) {
        if (!name.isEmpty() && find(name) == null)
            game.log.warnOnce("render", game.lookup.missing(FileKind.SHADER, name));
    }

    /** The line is the file's own, or 0. */
    public void reportFault(Source source, int line, String message) {
        game.log.add(
                LogRecord.Level.ERROR,
                "render",
                source.path + (line > 0 ? ":" + line : "") + ": " + message,
                source.path,
                line,
                "");
    }

    public void reportUniform(Source source, String problem) {
        game.log.warnOnce("render", source.path + ": " + problem);
    }

    private @Nullable Source read(String name) {
        String path = game.lookup.find(FileKind.SHADER, name);
        byte[] bytes = path == null ? null : game.files.bytes(path);
        if (path == null || bytes == null) return null;
        Source source = new Source(path, Text.decode(bytes));
        if (!source.equals(known.get(name))) known.put(name, source);
        return known.get(name);
    }
}
