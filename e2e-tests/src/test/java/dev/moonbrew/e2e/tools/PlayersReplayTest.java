package dev.moonbrew.e2e.tools;

import static dev.moonbrew.e2e.page.Fixtures.assertContains;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import com.microsoft.playwright.Page;
import dev.moonbrew.e2e.page.Fixtures;
import dev.moonbrew.e2e.page.Host;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.host.MemoryGame;
import dev.moonbrew.host.Replay;
import dev.moonbrew.testkit.GameDriver;
import dev.moonbrew.testkit.Games;
import dev.moonbrew.testkit.Moonbrew;
import dev.moonbrew.testkit.StartOptions;
import dev.moonbrew.testkit.suite.ReplayCheck;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** {@code game.replay()} in a page that asked for nothing. */
@ExtendWith(Moonbrew.class)
class PlayersReplayTest {
    private static Replay replayIn(Page page) {
        return Replay.parse("r", ((String) page.evaluate("Moonbrew.games.at(-1).replay()")).getBytes(UTF_8));
    }

    @Test
    void aPlayWithItsSavesAndRandomSeedPassesOnBothTargets(Games games) {
        MemoryGame folder = Fixtures.game(Fixtures.WALKER + """
                function Hero:OnAwake() self.visits = (Save.Read("s").data or { n = 0 }).n + 1 Save.Write("s", 1, { n = self.visits }) end
                function Hero:OnLateUpdate() self.mouse = Input.GetMousePosition() end""");
        GameDriver game = games.start(
                folder,
                StartOptions.defaults().live(true).saves(games.start(folder).saves()));
        Page page = game.page();
        page.keyboard().press("Space");
        page.keyboard().down("ArrowRight");
        for (int x = 1; x <= 3; x++) {
            double far = x * 0.05;
            page.mouse().move(20 * x, 30);
            page.waitForCondition(() -> game.actor("hero").x() > far);
        }

        Replay replay = replayIn(page);

        assertFalse(replay.header().has("astray"));
        assertContains(
                "\"visits\":2",
                replay.exchanges().get(replay.exchanges().size() - 1).response());
        for (boolean wasm : List.of(false, true)) {
            GameDriver other = games.start(
                    folder, ReplayCheck.options(replay, StartOptions.defaults().wasm(wasm)));
            assertContains("{\"ok\":true", ReplayCheck.verify(replay, other, folder));
        }
    }

    @Test
    void aPlayThatEndedInAnErrorReplaysToThatError(Games games) {
        MemoryGame folder = Fixtures.kinds("function game.update() if engine.tick == 70 then error('boom') end end");
        GameDriver game = games.start(folder);
        game.send("{\"cmd\":\"step\",\"frames\":90}");

        Replay replay = replayIn(game.page());

        assertContains("boom", replay.text());
        assertContains("{\"ok\":true", ReplayCheck.verify(replay, games.start(folder), folder));
    }

    @Test
    void aPlayThatCannotBeRepeatedSaysSo(Games games) {
        MemoryGame folder = Fixtures.kinds("""
        local draws = 0
        function game.update() scene.spawn { name = "after " .. draws .. " draws, " .. engine.tick } end
        function game.draw() draws = draws + 1 end""");
        GameDriver game = games.start(folder).step(5);
        assertEquals(Json.of(true), replayIn(game.page()).header().get("astray"));
    }

    @Test
    void oddDevicesLargeEventsAndWhatOnlyAPageAllowsAllComeAgain(Games games) {
        MemoryGame folder = Fixtures.game("""
        Hero = { seen = "" }
        function Hero:OnStart() Event.Subscribe("gift", self, function(_, gift) self.seen = self.seen .. #gift .. " " end) end
        function Hero:OnUpdate()
          self.copied, self.lean = Application.SetClipboardText("code"), Input.GetGamepadAxis(1, "left_x")
          self.fingers = #Input.GetTouches()
        end""");
        try (Host host = new Host()) {
            Page page = games.newPage();
            page.addInitScript(Host.HAND_CRANKED);
            games.attach(host.open(page, folder, Host.SCRIPT_TAG)).resume();
            page.evaluate("""
        async () => {
          const [game] = Moonbrew.games, canvas = document.querySelector("canvas");
          frames60(3);
          navigator.getGamepads = () => [{ mapping: "standard", axes: [1.25], buttons: [] }];
          canvas.dispatchEvent(new PointerEvent("pointermove", { pointerType: "touch", pointerId: -7 }));
          game.publish("gift", "x".repeat(100000));
          game.publish("gift", "🍎".slice(0, 1));
          await game.send({ cmd: "observe" });
          frames60(3);
        }""");
            Replay replay = replayIn(page);

            assertFalse(replay.header().has("astray"));
            for (String part : List.of("\"100000 ", "\"copied\":true", "\"lean\":1", "\"fingers\":1"))
                assertContains(
                        part,
                        replay.exchanges().get(replay.exchanges().size() - 1).response());
            assertContains("{\"ok\":true", ReplayCheck.verify(replay, games.start(folder), folder));
        }
    }
}
