package dev.moonbrew.web;

import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.event.Events;
import dev.moonbrew.engine.event.Payload;
import dev.moonbrew.engine.files.GameFiles;
import dev.moonbrew.engine.input.InputRecord;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.json.JsonReader;
import dev.moonbrew.engine.protocol.Protocol;
import dev.moonbrew.engine.replay.Playbacks;
import dev.moonbrew.engine.session.InputChange;
import dev.moonbrew.engine.session.MissingStart;
import dev.moonbrew.engine.session.Reloads;
import dev.moonbrew.engine.session.Run;
import dev.moonbrew.engine.session.Session;
import java.util.HashSet;
import java.util.Set;
import org.teavm.jso.JSExport;
import org.teavm.jso.typedarrays.Int8Array;

/** One game in a page, as the loader drives it. */
public final class PageGame {
    private final GameFiles files = new GameFiles();
    private final Set<String> heard = new HashSet<>();
    private final PageOptions options;
    private final ProblemReporter problems;
    private final PageBackend backend;
    private final Session session;
    private final Reloads reloads;
    private final Protocol protocol;
    private final FrameLoop loop;
    private final Tools tools;
    private final Driver driver;

    PageGame(PageHost host) {
        options = new PageOptions(host.getOptions());
        problems = new ProblemReporter(host, files, options.headless);
        backend = new PageBackend(host, options, new PageText(host.getText(), problems));
        backend.text.expect(host.getOptions());
        backend.onStart(problems::forget);
        session = new Session(
                files,
                backend,
                options.savesLast() ? BrowserStorage.open(problems, options.storagePrefix()) : null,
                problems::hear);
        session.observe(new Events.Observer() {
            @Override
            public void observe(int frame, String type, Payload payload) {
                if (wants(type)) host.published(type, forPage(type, payload).toString());
            }

            @Override
            public boolean wants(String type) {
                return !heard.isEmpty() && heard.contains(type);
            }
        });
        reloads = new Reloads(session);
        protocol = new Protocol(session, reloads);
        driver = options.devTools ? new DevTools(session, reloads) : session::play;
        loop = new FrameLoop(host, options, session, backend, problems, driver);
        tools = new Tools(files, session, reloads, protocol, problems, new Playbacks(files, backend.unseen()));
    }

    /** Raises nothing, since a game must run the same whether or not a page listens. */
    private Json forPage(String type, Payload payload) {
        try {
            return payload.whole();
        } catch (GameError tooLarge) {
            problems.note("the payload of '" + type + "' reaches the page cut short: " + tooLarge.getMessage());
            return payload.toJson();
        }
    }

    @JSExport
    public void putFile(String path, Int8Array bytes) {
        byte[] content = bytes.copyToJavaArray();
        backend.text.expectFile(path, content);
        reloads.put(path, content);
    }

    @JSExport
    public void expectSaves() {
        if (session.lasting != null) backend.text.expectSaves(files, session.lasting);
    }

    @JSExport
    public void expectText(String json) {
        backend.text.expect(json);
    }

    @JSExport
    public void putAudio(String path, double seconds) {
        files.remove(path);
        files.putClip(path, seconds);
        reloads.changed(path);
    }

    @JSExport
    public void removeFile(String path) {
        files.remove(path);
        reloads.changed(path);
    }

    /** Does what needs no file yet. Returns the protocol's reply for a failure, or "". */
    @JSExport
    public String prepare() {
        try {
            if (!options.headless) backend.renderer();
            return "";
        } catch (RuntimeException e) {
            return protocol.refuse("", ProblemReporter.explain(e));
        }
    }

    /** Starts the game. Returns the protocol's reply for a failed start, or "". */
    @JSExport
    public String boot() {
        reloads.forgetChanges();
        try {
            if (options.idle) return "";
            Json failure = session.start(options.setup());
            if (failure != null)
                return failure.put("source", problems.excerpt(failure)).toString();
            String lack = options.manual ? null : MissingStart.of(session.requireRun().game);
            if (lack != null) return protocol.refuse("", lack);
            loop.start();
            return "";
        } catch (RuntimeException e) {
            return protocol.refuse("", ProblemReporter.explain(e));
        }
    }

    @JSExport
    public void send(String line, PageHost.TextCallback done) {
        try {
            protocol.handle(line, reply -> loop.showThen(() -> done.accept(reply)));
        } catch (RuntimeException e) {
            done.accept(protocol.refuse(line, ProblemReporter.explain(e)));
        }
    }

    /** Says whether the page wants the events of a type. Others are never turned into JSON. */
    @JSExport
    public void listen(String type, boolean on) {
        if (on) heard.add(type);
        else heard.remove(type);
    }

    @JSExport
    public void publish(String type, String payloadJson) {
        expectText(payloadJson);
        Run run = session.run();
        if (run != null)
            run.input.pageEvents.add(new InputRecord.PageEvent(type, JsonReader.readStrict("", payloadJson)));
    }

    /** Takes one item of the protocol's {@code widgets}, for the next tick. */
    @JSExport
    public void act(String json) {
        expectText(json);
        Run run = session.run();
        if (run != null) run.input.widgets.add(InputChange.widgetAct(JsonReader.readStrict("", json)));
    }

    @JSExport
    public void setPaused(boolean paused) {
        loop.setPaused(paused);
    }

    @JSExport
    public String tool(String name, String argumentJson) {
        Json argument = JsonReader.readStrict("", argumentJson);
        Json answer = driver.run(name, argument);
        return (answer != null ? answer : tools.run(name, argument)).toString();
    }

    /** Returns "" for what only {@link #tool} knows. */
    @JSExport
    public String plainTool(String name, String argumentJson) {
        String answer = tools.answer(name, JsonReader.readStrict("", argumentJson));
        return answer == null ? "" : answer;
    }

    @JSExport
    public void destroy() {
        loop.stop();
        session.shutDown();
        backend.destroy();
    }
}
