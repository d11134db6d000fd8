package dev.moonbrew.web;

import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.base.ProblemKind;
import dev.moonbrew.engine.base.Text;
import dev.moonbrew.engine.files.GameFiles;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.log.LogRecord;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Passes a game's log to the page, and shows its errors over the picture. */
final class ProblemReporter {
    private static final int MAX_REMEMBERED = 256;
    private static final int MAX_SOURCE_LINE = 160;

    private final PageHost host;
    private final GameFiles files;
    private final boolean headless;

    /** A failing callback fails again every tick, and is told once, however its words change. */
    private final Set<String> told = new HashSet<>();

    private String lastFault = "";

    ProblemReporter(PageHost host, GameFiles files, boolean headless) {
        this.host = host;
        this.files = files;
        this.headless = headless;
    }

    void hear(LogRecord record) {
        boolean error = record.level == LogRecord.Level.ERROR;
        boolean fault = error && !record.category.equals("script");
        // A game plays on well enough without a sound, so that goes only to the log.
        if (!error && !headless && record.kind == ProblemKind.DAMAGED_FILE && !record.category.equals("audio")) {
            warn("A file is damaged", record.message);
            return;
        }
        if (told.size() > MAX_REMEMBERED) told.clear();
        if (fault && !headless && !told.add(record.place())) {
            lastFault = record.message;
            host.repeated(record.place(), record.message);
            return;
        }
        host.logged(
                record.level.label,
                record.traceback.isEmpty() ? record.message : record.message + "\n" + record.traceback);
        if (fault && !headless) {
            String title = record.category.equals("lua") ? "Lua error" : "Error";
            lastFault = record.message;
            host.problem(problem(title, record.message)
                    .put("key", record.place())
                    .put("source", excerpt(record.file, record.line))
                    .put("traceback", record.traceback)
                    .toString());
        }
    }

    /** Lets errors that were told before be told again, after a restart or a reload. */
    void forget() {
        told.clear();
        lastFault = "";
    }

    /** As {@link #forget}, and takes them off the page. */
    void clear() {
        forget();
        host.starting();
    }

    /** Logs a warning once, and shows nothing. */
    void note(String message) {
        if (told.add(message)) host.logged("warning", message);
    }

    /** Tells the player of something that the game survives. */
    void warn(String title, String message) {
        if (!told.add(message)) return;
        host.logged("warning", message);
        host.problem(problem(title, message).toString());
    }

    /** Shows a reload that failed; {@code failure} has a message, and perhaps a file and line. */
    void reloadFailed(Json failure) {
        String message = failure.require("message").asString();
        host.logged("error", message);
        host.problem(problem("Not reloaded; the old version runs on", message)
                .put("source", excerpt(failure))
                .put("open", true)
                .toString());
    }

    void stopped(String reason) {
        boolean news = !lastFault.startsWith(reason);
        if (news) host.logged("error", reason);
        host.problem(problem("The game has stopped", news ? reason : "It cannot go on after that error.")
                .put("fatal", true)
                .toString());
    }

    /** Words any exception for a person: a game's own fault as it is, and ours as ours. */
    static String explain(RuntimeException e) {
        return e instanceof GameError fault
                ? fault.getMessage()
                : "Moonbrew met an internal error; please report it. " + e;
    }

    /**
     * The source at fault in an error reply, or "". A scene fails when a type that it uses does, so a line of Lua that the
     * message names comes before the reply's own {@code file} and {@code line}.
     */
    String excerpt(Json failure) {
        String message =
                failure.require(failure.has("error") ? "error" : "message").asString();
        String script = "";
        int end = 0;
        for (String path : files.scripts()) {
            int at = message.lastIndexOf(path + ":");
            int after = at + path.length() + 1;
            if (at >= 0
                    && numberAt(message, after) > 0
                    && (after > end || (after == end && path.length() > script.length()))) {
                script = path;
                end = after;
            }
        }
        if (end > 0) return excerpt(script, numberAt(message, end));
        return failure.has("file")
                ? excerpt(
                        failure.require("file").asString(),
                        failure.require("line").asInt(0, Integer.MAX_VALUE))
                : "";
    }

    private static int numberAt(String text, int from) {
        int number = 0;
        for (int i = from; i < text.length() && text.charAt(i) >= '0' && text.charAt(i) <= '9'; i++)
            number = number * 10 + text.charAt(i) - '0';
        return number;
    }

    private String excerpt(String file, int line) {
        byte[] bytes = line > 0 ? files.bytes(file) : null;
        if (bytes == null) return "";
        String text = Text.decode(bytes);
        List<String> lines = new ArrayList<>();
        for (int number = 1, from = 0; number <= line + 1 && from < text.length(); number++) {
            int end = text.indexOf('\n', from);
            if (end < 0) end = text.length();
            if (number >= line - 1) {
                String source = text.substring(from, Math.min(end, from + MAX_SOURCE_LINE))
                        .replace("\r", "");
                String label = "    " + number;
                lines.add((number == line ? ">" : " ") + label.substring(label.length() - 5) + " | " + source);
            }
            from = end + 1;
        }
        return String.join("\n", lines);
    }

    private static Json problem(String title, String message) {
        return Json.object().put("title", title).put("message", message);
    }
}
