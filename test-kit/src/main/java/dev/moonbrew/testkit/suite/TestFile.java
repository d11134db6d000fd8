package dev.moonbrew.testkit.suite;

import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.json.JsonReader;
import dev.moonbrew.host.GameFolder;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A scenario or a replay among a game's files. */
public record TestFile(Format format, String name, GameFolder.Entry file) {
    /** The three kinds of file, by where they lie. */
    public enum Format {
        TRACE("tests/scenarios/(.+?)\\.(?:vscenario|scenario\\.json)"),
        TASK("scenarios/(.+)\\.scenario\\.json"),
        REPLAY("replays/(.+)\\.jsonl");

        private final Pattern path;

        Format(String path) {
            this.path = Pattern.compile(path);
        }
    }

    /** The game's scenarios, then its replays, each in order of file name. Names are unique within each kind. */
    public static List<TestFile> find(GameFolder game) {
        List<TestFile> found = new ArrayList<>();
        Set<String> taken = new HashSet<>();
        Collection<GameFolder.Entry> entries = game.scan().values();
        for (Format format : Format.values()) {
            for (GameFolder.Entry entry : entries) {
                Matcher matcher = format.path.matcher(entry.path());
                if (!matcher.matches()) continue;
                boolean free = taken.add((format == Format.REPLAY) + matcher.group(1));
                found.add(new TestFile(format, free ? matcher.group(1) : entry.path(), entry));
            }
        }
        return found;
    }

    /** "scenario" or "replay". */
    public String kind() {
        return format == Format.REPLAY ? "replay" : "scenario";
    }

    /** False for a task that has no script. A file that cannot be read runs, and fails. */
    public boolean runs() {
        try {
            return format != Format.TASK || new TaskScenario(json()).hasScript();
        } catch (GameError e) {
            return true;
        }
    }

    public Json json() {
        return JsonReader.read(file.path(), file.read());
    }
}
