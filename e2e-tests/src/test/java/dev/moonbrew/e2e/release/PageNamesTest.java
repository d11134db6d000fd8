package dev.moonbrew.e2e.release;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.microsoft.playwright.Page;
import dev.moonbrew.host.Packed;
import dev.moonbrew.host.Server;
import dev.moonbrew.host.Site;
import dev.moonbrew.testkit.Games;
import dev.moonbrew.testkit.Moonbrew;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** A page written for the release still finds its global, methods, options, attributes, events and types. */
@ExtendWith(Moonbrew.class)
class PageNamesTest {
    private static final String PAGE = "<!doctype html><div id=stage></div><script src=moonbrew.js></script>";

    /** The options are those that a start reads. {@code runScript} is private to {@code moonbrew lua}. */
    private static final String LIST_MEMBERS = """
            async () => {
              const names = [];
              const watched = (prefix, object) =>
                new Proxy(object, { get: (_, key) => (names.push(prefix + String(key)), object[key]) });
              const wasm = watched("option wasm.", { binary: "moonbrew.wasm", runtime: "moonbrew-wasm.js" });
              const options = { game: { "game.config": "{}" }, headless: true, target: "wasm", wasm };
              const game = await Moonbrew.start("#stage", watched("option ", options));
              // Every game remembers its play, so no start has to read this option for it to have its effect.
              const recording = await Moonbrew.start("#stage", { game: options.game, headless: true, record: true });
              if ((await recording.replay()).includes("pocket_replay")) names.push("option record");
              for (const [owner, object] of Object.entries({ Moonbrew, game })) {
                for (const key in object) names.push(`${owner}.${key}: ${typeof object[key]}`);
              }
              return names.filter((name) => !name.startsWith("Moonbrew.runScript")).join("\\n");
            }""";

    /** A second script tag starts its game through the global that is already there. */
    private static final String OPTIONS_OF_A_TAG = """
            () => new Promise((done) => {
              window.Moonbrew = { start: async (container, options) => done(
                [options.game, options.seed, options.target, options.wasm?.binary, options.wasm?.runtime,
                 options.interpret, options.manual, options.focus, options.touchControls].join(" ")) };
              document.querySelector("#stage").append(document.createRange().createContextualFragment(
                `<script src=moonbrew.js data-game=g/ data-seed=7 data-target=wasm data-wasm=b data-wasm-runtime=r
                   data-interpret data-manual data-focus data-touch-controls=auto></script>`));
            })""";

    private static final String ECHO_EVENTS = """
            async () => {
              const game = await Moonbrew.start("#stage", { headless: true, game: {
                "game.config": '{"initial_scene": "main"}',
                "scenes/main.scene": '{"actors": [{"name": "echo", "components": {"echo": {"type": "Echo"}}}]}',
                "component_types/Echo.lua": `Echo = {} function Echo:OnStart()
                  Event.Subscribe("ping", self, function(_, payload) Event.Publish("pong", { n = payload.n + 1 }) end) end`,
              } });
              const heard = [];
              const first = ({ n }) => heard.push(`first ${n}`);
              const ping = (n) => (game.publish("ping", { n }), game.send({ cmd: "step" }));
              game.on("pong", first);
              const stop = game.on("pong", ({ n }) => heard.push(`second ${n}`));
              await game.send({ cmd: "step" });
              await ping(1);
              game.off("pong", first);
              await ping(10);
              stop();
              await ping(100);
              return heard.join(", ");
            }""";

    @Test
    void theGlobalAGameAndItsOptionsKeepTheirMembers(Games games) {
        Release.assertKept("page", evaluate(games, LIST_MEMBERS).lines().toList());
    }

    @Test
    void eachAttributeOfTheScriptTagSetsItsOption(Games games) {
        assertEquals("g/ 7 wasm b r true true true auto", evaluate(games, OPTIONS_OF_A_TAG));
    }

    @Test
    void eventsCrossBothWaysUntilTheirListenersStop(Games games) {
        assertEquals("first 2, second 2, second 11", evaluate(games, ECHO_EVENTS));
    }

    @Test
    void theTypeDeclarationsKeepTheirMembers() {
        Matcher line = Pattern.compile("(?m)^export interface (\\w+)|^  (?:readonly )?(\\w+)\\??[:(]")
                .matcher(new String(Packed.read("bundle/moonbrew.d.ts"), UTF_8));
        List<String> names = new ArrayList<>();
        for (String type = ""; line.find(); ) {
            if (line.group(1) != null) type = line.group(1);
            else names.add(type + "." + line.group(2));
        }

        Release.assertKept("page-types", names);
    }

    private static String evaluate(Games games, String script) {
        Site index = path -> path.isEmpty() ? PAGE.getBytes(UTF_8) : null;
        try (Server server = new Server(0, index.with("", Site.engine()), Map.of())) {
            Page page = games.newPage();
            page.navigate(server.url());
            return String.valueOf(page.evaluate(script));
        }
    }
}
