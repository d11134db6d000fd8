package dev.moonbrew.e2e.components;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.moonbrew.e2e.page.Fixtures;
import dev.moonbrew.host.Disk;
import dev.moonbrew.testkit.GameDriver;
import dev.moonbrew.testkit.Games;
import dev.moonbrew.testkit.NoPage;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The camera and sounds that go after an entity, when that jumps, ends or changes scene. */
@NoPage
class FollowersTest {
    private static final String HERO = """
Hero = {}
function Hero:OnStart()
  self.actor:Run(function(hero)
    local at = hero:GetComponent("Transform")
    %s
  end)
end""";

    @Test
    void theCameraDoesNotOvershootOneWhoIsPutElsewhere(Games games) {
        GameDriver game = games.start(Fixtures.game(HERO.formatted("""
Camera.Follow(hero, { look_ahead = 0.5 })
Time.Wait(0.1)
at.x = 20
local most = 0
for _ = 1, 90 do Time.Wait() most = math.max(most, Camera.GetPositionX()) end
print(("%.1f"):format(most))""")));
        assertEquals(List.of("20.0"), game.step(100).log());
    }

    @Test
    void theCameraJumpsToOneWhoIsCarriedIntoAScene(Games games) {
        GameDriver game = games.start(Fixtures.game(HERO.formatted("""
Camera.Follow(hero, { smoothing = 1 })
Scene.DontDestroy(hero)
Scene.Load("next")
Time.Wait()
at.x = 20
Time.Wait()
print(Camera.GetPositionX())""")).put("scenes/next.scene", "{}"));
        assertEquals(List.of("20.0"), game.step(5).log());
    }

    @Test
    void aKindsEntityIsFollowedAndItsLoopEndsWithIt(Games games) {
        GameDriver game = games.start(Fixtures.kinds("""
function game.init()
  bee = scene.spawn { position = { 3, 0, 0 } }
  Camera.Follow(bee)
  Audio.Play("hum", { at = bee, loop = true })
  Audio.Play("hum", { at = bee })
end
function game.update()
  print(Camera.GetPositionX(), Audio.IsPlaying(0), Audio.IsPlaying(1))
  if engine.tick == 2 then Actor.Destroy(bee.actor) end
end""").put("audio/hum.wav", hum()));
        assertEquals(
                List.of("0.0\ttrue\ttrue", "3.0\ttrue\ttrue", "3.0\tfalse\ttrue"),
                game.step(3).log());
    }

    @Test
    void anActorThatHasGoneIsNoFault(Games games) {
        GameDriver game = games.start(Fixtures.game(HERO.formatted("""
local gone = Actor.Instantiate("Bare")
Actor.Destroy(gone)
Time.Wait(0.05)
Camera.Follow(gone)
print(Audio.Play("hum", { at = gone }))"""))
                .put("actor_templates/Bare.template", "{}")
                .put("audio/hum.wav", hum()));
        assertEquals(List.of("0"), game.step(6).log());
    }

    private static byte[] hum() {
        return Disk.read(Fixtures.ROOT.resolve("static/games/moth-night/audio/darkness.wav"));
    }
}
