package dev.moonbrew.testkit.suite;

import dev.moonbrew.engine.json.Json;
import dev.moonbrew.testkit.LogLine;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** How one scenario or replay went. */
public final class TestResult {
    /** "scenario" or "replay". */
    public final String kind;

    public final String name;

    /** "pass", "fail", "error", or "skipped" for a scenario without a script. */
    String verdict = "pass";

    /** "-", "new", "match", "mismatch" or "updated". */
    String golden = "-";

    /** What went wrong, each with its tick, and the expected and actual values. */
    final List<String> failures = new ArrayList<>();

    final List<String> notes = new ArrayList<>();

    /** PNG files by caption. */
    final Map<String, Path> pictures = new LinkedHashMap<>();

    /** Further members for the JSON report. */
    final Json details = Json.object();

    List<LogLine> log = List.of();
    long millis;

    TestResult(String kind, String name) {
        this.kind = kind;
        this.name = name;
    }

    public boolean failed() {
        return !failures.isEmpty();
    }

    public boolean skipped() {
        return verdict.equals("skipped");
    }

    void fail(String newVerdict, List<String> reasons) {
        verdict = newVerdict;
        failures.addAll(reasons);
    }

    /** The result's line in the terminal, and an indented line for each further failure and note. */
    public String text() {
        String head = kind + " " + name + " " + verdict + (kind.equals("scenario") ? " golden " + golden : "")
                + (failed() ? " " + failures.get(0) : "");
        return head
                + Stream.concat(failures.stream().skip(1), notes.stream())
                        .map(line -> "\n    " + line)
                        .collect(Collectors.joining());
    }

    Json toJson() {
        Json json = Json.object().put("name", name).put("verdict", verdict).put("ms", millis);
        if (kind.equals("scenario")) json.put("golden", golden);
        if (failed())
            json.put(verdict.equals("error") ? "error" : "first_failure", failures.get(0))
                    .put("failures", Jsons.strings(failures));
        if (!notes.isEmpty()) json.put("notes", Jsons.strings(notes));
        details.members().forEach(json.members()::putIfAbsent);
        return json;
    }
}
