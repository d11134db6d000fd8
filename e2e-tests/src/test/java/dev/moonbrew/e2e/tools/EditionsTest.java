package dev.moonbrew.e2e.tools;

import static dev.moonbrew.e2e.page.Fixtures.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.microsoft.playwright.Page;
import dev.moonbrew.e2e.page.Fixtures;
import dev.moonbrew.e2e.page.Host;
import dev.moonbrew.engine.format.FeatureName;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.host.Disk;
import dev.moonbrew.host.EngineEdition;
import dev.moonbrew.host.Export;
import dev.moonbrew.host.GameFolder;
import dev.moonbrew.host.MemoryGame;
import dev.moonbrew.host.NewGame;
import dev.moonbrew.host.PlayerPage;
import dev.moonbrew.testkit.GameDriver;
import dev.moonbrew.testkit.Games;
import dev.moonbrew.testkit.Moonbrew;
import dev.moonbrew.testkit.NoPage;
import dev.moonbrew.testkit.StartFailure;
import dev.moonbrew.testkit.StartOptions;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** The smaller engines: which one a game gets, that it plays alike, and what it says of a feature that it lacks. */
@ExtendWith(Moonbrew.class)
class EditionsTest {
    @TempDir
    Path folder;

    private static String editionOf(GameFolder game) {
        return EngineEdition.shippedWith(game, false).name();
    }

    private static StartOptions on(EngineEdition edition) {
        return StartOptions.defaults().wasm(false).edition(edition);
    }

    private static StartOptions small() {
        return on(EngineEdition.all().get(0));
    }

    private static MemoryGame updating(String statements) {
        return Fixtures.game("Hero = {}\nfunction Hero:OnUpdate() " + statements + " end");
    }

    private static MemoryGame withFeatures(MemoryGame game, String features) {
        return game.put("game.config", "{\"initial_scene\": \"main\", \"features\": " + features + "}");
    }

    private GameFolder template(String name) {
        NewGame.create(folder.resolve(name), name);
        return GameFolder.open(folder.resolve(name));
    }

    @NoPage
    @Test
    void aGameGetsTheSmallestEditionThatHasWhatItsFilesName() {
        assertEquals(
                List.of("small", "2d", "whole", "2d"),
                Stream.of("components", "platformer", "kinds", "systems")
                        .map(name -> editionOf(template(name)))
                        .toList());
        Map.of(
                        "-- no Physics\n--[=[ nor\nUI ]=] _G.light = table.unpack({1})",
                        "small",
                        "Audio.Play(0, 'a')",
                        "basic",
                        "('i4'):pack(table.unpack({1}))",
                        "basic",
                        "self.actor:DoTaskInTime(1, print)",
                        "basic",
                        "print('--') Physics.SetGravity(0, 1)",
                        "2d",
                        "self.actor:AddComponent('rigidbody')",
                        "2d",
                        "self.actor:StopUpdatingComponent(self)",
                        "2d",
                        "self.actor:AddComponent('Model')",
                        "whole",
                        "_G['Phys' .. 'ics'].SetGravity(0, 1)",
                        "whole")
                .forEach((code, edition) -> assertEquals(edition, editionOf(updating(code)), code));
        assertEquals(
                "2d",
                editionOf(updating("")
                        .put("actor_templates/Lamp.template", "{\"components\": {\"a\": {\"type\": \"Light\"}}}")));
        for (String file : List.of("audio/a.wav", "shaders/a.frag", "fonts/a.fnt", "images/a.aseprite.sprite.json")) {
            assertEquals("basic", editionOf(updating("").put(file, "{}")), file);
        }
        assertEquals(EngineEdition.WHOLE, EngineEdition.shippedWith(Fixtures.walker(), true));
    }

