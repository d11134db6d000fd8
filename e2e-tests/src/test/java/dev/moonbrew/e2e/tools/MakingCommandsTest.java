package dev.moonbrew.e2e.tools;

import static dev.moonbrew.e2e.page.Fixtures.assertContains;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.moonbrew.e2e.page.Fixtures;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.json.JsonReader;
import dev.moonbrew.host.Disk;
import dev.moonbrew.host.GameFolder;
import dev.moonbrew.host.Manifest;
import dev.moonbrew.host.MemoryGame;
import dev.moonbrew.testkit.GameDriver;
import dev.moonbrew.testkit.Games;
import dev.moonbrew.testkit.Moonbrew;
import dev.moonbrew.testkit.Pictures;
import dev.moonbrew.testkit.StartOptions;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code new}, {@code check} and {@code export}. */
@ExtendWith(Moonbrew.class)
class MakingCommandsTest {
    @TempDir
    Path folder;

    private Cli cli;

    @BeforeEach
    void setUp(Games games) {
        cli = new Cli(games);
    }

    @ParameterizedTest
    @ValueSource(strings = {"components", "platformer", "kinds", "systems"})
    void eachTemplateIsACleanGameThatPassesItsTestAndSaves(String template, Games games) {
        Path game = folder.resolve("My \"Gam\u00e9\"");
        cli.run("new", game, "--template", template).expect(0);

        assertEquals("", cli.run("check", game).expect(0).out());
        assertContains("scenario catch pass", cli.run("test", game).expect(0).out());
        GameDriver played = games.start(game).hold("right").step(60);
        assertContains("moonbrew/my-game-", played.saves().keySet());
        assertEquals(List.of(), played.warnings());
        assertNotEquals(
                0,
                Pictures.compare(
                                games.start(game).step().screenshot(),
                                games.start(game, StartOptions.defaults().saves(played.saves()))
                                        .step()
                                        .screenshot())
                        .differing(),
                "the best score shows");
        assertEquals("My \"Gam\u00e9\"", Manifest.title(GameFolder.open(game)));
        assertTrue(Files.exists(game.resolve(".moonbrew/moonbrew.lua")));
        Json editor = JsonReader.read("", Disk.read(game.resolve(".vscode/settings.json")));
        assertEquals(
                Json.of("jsonc"), editor.require("files.associations").get("actions.json"), "comments are allowed");
        assertContains("left alone", cli.run("new", game).expect(1).err());
    }

    @Test
    void checkListsEveryProblemWithItsPlace() {
        Fixtures.write(
                Fixtures.game("""
                Hero = {}
                function Hero:OnUpdate()
                  Actor.Instantiate("Coim") -- Actor.Instantiate("commented")
                  Image.Draw("sqare", 0, 0) Image.Draw("a" .. self.n, 0, 0) Debug.Log("Scene.Load('quoted')")
                  Audio.Play(math.max(1, 2), "bep", false) Actor.Fnid("x")
                  self.actor:GetComponent("transform") Input.GetKey("spcae")
                end
                """)
                        .put("rendering.config", "{\"x_resolutoin\": 5}")
                        .put("audio/beep.wav", Fixtures.wav(0.1))
                        .put("images/cut.png", Arrays.copyOf(Fixtures.square(0), 20))
                        .put("component_types/Unused.lua", "Unused = {}\nlocal = 1")
                        .put("component_types/Stray.lua", "Other = {}")
                        .put(
                                "actor_templates/Coin.template",
                                "{\"components\": {\"a\": {\"type\": \"Stray\"},\n\"s\": {\"type\": \"SpriteRenderer\", \"sprite\": \"Square\", \"scael_x\": 2}}}")
                        .put(
                                "scenes/two.scene",
                                "{\"actors\": [\n{\"template\": \"Con\"},\n{\"components\": {\"a\": {\"type\": \"Hreo\"}}}]}")
                        .put("scenes/three.scene", "{\"actors\": [}")
                        .put("scenarios/a.scenario.json", "{\"version\": 2}"),
                folder);

        List<String> lines = cli.run("check", folder).expect(1).out().lines().toList();

        List<String> expected = List.of(
                "actor_templates/Coin.template:1:31: Stray.lua must define",
                "actor_templates/Coin.template:2:43: warning: 'Square' differs in letter case from the file images/square.png",
                "actor_templates/Coin.template:2:64: .*did you mean 'scale_x'",
                "component_types/Hero.lua:3:21: template 'Coim'.*did you mean 'Coin'",
                "component_types/Hero.lua:4:14: image 'sqare'.*did you mean 'square'",
                "component_types/Hero.lua:5:30: audio 'bep'.*did you mean 'beep'",
                "component_types/Hero.lua:5:50: Actor has no function 'Fnid'; did you mean 'Find'",
                "component_types/Hero.lua:6:27: warning: 'transform' differs",
                "component_types/Hero.lua:6:53: warning: .*did you mean 'space'",
                "component_types/Unused.lua:2:1: ",
                "images/cut.png:1:1: ",
                "rendering.config:1:18: warning: unknown key",
                "scenarios/a.scenario.json:1:13: ",
                "scenes/three.scene:1:13: ",
                "scenes/two.scene:2:14: .*did you mean 'Coin'",
                "scenes/two.scene:3:31: .*did you mean 'Hero'");
        org.junit.jupiter.api.Assertions.assertLinesMatch(
                expected.stream().map(line -> line + ".*").toList(), lines, String.join("\n", lines));
    }

