package dev.moonbrew.e2e.models;

import static dev.moonbrew.e2e.models.Squares.BLACK;
import static dev.moonbrew.e2e.models.Squares.BLUE;
import static dev.moonbrew.e2e.models.Squares.GREEN;
import static dev.moonbrew.e2e.models.Squares.RED;
import static dev.moonbrew.e2e.models.Squares.SECOND;
import static dev.moonbrew.e2e.models.Squares.UNLIT;
import static dev.moonbrew.e2e.models.Squares.WHITE;
import static dev.moonbrew.e2e.models.Squares.assertAt;
import static dev.moonbrew.e2e.models.Squares.assertSquareAt;
import static dev.moonbrew.e2e.models.Squares.game;
import static dev.moonbrew.e2e.models.Squares.json;
import static dev.moonbrew.e2e.models.Squares.kinds;
import static dev.moonbrew.e2e.models.Squares.one;
import static dev.moonbrew.e2e.models.Squares.paint;
import static dev.moonbrew.e2e.models.Squares.png;
import static dev.moonbrew.e2e.models.Squares.slider;
import static dev.moonbrew.e2e.models.Squares.square;
import static dev.moonbrew.e2e.page.Fixtures.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import dev.moonbrew.e2e.page.Fixtures;
import dev.moonbrew.host.DevServer;
import dev.moonbrew.host.Disk;
import dev.moonbrew.host.GameFolder;
import dev.moonbrew.host.MemoryGame;
import dev.moonbrew.host.PlayerPage;
import dev.moonbrew.host.Server;
import dev.moonbrew.testkit.GameDriver;
import dev.moonbrew.testkit.Games;
import dev.moonbrew.testkit.Moonbrew;
import dev.moonbrew.testkit.NoPage;
import dev.moonbrew.testkit.StartOptions;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

@ExtendWith(Moonbrew.class)
class ModelPicturesTest {
    private static final int OPAQUE = 0xff000000;
    private static final String MODEL = "local function model(self) return self.actor:GetComponent('Model') end ";

    private static BufferedImage shot(Games games, MemoryGame game) {
        GameDriver driver = games.start(game).step();
        assertEquals(List.of(), driver.warnings());
        return driver.screenshot();
    }

    private static String textured(int texture, String transform) {
        return UNLIT + ", 'pbrMetallicRoughness': {'baseColorTexture': {'index': " + texture
                + ", 'extensions': {'KHR_texture_transform': {" + transform + "}}}}";
    }

    private static void addTexture(Glb glb, byte[] png, String sampler) {
        int image = glb.add("images", "{'bufferView': %s, 'mimeType': 'image/png'}", glb.view(png, ""));
        glb.add(
                "textures",
                "{'source': %s, 'sampler': %s}",
                image,
                glb.add("samplers", "{'magFilter': 9728 %s}", sampler));
    }

    @Test
    void nodesArePlacedThroughTheirParentsAndMirroredOnesStayOutsideOut(Games games) {
        Glb glb = one(paint(1, 0, 0, 1));
        glb.add("nodes", "{'mesh': 0, 'translation': [2, 0, 0], 'scale': [0.5, 0.5, 0.5]}");
        glb.add("nodes", "{'children': [1], 'rotation': [0, 0, 0.70710678, 0.70710678], 'scale': [2, 2, 2]}");
        glb.add("nodes", "{'mesh': 0, 'matrix': [-1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, -5, 0, 0, 1]}");
        glb.add("nodes", "{'mesh': 0, 'translation': [5, 0, 0], 'rotation': [0, 1, 0, 0]}");
        glb.add(
                "nodes",
                "{'mesh': %s, 'translation': [5, -4, 0], 'rotation': [0, 1, 0, 0]}",
                square(glb, paint(1, 0, 0, 1) + ", 'doubleSided': true", ""));
        glb.add("scenes", "{'nodes': [2, 3, 4, 5]}");

        BufferedImage shot = shot(games, game(glb));

        assertSquareAt(shot, 0, 4);
        assertSquareAt(shot, -5, 0);
        assertSquareAt(shot, 5, -4);
        assertAt(BLACK, shot, 5, 0);
        assertAt(BLACK, shot, 0, 0);
    }

