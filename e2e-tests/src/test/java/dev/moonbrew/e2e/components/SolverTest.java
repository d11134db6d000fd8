package dev.moonbrew.e2e.components;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.moonbrew.e2e.page.Fixtures;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.testkit.GameDriver;
import dev.moonbrew.testkit.Games;
import dev.moonbrew.testkit.Moonbrew;
import dev.moonbrew.testkit.StartOptions;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Stored replays depend on every bit of a fall. A change to the solver or to the build must keep this digest. */
@ExtendWith(Moonbrew.class)
class SolverTest {
    private static final String TUMBLE = """
            Hero = {}
            local bodies = {}
            local function add(fields)
              local body = Actor.Instantiate("Empty"):AddComponent("Rigidbody")
              for key, value in pairs(fields) do body[key] = value end
              bodies[#bodies + 1] = body
            end
            function Hero:OnStart()
              add { body_type = "static", y = 0.5, width = 30 }
              for x = -5, 5, 10 do add { body_type = "static", x = x, y = -10, height = 20 } end
              add { body_type = "kinematic", y = -1, width = 3, height = 0.2, rotation = 20 }
              for i = 1, 60 do
                add { x = i % 7 - 3 + i / 300, y = -2 - i // 7 * 1.3, rotation = i * 17, density = 1 + i % 4,
                      collider_type = i % 3 == 0 and "circle" or "box", radius = 0.3 + i % 2 / 10, width = 0.4 + i % 5 / 10,
                      bounciness = i % 4 / 5, friction = i % 5 / 5, precise = i % 6 == 0, has_trigger = false }
              end
              for i = 1, 12 do add { x = 9, y = 0.45 - i * 1.05, bounciness = 0, precise = false, has_trigger = false } end
            end
            function Hero:OnAgentCommand()
              local digest = 0
              for _, body in ipairs(bodies) do
                local at, speed = body:GetPosition(), body:GetVelocity()
                for _, value in ipairs { at.x, at.y, speed.x, speed.y, body:GetRotation(), body:GetAngularVelocity() } do
                  digest = digest * 31 + string.unpack("i4", string.pack("f", value))
                end
              end
              return ("%016x"):format(digest)
            end
            """;

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aTumbleEndsWhereItAlwaysHas(boolean wasm, Games games) {
        GameDriver game = games.start(
                Fixtures.game(TUMBLE).put("actor_templates/Empty.template", "{}"),
                StartOptions.defaults().wasm(wasm));
        assertEquals(Json.of("d08b6da0e025de30"), game.step(400).call("digest"));
    }
}
