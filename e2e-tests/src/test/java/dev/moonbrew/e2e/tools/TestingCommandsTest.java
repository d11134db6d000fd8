package dev.moonbrew.e2e.tools;

import static dev.moonbrew.e2e.page.Fixtures.assertContains;
import static dev.moonbrew.e2e.page.Fixtures.json;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.microsoft.playwright.Page;
import dev.moonbrew.e2e.page.Fixtures;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.json.JsonReader;
import dev.moonbrew.host.Browsers;
import dev.moonbrew.host.Disk;
import dev.moonbrew.host.GameFolder;
import dev.moonbrew.host.MemoryGame;
import dev.moonbrew.testkit.GameDriver;
import dev.moonbrew.testkit.Games;
import dev.moonbrew.testkit.Moonbrew;
import dev.moonbrew.testkit.Pictures;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Element;

/** {@code agent}, {@code test}, {@code simulate} and {@code fuzz}, with proof that each kind of check can fail. */
@ExtendWith(Moonbrew.class)
class TestingCommandsTest {
    private static final String NO_GOLDEN = "    it has no golden, and none was written; --update-golden writes one\n";
    private static final String HERO = "component_types/Hero.lua";
    private static final String TASK = """
            {"version": 1, "name": "walk", "max_frames": 100, "controls": {"keys": ["right"]},
             "success": [{"actor": "hero", "property": "x", "op": ">=", "value": 0.3}],
             "reward": [{"per_frame": -1}, {"actor": "hero", "component": "ai", "property": "steps", "weight": 2}],
             "script": [{"frames": 10}, {"frames": 40, "keys": ["right"]}]}""";
    private static final String CAT = """
            kinds.cat = { init = function(e) e.state.keys = (save.read("profile") or {}).keys e.state.bag = { 1.5, "fish" } e.state.taps = 0 end }
            function kinds.cat.update(e)
              local dx = input.dpad()
              e:move(dx * 0.1, 0, 0)
              if input.pressed("a") then e.state.taps = e.state.taps + 1 trace("meow", { n = e.state.taps }) end
              if input.pressed("b") and input.down("up") then e.state.stuck = true end
            end
            invariant("free", function() return not scene.find("cat").state.stuck end)
            """;
    private static final String YARD = """
            {"veduta": "scenario/1", "scene": "main", "seed": 18446744073709551615, "ticks": 30, "saves": {"profile": {"keys": 1}},
             "inputs": [{"tick": 2, "press": ["left"]}, {"tick": 12, "release": ["left"], "press": ["a"]}, {"tick": 12, "release": ["a"]}],
             "expect": [{"tick": 2, "entity": "cat", "path": "position.x", "op": "==", "value": -0.1},
               {"tick": 30, "entity": "cat", "path": "position.x", "op": ">", "value": -1.05},
               {"tick": 0, "entity": "cat", "path": "state.keys", "op": "==", "value": 1},
               {"tick": 0, "entity": "cat", "path": "state.bag", "op": "contains", "value": "fish"},
               {"tick": 0, "entity": "cat", "path": "tags", "op": "==", "value": ["b", "a"]},
               {"tick": 11, "trace": "meow", "count_max": 0}, {"tick": 12, "trace": "meow", "count_min": 1, "count_max": 1}],
             "invariants": ["finite_positions", "free"]}""";

    @TempDir
    Path folder;

    private Cli cli;

    @BeforeEach
    void setUp(Games games) {
        cli = new Cli(games);
    }

    private Path cat() {
        return Fixtures.write(
                GameFolder.inMemory()
                        .put(
                                "veduta.json",
                                "{\"name\": \"yard\", \"engine\": \"v2.0.0\", \"script\": \"main.lua\", \"invariants\": [\"free\"]}")
                        .put("main.lua", CAT)
                        .put("assets/scenes/main.vscene", """
                        {"camera": {"type": "orthographic", "size": 4, "position": [0, 0, 9], "look_at": [0, 0, 0]},
                         "entities": [{"name": "cat", "kind": "cat", "model": "quad", "tags": ["a", "b"]}]}""")
                        .put("tests/scenarios/yard.vscenario", YARD),
                folder);
    }

    private void edit(String path, String from, String to) {
        Disk.write(folder.resolve(path), new String(Disk.read(folder.resolve(path)), UTF_8).replace(from, to));
    }

