package dev.moonbrew.testkit.suite;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.moonbrew.engine.Settings;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.json.JsonReader;
import dev.moonbrew.host.Disk;
import dev.moonbrew.host.GameException;
import dev.moonbrew.host.GameFolder;
import dev.moonbrew.host.Manifest;
import dev.moonbrew.testkit.GameDriver;
import dev.moonbrew.testkit.Pictures;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Plays a {@link TraceScenario}, judges its trace, and writes the trace, the result and a contact sheet. */
public final class Simulation {
    private static final int TICKS_PER_ROUND_TRIP = 600;

    private static final int PATH_POINTS = 300;

    private final TraceScenario scenario;
    private final Settings settings;
    private final Controls controls;
    private final ContactSheet sheet;
    private final MessageDigest hash = Jsons.sha256();
    private final Map<String, Integer> counts = new TreeMap<>();
    private final Map<String, Json> violations = new LinkedHashMap<>();
    private final Map<Expectation, Json> judged = new HashMap<>();
    private final Map<Integer, List<Expectation>> due;
    private String lastLine = "{}";
    private int lines;
    private int tick;

    public Simulation(TraceScenario scenario, GameFolder folder) {
        this.scenario = scenario;
        settings = Manifest.read(folder);
        controls = Controls.of(folder);
        sheet = new ContactSheet(scenario.screenshots.size(), settings.width, settings.height, settings.yUp);
        due = scenario.expectations.stream().collect(Collectors.groupingBy(expectation -> expectation.tick));
    }

    /** Returns the report, whose {@code ok} is false when a script or an asset failed. */
    public Json run(GameDriver game, Path out) {
        Optional<Json> failed;
        try {
            Files.createDirectories(out);
            try (Writer trace = Files.newBufferedWriter(out.resolve("trace.jsonl"))) {
                failed = play(game.withoutReplay(), trace);
            }
        } catch (IOException e) {
            throw GameException.of(out, e);
        }
        Disk.write(out.resolve("sheet.png"), Pictures.png(sheet.draw()));
        Json report = failed.map(Simulation::errorReport)
                .orElseGet(this::report)
                .put("out", out.toString())
                .put("trace", out.resolve("trace.jsonl").toString())
                .put("sheet", out.resolve("sheet.png").toString())
                .put("run_id", out.getFileName().toString());
        Disk.write(out.resolve("result.json"), report + "\n");
        return report;
    }

    /** The report of a run that a protocol error ended. */
    public static Json errorReport(Json reply) {
        String message = Jsons.text(reply, "error");
        int frame = Jsons.integer(reply, "frame");
        Json report =
                Json.object().put("ok", false).put("error", frame == 0 ? message : "tick " + frame + ": " + message);
        if (!reply.has("file") || Jsons.text(reply, "file").isEmpty()) return report;
        Json place = Json.object().put("file", reply.require("file")).put("line", reply.require("line"));
        return report.put(
                "errors",
                Json.array()
                        .add(place.put("col", Objects.requireNonNullElse(reply.get("column"), Json.of(0)))
                                .put("msg", message)));
    }

    /** Returns the reply that failed, if one did. */
    private Optional<Json> play(GameDriver game, Writer trace) throws IOException {
        Deque<Json> requests = new ArrayDeque<>(scenario.steps(controls));
        requests.addFirst(scenario.reset().put("trace", true));
        for (int planned = 0; !requests.isEmpty(); ) {
            List<Json> batch = new ArrayList<>();
            for (int from = planned; !requests.isEmpty() && planned - from < TICKS_PER_ROUND_TRIP; ) {
                Json request = requests.removeFirst();
                if (request.has("frames")) planned += Jsons.integer(request, "frames");
                if (scenario.screenshots.contains(planned))
                    request.put(
                            "image", Json.object().put("width", sheet.tileWidth).put("height", sheet.tileHeight));
                batch.add(request);
            }
            for (Json reply : game.sendAll(batch, true)) {
                for (Json line : Jsons.items(reply, "trace")) {
                    trace.write(line.asString() + "\n");
                    take(line.asString());
                }
                if (!Jsons.ok(reply)) return Optional.of(reply);
                if (reply.has("image")) sheet.add(Jsons.integer(reply, "frame"), Pictures.of(reply));
                if (!reply.require("running").asBoolean()) return Optional.empty();
            }
        }
        return Optional.empty();
    }

