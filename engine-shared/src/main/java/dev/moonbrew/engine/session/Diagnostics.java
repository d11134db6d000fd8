package dev.moonbrew.engine.session;

import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.log.LogRecord;
import java.util.ArrayDeque;
import org.jspecify.annotations.Nullable;

/** Keeps the latest log records for the next observation. */
public final class Diagnostics {
    private static final int KEPT = 32;
    private static final int MAX_MESSAGE_BYTES = 512;

    private final ArrayDeque<LogRecord> records = new ArrayDeque<>();
    private int dropped;
    private @Nullable LogRecord luaError;

    void hear(LogRecord record) {
        if (record.level == LogRecord.Level.ERROR && record.category.equals("lua")) luaError = record;
        if (records.size() == KEPT) {
            records.removeFirst();
            dropped++;
        }
        records.addLast(record);
    }

    /** The latest Lua error since the last call, if any. */
    @Nullable
    public LogRecord takeLuaError() {
        LogRecord error = luaError;
        luaError = null;
        return error;
    }

    public void drainInto(Json reply) {
        Json list = Json.array();
        for (LogRecord record : records) {
            Json entry = Json.object()
                    .put("level", record.level.label)
                    .put("category", record.category)
                    .put("frame", record.frame);
            list.add(entry.put("message", cut(record.message)));
        }
        reply.put("diagnostics", list).put("diagnostics_dropped", dropped);
        records.clear();
        dropped = 0;
    }

    /** Cuts between characters, never inside one. */
    private static String cut(String message) {
        int bytes = 0;
        for (int i = 0; i < message.length(); i++) {
            char c = message.charAt(i);
            bytes += c < 0x80
                    ? 1
                    : c < 0x800 ? 2 : Character.isHighSurrogate(c) ? 4 : Character.isLowSurrogate(c) ? 0 : 3;
            if (bytes > MAX_MESSAGE_BYTES) return message.substring(0, i);
        }
        return message;
    }
}