    @Test
    void agentAnswersEachLineRecordsAndAChangedScriptBreaksTheReplay() {
        Fixtures.write(Fixtures.game(Fixtures.WALKER + "print('loaded')"), folder);
        Path replay = folder.resolve("replays/walk.jsonl");
        String session = """
                {"cmd":"step","frames":5,"keys":["right","space"],"id":1}\r
                not json
                {"cmd":"describe"}
                {"cmd":"step","frames":5}
                {"cmd":"quit"}
                {"cmd":"step"}
                """;

        Cli.Result played = cli.pipe(session, "agent", folder, "--seed", 9, "--record", replay)
                .expect(0);

        assertEquals(
                List.of(true, false, true, true, true),
                played.out()
                        .lines()
                        .map(line -> JsonReader.read("", line).require("ok").asBoolean())
                        .toList());
        assertEquals("loaded\n", played.err());
        for (String tier : List.of("--target=js", "--interpret", "--target=wasm")) {
            Json verdict =
                    cli.run("agent", folder, "--replay", replay, tier).expect(0).json();
            assertEquals(json("{'ok':true,'protocol':2,'records':2,'frame':10,'project_changed':false}"), verdict);
        }
        edit(HERO, "self.steps / 100", "self.steps / (self.steps > 7 and 50 or 100)");
        Json diverged = cli.run("agent", folder, "--replay", replay).expect(1).json();
        json("{'code':'replay_diverged','record':2,'command':'step','frame':8,'path':'/actors/hero#1/t/x','project_changed':true}")
                .members()
                .forEach((key, value) -> assertEquals(value, diverged.get(key), key));
        assertContains(
                "replay walk fail tick 8: record 2 (step) differs at /actors/hero#1/t/x: expected 0.08, actual 0.16",
                cli.run("test", folder).expect(1).out());
        assertContains(
                "At tick 8, which differs", new String(Disk.read(folder.resolve("out/test/report.html")), UTF_8));
        GameDriver atThatTick = cli.games().start(folder).hold("right").step(8);
        BufferedImage shown = Pictures.read("differs", Disk.read(folder.resolve("out/test/replays/walk/differs.png")));
        assertTrue(Pictures.compare(atThatTick.screenshot(), shown).matches());
        assertFalse(
                Pictures.compare(atThatTick.step(2).screenshot(), shown).matches(), "it is not the picture of the end");
    }

    @Test
    void aReplayKeepsTheSavesThatItStartedWith() {
        Fixtures.write(
                Fixtures.game(
                        "Hero = {} function Hero:OnAwake() self.n = (Save.Read('s').data or { n = 0 }).n + 1 Save.Write('s', 1, { n = self.n }) end"),
                folder.resolve("game"));
        Object[] agent = {
            "agent",
            folder.resolve("game"),
            "--save-dir",
            folder.resolve("saves"),
            "--record",
            folder.resolve("r.jsonl")
        };
        cli.run(agent).expect(0);

        assertContains(
                "\"n\":2", cli.pipe("{\"cmd\":\"observe\"}", agent).expect(0).out());

        cli.run("agent", folder.resolve("game"), "--replay", folder.resolve("r.jsonl"))
                .expect(0);
    }

    @Test
    void agentNamesAFailedStartAndAnUnusableReplay() {
        Fixtures.write(Fixtures.game("Hero = {"), folder);
        assertContains(
                "Hero.lua:1:",
                cli.pipe("{\"cmd\":\"step\"}", "agent", folder).expect(1).json().get("error"));

        Map.of(
                        "replay_invalid",
                        "{\"pocket_replay\":1,\"protocol\":2,\"seed\":0}\n{\"init",
                        "replay_version",
                        "{\"pocket_replay\":2}")
                .forEach((code, text) -> assertEquals(
                        Json.of(code),
                        cli.run("agent", folder, "--replay", Disk.write(folder.resolve("r"), text))
                                .expect(1)
                                .json()
                                .get("code")));
        assertEquals(
                Json.of("replay_unreadable"),
                cli.run("agent", folder, "--replay", folder.resolve("none"))
                        .expect(1)
                        .json()
                        .get("code"));
        cli.run("agent", folder.resolve("none")).expect(2);
        cli.run("agent", folder, "--seed", "-1").expect(2);
        cli.run().expect(2);
    }

    @Test
    void aTaskPassesOrSaysHowFarItGotAndAMovedSpriteBreaksItsScreenshot() {
        Fixtures.write(Fixtures.walker().put("scenarios/walk.scenario.json", TASK), folder);

        Json task = cli.run("test", folder, "--json")
                .expect(0)
                .json()
                .require("scenarios")
                .items()
                .get(0);
        json("{'verdict':'pass','golden':'new','frames':40,'reward':20}")
                .members()
                .forEach((key, value) -> assertEquals(value, task.get(key), key));
        assertEquals(
                "scenario walk pass golden updated\nPASS\n",
                cli.run("test", folder, "--update-golden").expect(0).out());
        assertEquals(
                "scenario walk pass golden match\nPASS\n",
                cli.run("test", folder, "--interpret").expect(0).out());

        // The picture moves and the state does not, so the hash cannot tell.
        edit(HERO, "self.ticks + 1", "self.ticks + 1 Camera.SetPosition(0.01, 0)");
        String moved = cli.run("test", folder).expect(1).out();
        assertContains("walk fail golden mismatch tick 1: record 1 (step) differs at /drawn/camera/x", moved);
        assertContains("the picture differs from tests/golden/walk.png in 40 of 19200 pixels", moved);
        BufferedImage diff = Pictures.read("diff", Disk.read(folder.resolve("out/test/scenarios/walk/diff.png")));
        assertEquals(0xffff0000, diff.getRGB(119, 60));

        edit(HERO, "self.steps / 100", "self.steps / 160");
        assertContains(
                "fail golden - tick 50: expected success, actual unfinished; hero.x = 0.25, expected >= 0.3",
                cli.run("test", folder).expect(1).out());
    }

