package dev.moonbrew.testkit.suite;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.moonbrew.engine.Settings;
import dev.moonbrew.engine.base.Text;
import dev.moonbrew.engine.input.Keys;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.host.GameException;
import dev.moonbrew.host.GameFolder;
import dev.moonbrew.host.Manifest;
import dev.moonbrew.testkit.GameDriver;
import dev.moonbrew.testkit.suite.RandomPlayer.Hold;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Plays a game at random until an invariant breaks or a script fails, then shrinks that play to a short scenario. */
public final class Fuzzer {
    /** What stands for the invariant in the finding of a script's failure. */
    public static final String SCRIPT_ERROR = "script_error";

    private static final Pattern KEY_READ = Pattern.compile("GetKey(?:Down|Up)?\\s*\\(?\\s*[\"']([^\"'\n]+)[\"']");
    private static final Pattern QUOTED = Pattern.compile("\"([^\"\n]+)\"");

    /** What to play. With no invariants, the manifest's apply. */
    public record Plan(String scene, int games, int ticks, long seed, List<String> buttons, List<String> invariants) {
        public Json toJson() {
            return Json.object()
                    .put("scene", scene)
                    .put("games", games)
                    .put("ticks", ticks)
                    .put("seed", Jsons.unsigned(seed))
                    .put("buttons", Jsons.strings(buttons))
                    .put("invariants", Jsons.strings(invariants));
        }
    }

    /** {@code cause} tells one failure from another: an invariant's name, or a script's file and line. */
    public record Finding(int game, long seed, int tick, String invariant, String detail, String cause) {
        public Json toJson() {
            return Json.object()
                    .put("game", game)
                    .put("seed", Jsons.unsigned(seed))
                    .put("tick", tick)
                    .put("invariant", invariant)
                    .put("detail", detail);
        }
    }

    /** A shrunk scenario, with its path in the game and the runs that shrinking took. */
    public record Repro(String path, String text, int ticks, int inputs, int runs) {}

    private final Plan plan;
    private final Settings settings;
    private final Controls controls;

    public Fuzzer(GameFolder game, Plan plan) {
        this.plan = plan;
        settings = Manifest.read(game);
        controls = Controls.of(game);
    }

    /** A game's eight buttons if it has kinds, with the keys that its scripts and actions name, and the mouse if it reads it. */
    public static List<String> buttonsOf(GameFolder game) {
        Controls controls = Controls.of(game);
        Set<String> names = new LinkedHashSet<>(
                controls.buttons() ? Controls.BUTTONS : List.of("up", "down", "left", "right", "space", "return"));
        for (GameFolder.Entry entry : controls.keys() ? game.shipped() : List.<GameFolder.Entry>of()) {
            boolean actions = entry.path().equalsIgnoreCase("actions.json");
            if (!actions && !entry.path().endsWith(".lua")) continue;
            String text = Text.decode(entry.read());
            (actions ? QUOTED : KEY_READ)
                    .matcher(text)
                    .results()
                    .map(key -> Keys.forScript(key.group(1)))
                    .filter(Objects::nonNull)
                    .forEach(names::add);
            if (text.contains(actions ? "\"mouse\"" : "GetMouse")) names.add(Controls.MOUSE);
        }
        return List.copyOf(names);
    }

    /** Plays game number {@code index} of the plan. */
    public Optional<Finding> play(GameDriver driver, int index) {
        return attempt(driver, index, holdsOf(index), plan.ticks, plan.invariants);
    }

    public Repro shrink(GameDriver driver, Finding finding) {
        List<String> invariants = finding.invariant.equals(SCRIPT_ERROR) ? plan.invariants : List.of(finding.invariant);
        Shrinker shrunk = new Shrinker(
                        holdsOf(finding.game),
                        finding.tick,
                        (holds, ticks) -> attempt(driver, finding.game, holds, ticks, invariants)
                                .filter(again -> again.cause.equals(finding.cause))
                                .map(Finding::tick)
                                .orElse(-1))
                .shrink();
        TraceScenario scenario = scenario(finding.game, shrunk.holds, Math.max(1, shrunk.ticks), invariants);
        String text = scenario.text();
        String id = HexFormat.of().formatHex(Jsons.sha256().digest(text.getBytes(UTF_8)), 0, 4);
        return new Repro(
                "tests/scenarios/fuzz_" + id + ".vscenario",
                text,
                scenario.ticks,
                scenario.inputs.events().size(),
                shrunk.runs);
    }

    private List<Hold> holdsOf(int index) {
        return new RandomPlayer(RandomPlayer.seedOf(plan.seed, index))
                .play(plan.buttons, plan.ticks, settings.width, settings.height);
    }

    private TraceScenario scenario(int index, List<Hold> holds, int ticks, List<String> invariants) {
        TraceScenario scenario = new TraceScenario("fuzz", plan.scene, RandomPlayer.seedOf(plan.seed, index), ticks);
        scenario.inputs = RandomPlayer.script(holds, ticks);
        scenario.invariants = invariants;
        return scenario;
    }

    private Optional<Finding> attempt(
            GameDriver driver, int index, List<Hold> holds, int ticks, List<String> invariants) {
        TraceScenario scenario = scenario(index, holds, ticks, invariants);
        List<Json> requests = new ArrayList<>(List.of(scenario.reset()));
        requests.addAll(scenario.steps(controls));
        requests.forEach(request -> request.put("events", Jsons.strings(List.of("invariant_violation"))));
        List<Json> replies = driver.sendAll(requests, true);
        driver.takeLog();
        for (int i = 0; i < replies.size(); i++) {
            Json reply = replies.get(i);
            for (Json event : Jsons.items(reply, "events")) {
                // An event's frame is the tick in progress, counted from 0; a scenario counts the first tick as 1.
                String name = Jsons.text(event.require("payload"), "name");
                int tick = i == 0 ? 0 : Jsons.integer(event, "frame") + 1;
                return Optional.of(new Finding(
                        index, scenario.seed, tick, name, Jsons.text(event.require("payload"), "detail"), name));
            }
            if (Jsons.ok(reply) && !reply.require("running").asBoolean()) break;
            if (Jsons.ok(reply)) continue;
            String error = Jsons.text(reply, "error");
            // A start that names no script's line has failed whatever the play: a missing scene, an unknown invariant.
            if (i == 0 && !error.matches("(?s).*\\.lua:\\d+:.*")) throw new GameException(error);
            Matcher place = Pattern.compile("[^\\s:]+:\\d+:").matcher(error);
            return Optional.of(new Finding(
                    index,
                    scenario.seed,
                    Jsons.integer(reply, "frame"),
                    SCRIPT_ERROR,
                    error,
                    place.find() ? place.group() : error));
        }
        return Optional.empty();
    }
}