    @NoPage
    @Test
    void theFeaturesSettingOverridesThat(Games games) {
        assertEquals("2d", editionOf(withFeatures(updating(""), "[\"ui\"]")));
        assertEquals("whole", editionOf(withFeatures(updating(""), "\"all\"")));

        GameFolder misspelt = withFeatures(updating(""), "[\"phisics\"]");
        assertEquals("whole", editionOf(misspelt));
        assertContains(
                "a list of sprite, animation, physics", games.start(misspelt).warnings());

        Export tooFew = new Export(
                withFeatures(updating("UI.Label('a')"), "[]"), new PlayerPage("t", false, false, false), false);
        assertEquals("small", tooFew.edition().name());
        assertContains("component_types/Hero.lua needs the feature 'ui'", tooFew.warnings(false));

        Path cannotStart = Fixtures.write(
                withFeatures(updating(""), "[]").put("systems/unit.lua", "return {}"), folder.resolve("game"));
        assertContains(
                "systems/unit.lua needs the feature 'systems'",
                new Cli(games)
                        .run("export", cannotStart, folder.resolve("site"))
                        .expect(1)
                        .err());
    }

    @NoPage
    @Test
    void reachingWhatIsLeftOutStopsTheGameEvenInsidePcall(Games games) {
        Map.ofEntries(
                        Map.entry("self.actor:AddComponent('Rigid' .. 'body')", "physics"),
                        Map.entry("self.actor:AddComponent('tile' .. 'map')", "tilemap"),
                        Map.entry("string['pa' .. 'ck']('b', 1)", "libraries"),
                        Map.entry("require('ut' .. 'f8').len('a')", "libraries"),
                        Map.entry("self.actor:AddComponent('Sprite' .. 'Animation')", "animation"),
                        Map.entry("load('return Au' .. 'dio')().Halt(0)", "audio"),
                        Map.entry("load('return Sha' .. 'pe')().Line(0, 0, 1, 1)", "shapes"),
                        Map.entry("load('return Scr' .. 'een')().Fade()", "effects"),
                        Map.entry("self.actor['R' .. 'un'](self.actor, print)", "time"),
                        Map.entry("self.actor['Get' .. 'UUID'](self.actor)", "systems"),
                        Map.entry("local _ = load('return U' .. 'I')().Label", "ui"),
                        Map.entry("load('return Vec' .. 3)()(1, 2, 3)", "systems"),
                        Map.entry("for _ in pairs(load('return me' .. 'sh')()) do end", "mesh"))
                .forEach((code, feature) -> {
                    GameFolder game = updating("pcall(function() " + code + " end)");
                    assertEquals("small", editionOf(game));
                    Json reply = games.start(game, small()).send("{\"cmd\": \"step\", \"frames\": 2}");
                    assertEquals(Json.of(true), reply.get("requires_reset"), code);
                    assertContains(
                            "add \"" + feature + "\" to the list \"features\" in game.config",
                            reply.require("error").asString());
                });
        for (GameFolder game : List.of(
                Fixtures.kinds(""),
                Fixtures.systems("return {}"),
                updating("").put("shaders/a.frag", ""),
                updating("")
                        .put("scenes/main.scene", "{\"actors\": [{\"components\": {\"a\": {\"type\": \"Light\"}}}]}")))
            assertContains(
                    "\"features\"",
                    assertThrows(StartFailure.class, () -> games.start(game, small()))
                            .getMessage());
    }

    /** A name that a feature adds and {@link FeatureName} lacks would be nil in an export. */
    @NoPage
    @Test
    void everyEditionHoldsTheNamesOfTheWhole(Games games) {
        Set<String> whole = names(games, EngineEdition.WHOLE);
        for (EngineEdition edition : EngineEdition.all()) {
            Set<String> missing = new TreeSet<>(whole);
            missing.removeAll(names(games, edition));
            assertEquals(Set.of(), missing, edition.name());
        }
    }

    /** The globals, the component types, and the members of each module and class that is there in every edition. */
    private static Set<String> names(Games games, EngineEdition edition) {
        GameDriver game =
                games.start(Fixtures.game("Hero = {} for name in pairs(_G) do Debug.Log(name) end"), on(edition));
        Set<String> names = new TreeSet<>(game.log());
        Json described = game.send("{\"cmd\": \"describe\"}");
        described.require("component_types").items().forEach(type -> names.add("type " + type.require("type")));
        Set<String> optional = new HashSet<>(Set.of("", "Joint", "Database", "MeshHandle", "Task"));
        for (FeatureName feature : FeatureName.values()) {
            optional.addAll(feature.globals);
            optional.addAll(feature.componentTypes);
        }
        for (String group : List.of("modules", "classes")) {
            for (Json owner : described.require("script_api").require(group).items()) {
                String name = owner.require("name").asString();
                if (optional.contains(name)) continue;
                for (String part : List.of("fields", "functions"))
                    owner.require(part).items().forEach(member -> names.add(name + "." + member.require("name")));
            }
        }
        return names;
    }

