package dev.moonbrew.testkit;

import com.microsoft.playwright.JSHandle;
import com.microsoft.playwright.Page;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.json.JsonReader;
import dev.moonbrew.host.GameFolder;
import dev.moonbrew.host.Replay;
import java.awt.image.BufferedImage;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Plays one game through the agent protocol. The typed methods throw an {@link AssertionError} that shows the game's
 * state when a request fails, as it does on a Lua error. The {@code send} methods never do.
 */
public final class GameDriver implements AutoCloseable {
    private static final int MAX_STEP = 3600;
    private static final int MAX_RUN = 36_000;
    private static final Pattern OPENS_PICTURE = Pattern.compile("\"image\"\\s*:");

    private final Connection connection;
    private final @Nullable GameFolder folder;
    private final StartOptions options;
    private final List<Json> events = new ArrayList<>();

    /** Each line sent and its reply, for a replay. Null once nobody will ask for one. */
    private @Nullable List<String> transcript = new ArrayList<>();

    private final String initial;

    /** The input that the next tick will get. */
    private Json input = Json.object();

    GameDriver(Connection connection, @Nullable GameFolder folder, StartOptions options) {
        this.connection = connection;
        this.folder = folder;
        this.options = options;
        // Unlike observe, this leaves the pending diagnostics for the first request.
        initial = connection.handle.call(
                "async ({ game }) => { await game.loadTools?.(); return JSON.stringify(game.tool('glance', {})); }");
    }

    /** Drives the first game of a page of your own, once it has started. Start it with {@code manual}, or {@link #pause} it. */
    public static GameDriver attach(Page page) {
        return attach(page, 0);
    }

    /** Drives the game at this index of {@code Moonbrew.games}. */
    public static GameDriver attach(Page page, int index) {
        JSHandle handle = page.waitForFunction(
                "index => globalThis.Moonbrew?.games[index] && { game: Moonbrew.games[index], log: [] }",
                index,
                new Page.WaitForFunctionOptions().setPollingInterval(20));
        boolean wasm = "wasm".equals(handle.evaluate("({ game }) => game.target"));
        return new GameDriver(
                new Connection(new PageHandle(page, handle), () -> {}),
                null,
                StartOptions.defaults().wasm(wasm).live(true));
    }

    /** Holds exactly these keys from the next tick on, by their SDL names. */
    public GameDriver hold(String... keys) {
        return input("keys", List.of(keys));
    }

    /** Holds exactly these buttons of a game with kinds. */
    public GameDriver holdButtons(String... buttons) {
        return input("buttons", List.of(buttons));
    }

    /** Lets go of all keys, buttons and actions. */
    public GameDriver release() {
        return hold().holdButtons().input("actions", Map.of());
    }

    /** Presses and releases keys within the next tick. */
    public GameDriver tap(String... keys) {
        return input("taps", List.of(keys));
    }

    /** Moves the mouse, in screen pixels, and holds these buttons: 1 left, 2 middle, 3 right. */
    public GameDriver mouse(double x, double y, int... buttons) {
        return input(
                "mouse",
                Map.of("x", x, "y", y, "buttons", Arrays.stream(buttons).boxed().toList()));
    }

    /** Sets any input member of the protocol, such as {@code actions} or {@code gamepads}, from maps and lists. */
    public GameDriver input(String member, Object value) {
        input.put(member, JsonValues.of(value));
        return this;
    }

    /** Publishes an event into the next tick, as a page would. */
    public GameDriver publish(String type, @Nullable Object payload) {
        input.members()
                .computeIfAbsent("publish", key -> Json.array())
                .add(Json.object().put("type", type).put("payload", JsonValues.of(payload)));
        return this;
    }

    public GameDriver step() {
        return step(1);
    }

    public GameDriver step(int ticks) {
        for (int left = ticks; left > 0; left -= MAX_STEP)
            expectOk(ticking("step").put("frames", Math.min(left, MAX_STEP)));
        return this;
    }

    /** Runs until one of the conditions holds, and fails if none does within that many ticks. */
    public GameDriver runUntil(int maxTicks, Until... conditions) {
        Json until = JsonValues.of(Arrays.stream(conditions).map(Until::json).toList());
        String reason = "max_frames";
        for (int left = maxTicks; left > 0 && reason.equals("max_frames"); left -= MAX_RUN) {
            Json reply = expectOk(ticking("run_until")
                    .put("max_frames", Math.min(left, MAX_RUN))
                    .put("until", until));
            reason = reply.require("run_until").require("reason").asString();
        }
        if (reason.equals("condition")) return this;
        throw failure(until + " did not hold "
                + (reason.equals("stopped") ? "before the game quit" : "within " + maxTicks + " ticks"));
    }