    @Test
    void simulateWritesATraceWhoseHashTestThenHoldsTheGameTo() throws NoSuchAlgorithmException {
        Json report = cli.run("simulate", cat(), "--scenario", "yard", "--json")
                .expect(0)
                .json();

        byte[] trace = Disk.read(folder.resolve("out/runs/yard-1/trace.jsonl"));
        assertEquals(31, new String(trace, UTF_8).lines().count());
        assertEquals(
                HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(trace)),
                report.require("trace_hash").asString());
        assertEquals(json("{'meow':1,'scene_load':1}"), report.get("events"));
        assertEquals(
                640,
                Pictures.read("sheet", Disk.read(Path.of(report.require("sheet").asString())))
                        .getWidth());
        Disk.write(
                folder.resolve("tests/golden/yard.hash"),
                report.require("trace_hash").asString() + "\r\n");
        assertContains("golden match", cli.run("test", folder).expect(0).out());

        edit("main.lua", "1.5", "2.5");
        assertContains(
                "fail golden mismatch the hash differs",
                cli.run("test", folder).expect(1).out());
        edit("main.lua", "dx * 0.1", "dx * 0.5");
        assertContains(
                "yard fail golden - tick 2: cat.position.x = -0.5, expected == -0.1\n    tick 30: cat.position.x = -5",
                cli.run("test", folder).expect(1).out());
        Json bounded = cli.run(
                        "simulate",
                        folder,
                        "--ticks",
                        300,
                        "--invariants",
                        "within_bounds,no_overlap:a,b",
                        "--screenshots",
                        "0,7,300",
                        "--json",
                        "--input",
                        Disk.write(folder.resolve("in.json"), "[{\"tick\": 0, \"press\": [\"right\"]}]"))
                .expect(1)
                .json();
        assertContains("tick 201: invariant within_bounds broke", bounded.get("first_failure"));
        edit("main.lua", "local dx", "error('boom') local dx");
        assertContains(
                "\"file\":\"main.lua\",\"line\":3",
                cli.run("simulate", folder, "--json").expect(1).out());
    }

    @Test
    void fuzzFindsABrokenInvariantAndShrinksItToTheTwoPressesThatMatter() {
        Json report = cli.run("fuzz", cat(), "--games", 20, "--json").expect(1).json();

        assertEquals(List.of(Json.of(2), Json.of(2)), List.of(report.get("repro_inputs"), report.get("repro_ticks")));
        assertEquals(
                Json.of("free"), report.require("violations").items().get(0).get("invariant"));
        assertContains(
                "tick 2: invariant free broke",
                cli.run("test", folder, "--filter", "fuzz_").expect(1).out());
        edit("main.lua", "stuck = true", "stuck = false");
        cli.run("test", folder, "--filter", "fuzz_").expect(0);
        cli.run("fuzz", folder, "--games", 5).expect(0);
    }

    @Test
    void fuzzFindsAScriptErrorInAComponentGameThroughTheKeysAndMouseThatItReads() {
        Fixtures.write(Fixtures.game("""
                Hero = {}
                function Hero:OnUpdate()
                  if Input.GetKey("k") and Input.GetMouseButtonDown(1) and Input.GetMousePosition().x > 80 then self.sword:swing() end
                end
                """), folder);

        Json report = cli.run("fuzz", folder, "--games", 20, "--json").expect(1).json();

        assertEquals(Json.of(2), report.get("repro_inputs"));
        assertContains(
                "error golden - tick 2: hero : component_types/Hero.lua:3:",
                cli.run("test", folder).expect(1).out());
    }

    @Test
    void aTraceScenarioReadsTheComponentsAndEventsOfAGameWithoutKinds() {
        Fixtures.write(
                Fixtures.walker().put("tests/scenarios/walk.vscenario", """
                {"scene": "main", "ticks": 60, "inputs": [{"tick": 1, "press": ["right"]}], "invariants": ["entity_count_max:1"],
                 "expect": [{"tick": 60, "entity": "hero", "path": "state.ai.steps", "op": "==", "value": 60}, {"tick": 50, "trace": "arrived", "count_min": 1}]}""").put("scenarios/task.scenario.json", TASK),
                folder);

        assertEquals(
                "scenario walk pass golden new\n" + NO_GOLDEN + "scenario task pass golden new\n" + NO_GOLDEN
                        + "PASS\n",
                cli.run("test", folder).expect(0).out());
        assertContains(
                "task pass: 50 ticks",
                cli.run("simulate", folder, "--scenario", "task").expect(0).out());
        edit(HERO, "self.steps / 100", "self.steps * 9");
        assertContains(
                "tick 12: invariant within_bounds",
                cli.run("simulate", folder, "--scenario", "walk", "--invariants", "within_bounds")
                        .expect(1)
                        .out());
    }

    @Test
    void aGameWithoutTestsDoesNotPass() {
        Fixtures.write(
                Fixtures.walker().put("scenarios/task.scenario.json", TASK.replace("\"script\"", "\"notes\"")), folder);
        assertContains("has no tests", cli.run("test", folder).expect(1).err());

        Disk.write(folder.resolve("scenarios/walk.scenario.json"), TASK);
        assertContains(
                "did you mean 'walk'?",
                cli.run("test", folder, "--filter", "wlak").expect(1).err());
        cli.run("test", folder, "--shard", "3/2").expect(2);
    }

    @Test
    void gameTextStaysTextInTheReports(Games games) throws Exception {
        String hostile = "</pre><script>window.hacked=1</script>]]>&\"'";
        Fixtures.write(
                Fixtures.game("Hero = {} function Hero:OnUpdate() local text = [=[" + hostile
                                + "]=] .. '\\0\\27' Debug.Log(text) error(text) end")
                        .put(
                                "game.config",
                                Json.object()
                                        .put("game_title", hostile)
                                        .put("initial_scene", "main")
                                        .toString())
                        .put("scenarios/<img src=x>&.scenario.json", TASK),
                folder);

        cli.run("test", folder, "--junit-xml", folder.resolve("junit.xml")).expect(1);

        Element suite = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(folder.resolve("junit.xml").toFile())
                .getDocumentElement();
        assertEquals(
                List.of(hostile, "1", "1"),
                Stream.of("name", "tests", "errors").map(suite::getAttribute).toList());
        assertContains(hostile, suite.getElementsByTagName("error").item(0).getTextContent());
        Page page = games.newPage();
        page.navigate(folder.resolve("out/test/report.html").toUri().toString());
        assertEquals(hostile, page.innerText("h1"));
        assertContains("<img src=x>&", page.innerText("h2"));
        assertContains(hostile, page.innerText("pre"));
        assertEquals(
                Arrays.asList(0, 160),
                page.evaluate("[document.scripts.length, ...[...document.images].map((image) => image.naturalWidth)]"));
    }

    @Test
    void shardsAndWorkersShareOutTheTestsOnABrowserServer() throws IOException, InterruptedException {
        MemoryGame game = Fixtures.walker();
        for (String name : List.of("a", "b", "c", "d", "e")) game.put("scenarios/" + name + ".scenario.json", TASK);
        Fixtures.write(game, folder);
        ProcessBuilder builder = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        "com.microsoft.playwright.CLI",
                        "launch-server",
                        "--browser",
                        "chromium",
                        "--config",
                        Disk.write(folder.resolve(".server.json"), serverConfig())
                                .toString())
                .redirectErrorStream(true);
        builder.environment().put("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1");
        Process server = builder.start();
        try {
            String endpoint = server.inputReader().readLine();
            assertTrue(endpoint.startsWith("ws://127.0.0.1:"), endpoint);
            Function<String, List<String>> names = shard -> cli
                    .run("test", folder, "--json", "--connect", endpoint, "--shard", shard, "--workers", 2)
                    .expect(0)
                    .json()
                    .require("scenarios")
                    .items()
                    .stream()
                    .map(result -> result.require("name").asString())
                    .toList();

            assertEquals(List.of("a", "c", "e"), names.apply("1/2"));
            assertEquals(List.of("b", "d"), names.apply("2/2"));
        } finally {
            server.descendants().forEach(ProcessHandle::destroy);
            server.waitFor(10, TimeUnit.SECONDS);
            server.destroy();
        }
    }

    private static String serverConfig() {
        Json flags = Json.array();
        Browsers.FLAGS.forEach(flag -> flags.add(Json.of(flag)));
        Json config = Json.object().put("host", "127.0.0.1").put("args", flags);
        Browsers.find(System.getenv()).ifPresent(path -> config.put("executablePath", path.toString()));
        return config.toString();
    }
}
