package dev.moonbrew.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.moonbrew.engine.base.ProjectError;
import dev.moonbrew.engine.base.Text;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.json.JsonReader;
import dev.moonbrew.engine.protocol.Protocol;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** A replay file: a header, the first observation, then each request with its reply, as JSON lines. */
public record Replay(Json header, Json initial, List<Exchange> exchanges) {
    /** From 2 on, each reply has a {@code state}: what was kept of the look after each of its ticks. */
    public static final int VERSION = 2;

    private static final int PROTOCOL = Protocol.VERSION;
    private static final Set<String> UNRECORDED = Set.of("describe", "reload_assets", "quit");

    /** A request and the reply that it got. */
    public record Exchange(Json request, Json response) {
        /** Its line of a file, with the line break. */
        public String line() {
            return Json.object().put("request", without(request, "id")).put("response", response) + "\n";
        }
    }

    /** A replay that cannot be used, with the protocol's code for why. */
    public static final class Unusable extends GameException {
        private static final long serialVersionUID = 1;
        private final String code;

        Unusable(String code, String message) {
            super(message);
            this.code = code;
        }

        public String code() {
            return code;
        }
    }

    /** Starts a replay of a game whose first observation is {@code initial}. Without a state in that, it is of version 1. */
    public static Replay begin(String digest, String target, Json saves, Json initial) {
        Json header = Json.object()
                .put("pocket_replay", initial.has("state") ? VERSION : 1)
                .put("protocol", PROTOCOL)
                .put("engine", Packed.version())
                .put("project_digest", digest)
                .put("seed", Objects.requireNonNullElse(initial.get("seed"), Json.of(0)))
                .put("target", target);
        if (!saves.keys().isEmpty()) header.put("saves", saves);
        return new Replay(header, comparable(initial), new ArrayList<>());
    }

    public static Replay read(Path file) {
        try {
            return parse(file.toString(), Files.readAllBytes(file));
        } catch (IOException e) {
            throw new Unusable(
                    "replay_unreadable",
                    String.valueOf(GameException.of(file, e).getMessage()));
        }
    }

    /** Reads a replay; {@code name} stands for it in errors. */
    public static Replay parse(String name, byte[] bytes) {
        Json header = null;
        Json initial = null;
        List<Exchange> exchanges = new ArrayList<>();
        List<String> lines = Text.decode(bytes).lines().toList();
        for (int i = 0; i < lines.size(); i++) {
            if (lines.get(i).isBlank()) continue;
            String place = name + ":" + (i + 1);
            Json line = parseLine(place, lines.get(i));
            if (header == null) header = checkHeader(place, line);
            else if (initial == null) initial = reply(place, line, "initial", header);
            else exchanges.add(new Exchange(member(place, line, "request"), reply(place, line, "response", header)));
        }
        if (header == null || initial == null)
            throw invalid(name, "a replay starts with a header and a first observation");
        return new Replay(header, initial, exchanges);
    }

    /** Adds a request unless replays leave its kind out, and returns the line written for it. */
    public Optional<String> add(Json request, Json response) {
        if (!keeps(request, response)) return Optional.empty();
        Exchange exchange = new Exchange(without(request, "id"), comparable(response));
        exchanges.add(exchange);
        return Optional.of(exchange.line());
    }

    /** Whether replays hold such a request. */
    public static boolean keeps(Json request, Json response) {
        Json command = request.get("cmd");
        if (command == null || !command.is(Json.Kind.STRING) || UNRECORDED.contains(command.asString())) return false;
        // A bad id is the one fault that would not recur, since ids are not recorded.
        return !request.has("id") || response.has("id");
    }

    public int version() {
        return header.require("pocket_replay").asInt(1, VERSION);
    }

    /** The request on a line, if it is a JSON object at all. */
    public static Optional<Json> request(String line) {
        try {
            return Optional.of(JsonReader.readStrict("", line)).filter(request -> request.is(Json.Kind.OBJECT));
        } catch (ProjectError e) {
            return Optional.empty();
        }
    }

    /** A reply without the members that replays ignore. */
    public static Json comparable(Json reply) {
        return without(reply, "id", "diagnostics", "diagnostics_dropped");
    }

    private static Json without(Json object, String... members) {
        Json copy = Json.object();
        copy.members().putAll(object.members());
        copy.keys().removeAll(List.of(members));
        return copy;
    }

    /** The seed, as an unsigned number. */
    public long seed() {
        return header.require("seed").asUnsigned();
    }

    /** The stored saves that the game started with. */
    public Map<String, String> saves() {
        Map<String, String> saves = new LinkedHashMap<>();
        Json stored = header.get("saves");
        if (stored != null) stored.members().forEach((key, text) -> saves.put(key, text.asString()));
        return saves;
    }

    public String text() {
        StringBuilder text = new StringBuilder(header + "\n" + Json.object().put("initial", initial) + "\n");
        for (Exchange exchange : exchanges) text.append(exchange.line());
        return text.toString();
    }

    public void save(Path file) {
        Disk.write(file, text().getBytes(UTF_8));
    }

    private static Json parseLine(String place, String line) {
        try {
            Json object = JsonReader.readStrict("", line);
            if (object.is(Json.Kind.OBJECT)) return object;
            throw invalid(place, "each line must be a JSON object");
        } catch (ProjectError e) {
            throw invalid(place + ":" + e.column, e.problem);
        }
    }

    private static Json checkHeader(String place, Json header) {
        if (header.get("pocket_replay") == null)
            throw invalid(place, "this is not a replay: \"pocket_replay\" is missing");
        if (!List.of(Json.of(1), Json.of(VERSION)).contains(header.require("pocket_replay"))
                || !Json.of(PROTOCOL).equals(header.get("protocol"))) {
            throw new Unusable(
                    "replay_version", place + ": this Moonbrew reads replays of formats 1 and 2, with protocol 2");
        }
        try {
            header.require("seed").asUnsigned();
            if (header.has("saves")) header.require("saves").members().values().forEach(Json::asString);
            if (header.has("target")) header.require("target").asString();
        } catch (ProjectError e) {
            throw invalid(place, e.problem);
        }
        return header;
    }

    private static Json reply(String place, Json line, String name, Json header) {
        Json reply = member(place, line, name);
        if (Json.of(1).equals(header.get("pocket_replay"))) return reply;
        try {
            reply.require("frame").asInt(0, Integer.MAX_VALUE);
            if (reply.require("state").items().isEmpty())
                throw reply.require("state").error("must not be empty");
            for (Json look : reply.require("state").items()) {
                if (look.equals(Json.of(0))) continue;
                List<Json> parts = look.items();
                if (parts.isEmpty()) throw look.error("needs a digest");
                parts.get(0).asString();
                if (parts.size() > 1) parts.get(1).members();
                if (parts.size() > 2) parts.get(2).asInt(0, 2);
                if (parts.size() > 3) parts.get(3).asString();
            }
        } catch (ProjectError e) {
            throw invalid(place, e.problem);
        }
        return reply;
    }

    private static Json member(String place, Json line, String name) {
        Json object = line.get(name);
        if (object != null && object.is(Json.Kind.OBJECT)) return object;
        throw invalid(place, "\"" + name + "\" must be an object");
    }

    private static Unusable invalid(String place, String message) {
        return new Unusable("replay_invalid", place + ": " + message);
    }
}
