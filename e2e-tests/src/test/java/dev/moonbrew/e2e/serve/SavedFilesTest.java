package dev.moonbrew.e2e.serve;

import static dev.moonbrew.e2e.page.Fixtures.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import dev.moonbrew.e2e.page.Fixtures;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.host.DevServer;
import dev.moonbrew.host.Disk;
import dev.moonbrew.host.GameFolder;
import dev.moonbrew.host.PlayerPage;
import dev.moonbrew.host.Server;
import dev.moonbrew.testkit.Games;
import dev.moonbrew.testkit.Moonbrew;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the page under {@code serve} makes of a saved file, and of things going wrong. */
@ExtendWith(Moonbrew.class)
class SavedFilesTest {
    private static final String HERO = "component_types/Hero.lua";

    @TempDir
    Path folder;

    private Served serve(Games games, GameFolder game) {
        return new Served(games, Fixtures.write(game, folder));
    }

    @Test
    void notesChangeNothingAndARestartComesBackToTheSameTickWithItsSaves(Games games) {
        try (Served served = serve(games, Fixtures.game(Fixtures.WALKER + """
                function Hero:OnStart()
                  self.later = function() end
                  self.level = io.open("level.txt"):read("a")
                  self.visits = (Save.Read("s").data or { n = 0 }).n + 1
                  Save.Write("s", 1, { n = self.visits })
                end
                function Hero:OnLateUpdate() if Input.GetKeyDown("s") then Save.Write("s", 1, { n = 99 }) end end""").put("level.txt", "one"))) {
            served.hold("ArrowRight", 20);
            Json before = served.game.actor("hero").component("ai");
            int tick = served.game.frame();
            Disk.write(folder.resolve("TODO.txt"), "more moths");
            Disk.write(folder.resolve(HERO + ".bak"), "Hero = {");
            assertEquals(Json.of("unchanged"), served.game.reload().get("outcome"));

            served.edit(HERO, "self.steps / 100", "self.steps / 50");
            served.await("Played again to tick " + tick);
            assertEquals(before, served.game.actor("hero").component("ai"));
            assertEquals(
                    before.require("steps").asDouble() / 50,
                    served.game.actor("hero").x(),
                    1e-6);
            served.edit("level.txt", "one", "two");
            served.await("Restarted: level.txt");
            assertEquals(
                    Json.of("two"), served.game.actor("hero").component("ai").get("level"));
            served.hold("s", 10);
            assertContains(":99}", served.storage());
        }
    }

    @Test
    void aMapATilesetAndAShaderAreSwappedWithThePlayKept(Games games) {
        String shader = "vec4 effect(vec4 color, vec2 uv) { return vec4(0.0, 1.0, 0.0, 1.0); }";
        try (Served served = serve(
                games,
                Fixtures.game(Fixtures.WALKER + """
                function Hero:OnLateUpdate()
                  local hit = Physics.Raycast(Vector2(0.1, -1), Vector2(0, 1), 4)
                  self.floor = hit and hit.point.y or -1
                end""")
                        .put("shaders/paint.frag", shader)
                        .put("maps/t.tsx", """
                <tileset name='t' tilewidth='20' tileheight='20'><image source='../images/square.png'/>
                <tile id='0'><objectgroup><object x='0' y='10' width='20' height='10'/></objectgroup></tile></tileset>""")
                        .put("maps/cave.tmx", """
                <map orientation='orthogonal' width='1' height='2' tilewidth='20' tileheight='20'><tileset firstgid='1' source='t.tsx'/>
                <layer name='ground' width='1' height='2'><data encoding='csv'>1,0</data></layer></map>""")
                        .put("scenes/main.scene", """
                {"actors": [{"name": "map", "components": {"m": {"type": "Tilemap", "map_resource": "cave.tmx"}}},
                  {"name": "hero", "components": {"ai": {"type": "Hero"}, "t": {"type": "Transform"},
                   "s": {"type": "SpriteRenderer", "sprite": "square", "shader": "paint", "sorting_order": 9}}}]}"""))) {
            served.hold("Space", 10);
            assertEquals(0.1, served.game.actor("hero").number("ai", "floor"), 1e-4);
            assertContains("tile", served.game.tool("figures", Fixtures.json("{'width': 160, 'height': 120}")));
            served.edit("maps/cave.tmx", "1,0", "0,1");
            served.await("Reloaded maps/cave");
            assertEquals(0.3, served.game.step(2).actor("hero").number("ai", "floor"), 1e-4);
            served.edit("maps/t.tsx", "y='10' width='20' height='10'", "y='15' width='20' height='5'");
            served.page.waitForCondition(() -> served.game.step().actor("hero").number("ai", "floor") > 0.34);

            assertEquals(0x00ff00, served.colorAt(-0.02, -0.02));
            served.edit("shaders/paint.frag", "0.0, 1.0, 0.0", "1.0, 1.0, 0.0");
            served.await("Reloaded shaders/paint.frag");
            assertEquals(0xffff00, served.colorAt(-0.02, -0.02));
            assertEquals(1, served.game.actor("hero").number("ai", "jumps"));
            assertFalse(served.terminal.toString().contains("Restarted"), served.terminal::toString);
        }
    }