    private void take(String text) {
        hash.update((text + "\n").getBytes(UTF_8));
        tick = lines++;
        lastLine = text;
        // Nearly all of a line is its entities, which matter only to an expectation and to the sheet's paths.
        boolean whole = due.containsKey(tick) || tick % (1 + scenario.ticks / PATH_POINTS) == 0;
        Json line = JsonReader.readStrict("trace.jsonl", whole ? text : "{" + text.substring(endOfEntities(text) + 1));
        for (Json event : Jsons.items(line, "events")) {
            counts.merge(Jsons.text(event, "event"), 1, Integer::sum);
            if (Jsons.text(event, "event").equals("invariant_violation") && event.has("name") && event.has("detail")) {
                violations.putIfAbsent(
                        event.require("name").toString(),
                        Json.object()
                                .put("tick", tick)
                                .put("name", event.require("name"))
                                .put("detail", event.require("detail")));
            }
        }
        for (Expectation expectation : due.getOrDefault(tick, List.of()))
            judged.put(expectation, expectation.judge(line, counts));
        sheet.follow(Jsons.items(line, "entities"));
    }

    /** The index of the comma after a line's first member. */
    private static int endOfEntities(String line) {
        boolean quoted = false;
        for (int i = 0, depth = 0; ; i++) {
            char c = line.charAt(i);
            if (c == '\\') i++;
            else if (c == '"') quoted = !quoted;
            else if (!quoted && c == '[') depth++;
            else if (!quoted && c == ']' && --depth == 0) return i + 1;
        }
    }

    private Json report() {
        List<Json> results = scenario.expectations.stream()
                .map(expectation ->
                        judged.getOrDefault(expectation, expectation.unjudged("the game quit at tick " + tick)))
                .toList();
        Json events = Json.object();
        counts.forEach(events::put);
        Json report = Json.object()
                .put("ok", true)
                .put("scenario", scenario.name)
                .put("scene", scenario.scene)
                .put("seed", Jsons.unsigned(scenario.seed))
                .put("ticks", scenario.ticks)
                .put(
                        "invariants",
                        Jsons.strings(scenario.invariants.isEmpty() ? settings.invariants : scenario.invariants))
                .put(
                        "screenshots",
                        Jsons.array(scenario.screenshots.stream()
                                .map(shot -> Json.of((int) shot))
                                .toList()))
                .put("expectations", Jsons.array(results))
                .put("violations", Jsons.array(violations.values()))
                .put("events", events)
                .put(
                        "entities",
                        Jsons.items(JsonReader.readStrict("", lastLine), "entities")
                                .size())
                .put("trace_hash", HexFormat.of().formatHex(hash.digest()));
        List<String> failures = failures(report);
        report.put("verdict", failures.isEmpty() ? "pass" : "fail");
        return failures.isEmpty() ? report : report.put("first_failure", failures.get(0));
    }

    /** A line for each failed expectation of a report, in file order, then for each violation. */
    public static List<String> failures(Json report) {
        Stream<String> expectations = Jsons.items(report, "expectations").stream()
                .filter(result -> !result.require("pass").asBoolean())
                .map(Expectation::explain);
        Stream<String> violations = Jsons.items(report, "violations").stream()
                .map(violation -> "tick " + violation.get("tick") + ": invariant " + Jsons.text(violation, "name")
                        + " broke: " + Jsons.text(violation, "detail"));
        return Stream.concat(expectations, violations).toList();
    }
}
