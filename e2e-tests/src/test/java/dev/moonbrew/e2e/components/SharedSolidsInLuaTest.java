package dev.moonbrew.e2e.components;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.moonbrew.e2e.page.Fixtures;
import dev.moonbrew.testkit.GameDriver;
import dev.moonbrew.testkit.Games;
import dev.moonbrew.testkit.NoPage;
import java.util.List;
import org.junit.jupiter.api.Test;

@NoPage
class SharedSolidsInLuaTest {
    @Test
    void aRigidbodyLandsOnAVmapAndIsToldOfAStandInThatIsSafeToUse(Games games) {
        GameDriver game = games.start(
                Fixtures.kinds("""
                function game.init()
                  map.load("yard")
                  local crate = scene.spawn { name = "crate", position = { 0.5, 1, 0 } }.actor
                  crate:AddComponent("Transform")
                  crate:AddComponent("Rigidbody", { bounciness = 0, has_trigger = false })
                  crate:AddComponent("Lander")
                end""").put("component_types/Lander.lua", """
                Lander = {}
                function Lander:OnCollisionEnter(contact)
                  local map = contact.other
                  local hit = Physics.Raycast(Vector2(1.5, 5), Vector2(0, -1), 9)
                  Actor.Destroy(map)
                  print(map:GetName(), map:IsValid(), map:GetComponent("Transform"), map.entity, hit.actor == map, hit.point.y)
                end""").put("assets/maps/yard.vmap", """
                {"size": [2, 1], "terrains": [{"key": "#", "name": "rock", "material": "rock", "tags": ["solid"]}],
                 "layers": [{"name": "ground", "rows": ["##"]}]}"""));

        assertEquals(List.of("yard\tfalse\tnil\tnil\ttrue\t0.0"), game.step(40).log());
    }
}