    @Test
    void aMapOfKindsIsSwappedAndABrokenOneIsNot(Games games) {
        String file = "assets/maps/yard.vmap";
        try (Served served = serve(games, Fixtures.kinds("""
                function game.init() map.load("yard") scene.spawn { name = "eye", state = {} } end
                function game.update() scene.find("eye").state.sees = tostring(map.get(1, 0)) end""").put(file, """
                {"size": [2, 1], "terrains": [{"key": "#", "name": "rock", "material": "rock"}, {"key": "~", "name": "sea", "material": "rock"}],
                 "layers": [{"name": "ground", "rows": ["##"]}]}"""))) {
            assertContains("rock", served.game.step().observe().get("entities"));
            served.edit(file, "##", "#~");
            served.await("Reloaded " + file);
            assertContains("sea", served.game.step().observe().get("entities"));
            served.edit(file, "\"layers\":", "\"layers\"");
            assertContains(file + ":2:", served.page.innerText("[role=alert]"));
            assertContains("sea", served.game.step().observe().get("entities"));
            assertEquals(3, served.game.frame());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"png", "jpg"})
    void aCutShortImageLeavesTheOldOneEvenAfterARewind(String format, Games games) throws IOException {
        BufferedImage green = new BufferedImage(64, 64, BufferedImage.TYPE_INT_RGB);
        for (int i = 0; i < 64 * 64; i++) green.setRGB(i % 64, i / 64, 0x00ff00);
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        ImageIO.write(green, format, file);
        try (Served served = serve(games, Fixtures.walker())) {
            served.play(10);
            Disk.write(folder.resolve("images/square.png"), Arrays.copyOf(file.toByteArray(), file.size() - 20));
            String shown = served.page.innerText("[role=alert]");
            assertContains("images/square.png cannot be used", shown);
            assertContains("cut short", shown);
            assertEquals(0xff0000, served.colorAt(0, -0.04));
            served.open().seek(3);
            assertEquals(0xff0000, served.colorAt(0, 0));
            assertFalse(served.terminal.toString().contains("Reloaded"));
        }
    }

    @Test
    void aSyntaxErrorAtPageLoadShowsItsLineOfLua(Games games) {
        Fixtures.write(Fixtures.game("Hero = {}\nlocal x = = 1"), folder);
        try (Server server =
                DevServer.start(0, GameFolder.open(folder), new PlayerPage("t", false, false, false), line -> {})) {
            Page page = games.newPage();
            page.navigate(server.url());
            assertContains(">    2 | local x = = 1", page.innerText("[role=alert]"));
        }
    }

    @Test
    void aHarmlessErrorTakesOneLineWhichOpensAndItsRepeatsAreCounted(Games games) {
        try (Served served = serve(
                games,
                Fixtures.game(
                        "Hero = { n = 0 }\nfunction Hero:OnUpdate() self.n = self.n + 1 error('at ' .. self.n) end"))) {
            served.play(40);
            Locator panel = served.page.locator("[role=alert]");
            assertTrue(panel.boundingBox().height < 30);
            Locator line = panel.getByRole(AriaRole.BUTTON).first();
            assertContains("×" + served.game.frame(), line.innerText());
            line.press("Enter");
            assertTrue(panel.boundingBox().height > 80);
            assertContains("at " + served.game.frame(), panel.innerText());
            served.page.waitForCondition(() -> !served.terminal.isEmpty());
            assertEquals(1, served.terminal.size());
        }
    }

    @Test
    void aMisspeltSpriteAndAStoppedServerGetANotice(Games games) {
        try (Served served =
                serve(games, Fixtures.game("Hero = {} function Hero:OnUpdate() Image.Draw('<i>sqare', 0, 0) end"))) {
            served.play(5);
            assertContains("<i>sqare", served.page.innerText("#warnings .warning"));
            served.edit(HERO, "<i>sqare", "square");
            served.await("Reloaded");
            assertEquals("", served.page.innerText("#warnings"));
            served.server.close();
            served.await("moonbrew serve has stopped");
        }
    }
}
