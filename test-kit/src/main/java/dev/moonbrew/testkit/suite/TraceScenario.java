package dev.moonbrew.testkit.suite;

import dev.moonbrew.engine.base.Suggestions;
import dev.moonbrew.engine.base.Text;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.save.SaveStore;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A {@code .vscenario}: timed input, and expectations on the trace that it leads to. */
public final class TraceScenario {
    public static final int MAX_TICKS = 1_000_000;
    private static final int MAX_TICKS_PER_REQUEST = 600;
    private static final int MAX_SAVE_BYTES = 1 << 20;

    public final String name;
    public final String scene;

    /** Unsigned. */
    public final long seed;

    public final int ticks;
    public InputScript inputs = new InputScript(List.of());

    /** When empty, the manifest's apply. */
    public List<String> invariants = List.of();

    public List<Integer> screenshots;

    final List<Expectation> expectations = new ArrayList<>();
    Json saves = Json.object();

    /** The steps of a task scenario, in place of the inputs. */
    @Nullable
    List<Json> script;

    public TraceScenario(String name, String scene, long seed, int ticks) {
        this.name = name;
        this.scene = scene;
        this.seed = seed;
        this.ticks = ticks;
        screenshots = List.of(0, ticks);
    }

    /** @throws ProjectError naming the place of the first fault */
    public static TraceScenario read(String name, Json file, Controls controls, Consumer<String> warnings) {
        if (file.has("world"))
            throw file.require("world").errorHere("streamed worlds are not built in Moonbrew; name a \"scene\"");
        TraceScenario scenario = new TraceScenario(
                name,
                Jsons.text(file, "scene"),
                file.has("seed") ? file.require("seed").asUnsigned() : 0,
                file.require("ticks").asInt(1, MAX_TICKS));
        for (String key : file.keys()) {
            Json value = file.require(key);
            switch (key) {
                case "scene", "seed", "ticks", "$schema" -> {}
                case "veduta" -> value.asOneOf("scenario/1");
                case "inputs" -> scenario.inputs = InputScript.read(value, scenario.ticks, controls);
                case "expect" ->
                    value.items().forEach(item -> scenario.expectations.add(new Expectation(item, scenario.ticks)));
                case "invariants" -> scenario.invariants = readInvariants(value);
                case "screenshots" -> scenario.screenshots = readScreenshots(value, scenario.ticks);
                case "saves" -> scenario.saves = readSaves(value);
                default ->
                    warnings.accept(value.errorHere("unknown key \"" + key + "\" is ignored"
                                    + Suggestions.didYouMean(
                                            key,
                                            List.of("inputs", "expect", "invariants", "screenshots", "saves", "seed")))
                            .getMessage());
            }
        }
        return scenario;
    }

    private static List<String> readInvariants(Json array) {
        Set<String> names = new LinkedHashSet<>();
        for (Json item : array.items()) {
            if (!names.add(item.asString())) throw item.error("repeats " + item);
        }
        return List.copyOf(names);
    }

    private static List<Integer> readScreenshots(Json array, int ticks) {
        List<Integer> shots = new ArrayList<>();
        for (Json item : array.items()) {
            if (!shots.isEmpty() && item.asInt(0, ticks) <= shots.get(shots.size() - 1))
                throw item.error("must be above the tick before it");
            shots.add(item.asInt(0, ticks));
        }
        return shots.isEmpty() ? List.of(0, ticks) : shots;
    }

    private static Json readSaves(Json saves) {
        saves.members().forEach((name, save) -> {
            if (!SaveStore.isValidName(name)) throw save.error("needs a name of " + SaveStore.NAME_RULE);
            if (!save.is(Json.Kind.ARRAY) && !save.is(Json.Kind.OBJECT))
                throw save.error("must be an object or an array");
            if (Text.utf8Length(save.toString()) > MAX_SAVE_BYTES) throw save.error("may have at most 1 MiB");
        });
        return saves;
    }

    /** The steps from tick 0 to the end. One ends at each screenshot, and none is so long that its trace grows huge. */
    List<Json> steps(Controls controls) {
        TreeSet<Integer> stops = new TreeSet<>(screenshots);
        List<Json> pieces = new ArrayList<>();
        int done = 0;
        for (Json step : script != null ? script : inputs.steps(ticks, controls)) {
            Json piece = step;
            for (int end = done + Jsons.integer(step, "frames"); done < end; piece = Jsons.brief("step")) {
                int next = Math.min(
                        Math.min(end, done + MAX_TICKS_PER_REQUEST),
                        Objects.requireNonNullElse(stops.higher(done), end));
                pieces.add(Jsons.copy(piece).put("frames", next - done));
                done = next;
            }
        }
        return pieces;
    }

    /** The request that starts this scenario's run. */
    Json reset() {
        Json reset = Jsons.brief("reset")
                .put("seed", Jsons.unsigned(seed))
                .put("scene", scene)
                .put("saves", saves);
        return invariants.isEmpty() ? reset : reset.put("invariants", Jsons.strings(invariants));
    }

    /** The file for a scenario that has no expectations or saves, with an input event a line. */
    String text() {
        String events =
                inputs.toJson().items().stream().map(event -> "\n    " + event).collect(Collectors.joining(","));
        return """
                {
                  "veduta": "scenario/1",
                  "scene": %s,
                  "seed": %s,
                  "ticks": %d,
                  "inputs": [%s
                  ],
                  "invariants": %s,
                  "screenshots": %s
                }
                """.formatted(
                Json.of(scene), Long.toUnsignedString(seed), ticks, events, Jsons.strings(invariants), screenshots);
    }
}
