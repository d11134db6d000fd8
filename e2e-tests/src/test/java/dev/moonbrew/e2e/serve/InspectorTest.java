package dev.moonbrew.e2e.serve;

import static dev.moonbrew.e2e.page.Fixtures.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import dev.moonbrew.e2e.page.Fixtures;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.host.Disk;
import dev.moonbrew.host.GameFolder;
import dev.moonbrew.host.Packed;
import dev.moonbrew.host.Replay;
import dev.moonbrew.testkit.Games;
import dev.moonbrew.testkit.Moonbrew;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@ExtendWith(Moonbrew.class)
class InspectorTest {
    @TempDir
    Path folder;

    private static List<String> kindsOf(Served served) {
        return served.game.tool("figures", Fixtures.json("{'width': 640, 'height': 360}")).items().stream()
                .map(figure -> figure.require("kind").asString())
                .distinct()
                .sorted()
                .toList();
    }

    @ParameterizedTest
    @CsvSource({"components, transform.x, Moth", "kinds, x, moth", "systems, Place.x, fly"})
    void anEntityIsFoundPickedEditedOutlinedAndTimedInEachTemplate(String style, String x, String script, Games games) {
        try (Served served = Served.template(games, folder, style).open()) {
            Page page = served.page;
            served.play(5);
            served.choose("moth");
            assertContains("1 of ", page.innerText("#status"));
            served.type(x, "-1,5");
            served.hold("ArrowLeft", 10);
            served.awaitValue(x, value -> value < -1.6 && value > -2.5);

            served.field("Search entities").fill("");
            served.button("Pick").click();
            var stage = page.locator("#stage").boundingBox();
            page.mouse().click(stage.width * (0.5 + 1.5 / 6.4), stage.height / 2);
            assertContains("star", page.innerText("#actors [aria-current=true]"));
            served.awaitValue(x, value -> value == 1.5);

            served.field("Colliders").check();
            served.play(0);
            assertEquals(
                    true,
                    page.evaluate(
                            "outlines.getContext('2d').getImageData(0, 0, outlines.width / 2, outlines.height).data.some(Boolean)"));
            page.locator("#times")
                    .getByText(script, new Locator.GetByTextOptions().setExact(true))
                    .waitFor();
        }
    }

    @Test
    void nestedFieldsLocalsAndOddInputAreEditedAndStayText(Games games) {
        Fixtures.write(Fixtures.game("""
                local SPEED = 2
                Hero = { half = 0.5, big = 1, label = "<img src=x>", on = true }
                function Hero:OnStart()
                  self.bag = { { name = "key", at = Vector2(1, 2) }, ["[1/~]"] = 5 }
                  self.bag.again = self.bag
                  self.many = {}
                  for i = 1, 150 do self.many[i] = i end
                end
                function Hero:OnLateUpdate() self.seen = table.concat({ self.bag[1].at.y, self.bag["[1/~]"], self.half, self.big, SPEED, tostring(self.on) }, " ") end
                """), folder);
        try (Served served = new Served(games, folder).open()) {
            served.play(5);
            served.choose("hero");
            for (String branch :
                    List.of("ai.bag", "ai.bag.again", "ai.bag.again.[1]", "ai.bag.again.[1].at", "ai.many"))
                served.branch(branch).press("Enter");
            served.type("ai.bag.again.[1].at.y", ".5");
            served.type("ai.bag.[\"[1/~]\"]", "+6");
            served.type("ai.half", "3");
            served.type("ai.big", "9007199254740993");
            served.field("ai.on").uncheck();
            served.button("Show more (50 left)").click();
            assertEquals("150", served.field("ai.many.[150]").inputValue());
            assertEquals("<img src=x>", served.field("ai.label").inputValue());

            served.type("ai.half", "fast");
            served.await("Write a number, such as 3 or 0.5.");
            served.type("ai.half", "1,000");
            served.await("Write 1000 or 1.000.");
            served.page.keyboard().press("Escape");
            served.type("s.sprite_row", "1e30");
            served.await("SpriteRenderer.sprite_row must be");
            served.choose("scripts");
            for (String branch : List.of("Hero", "Hero.(locals)"))
                served.branch(branch).click();
            served.type("Hero.(locals).SPEED", "7");

            served.play(5);
            assertEquals(
                    Json.of("0.5 6 3.0 9007199254740993 7 false"),
                    served.game.actor("hero").component("ai").get("seen"));
            assertEquals(0, served.page.locator("img").count());
        }
    }

    @Test
    void aRigidbodyTakesEditsOfItsPlaceAndShape(Games games) {
        Fixtures.write(Fixtures.game("""
                Hero = {}
                function Hero:OnUpdate() self.edge = Physics.Raycast(Vector2(-9, 0), Vector2(1, 0), 20).point.x end""").put("scenes/main.scene", """
                {"actors": [{"name": "hero", "components": {"ai": {"type": "Hero"}, "t": {"type": "Transform"},
                  "b": {"type": "Rigidbody", "gravity_scale": 0, "width": 0.5, "height": 0.5, "has_trigger": false}}}]}"""), folder);
        try (Served served = new Served(games, folder).open()) {
            served.play(5);
            served.choose("rigidbody");
            served.type("b.x", "2");
            served.type("b.width", "3");
            served.play(5);
            assertEquals(0.5, served.game.actor("hero").number("ai", "edge"), 1e-5);
            served.type("t.x", "-1");
            served.play(5);
            assertEquals(-2.5, served.game.actor("hero").number("ai", "edge"), 1e-5);
            served.type("b.collider_type", "capsule");
            served.await("a capsule's height must be at least twice its radius");
            assertEquals(
                    Json.of("box"), served.game.actor("hero").component("b").get("collider_type"));
            assertEquals(List.of("body"), kindsOf(served));
        }
    }

