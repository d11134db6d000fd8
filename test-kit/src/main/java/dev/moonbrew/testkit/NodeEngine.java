package dev.moonbrew.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.impl.driver.Driver;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.json.JsonReader;
import dev.moonbrew.host.GameException;
import dev.moonbrew.host.GameFolder;
import dev.moonbrew.host.GameSite;
import dev.moonbrew.host.Packed;
import dev.moonbrew.host.Site;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The JavaScript bundle in a Node process, with no page. {@code node-engine.mjs} is the other end of the pipe. */
public final class NodeEngine implements GameRunner {
    /** Answers what JavaScript asks for while a call is under way. */
    interface Requests {
        /** The content at a path, or null. */
        byte @Nullable [] answer(String path, String body);
    }

    private static final Requests NONE = (path, body) -> null;

    private final Process process;
    private final BufferedReader fromNode;
    private final Writer toNode;
    private boolean closed;
    private int started;

    private NodeEngine(Process process) {
        this.process = process;
        fromNode = process.inputReader(UTF_8);
        toNode = process.outputWriter(UTF_8);
    }

    static NodeEngine launch() {
        return launch(new ProcessBuilder("node"));
    }

    /** On the Node that Playwright runs on. It fetches no browser. */
    public static NodeEngine launchBundled() {
        PlaywrightNode.choose();
        ProcessBuilder driver;
        try {
            driver = Driver.ensureDriverInstalled(Map.of(), false).createProcessBuilder();
        } catch (RuntimeException e) {
            throw new GameException("cannot unpack Node (" + e.getMessage() + ")", e);
        }
        return launch(new ProcessBuilder(driver.command().get(0)));
    }

    private static NodeEngine launch(ProcessBuilder program) {
        try (InputStream source = Objects.requireNonNull(NodeEngine.class.getResourceAsStream("node-engine.mjs"))) {
            Path script = Files.write(Files.createTempFile("moonbrew", ".mjs"), source.readAllBytes());
            script.toFile().deleteOnExit();
            NodeEngine node = new NodeEngine(program.command(program.command().get(0), script.toString())
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start());
            String bundle = new String(Packed.read("bundle/moonbrew.js"), UTF_8);
            node.call("(bundle) => void (0, eval)(bundle + '\\n//# sourceURL=moonbrew.js')", bundle, NONE);
            return node;
        } catch (IOException e) {
            throw new GameException("cannot launch node; a @NoPage test needs Node 20 or newer on the PATH", e);
        }
    }

    @Override
    public GameDriver start(GameFolder folder, StartOptions options) {
        return start(folder, options, options.toJson());
    }

    /** Loads a game but runs nothing: the first request must be a {@code reset}. */
    public GameDriver open(GameFolder folder, StartOptions options) {
        return start(folder, options, options.toJson().put("idle", true));
    }

    private GameDriver start(GameFolder folder, StartOptions options, Json pageOptions) {
        if (options.live() || options.wasm())
            throw new IllegalStateException("a @NoPage test cannot ask for a live game or for WebAssembly");
        Site files = new GameSite(folder);
        NodeHandle handle = new NodeHandle(
                ++started, (path, body) -> body.equals("script") ? Site.engine().get(path) : files.get(path));
        call(
                "async ([id, ...start], { handles }) => void handles.set(id, await (" + Connection.START + ")(start))",
                List.of(handle.id, "/", pageOptions.toString()),
                handle.files);
        return new GameDriver(new Connection(handle, () -> {}), folder, options);
    }

    /** Awaits a JavaScript function of the argument and of the {@code scope} in {@code node-engine.mjs}. */
    Json call(String function, Object argument, Requests requests) {
        Json message = exchange(JsonValues.of(List.of(function, argument)));
        while (message.has("path")) message = exchange(answer(message, requests));
        if (message.has("error"))
            throw new GameException("under Node: " + message.require("error").asString());
        return message.require("value");
    }

    private static Json answer(Json request, Requests requests) {
        try {
            byte[] content = requests.answer(
                    request.require("path").asString(), request.require("body").asString());
            return content == null ? Json.NULL : Json.of(Base64.getEncoder().encodeToString(content));
        } catch (GameException unreadable) {
            return Json.NULL;
        }
    }

    private Json exchange(Json message) {
        try {
            toNode.append(message.toString()).append('\n').flush();
            String line = fromNode.readLine();
            if (line == null) throw new IOException("it has exited");
            return JsonReader.readStrict("", line);
        } catch (IOException e) {
            close();
            throw new GameException("Node was lost (" + e.getMessage() + ")", e);
        }
    }

    @Override
    public boolean alive() {
        return !closed && process.isAlive();
    }

    @Override
    public void close() {
        closed = true;
        process.destroy();
    }

    /** One game's entry in {@code handles}. */
    private final class NodeHandle implements Handle {
        private final int id;
        private final Requests files;

        NodeHandle(int id, Requests files) {
            this.id = id;
            this.files = files;
        }

        @Override
        public String call(String function, Object... arguments) {
            String bound = "async ([id, list], { handles }) => String(await (" + function + ")(handles.get(id), list))";
            return NodeEngine.this
                    .call(bound, List.of(id, List.of(arguments)), files)
                    .asString();
        }

        @Override
        public Page page() {
            throw new IllegalStateException("a @NoPage test has no page");
        }

        @Override
        public boolean lost() {
            return !alive();
        }

        @Override
        public void dispose() {
            NodeEngine.this.call("(id, { handles }) => handles.delete(id)", id, NONE);
        }
    }
}
