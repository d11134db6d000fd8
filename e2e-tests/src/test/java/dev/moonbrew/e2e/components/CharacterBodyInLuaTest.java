package dev.moonbrew.e2e.components;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.moonbrew.e2e.page.Fixtures;
import dev.moonbrew.testkit.GameDriver;
import dev.moonbrew.testkit.Games;
import dev.moonbrew.testkit.NoPage;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A CharacterBody in each of the three styles. */
@NoPage
class CharacterBodyInLuaTest {
    private static final String FLOOR = "{ body_type = 'static', y = 2.5, width = 40, has_trigger = false }";

    @Test
    void aComponentJumpsAndIsToldOfItsLanding(Games games) {
        GameDriver game = games.start(
                Fixtures.game("""
    Hero = {}
    function Hero:OnStart()
      Actor.Instantiate("Floor"):AddComponent("Rigidbody", %s)
      self.body = self.actor:AddComponent("CharacterBody", { gravity = 30 })
    end
    function Hero:OnUpdate()
      if self.body.on_floor and Input.GetKeyDown("space") then self.body.vy = -6 end
    end
    function Hero:OnCollisionEnter(contact) print(contact.other:GetName(), self.body.floor_normal.y, self.body.floor_actor == contact.other) end""".formatted(FLOOR)).put("actor_templates/Floor.template", "{\"name\": \"floor\"}"));

        assertEquals(
                List.of("floor\t-1.0\ttrue", "floor\t-1.0\ttrue"),
                game.step(40).tap("space").step(40).log());
    }

    @Test
    void aKindRidesASolidEntityWithYUp(Games games) {
        GameDriver game = games.start(Fixtures.kinds("""
    kinds.lift = { update = function(e) if engine.tick > 20 then e:move(0.125, 0.125, 0) end end }
    function game.init()
      scene.spawn { kind = "lift", tags = { "solid" }, hitbox = { { -1, -1, -1 }, { 1, 0, 1 } } }
      hero = scene.spawn { position = { 0, 1, 0 } }
      body = hero.actor:AddComponent("CharacterBody", { gravity = 30, shape = "capsule", width = 0.5 })
    end
    function game.update() if engine.tick == 37 then print(("%.2f %.2f"):format(hero.x, hero.y), body.floor_actor.entity.kind) end end"""));

        assertEquals(List.of("2.00 2.50\tlift"), game.step(37).log());
    }

    @Test
    void aSystemSteersThemAll(Games games) {
        GameDriver game =
                games.start(Fixtures.systems("""
    Actor.Instantiate("Bare"):AddComponent("Rigidbody", %s)
    Actor.Instantiate("Bare"):AddComponent("CharacterBody", { gravity = 30 })
    return { { name = "walk", run = function(db)
      for _, body, at in db:query("CharacterBody", "Transform") do
        body.vx = body.on_floor and at.x < 1 and 3 or 0
        if Application.GetFrame() == 59 then print(("%%.1f %%.2f"):format(at.x - 0.02, at.y)) end
      end
    end } }""".formatted(FLOOR)).put("actor_templates/Bare.template", "{}"));

        assertEquals(List.of("1.0 1.50"), game.step(60).log());
    }
}