    @Test
    void aKindsStateBodyAndHitboxAreEditedAndItsMapIsOutlined(Games games) {
        Fixtures.write(Fixtures.kinds("""
                function game.init()
                  map.load("yard")
                  local e = scene.spawn { name = "bat", position = { 0, 3, 0 }, hitbox = { { -1, -1, -1 }, { 1, 1, 1 } }, state = { loot = { 3 } } }
                  e.body = { vx = 0 }
                end""").put("assets/maps/yard.vmap", """
                {"size": [2, 1], "terrains": [{"key": "#", "name": "rock", "material": "rock", "tags": ["solid"]}],
                 "layers": [{"name": "ground", "rows": ["##"]}]}"""), folder);
        try (Served served = new Served(games, folder).open()) {
            served.choose("bat");
            assertEquals(List.of("hitbox", "tile"), kindsOf(served));
            for (String branch : List.of("state.loot", "hitbox"))
                served.branch(branch).click();
            served.type("state.loot.[1]", "4");
            served.type("hitbox.max_x", "2");
            served.type("body.vx", "1");
            served.type("tags", "[\"enemy\"]");
            Json bat =
                    served.game.step(20).observe().require("entities").items().get(0);
            assertEquals(Fixtures.json("{'loot': [4]}"), bat.get("state"));
            assertEquals(Fixtures.json("['enemy']"), bat.get("tags"));
            assertTrue(served.game.actor("bat").x() > 0.3);
            served.awaitValue("hitbox.max_x", value -> value == 2);
        }
    }

    @Test
    void aCharacterIsOutlinedInItsOwnShapeAndMovedByAnEdit(Games games) {
        Fixtures.write(Fixtures.walker().put("scenes/main.scene", """
        {"actors": [{"name": "hero", "components": {"t": {"type": "Transform"},
          "c": {"type": "CharacterBody", "width": 0.2, "height": 0.4}}}]}"""), folder);
        try (Served served = new Served(games, folder).open()) {
            served.play(5);
            served.choose("hero");
            served.type("t.x", ".5");
            served.play(5);
            assertEquals(
                    Fixtures.json("[{'id': '1', 'kind': 'body', 'points': [120, 40, 140, 40, 140, 80, 120, 80]}]"),
                    served.game.tool("figures", Fixtures.json("{'width': 160, 'height': 120}")));
        }
    }

    /** With {@code -Dmoonbrew.update}, this takes the guides' pictures. */
    @Test
    void theToolsFitALaptopAndAreReachedByKeyboard(Games games) {
        Fixtures.write(GameFolder.open(Packed.path("static/games/potion-toss")), folder);
        try (Served served = new Served(games, folder, Replay.read(folder.resolve("replays/opening.jsonl")))) {
            Page page = served.page;
            page.setViewportSize(1366, 650);
            page.waitForCondition(() -> page.locator("#marks .scene").count() > 0);
            List<String> stops = new ArrayList<>();
            while (stops.size() < 30 && !stops.contains("Time")) {
                page.keyboard().press("Tab");
                stops.add(
                        (String)
                                page.evaluate(
                                        "document.activeElement.ariaLabel ?? (document.activeElement.labels?.[0] ?? document.activeElement).textContent"));
            }
            assertTrue(
                    stops.containsAll(List.of(
                            "Play on",
                            "Back",
                            "Step",
                            "Watch",
                            "Run again",
                            "Keep as test",
                            "Tick",
                            "Search entities",
                            "Pick",
                            "Colliders",
                            "Time")),
                    stops::toString);

            served.field("Colliders").check();
            served.seek(1140);
            served.choose("gloom");
            served.field("Search entities").fill("");
            served.button("Watch").click();
            page.waitForCondition(() -> {
                served.play(0);
                return page.locator("#times td").count() > 0;
            });
            assertEquals(
                    true,
                    page.evaluate(
                            "[inspector, timeline].every((part) => part.scrollHeight <= part.clientHeight && part.scrollWidth <= part.clientWidth)"));
            page.addScriptTag(
                    new Page.AddScriptTagOptions().setPath(Fixtures.ROOT.resolve("node_modules/axe-core/axe.min.js")));
            assertEquals(
                    List.of(),
                    page.evaluate(
                            "axe.run('#inspector, #timeline').then(({ violations }) => violations.map(({ id, nodes }) => id + nodes[0].html))"));
            if (System.getProperty("moonbrew.update") == null) return;
            page.locator("[data-moonbrew] > canvas").first().focus();
            Disk.write(Fixtures.ROOT.resolve("docs/pictures/inspector.png"), page.screenshot());
        }
    }
}
