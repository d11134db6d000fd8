package dev.moonbrew.e2e.serve;

import static dev.moonbrew.e2e.page.Fixtures.assertContains;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import dev.moonbrew.e2e.page.Fixtures;
import dev.moonbrew.e2e.tools.Cli;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.host.Disk;
import dev.moonbrew.host.MemoryGame;
import dev.moonbrew.host.Replay;
import dev.moonbrew.testkit.GameDriver;
import dev.moonbrew.testkit.Games;
import dev.moonbrew.testkit.Moonbrew;
import dev.moonbrew.testkit.StartOptions;
import dev.moonbrew.testkit.Until;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@ExtendWith(Moonbrew.class)
class TimelineTest {

    @TempDir
    Path folder;

    private Served walker(Games games, String more) {
        Fixtures.write(Fixtures.game(Fixtures.WALKER + more).put("audio/beep.wav", Fixtures.wav(0.2)), folder);
        return new Served(games, folder);
    }

    private static double number(Served served, String field) {
        return served.game.actor("hero").number("ai", field);
    }

    @ParameterizedTest
    @CsvSource({
        "components, component_types/Moth.lua, SPEED, transform.x",
        "kinds, main.lua, SPEED, x",
        "systems, systems/play.lua, speed, Place.x"
    })
    void aRewoundPlayTurnsOutOtherwiseAfterAnEditAndIsKeptAsATest(
            String style, String file, String speed, String x, Games games) throws IOException {
        try (Served served = Served.template(games, folder, style).open()) {
            served.hold("ArrowRight", 30);
            served.play(10);
            int end = served.game.frame();
            Object saves = served.storage();
            assertContains("best", saves);
            served.choose("moth");
            served.awaitValue(x, value -> value > 1.2);
            served.page
                    .getByLabel(Pattern.compile("Trace at tick .*star_caught"))
                    .waitFor();

            served.seek(5);
            served.awaitValue(x, value -> value < 0.3);
            served.edit(file, speed + " = 3", speed + " = 1");
            served.await("Reloaded " + file);
            served.button("Watch").click();
            served.play(end);
            served.awaitTick(end);
            served.awaitValue(x, value -> value > 0.6 && value < 0.9);
            served.page.keyboard().press("F9");
            served.awaitValue(x, value -> value > 0.4 && value < 0.6);
            served.page.waitForCondition(
                    () -> served.page.locator("#marks button").count() == 0);
            assertEquals(end, served.game.frame());
            assertEquals(saves, served.storage());

            served.type(x, "-2");
            served.button("Step").click();
            served.button("Keep as test").click();
            served.await("Saved replays/");
            Files.delete(folder.resolve("replays/tour.jsonl"));
            String out = new Cli(games).run("test", folder).out();
            assertTrue(out.matches("(?s).*replay recorded-\\S+ pass.*"), out);
        }
    }

    @Test
    void seekingIsSilentAndLeavesTheSavesAndPlayingOnReplacesWhatLayAhead(Games games) {
        try (Served served = walker(games, """
                function Hero:OnLateUpdate()
                  if self.ticks == 1 then Music.Play("beep", true) end
                  if self.ticks % 10 == 0 then Audio.Play(0, "beep", false) Save.Write("s", 1, { n = self.ticks }) Event.Publish("ten") print("ten") end
                end""").open()) {
            Page page = served.page;
            served.hold("ArrowRight", 60);
            served.hold("Space", 10);
            double roll = number(served, "roll");
            int end = served.game.frame();
            Object saves = served.storage();
            page.evaluate("""
                    () => {
                      window.heard = [];
                      const gain = AudioContext.prototype.createGain;
                      AudioContext.prototype.createGain = function () { heard.push("sound"); return gain.call(this); };
                      console.log = Storage.prototype.setItem = (text) => heard.push(text);
                      Moonbrew.games[0].on("ten", () => heard.push("event"));
                    }""");
            served.seek(25);
            served.seek(end);
            assertEquals(roll, number(served, "roll"));
            served.field("Tick").press("ArrowLeft");
            served.awaitTick(end - 1);
            served.field("Tick").press("PageDown");
            served.awaitTick(end - 61);
            served.seek(31);
            served.button("Back").click();
            served.awaitTick(30);
            assertEquals(30, number(served, "steps"));
            assertEquals(List.of(), page.evaluate("heard"));

            served.button("Play on").click();
            served.play(15);
            assertEquals(30, number(served, "steps"));
            assertEquals(served.status().get("tick"), served.status().get("length"));
            assertTrue(((List<?>) page.evaluate("heard")).containsAll(List.of("sound", "ten", "event")));
            assertFalse(page.evaluate("heard").toString().contains("moonbrew/"));
            assertEquals(saves, served.storage());
            served.await("saves are kept apart");
        }
    }

