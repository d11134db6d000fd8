package dev.moonbrew.e2e.picture;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.microsoft.playwright.Page;
import dev.moonbrew.e2e.page.Fixtures;
import dev.moonbrew.host.MemoryGame;
import dev.moonbrew.testkit.GameDriver;
import dev.moonbrew.testkit.Games;
import dev.moonbrew.testkit.Moonbrew;
import dev.moonbrew.testkit.StartOptions;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** Light, shaders and shapes through what can happen to a page. */
@ExtendWith(Moonbrew.class)
class EffectsInPagesTest {
    private static String painting(String colour) {
        return "vec4 effect(vec4 color, vec2 uv) { return vec4(" + colour + ", 1.0); }";
    }

    private static MemoryGame game() {
        return Fixtures.game("""
    Hero = { ticks = 0 }
    function Hero:OnStart()
      self.actor:GetComponent("SpriteRenderer").shader = "paint"
      self.actor:AddComponent("Light", { radius = 99, color = "#ff00ff", shadows = true })
      Screen.SetAmbient "#000000"
      Screen.SetEffects { "turn" }
    end
    function Hero:OnUpdate()
      self.ticks = self.ticks + 1
      Shape.Circle(0, 0, 0.05, { color = "#00000080", order = 1 })
    end""")
                .put("shaders/paint.frag", painting("1.0, 1.0, 0.0"))
                .put("shaders/turn.frag", painting("color.brg"));
    }

    @Test
    void allComeBackAfterALostContext(Games games) {
        GameDriver game = games.start(game(), StartOptions.defaults().live(true));
        Page page = game.page();
        page.waitForCondition(() -> Fixtures.centre(page.locator("canvas")) == 0x007f00);

        page.evaluate("""
    () => new Promise((done) => {
      const { canvas } = Moonbrew.games[0], loser = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
      canvas.addEventListener("webglcontextlost", () => setTimeout(() => loser.restoreContext()));
      canvas.addEventListener("webglcontextrestored", () => requestAnimationFrame(done));
      loser.loseContext();
    })""");

        assertEquals(0x007f00, Fixtures.centre(page.locator("canvas")));
        assertEquals(List.of(), game.errors());
    }
}