    @Test
    void checkGoesOnPastBrokenSettingsAndKnowsTheKindsFormats() {
        Fixtures.write(
                Fixtures.game("Hero = {} Scene.Load('mian')")
                        .put("game.config", "{\"tick_rate\": 0}")
                        .put("actions.json", "[]"),
                folder.resolve("a"));
        assertEquals(
                List.of("actions.json", "component_types/Hero.lua", "game.config"),
                cli.run("check", folder.resolve("a"))
                        .expect(1)
                        .out()
                        .lines()
                        .map(line -> line.substring(0, line.indexOf(':')))
                        .toList());

        Path kinds = folder.resolve("b");
        cli.run("new", kinds, "--template", "kinds").expect(0);
        Path scene = kinds.resolve("assets/scenes/main.vscene");
        Disk.write(
                scene,
                new String(Disk.read(scene), UTF_8)
                        .replace("\"kind\": \"star\"", "\"kind\": \"stra\"")
                        .replace("\"material\": \"moth\"", "\"material\": \"mtoh\""));
        Disk.write(kinds.resolve("assets/materials/unused.vmat"), "{\"albedo\": 5}");
        String found = cli.run("check", kinds).expect(1).out();

        for (String words : List.of("unknown kind 'stra'", "did you mean 'moth'?", "unused.vmat:1:12:"))
            assertContains(words, found);
    }

    @Test
    void runTimeErrorsMakeTheSameSuggestions(Games games) {
        Map.of(
                        "Actor.Fnid('x')",
                        "'Find'",
                        "Actor.Instantiate('Coim')",
                        "'Coin'",
                        "self.actor:GetCompnent('x')",
                        "'GetComponent'",
                        "Inptu.GetKey('a')",
                        "'Input'")
                .forEach((call, name) -> {
                    GameDriver game = games.start(Fixtures.game("Hero = {} function Hero:OnUpdate() " + call + " end")
                            .put("actor_templates/Coin.template", "{}"));
                    assertContains(
                            "did you mean " + name + "?",
                            game.send("{\"cmd\":\"step\"}").get("error"));
                });
    }