    @Test
    void texturesColoursAndAlphaModes(Games games) {
        Glb glb = new Glb();
        addTexture(glb, png(2, OPAQUE | RED, OPAQUE | GREEN, OPAQUE | BLUE, WHITE), ", 'wrapT': 33071");
        String linearHalf = ", 'COLOR_0': " + glb.shorts(3, 32768, 0, 0, 32768, 0, 0, 32768, 0, 0, 32768, 0, 0);
        List<Integer> meshes = List.of(
                square(glb, textured(0, ""), ""),
                square(glb, textured(0, "") + ", 'alphaMode': 'MASK'", ""),
                square(glb, textured(0, "'offset': [0.5, -0.5]"), ""),
                square(glb, UNLIT, linearHalf),
                square(glb, paint(0, 0.5, 0, 0.1), ""),
                square(glb, paint(1, 1, 1, 0.5) + ", 'alphaMode': 'BLEND'", ""),
                square(
                        glb,
                        "'pbrMetallicRoughness': {'baseColorFactor': [0, 0, 0, 1]}, 'emissiveFactor': [1, 0, 1], 'emissiveTexture': {'index': 0}",
                        ""));
        meshes.forEach(mesh -> glb.add("nodes", "{'mesh': %s, 'translation': [%s, 0, 0]}", mesh, mesh * 2 - 6));

        BufferedImage shot = shot(games, game(glb));

        assertAt(RED, shot, -6.5, 0.5);
        assertAt(GREEN, shot, -5.5, 0.5);
        assertAt(WHITE, shot, -5.5, -0.5);
        assertAt(BLUE, shot, -4.5, -0.5);
        assertAt(BLACK, shot, -3.5, -0.5);
        assertAt(GREEN, shot, -2.5, 0.5);
        assertAt(RED, shot, -1.5, 0.5);
        assertAt(0xbc0000, shot, 0, 0);
        assertAt(0x00bc00, shot, 2, 0);
        assertAt(0x808080, shot, 4, 0);
        assertAt(RED, shot, 5.5, 0.5);
        assertAt(BLACK, shot, 6.5, 0.5);
    }

    @Test
    void aGltfWithFilesBesideItAndInterleavedSparseVertices(Games games) {
        Glb glb = new Glb();
        int view = glb.view(Glb.floatBytes(7, -1, -1, 0, 7, 1, -1, 0, 7, 9, 9, 9, 7, -1, 1, 0), ", 'byteStride': 16");
        glb.add(
                "accessors",
                "{'bufferView': %s, 'byteOffset': 4, 'componentType': 5126, 'type': 'VEC3', 'count': 4, 'sparse': {'count': 1, 'indices': {'bufferView': %s, 'componentType': 5121}, 'values': {'bufferView': %s}}}",
                view,
                glb.view(new byte[] {2}, ""),
                glb.view(Glb.floatBytes(1, 1, 0), ""));
        glb.add("images", "{'uri': '../art/a%%20b+.png'}");
        glb.add("textures", "{'source': 0}");
        glb.add(
                "meshes",
                "{'primitives': [{'attributes': {'POSITION': 0}, 'mode': 6, 'material': %s}]}",
                glb.add("materials", "{" + textured(0, "") + "}"));
        glb.add("nodes", "{'mesh': 0}");
        MemoryGame game = game("'model': 'a.gltf'", "").put("art/a b+.png", png(1, OPAQUE | RED));

        assertSquareAt(
                shot(games, game.put("models/a.gltf", glb.text("a.bin")).put("models/a.bin", glb.buffer())), 0, 0);
        assertSquareAt(shot(games, game.put("models/a.gltf", glb.text(null))), 0, 0);
    }

    @Test
    void eachInterpolation(Games games) {
        Glb glb = new Glb();
        square(glb, paint(1, 0, 0, 1), "");
        for (int i = 0; i < 2; i++) glb.add("nodes", "{'mesh': 0}");
        glb.add("nodes", "{'children': [3]}");
        glb.add("nodes", "{'mesh': 0, 'translation': [6, 0, 0]}");
        glb.clip(
                "all",
                glb.channel(0, 0, "translation", "STEP", SECOND, -5, 4, 0, 5, 4, 0),
                glb.channel(
                        1,
                        1,
                        "translation",
                        "CUBICSPLINE",
                        SECOND,
                        0,
                        0,
                        0,
                        -5,
                        -4,
                        0,
                        0,
                        16,
                        0,
                        0,
                        0,
                        0,
                        1.4,
                        -4,
                        0,
                        0,
                        0,
                        0),
                glb.channel(2, 2, "rotation", "LINEAR", SECOND, 0, 0, 0, 1, 0, 0, -0.9961947, -0.0871557));

        BufferedImage shot = games.start(game("'model': 'a', 'clip': 'all'", "").put("models/a.glb", glb.bytes()))
                .step(15)
                .screenshot();

        assertSquareAt(shot, -5, 4);
        assertSquareAt(shot, -4, -1.75);
        // A quarter of 170 degrees. A straight line between the keys would give 36.
        assertAt(RED, shot, 6 * Math.cos(Math.toRadians(50)), 6 * Math.sin(Math.toRadians(50)));
        assertAt(BLACK, shot, 6 * Math.cos(Math.toRadians(30)), 6 * Math.sin(Math.toRadians(30)));
    }

