package dev.moonbrew.testkit;

import dev.moonbrew.engine.json.Json;
import dev.moonbrew.host.GameFolder;
import java.util.Map;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** The pages of a running browser, with the engine loaded. */
interface Tabs extends AutoCloseable {
    String PAGE = """
            <!doctype html><meta charset="utf-8"><title>Moonbrew</title><link rel="icon" href="data:,">
            <body style="margin:0"><div id="stage" style="height:100vh"></div><script src="moonbrew.js"></script>""";

    /** Answers a script's request, given its name and body. Null is no content. */
    interface Requests extends BiFunction<String, String, byte @Nullable []> {}

    /** Calls {@link Connection#START} for the game that is served at the path, and runs {@code release} when it ends. */
    Connection start(String path, GameFolder folder, StartOptions options, Json pageOptions, Runnable release);

    /** Calls a JavaScript function that gives an exit status. Meanwhile its posts to {@code script/NAME} are answered in Base64. */
    int run(String function, Map<String, Object> options, String target, Requests requests);

    boolean alive();

    @Override
    void close();
}
