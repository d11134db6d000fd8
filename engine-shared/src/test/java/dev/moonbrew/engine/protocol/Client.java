package dev.moonbrew.engine.protocol;

import static dev.moonbrew.engine.Bench.json;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import dev.moonbrew.engine.Bench;
import dev.moonbrew.engine.files.GameFiles;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.json.JsonReader;
import dev.moonbrew.engine.session.Reloads;
import dev.moonbrew.engine.session.Session;
import dev.moonbrew.engine.session.Setup;
import java.util.ArrayList;
import java.util.List;

/** Talks to a {@link Protocol} on the JVM. JSON is written with single quotes. */
final class Client {
    private final Protocol protocol;

    /** Starts a game of these files with seed 7. */
    Client(GameFiles files) {
        Session session = new Session(files, new WalkerBackend(), null, record -> {});
        protocol = new Protocol(session, new Reloads(session));
        Setup setup = new Setup();
        setup.seed = 7L;
        assertNull(session.start(setup));
    }

    /** A game whose one actor, "hero", has the {@link Walker} {@code ai} and the Transform {@code t}. */
    static Client walker() {
        return new Client(
                scene("{'name':'hero','components':{'ai':{'type':'Walker'},'t':{'type':'Transform'}}}").files);
    }

    /** The files of a game whose scene "main" has these actor records. */
    static Bench scene(String... actors) {
        return new Bench()
                .file("game.config", "{'initial_scene':'main','save_namespace':'test'}")
                .file("scenes/main.scene", "{'actors':[" + String.join(",", actors) + "]}");
    }

    Json send(String line) {
        List<String> replies = new ArrayList<>();
        protocol.handle(line.replace('\'', '"'), replies::add);
        assertEquals(1, replies.size(), line);
        return JsonReader.readStrict("", replies.get(0));
    }

    /** Sends a request that must succeed. */
    Json ok(String line) {
        Json reply = send(line);
        assertHas("{'ok':true}", reply);
        return reply;
    }

    /** Has the walker carry out a command, and returns its result. */
    Json call(String name) {
        Json call = ok("{'cmd':'call','name':'" + name + "'}").require("call");
        return call.require("results").items().get(0).require("value");
    }

    void set(String property, int value) {
        ok("{'cmd':'set_property','actor':'hero','component':'ai','property':'" + property + "','value':" + value
                + "}");
    }

    /** The components of the first actor, by key. */
    List<Json> components() {
        Json actor = ok("{'cmd':'observe'}").require("actors").items().get(0);
        return actor.require("components").items();
    }

    Json walkerProperties() {
        return components().get(0).require("properties");
    }

    static void assertHas(String members, Json reply) {
        json(members)
                .members()
                .forEach((key, value) -> assertEquals(value, reply.get(key), () -> key + " of " + reply));
    }
}
