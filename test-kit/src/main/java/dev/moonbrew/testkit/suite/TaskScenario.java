package dev.moonbrew.testkit.suite;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.moonbrew.engine.input.Keys;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.protocol.Condition;
import dev.moonbrew.engine.protocol.Selection;
import dev.moonbrew.host.GameException;
import dev.moonbrew.host.Replay;
import dev.moonbrew.testkit.GameDriver;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A {@code .scenario.json}: a task with conditions for success and failure, and a script that plays it. Making one checks it. */
public final class TaskScenario {
    private static final int MAX_RUN = 36_000;

    /** Input that a script step may set besides its controls. It stays as set until another step changes it. */
    private static final List<String> FURTHER_INPUT =
            List.of("mouse", "gamepads", "touches", "publish", "text", "click", "widgets");

    /** How the script ended. The hash covers every reply. */
    record Outcome(
            String outcome,
            int frames,
            double reward,
            String hash,
            @Nullable String failure) {}

    private final Json file;
    private final int maxFrames;
    private final List<Json> success;
    private final List<Json> conditions = new ArrayList<>();
    private final String expected;
    private final boolean byKeys;

    public TaskScenario(Json file) {
        this.file = file;
        file.require("version").asInt(1, 1);
        if (Jsons.text(file, "name").isEmpty()) throw file.require("name").error("must not be empty");
        maxFrames = file.require("max_frames").asInt(1, Integer.MAX_VALUE);
        if (file.has("frames_per_step")) file.require("frames_per_step").asInt(1, 3600);
        if (file.has("select")) new Selection(file.require("select"));
        if (file.has("game")) file.require("game").asBoolean();
        seed();
        success = file.require("success").items();
        conditions.addAll(success);
        conditions.addAll(Jsons.items(file, "failure"));
        if (success.isEmpty() || conditions.size() > 16)
            throw file.require("success").error("needs a condition, and at most 16 with the failures");
        conditions.forEach(Condition::new);
        expected = file.has("expect") ? file.require("expect").asOneOf("success", "failure", "truncated") : "success";
        Json controls = file.require("controls");
        byKeys = controls.has("keys");
        if (byKeys == controls.has("actions")) throw controls.error("needs exactly one of \"keys\" and \"actions\"");
        Jsons.items(file, "reward").forEach(TaskScenario::checkReward);
        if (hasScript()) checkScript(file.require("script"), controls.require(byKeys ? "keys" : "actions"));
    }

    /** Without a script it is a task for an agent, and no test. */
    public boolean hasScript() {
        return file.has("script");
    }

    long seed() {
        return file.has("seed") ? file.require("seed").asUnsigned() : 0;
    }

    /** The script as a run to trace. Its conditions are not tested. */
    public TraceScenario asTrace(String name, String scene) {
        List<Json> steps = new ArrayList<>();
        int ticks = 0;
        for (Json step : file.require("script").items()) {
            int frames = Math.min(Math.min(maxFrames, TraceScenario.MAX_TICKS) - ticks, Jsons.integer(step, "frames"));
            if (frames > 0) steps.add(withInput(step, Jsons.brief("step").put("frames", frames)));
            ticks += frames;
        }
        TraceScenario trace = new TraceScenario(name, scene, seed(), ticks);
        trace.script = steps;
        return trace;
    }

    private static void checkReward(Json term) {
        weight(term);
        if (term.has("per_frame")) {
            term.require("per_frame").asDouble();
        } else if (term.has("event")) {
            term.require("event").asString();
        } else {
            term.require("actor").asString();
            term.require("property").asString();
        }
    }

    private void checkScript(Json script, Json controls) {
        if (script.items().isEmpty() || script.items().size() > 10_000)
            throw script.error("must have 1 to 10000 steps");
        Set<String> allowed = new HashSet<>();
        for (Json control : controls.items()) {
            if (byKeys && Keys.canonical(control.asString()) == null) throw control.error("is not an SDL key name");
            allowed.add(byKeys ? Keys.canonical(control.asString()) : control.asString());
        }
        for (Json step : script.items()) {
            step.require("frames").asInt(1, MAX_RUN);
            for (Json key : Jsons.items(step, "keys")) {
                if (!byKeys || !allowed.contains(Keys.canonical(key.asString())))
                    throw key.error("is " + key + ", which is not among the controls");
            }
            if (!step.has("actions")) continue;
            step.require("actions").members().forEach((action, value) -> {
                if (byKeys || !allowed.contains(action)) throw value.error("is not among the controls");
            });
        }
    }

