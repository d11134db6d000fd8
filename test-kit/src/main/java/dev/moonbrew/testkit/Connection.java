package dev.moonbrew.testkit;

import com.microsoft.playwright.JSHandle;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.PlaywrightException;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.json.JsonReader;
import dev.moonbrew.host.GameException;
import java.util.ArrayList;
import java.util.List;

/** The line to one game in a page. The handle is an object with the {@code game} and its pending {@code log}. */
final class Connection {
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

    final Page page;
    final JSHandle handle;
    final List<LogLine> log = new ArrayList<>();

    private final Runnable release;
    private boolean closed;

    Connection(Page page, JSHandle handle, Runnable release) {
        this.page = page;
        this.handle = handle;
        this.release = release;
        if (handle.evaluate("started => started.failure") instanceof String failure) {
            readLog(String.valueOf(handle.evaluate("({ log }) => JSON.stringify(log)")));
            throw new StartFailure(JsonReader.readStrict("", failure), log);
        }
    }

    /** Sends lines in one round trip, and returns their replies. */
    List<String> send(List<String> lines, boolean stopOnError) {
        Json batch = Json.array();
        lines.forEach(line -> batch.add(Json.of(line)));
        try {
            List<String> answer = List.of(String.valueOf(handle.evaluate(SEND, List.of(batch.toString(), stopOnError)))
                    .split("\n"));
            readLog(answer.get(0));
            return answer.subList(1, answer.size());
        } catch (PlaywrightException e) {
            throw new GameException("the browser was lost (" + GameBrowser.gist(e) + ")", e);
        }
    }

    private void readLog(String json) {
        for (Json record : JsonReader.readStrict("", json).items()) {
            log.add(new LogLine(
                    record.items().get(0).asString(), record.items().get(1).asString()));
        }
    }

    boolean closed() {
        return closed || page.isClosed();
    }

    /** Destroys a game that we started; one in the user's own page plays on. */
    void close() {
        if (closed) return;
        closed = true;
        try {
            if (!page.isClosed()) {
                handle.evaluate("({ game, box }) => { if (box) { game.destroy(); box.remove(); } }");
                handle.dispose();
            }
        } catch (PlaywrightException expected) {
            // The page has crashed or moved on, and the game has gone with it.
        }
        release.run();
    }
}