    /** Runs the {@code OnAgentCommand} handlers, and returns the first result that is not nil. */
    public Json call(String name) {
        return call(name, Map.of());
    }

    public Json call(String name, Map<String, ?> args) {
        Json reply = expectOk(
                brief("call").put("name", name).put("args", JsonValues.of(args)).put("events", true));
        return reply.require("call").require("results").items().stream()
                .map(result -> result.require("value"))
                .filter(value -> !value.is(Json.Kind.NULL))
                .findFirst()
                .orElse(Json.NULL);
    }

    /** Writes a property of the component with that key. */
    public GameDriver set(String actor, String key, String property, Object value) {
        expectOk(brief("set_property")
                .put("actor", actor)
                .put("component", key)
                .put("property", property)
                .put("value", JsonValues.of(value)));
        return this;
    }

    /** The whole observation. */
    public Json observe() {
        return expectOk(Json.object().put("cmd", "observe"));
    }

    public int frame() {
        return expectOk(brief("observe")).require("frame").asInt(0, Integer.MAX_VALUE);
    }

    public String scene() {
        return expectOk(brief("observe")).require("scene").asString();
    }

    /** The actor of that name with the lowest uid. */
    public Actor actor(String name) {
        return actors(name).stream().findFirst().orElseThrow(() -> failure("there is no actor '" + name + "'"));
    }

    /** The actors with any of these names, or all of them, by uid. */
    public List<Actor> actors(String... names) {
        Json request =
                Json.object().put("cmd", "observe").put("select", JsonValues.of(Map.of("names", List.of(names))));
        return expectOk(request).require("actors").items().stream()
                .map(Actor::new)
                .toList();
    }

    /** The payloads of the events of a type that typed steps and calls have seen, up to 256 events a request. */
    public List<Json> events(String type) {
        return events.stream()
                .filter(event -> event.require("type").asString().equals(type))
                .map(event -> event.require("payload"))
                .toList();
    }

    /** What the game has passed to {@code Debug.Log} and {@code print}. */
    public List<String> log() {
        return logged("info");
    }

    public List<String> warnings() {
        return logged("warning");
    }

    /** The errors so far, a Lua error with its traceback. */
    public List<String> errors() {
        return logged("error");
    }

    /** Takes the records that have come with the replies so far. */
    public List<LogLine> takeLog() {
        List<LogLine> lines = List.copyOf(connection.log);
        connection.log.clear();
        return lines;
    }

    /** The picture at the game's resolution, or the largest size of its shape that the protocol allows. */
    public BufferedImage screenshot() {
        Json size = tool("resolution", Json.NULL);
        double width = size.require("width").asDouble();
        double height = size.require("height").asDouble();
        double scale = Math.min(1, Math.min(1920 / width, 1080 / height));
        return screenshot(Math.max(1, (int) (width * scale)), Math.max(1, (int) (height * scale)));
    }

    public BufferedImage screenshot(int width, int height) {
        return Pictures.of(expectOk(
                brief("observe").put("image", Json.object().put("width", width).put("height", height))));
    }

    /** The stored saves, to start another game with. */
    public Map<String, String> saves() {
        Map<String, String> saves = new TreeMap<>();
        tool("saves", Json.NULL).members().forEach((key, text) -> saves.put(key, text.asString()));
        return saves;
    }

    /** Stops the frame loop of a live game, so that only steps advance it. */
    public GameDriver pause() {
        connection.handle.call("({ game }) => game.pause()");
        return this;
    }

    public GameDriver resume() {
        connection.handle.call("({ game }) => game.resume()");
        return this;
    }

    /** Applies changed files as {@code serve} does, and returns the {@code outcome} and a {@code message}. */
    public Json reload() {
        return parse(connection.handle.call("async ({ game }) => JSON.stringify(await game.reload())"));
    }

    /** Sends any request, and returns its reply whether or not it is {@code ok}. */
    public Json send(String request) {
        return parse(sendText(request));
    }

    public Json send(Json request) {
        return send(request.toString());
    }

    public String sendText(String line) {
        return sendLines(List.of(line), false).get(0);
    }

    /** Sends requests in one round trip. With {@code stopOnError}, the first reply that is not ok is the last. */
    public List<Json> sendAll(List<Json> requests, boolean stopOnError) {
        return sendLines(requests.stream().map(Json::toString).toList(), stopOnError).stream()
                .map(GameDriver::parse)
                .toList();
    }