    @Test
    void exportLeavesOutTestsAndClutterAndReplacesOnlyItsOwnFiles() throws IOException {
        Path game = Fixtures.write(
                Fixtures.walker()
                        .put(".pocketengine/spritesheets.json", "{}")
                        .put("scenarios/level.lua", "")
                        .put("old.lua", ""),
                folder.resolve("game/resources"));
        for (String path : List.of(
                "tests/golden/a.png",
                "replays/a.jsonl",
                "scenarios/a.scenario.json",
                ".git/config",
                "images/.DS_Store",
                "a.lua:Zone.Identifier",
                "out/test/report.html")) {
            Disk.write(game.resolve(path), "x");
        }
        Path site = game.resolve("site");
        cli.run("export", game.getParent(), site).expect(0);
        Files.delete(game.resolve("old.lua"));
        Disk.write(site.resolve("CNAME"), "mine");

        cli.run("export", game.getParent(), site).expect(0);

        List<String> shipped = List.of(
                "game/component_types/Hero.lua",
                "game/game.config",
                "game/images/square.png",
                "game/moonbrew-index.json",
                "game/moonbrew-small-tools.js",
                "game/renamed/6840e758-7b0c-3e02-a2b1-a9c49390212a.json",
                "game/rendering.config",
                "game/scenarios/level.lua",
                "game/scenes/main.scene",
                "index.html",
                "moonbrew-notices.txt",
                "moonbrew-small-tools.js",
                "moonbrew-text.js",
                "moonbrew.js");
        try (Stream<Path> files = Files.walk(site)) {
            assertEquals(
                    Stream.concat(Stream.of(".moonbrew-export", "CNAME"), shipped.stream())
                            .toList(),
                    files.filter(Files::isRegularFile)
                            .map(file -> site.relativize(file).toString())
                            .sorted()
                            .toList());
        }
        assertFalse(Files.readString(site.resolve("index.html")).contains("dev/"));
        for (int i = 0; i < 2; i++)
            cli.run("export", game, game.resolve("itch"), "--zip").expect(0);
        try (ZipFile zip = new ZipFile(game.resolve("itch.zip").toFile())) {
            assertEquals(shipped, zip.stream().map(ZipEntry::getName).sorted().toList());
        }
    }

    @Test
    void exportRefusesWhatItDidNotMakeAndAGameThatCannotStart() {
        Path game = Fixtures.write(Fixtures.walker(), folder.resolve("game"));
        Path precious = Disk.write(folder.resolve("mine/index.html"), "precious");
        Disk.write(folder.resolve("mine.zip"), "precious");

        assertContains(
                "left alone",
                cli.run("export", game, precious.getParent()).expect(1).err());
        assertContains(
                "left alone",
                cli.run("export", game, precious, "--single-file").expect(1).err());
        assertContains(
                "left alone",
                cli.run("export", game, folder.resolve("mine"), "--zip")
                        .expect(1)
                        .err());
        assertContains(
                "the game itself", cli.run("export", game, folder).expect(1).err());
        assertEquals("precious", new String(Disk.read(precious), UTF_8));

        Disk.write(game.resolve("scenes/main.scene"), "{\n  \"actors\": 5}");
        assertTrue(
                cli.run("export", game, folder.resolve("site")).expect(1).err().startsWith("scenes/main.scene:2:13: "));
        assertFalse(Files.exists(folder.resolve("site")));
    }

    @Test
    void filesAsPeopleSaveThemGiveTheCleanResult(Games games) {
        MemoryGame clean = Fixtures.walker();
        Json expected = games.start(clean).hold("right").step(3).observe().get("actors");
        List<Function<String, byte[]>> habits = List.of(
                text -> ("\ufeff" + text).getBytes(UTF_8),
                text -> ("\ufeff" + text.replace("\n", "\r\n")).getBytes(StandardCharsets.UTF_16LE),
                text -> text.getBytes(StandardCharsets.UTF_16),
                text -> (text.startsWith("{") ? "// note\n" + text.replaceFirst("}$", ", /* end */ }") : text)
                        .getBytes(UTF_8));

        for (Function<String, byte[]> habit : habits) {
            MemoryGame saved = GameFolder.inMemory()
                    .put("component_types/._Hero.lua", "\0\5")
                    .put("scenes/unused.scene", "{")
                    .put("component_types/Broken.lua", "= =");
            clean.scan()
                    .forEach((path, entry) -> saved.put(
                            path.replace("square.png", "SQUARE.PNG"),
                            path.endsWith(".png") ? entry.read() : habit.apply(new String(entry.read(), UTF_8))));
            assertEquals(
                    expected, games.start(saved).hold("right").step(3).observe().get("actors"));
        }
    }
}