    @NoPage
    @Test
    void aPlayHasTheSameDigestOnEveryEditionThatCanRunIt(Games games) {
        for (String name : List.of("components", "platformer", "systems")) {
            GameFolder game = template(name);
            List<EngineEdition> all = EngineEdition.all();
            List<Json> digests = all.subList(all.indexOf(EngineEdition.shippedWith(game, false)), all.size()).stream()
                    .map(edition -> games.start(game, on(edition).seed(7))
                            .hold("right")
                            .step(90)
                            .tool("history", Json.NULL)
                            .require("digest"))
                    .toList();
            assertTrue(digests.size() > 1, name);
            assertEquals(1, Set.copyOf(digests).size(), name + ": " + digests);
        }
    }

    @Test
    void theTestCommandPlaysTheEditionThatShips(Games games) {
        template("components");
        new Cli(games).run("test", folder.resolve("components")).expect(0);

        Disk.write(
                folder.resolve("components/component_types/Score.lua"),
                "Score = {} function Score:OnStart() self.actor:AddComponent('Particle' .. 'System') end");
        assertContains(
                "needs the feature 'particle'",
                new Cli(games)
                        .run("test", folder.resolve("components"))
                        .expect(1)
                        .out());
    }

    @Test
    void aPlayerFetchesNoToolsAndTheirLackIsNamed(Games games) {
        new Export(Fixtures.walker(), new PlayerPage("t", false, false, false), false).toFolder(folder);
        String tools = "moonbrew-small-tools.js";
        try (Host host = new Host().folder(folder)) {
            host.hidden = tools::equals;
            Page page = games.newPage();
            page.navigate(host.url("index.html"));
            page.waitForFunction("window.Moonbrew?.games.length");
            assertEquals(
                    "{}",
                    page.evaluate(
                            "new Promise(requestAnimationFrame).then(() => JSON.stringify(Moonbrew.games[0].saves()))"));
            assertFalse(host.requests.contains(tools));

            String observe = "Moonbrew.games[0].sendText('{\"cmd\": \"observe\"}')";
            assertContains("needs " + tools + " beside moonbrew.js", page.evaluate(observe));
            assertContains(tools, page.evaluate("Moonbrew.games[0].replay().catch(String)"));
            host.hidden = path -> false;
            assertContains("\"ok\":true", page.evaluate(observe));
        }
    }

    @Test
    void thePageApiWorksOnAnExportAndALargerEditionJoinsIt(Games games) {
        PlayerPage player = new PlayerPage("t", false, false, false);
        new Export(Fixtures.walker(), player, false).toFolder(folder.resolve("a"));
        new Export(updating("UI.Label('a')"), player, false).toFolder(folder.resolve("b"));
        try (Host host = new Host()
                .folder(folder)
                .page("index.html", "<script src=a/moonbrew.js data-game=a/game/ data-manual></script>")) {
            Page page = games.newPage();
            page.navigate(host.url("index.html"));
            GameDriver game = games.attach(page).hold("right").step(3);
            new Export(Fixtures.game(Fixtures.WALKER.replace("self.ticks + 1", "self.ticks + 100")), player, false)
                    .toFolder(folder.resolve("a"));

            assertContains("\"pocket_replay\":2", page.evaluate("Moonbrew.games[0].replay()"));
            assertContains("\"name\":\"Instantiate\"", game.send("{\"cmd\": \"describe\"}"));
            assertContains("applied", game.reload());
            assertContains("\"ticks\":103", game.step().observe());
            assertEquals(0xffff0000, game.screenshot().getRGB(84, 60));

            page.evaluate(
                    "document.body.append(document.createRange().createContextualFragment('<script src=b/moonbrew.js data-game=b/game/></script>'))");
            assertEquals(List.of(), games.attach(page, 1).step().errors());
        }
    }
}
