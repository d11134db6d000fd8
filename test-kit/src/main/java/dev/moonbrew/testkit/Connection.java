package dev.moonbrew.testkit;

import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.json.JsonReader;
import dev.moonbrew.host.GameException;
import java.util.ArrayList;
import java.util.List;

/** The line to one game. The handle is an object with the {@code game} and its pending {@code log}. */
final class Connection {
    /** Starts a game from its address and options, and gives the object for a handle. */
    static final String START = """
            async ([game, json]) => {
              const options = JSON.parse(json), log = [];
              const box = document.querySelector("#stage").appendChild(document.createElement("div"));
              box.style.height = "100%";
              // An edition defines the global only where there is none, so the whole engine steps aside while it loads.
              const load = (src) => new Promise((done, fail) => {
                const whole = Moonbrew, script = document.createElement("script");
                window.Moonbrew = undefined;
                script.onload = script.onerror = () => {
                  if (Moonbrew) done(Moonbrew); else fail(new Error("cannot load " + src));
                  window.Moonbrew = whole;
                };
                script.src = src;
                document.head.append(script);
              });
              try {
                const engine = options.edition ? await ((window.editions ??= {})[options.edition] ??= load(options.edition)) : Moonbrew;
                const started = await engine.start(box, { ...options, game, log: (...record) => log.push(record) });
                if (started.target === options.target) return { game: started, log, box };
                started.destroy();
                throw new Error("the WebAssembly build is missing, or this browser cannot run it");
              } catch (error) {
                box.remove();
                return { failure: JSON.stringify(error.reply ?? { ok: false, error: error.message, frame: 0 }), log };
              }
            }""";

    /** JSON text crosses Playwright much faster than its own encoding of objects, and keeps numbers exact. */
    private static final String SEND = """
            async ({ game, log }, [text, stopOnError]) => {
              const replies = [];
              for (const line of JSON.parse(text)) {
                replies.push(await game.sendText(line));
                if (stopOnError && replies.at(-1).startsWith('{"ok":false')) break;
              }
              return [JSON.stringify(log.splice(0)), ...replies].join("\\n");
            }""";

    final Handle handle;
    final List<LogLine> log = new ArrayList<>();

    private final Runnable release;
    private boolean closed;

    Connection(Handle handle, Runnable release) {
        this.handle = handle;
        this.release = release;
        String failure = handle.call("({ failure }) => failure ?? ''");
        if (!failure.isEmpty()) {
            readLog(handle.call("({ log }) => JSON.stringify(log)"));
            handle.dispose();
            throw new StartFailure(JsonReader.readStrict("", failure), log);
        }
    }

    /** Sends lines in one round trip, and returns their replies. */
    List<String> send(List<String> lines, boolean stopOnError) {
        Json batch = Json.array();
        lines.forEach(line -> batch.add(Json.of(line)));
        List<String> answer =
                List.of(handle.call(SEND, batch.toString(), stopOnError).split("\n"));
        readLog(answer.get(0));
        return answer.subList(1, answer.size());
    }

    private void readLog(String json) {
        for (Json record : JsonReader.readStrict("", json).items()) {
            log.add(new LogLine(
                    record.items().get(0).asString(), record.items().get(1).asString()));
        }
    }

    boolean closed() {
        return closed || handle.lost();
    }

    /** Destroys a game that we started; one in the user's own page plays on. */
    void close() {
        if (closed) return;
        closed = true;
        try {
            if (!handle.lost()) {
                handle.call("({ game, box }) => { if (box) { game.destroy(); box.remove(); } }");
                handle.dispose();
            }
        } catch (GameException expected) {
            // The page has crashed or moved on, and the game has gone with it.
        }
        release.run();
    }
}