    @Test
    void aSkinFollowsItsJointsByWeightAndNotItsOwnNode(Games games) {
        Glb glb = new Glb();
        String skin = ", 'JOINTS_0': %s, 'WEIGHTS_0': %s"
                .formatted(
                        glb.shorts(4, 1, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0),
                        glb.floats(4, 0, 0, 0, 0, 1, 0, 0, 0, 2, 2, 0, 0, 0.5, 0.5, 0, 0));
        glb.add("nodes", "{'mesh': %s, 'skin': 0, 'translation': [50, 0, 0]}", square(glb, paint(1, 0, 0, 1), skin));
        glb.add("nodes", "{'children': [2, 3], 'translation': [-3, 0, 0]}");
        glb.add("nodes", "{}");
        glb.add("nodes", "{'translation': [0, 1, 0]}");
        glb.add(
                "skins",
                "{'joints': [3, 2], 'inverseBindMatrices': %s}",
                glb.floats(
                        16, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, -1, 0, 1, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0,
                        0, 1));
        glb.clip("grow", glb.channel(0, 3, "translation", "LINEAR", SECOND, 0, 1, 0, 0, 13, 0));
        GameDriver game = games.start(game(glb)).step();
        assertSquareAt(game.screenshot(), -3, 0);

        BufferedImage shot = game.set("hero", "m", "clip", "grow").step(30).screenshot();

        assertAt(RED, shot, -3, 3.8);
        assertAt(BLACK, shot, -3, 4.2);
        assertAt(RED, shot, -3, -0.8);
        assertAt(BLACK, shot, -3, -1.2);
    }

    @Test
    void clipsLoopFadeHoldAndAreInterrupted(Games games) {
        GameDriver game = games.start(game(
                        "'model': 'a', 'clip': 'Right'",
                        MODEL + "function Hero:OnAgentCommand(clip, o) return model(self):Play(clip, o) end")
                .put("models/a.glb", slider().bytes()));
        assertSquareAt(game.step(90).screenshot(), 3, 0);
        assertFalse(game.call("Right").asBoolean());

        game.call("Up", Map.of("fade", 0.5));
        assertSquareAt(game.step(15).screenshot(), 2.25, 2);
        game.call("Right", Map.of("fade", 1, "loop", false));
        assertSquareAt(game.screenshot(), 2.25, 2);
        assertSquareAt(game.step(30).screenshot(), 1.5, 2);
        assertFalse(game.actor("hero").component("m").require("done").asBoolean());
        assertSquareAt(game.step(50).screenshot(), 6, 0);
        assertTrue(game.actor("hero").component("m").require("done").asBoolean());
        assertSquareAt(game.set("hero", "m", "speed", -2).step(10).screenshot(), 4, 0);
        assertSquareAt(
                game.set("hero", "m", "clip", "")
                        .set("hero", "t", "y", 2)
                        .step()
                        .screenshot(),
                0,
                -2);
    }

    @Test
    void aClipMayCarryAModelIntoView(Games games) {
        GameDriver game = games.start(game("'model': 'a', 'clip': 'Right'", "").put("models/a.glb", slider().bytes()));
        assertSquareAt(game.set("hero", "t", "x", -11).step(50).screenshot(), -6, 0);
    }

    @Test
    void kindsPlayClipsEachInItsOwnTime(Games games) {
        GameDriver game =
                games.start(kinds("""
                function game.init()
                  local e = scene.spawn { model = "a", position = { -6, -4, 0 } }
                  e:play("Right", { speed = 0.5, loop = false })
                  print(table.concat(e:clips(), " "), e:bounds())
                end
                function game.update() if scene.entities()[2].anim_done then print(engine.tick) Application.Quit() end end""", ", 'entities': [{'name': 'a', 'kind': 'static', 'model': 'a', 'anim': 'right'}]")
                        .put("assets/models/a.glb", slider().bytes()));

        BufferedImage shot = game.step(10).screenshot();

        assertSquareAt(shot, 3, 0);
        assertSquareAt(shot, -4.5, -4);
        assertEquals(
                List.of("Right Up\t-7.0\t-5.0\t0.0\t-5.0\t-3.0\t0.0", "40"),
                game.step(30).log());
    }

    @Test
    void aSystemShowsAModelByItsHandle(Games games) {
        GameDriver game = games.start(Fixtures.systems("""
                return {{ name = "show", run = function(db)
                  if Application.GetFrame() == 0 then Actor.Instantiate("Thing"):GetComponent("Model").model = mesh.get("models/a.glb") end
                  for _, model in db:query("Model") do model:Play(model:GetClips()[2]) end
                  mesh.forget("a")
                end }}""")
                .put("game.config", json("{'pixels_per_unit': 10}"))
                .put(
                        "rendering.config",
                        json(
                                "{'x_resolution': 160, 'y_resolution': 120, 'clear_color_r': 0, 'clear_color_g': 0, 'clear_color_b': 0}"))
                .put("actor_templates/Thing.template", json("{'components': {'m': {'type': 'Model'}}}"))
                .put("models/a.glb", slider().bytes()));

        assertSquareAt(game.step(3).screenshot(), 0, 4);
        assertEquals(List.of(), game.errors());
    }