    /** Calls {@code game.tool} in the page. */
    public Json tool(String name, Json argument) {
        String script = "({ game }, [name, json]) => JSON.stringify(game.tool(name, JSON.parse(json)))";
        return parse(connection.handle.call(script, name, argument.toString()));
    }

    /** Runs JavaScript statements where the game runs, in its page or under Node. */
    public GameDriver execute(String statements) {
        connection.handle.call("() => {" + statements + "\n}");
        return this;
    }

    /** Saves the memory that {@link #replay} needs, for a long run. */
    public GameDriver withoutReplay() {
        transcript = null;
        return this;
    }

    /**
     * All requests so far as a replay, but for those that asked for a picture. For a live game it is the whole play. Once
     * the game is closed, only the replies are left, so the replay is of version 1.
     */
    public Replay replay() {
        if (options.live() && !closed())
            return Replay.parse(
                    "the play",
                    connection.handle.call("({ game }) => game.replay()").getBytes(StandardCharsets.UTF_8));
        String digest = folder == null ? "" : folder.digest();
        Replay replay = Replay.begin(digest, options.target(), options.savesJson(), parse(initial));
        for (int i = 0; transcript != null && i < transcript.size(); i += 2) {
            Json reply = parse(transcript.get(i + 1));
            Replay.request(transcript.get(i)).ifPresent(request -> replay.add(request, reply));
        }
        return closed() ? replay : ReplayPlayer.recordAgain(this, replay, digest, ReplayPlayer.DETAIL);
    }

    /** The page that the game is in. Headless games share theirs, and those of a {@link NoPage} test have none. */
    public Page page() {
        return connection.handle.page();
    }

    public StartOptions options() {
        return options;
    }

    boolean closed() {
        return connection.closed();
    }

    @Override
    public void close() {
        connection.close();
    }

    private List<String> sendLines(List<String> lines, boolean stopOnError) {
        List<String> replies = connection.send(lines, stopOnError);
        for (int i = 0; transcript != null && i < replies.size(); i++) {
            if (lines.get(i).contains("\"observe\"")
                    && OPENS_PICTURE.matcher(lines.get(i)).find()) continue;
            transcript.add(lines.get(i));
            transcript.add(replies.get(i));
        }
        return replies;
    }

    private List<String> logged(String level) {
        connection.send(List.of(), false);
        return connection.log.stream()
                .filter(line -> line.level().equals(level))
                .map(LogLine::text)
                .toList();
    }

    /** A request whose reply leaves the actors out. */
    private static Json brief(String command) {
        return Json.object().put("cmd", command).put("select", Json.object().put("limit", 0));
    }

    private Json ticking(String command) {
        Json request = brief(command).put("events", true);
        request.members().putAll(input.members());
        input = Json.object();
        return request;
    }

    private Json expectOk(Json request) {
        Json reply = send(request);
        if (reply.has("events")) events.addAll(reply.require("events").items());
        if (reply.require("ok").asBoolean()) return reply;
        String traceback =
                reply.has("traceback") ? "\n" + reply.require("traceback").asString() : "";
        throw failure(request.require("cmd").asString() + " failed: "
                + reply.require("error").asString() + traceback);
    }

    private AssertionError failure(String what) {
        return new AssertionError(what + "\n" + state());
    }

    /** The frame, the scene, the first actors and the last of the log, for a person to read. */
    public String state() {
        Json now = parse(connection
                .send(List.of("{\"cmd\":\"observe\",\"select\":{\"limit\":20}}"), false)
                .get(0));
        if (!now.require("ok").asBoolean())
            return "The game cannot be observed: " + now.require("error").asString();
        StringBuilder text = new StringBuilder("At frame " + now.get("frame") + " in scene " + now.get("scene")
                + ", with " + now.get("actors_matched") + " actors:");
        for (Json actor : now.require("actors").items()) {
            text.append("\n  ")
                    .append(actor.get("name"))
                    .append(actor.has("position") ? " " + actor.get("position") : "");
            for (Json component : actor.require("components").items()) {
                String properties = component.require("properties").toString();
                text.append("\n    ")
                        .append(component.require("key").asString())
                        .append(": ");
                text.append(properties.length() > 200 ? properties.substring(0, 200) + "..." : properties);
            }
        }
        List<LogLine> log = connection.log;
        for (LogLine line : log.subList(Math.max(0, log.size() - 10), log.size()))
            text.append("\n  log: ").append(line.text());
        return text.toString();
    }

    private static Json parse(String json) {
        return JsonReader.readStrict("", json);
    }
}
