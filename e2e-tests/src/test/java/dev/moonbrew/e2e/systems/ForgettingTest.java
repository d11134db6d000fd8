package dev.moonbrew.e2e.systems;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.moonbrew.e2e.page.Fixtures;
import dev.moonbrew.host.Disk;
import dev.moonbrew.host.GameFolder;
import dev.moonbrew.testkit.GameDriver;
import dev.moonbrew.testkit.Games;
import dev.moonbrew.testkit.Moonbrew;
import dev.moonbrew.testkit.StartOptions;
import java.util.Arrays;
import java.util.Map;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Forgetting an asset gives the browser its object back, and the asset can be used again. */
@ExtendWith(Moonbrew.class)
class ForgettingTest {
    private static final String COUNT_FREES = """
            window.freed = 0;
            for (const [type, name] of [[WebGL2RenderingContext, "deleteTexture"], [WebGL2RenderingContext, "deleteBuffer"], [document.fonts.constructor, "delete"]]) {
              const original = type.prototype[name];
              type.prototype[name] = function (object) { freed++; return original.call(this, object); };
            }
            0""";

    private static final String HERO = """
            Hero = {}
            function Hero:OnStart()
              self.actor:GetComponent("SpriteRenderer").enabled = false
              self.box = scene.spawn { visible = false }
            end
            function Hero:OnUpdate()
              if self.shown == "image" then Image.DrawUI(image.get("square"), 70, 50) end
              if self.shown == "font" then Text.Draw("I", 60, 0, font.get("face"), 120, 255, 0, 0, 255) end
              self.box.visible = self.shown == "mesh"
              if self.box.visible then self.box.model = mesh.get("quad") end
            end
            function Hero:OnAgentCommand(name, args)
              if name == "show" then self.shown = args.cache else _G[args.cache].forget(args.file) end
            end""";

    @ParameterizedTest
    @CsvSource({"image, square", "font, face", "mesh, quad"})
    void anAssetThatIsOffScreenIsFreedAndComesBack(String cache, String file, Games games) {
        GameFolder files = Fixtures.game(HERO)
                .put("game.config", "{\"initial_scene\": \"main\", \"script\": \"main.lua\"}")
                .put("main.lua", "")
                .put("fonts/face.ttf", Disk.read(Fixtures.ROOT.resolve("static/games/moth-night/fonts/fredoka.ttf")));
        GameDriver game = games.start(files, StartOptions.defaults().live(true)).pause();
        game.page().evaluate(COUNT_FREES);
        int empty = picture(game, "");
        int shown = picture(game, cache);
        assertTrue(shown != empty, "it shows");
        assertEquals(empty, picture(game, ""));
        game.page().evaluate("freed = 0");
        picture(game, "");
        int withoutForgetting = (Integer) game.page().evaluate("[freed, freed = 0][0]");

        game.call("forget", Map.of("cache", cache, "file", file));
        picture(game, "");

        assertTrue((Integer) game.page().evaluate("freed") > withoutForgetting, "something was freed");
        assertEquals(shown, picture(game, cache));
    }

    /** A digest of the next tick's picture. */
    private static int picture(GameDriver game, String cache) {
        game.call("show", Map.of("cache", cache));
        return Arrays.hashCode(game.step(2).screenshot().getRGB(0, 0, 160, 120, null, 0, 160));
    }
}