    @Test
    void aLongSeekShowsProgressAndCancellingItLeavesTheGame(Games games) {
        try (Served served = walker(games, "").open()) {
            served.game.pause().step(3000);
            served.page.evaluate("() => { let now = performance.now(); performance.now = () => (now += 40); }");
            // Each tick now seems to take a slice, and each slice waits for the test.
            served.page.evaluate(
                    "() => { const post = MessagePort.prototype.postMessage; MessagePort.prototype.postMessage = function () { setTimeout(() => post.call(this, null), 20); }; }");
            served.until("document.querySelector('#track input').max === '3000'");
            served.field("Tick").fill("2900");
            served.await("Playing again to tick 2900");
            served.button("Cancel").click();
            served.awaitTick(3000);
            served.page
                    .locator("#seeking")
                    .waitFor(new Locator.WaitForOptions()
                            .setState(com.microsoft.playwright.options.WaitForSelectorState.HIDDEN));
            assertEquals(3000, number(served, "ticks"));
        }
    }

    @Test
    void goingBackAMinuteInALongPlayStartsNearThereAndKeepsEdits(Games games) {
        try (Served served = walker(games, "")) {
            GameDriver game = served.game.pause();
            Json work = Fixtures.json("{'work': 60000}");
            game.hold("right").step(3600).tap("space").step(400).tool("timeline", work);
            game.set("hero", "ai", "jumps", 40)
                    .release()
                    .step(3600)
                    .tap("space")
                    .step(3000)
                    .tool("timeline", work);
            Json begun = game.tool("timeline", Json.object().put("seek", 7000)).require("seek");
            assertEquals(Json.of(6700), begun.get("reached"));
            served.awaitTick(7000);
            assertEquals(List.of(4000.0, 40.0), List.of(number(served, "steps"), number(served, "jumps")));
            game.tool("timeline", Json.object().put("seek", 10_600));
            served.awaitTick(10_600);
            assertEquals(41, number(served, "jumps"));
        }
    }

    @Test
    void aPlayersReplayOpensAtItsEndWithItsMarksAndItsOwnSaves(Games games) {
        MemoryGame files = Fixtures.game(Fixtures.WALKER + """
                function Hero:OnStart() self.visits = (Save.Read("s").data or { n = 0 }).n + 1 Save.Write("s", 1, { n = self.visits }) end
                function Hero:OnLateUpdate()
                  if self.steps == 20 and self.visits == 2 then Scene.Load("main") end
                  if self.jumps == 1 and self.ticks == 61 then error("<b>boom") end
                end""");
        GameDriver player = games.start(
                files,
                StartOptions.defaults()
                        .seed(-5L)
                        .saves(games.start(files).step().saves()));
        player.hold("right")
                .step(20)
                .runUntil(99, Until.event("arrived"))
                .tap("space")
                .step(10);
        player.send("{\"cmd\": \"step\", \"frames\": 30}");
        double roll = player.step(19).actor("hero").number("ai", "roll");
        Replay replay = Replay.parse(
                "bug", ((String) player.page().evaluate("Moonbrew.games.at(-1).replay()")).getBytes(UTF_8));
        try (Served served = new Served(games, Fixtures.write(files, folder), replay)) {
            served.awaitTick(100);
            assertEquals(List.of(roll, 3.0), List.of(number(served, "roll"), number(served, "visits")));
            served.button("Scene at tick 21: main").waitFor();
            served.page
                    .getByLabel(Pattern.compile("Error at tick 81: .*<b>boom"))
                    .click();
            served.awaitTick(81);
            assertContains("<b>boom", served.page.innerText("[role=alert]"));
            assertEquals("{}", served.storage());
            if (System.getProperty("moonbrew.update") == null) return;
            served.page.locator("#marks .trace").focus();
            served.await("Trace at tick");
            Disk.write(
                    Fixtures.ROOT.resolve("docs/pictures/timeline.png"),
                    served.page.locator("#timeline").screenshot());
        }
    }

    @Test
    void aDamagedRecordingIsNamed(Games games) {
        Fixtures.write(Fixtures.walker(), folder);
        Disk.write(folder.resolve("bug.jsonl"), "{\"pocket_replay\": 2, \"protocol\": 2, \"seed\": 1}\n{\"init");
        Cli.Result result = new Cli(games).run("serve", folder, "--replay", folder.resolve("bug.jsonl"));
        assertNotEquals(0, result.status());
        assertContains("bug.jsonl:2:", result.err());
    }

    @Test
    void aGameThatStoppedOnAnErrorComesBackToThatTickOnceItIsMended(Games games) {
        Fixtures.write(Fixtures.kinds("function game.update() if engine.tick == 7 then error('boom') end end"), folder);
        try (Served served = new Served(games, folder)) {
            served.play(40);
            served.await("The game has stopped");
            served.edit("main.lua", "error('boom')", "");
            served.await("Played again to tick 7");
            served.play(10);
            assertTrue(served.game.frame() > 7);
            assertEquals(0, served.page.locator("[role=alert]").count());
        }
    }
}