    /**
     * Plays the script on a game that is at frame 0.
     *
     * @throws GameException if a request fails, as on a Lua error
     */
    Outcome play(GameDriver game) {
        MessageDigest hash = Jsons.sha256();
        Json reply = send(game, Json.object().put("cmd", "observe"), hash);
        String outcome = "unfinished";
        String detail = "";
        double reward = 0;
        for (Json step : file.require("script").items()) {
            Json before = reply;
            reply = send(game, request(step, maxFrames - Jsons.integer(before, "frame")), hash);
            for (Json term : Jsons.items(file, "reward")) reward += weight(term) * amount(term, before, reply);
            Json result = reply.require("run_until");
            String reason = Jsons.text(result, "reason");
            if (reason.equals("condition")) {
                outcome = Jsons.integer(result, "condition") < success.size() ? "success" : "failure";
                detail = " on " + conditions.get(Jsons.integer(result, "condition"));
            } else if (reason.equals("stopped")) {
                outcome = "failure";
                detail = " (the game quit)";
            } else if (Jsons.integer(reply, "frame") >= maxFrames) {
                outcome = "truncated";
            } else {
                continue;
            }
            break;
        }
        int frames = Jsons.integer(reply, "frame");
        if (detail.isEmpty() && !outcome.equals(expected)) detail = "; " + unmet(game);
        String failure = outcome.equals(expected)
                ? null
                : "tick " + frames + ": expected " + expected + ", actual " + outcome + detail;
        return new Outcome(outcome, frames, reward, HexFormat.of().formatHex(hash.digest()), failure);
    }

    private Json request(Json step, int framesLeft) {
        Json request = Json.object()
                .put("cmd", "run_until")
                .put("max_frames", Math.min(framesLeft, Jsons.integer(step, "frames")))
                .put("until", Jsons.array(conditions));
        List<Json> counted = Jsons.items(file, "reward").stream()
                .filter(term -> term.has("event"))
                .map(term -> term.require("event"))
                .toList();
        return withInput(step, request.put("events", Jsons.array(counted)));
    }

    private Json withInput(Json step, Json request) {
        if (byKeys) request.put("keys", Jsons.array(Jsons.items(step, "keys")));
        else request.put("actions", Objects.requireNonNullElse(step.get("actions"), Json.object()));
        for (String member : FURTHER_INPUT) {
            if (step.has(member)) request.put(member, step.require(member));
        }
        return request;
    }

    private Json send(GameDriver game, Json request, MessageDigest hash) {
        if (file.has("game")) request.put("game", file.require("game"));
        if (file.has("select")) {
            Json select = Jsons.copy(file.require("select"));
            Set<Json> names = new LinkedHashSet<>(Jsons.items(select, "names"));
            // An empty list already matches every name.
            for (Json term : names.isEmpty() ? List.<Json>of() : Jsons.items(file, "reward")) {
                if (term.has("actor")) names.add(term.require("actor"));
            }
            request.put("select", select.put("names", Jsons.array(names)));
        }
        Json reply = game.send(request);
        if (!Jsons.ok(reply)) throw new GameException("tick " + reply.get("frame") + ": " + Jsons.text(reply, "error"));
        hash.update(Replay.comparable(reply).toString().getBytes(UTF_8));
        return reply;
    }

    /** How far each condition for success is from holding. */
    private String unmet(GameDriver game) {
        Json now = game.send(Json.object().put("cmd", "observe"));
        return success.stream()
                .map(condition -> {
                    if (condition.has("event") || condition.has("actor_exists")) return condition + " never held";
                    String component = condition.has("component") ? Jsons.text(condition, "component") + "." : "";
                    return Jsons.text(condition, "actor") + "." + component + Jsons.text(condition, "property") + " = "
                            + Difference.show(valueOf(condition, now).orElse(null)) + ", expected "
                            + Jsons.text(condition, "op") + " " + condition.get("value");
                })
                .collect(Collectors.joining("; "));
    }

    private static double weight(Json term) {
        return term.has("weight") ? term.require("weight").asDouble() : 1;
    }

    private static double amount(Json term, Json before, Json after) {
        if (term.has("per_frame"))
            return term.require("per_frame").asDouble() * Jsons.integer(after.require("run_until"), "frames");
        if (term.has("event"))
            return Jsons.items(after, "events").stream()
                    .filter(event -> event.require("type").equals(term.require("event")))
                    .count();
        Optional<Json> from = valueOf(term, before).filter(Json::isNumber);
        Optional<Json> to = valueOf(term, after).filter(Json::isNumber);
        return from.isPresent() && to.isPresent()
                ? to.get().asDouble() - from.get().asDouble()
                : 0;
    }

    /** The value that a term's or a condition's actor, component and property name in an observation. */
    private static Optional<Json> valueOf(Json term, Json observation) {
        Json reference = term.require("actor");
        Optional<Json> actor = Jsons.items(observation, "actors").stream()
                .filter(one -> one.require("uid").equals(reference)
                        || one.require("name").equals(reference))
                .findFirst();
        Optional<Json> values = !term.has("component")
                ? actor.map(one -> one.get("position"))
                : actor.stream()
                        .flatMap(one -> Jsons.items(one, "components").stream())
                        .filter(component -> component.require("key").equals(term.require("component")))
                        .map(component -> component.require("properties"))
                        .findFirst();
        return values.map(object -> object.get(Jsons.text(term, "property")));
    }
}
