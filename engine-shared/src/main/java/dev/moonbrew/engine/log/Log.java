package dev.moonbrew.engine.log;

import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.base.ProjectError;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.log.LogRecord.Level;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Hands a game's diagnostics to its listeners. Listen before making the game to hear them all. */
public final class Log {
    private static final int MAX_REMEMBERED_WARNINGS = 4096;

    private final List<Consumer<LogRecord>> listeners = new ArrayList<>();
    private final Set<String> warned = new HashSet<>();
    private int frame;
    private int errorCount;
    private @Nullable LogRecord lastError;

    public Log listen(Consumer<LogRecord> listener) {
        listeners.add(listener);
        return this;
    }

    public void setFrame(int frame) {
        this.frame = frame;
    }

    public void info(String category, String message) {
        add(Level.INFO, category, message, "", 0, "");
    }

    public void warn(String category, String message) {
        add(Level.WARNING, category, message, "", 0, "");
    }

    /** Warns unless this very message has been given before. */
    public void warnOnce(String category, String message) {
        if (warned.size() < MAX_REMEMBERED_WARNINGS && warned.add(message)) {
            warn(category, message);
        }
    }

    public void warnUnknownKey(String category, String key, Json value) {
        warnOnce(
                category,
                value.errorHere("unknown key \"" + key + "\" is ignored").getMessage());
    }

    public void error(String category, String message) {
        add(Level.ERROR, category, message, "", 0, "");
    }

    public void error(String category, GameError error) {
        if (error instanceof ProjectError placed) {
            add(Level.ERROR, category, placed.getMessage(), placed.file, placed.line, "");
        } else {
            error(category, error.getMessage());
        }
    }

    public void add(Level level, String category, String message, String file, int line, String traceback) {
        LogRecord record = new LogRecord(level, category, frame, message, file, line, traceback);
        if (level == Level.ERROR) {
            errorCount++;
            lastError = record;
        }
        for (Consumer<LogRecord> listener : listeners) {
            listener.accept(record);
        }
    }

    public int errorCount() {
        return errorCount;
    }

    public @Nullable LogRecord lastError() {
        return lastError;
    }
}