    @Test
    void spritesAndBlendedMeshesSortByDepth(Games games) {
        BufferedImage shot = shot(
                games,
                kinds("""
                function game.init()
                  for _, at in ipairs { { -4, 0, 1 }, { 0, 0, -1 }, { 4, 0, -3 } } do
                    local sprite = scene.spawn { position = at }.actor:AddComponent("SpriteRenderer")
                    sprite.sprite, sprite.scale_x, sprite.scale_y = "red", 100, 100
                  end
                  for _, z in ipairs { 0, -2 } do scene.spawn { model = "glass", position = { 0, 0, z }, scale = { 7, 1, 1 } } end
                end""", "")
                        .put("images/red.png", png(1, OPAQUE | RED))
                        .put(
                                "models/glass.glb",
                                one(paint(0, 0, 1, 0.5) + ", 'alphaMode': 'BLEND'")
                                        .bytes()));

        assertAt(RED, shot, -4, 0);
        assertAt(0x800080, shot, 0, 0);
        assertAt(0x4000c0, shot, 4, 0);
    }

    @Test
    void aModelComesBackAfterALostContext(Games games) {
        Glb glb = one(textured(0, ""));
        addTexture(glb, png(1, OPAQUE | GREEN), "");
        glb.add("nodes", "{'children': [0], 'translation': [5, 0, 0]}");
        glb.clip("in", glb.channel(0, 1, "translation", "STEP", SECOND, 0, 0, 0, 0, 0, 0));
        GameDriver game = games.start(
                game("'model': 'a', 'clip': 'in'", "").put("models/a.glb", glb.bytes()),
                StartOptions.defaults().live(true));
        Locator canvas = game.page().locator("canvas");
        game.page().waitForCondition(() -> Fixtures.centre(canvas) == GREEN);

        game.page().evaluate("""
                async () => {
                  const { canvas } = Moonbrew.games[0], loser = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
                  const after = (event, act) => new Promise((done) => { canvas.addEventListener(event, () => setTimeout(done)); act(); });
                  await after("webglcontextlost", () => loser.loseContext());
                  await after("webglcontextrestored", () => loser.restoreContext());
                }""");

        game.page().waitForCondition(() -> Fixtures.centre(canvas) == GREEN);
    }

    @Test
    void aSavedModelIsSwappedInAndItsClipGoesOn(Games games, @TempDir Path folder) {
        Fixtures.write(game("'model': 'a', 'clip': 'Up'", "").put("models/a.glb", slider().bytes()), folder);
        Server server =
                DevServer.start(0, GameFolder.open(folder), new PlayerPage("t", false, false, false), line -> {});
        try {
            Page page = games.newPage(new Browser.NewContextOptions().setViewportSize(320, 240));
            page.navigate(server.url());
            GameDriver game = games.attach(page).set("hero", "t", "x", 3);
            Glb green = one(paint(0, 1, 0, 1));
            Disk.write(
                    folder.resolve("models/a.glb"),
                    green.clip("Up", green.channel(0, 0, "translation", "STEP", SECOND, 0, 2, 0, 0, 2, 0))
                            .bytes());
            page.waitForCondition(() -> game.screenshot().getRGB(110, 40) == (OPAQUE | GREEN));
        } finally {
            server.close();
        }
    }

    @NoPage
    @Test
    void whatIsWrongIsNamedAndTheGamePlaysOn(Games games) {
        GameDriver game = games.start(game("'model': 'a', 'clip': 'Left'", MODEL + """
                function Hero:OnStart()
                  print(pcall(mesh.get, "cut"))
                  print(pcall(model(self).Play, model(self), "Down"))
                  model(self):Play("Up", { fadde = 1 })
                  model(self).model = "slidr"
                end""")
                        .put("models/a.glb", slider().bytes())
                        .put("models/slider.glb", slider().bytes())
                        .put("models/cut.glb", Arrays.copyOf(slider().bytes(), 200)))
                .step(2);

        assertContains("models/cut.glb: the file is cut short", game.log().get(0));
        assertContains(
                "model 'a' has no clip 'Down'; it has Right, Up", game.log().get(1));
        assertContains("Model:Play has no option 'fadde'", game.warnings());
        assertContains("model 'slidr' is missing from models/", game.warnings());
        assertEquals(List.of(), game.errors());
    }
}
