package dev.moonbrew.e2e.picture;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.microsoft.playwright.Page;
import dev.moonbrew.e2e.page.Fixtures;
import dev.moonbrew.e2e.page.Host;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.math.Affine;
import dev.moonbrew.engine.math.Rotations;
import dev.moonbrew.engine.trace.TraceText;
import dev.moonbrew.host.GameFolder;
import dev.moonbrew.testkit.GameDriver;
import dev.moonbrew.testkit.Games;
import dev.moonbrew.testkit.Moonbrew;
import dev.moonbrew.testkit.NoPage;
import dev.moonbrew.testkit.Pictures;
import dev.moonbrew.testkit.StartOptions;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whole games with kinds: their traces, how they fail, and the gallery's two under real keys. */
@ExtendWith(Moonbrew.class)
class KindGamesTest {
    private static final String TRACED = "{\"cmd\": \"reset\", \"trace\": true}";

    @ParameterizedTest
    @ValueSource(strings = {"js", "wasm"})
    void posesAreTracedWithTheSameBitsAsOnTheJvm(String target, Games games) {
        GameDriver game =
                games.start(Fixtures.kinds("""
                function game.init()
                  local parent
                  for i = 1, 200 do
                    parent = scene.spawn { position = { i / 7, -i / 3, 1 / i }, rotation = { i * 7.3, i * -11.7, i * 3.1 }, scale = { 1.1, -0.9, 1 / 3 },
                      hitbox = { { -0.1, -0.2, -0.3 }, { 0.4, 0.5, 0.6 } }, parent = i % 4 ~= 1 and parent or nil }
                  end
                end"""), StartOptions.defaults().wasm(target.equals("wasm")));
        String line = game.send(TRACED).require("trace").items().get(0).asString();

        float[] parent = null;
        for (int i = 1; i <= 200; i++) {
            float[] quaternion = Rotations.fromEuler(i * 7.3, i * -11.7, i * 3.1);
            float[] matrix = new float[Affine.SIZE];
            float[] position = {(float) (i / 7.0), (float) (-i / 3.0), (float) (1.0 / i)};
            Affine.compose(position, 0, quaternion, new float[] {1.1f, -0.9f, 1 / 3f}, 0, matrix, 0);
            if (i % 4 != 1) {
                Affine.prepend(parent, 0, matrix, 0);
            }
            parent = matrix;
            float[] box = new float[6];
            Affine.enclose(matrix, 0, new float[] {-0.1f, -0.2f, -0.3f, 0.4f, 0.5f, 0.6f}, 0, box, 0);
            Fixtures.assertContains(
                    "{\"max\":" + text(box[3], box[4], box[5]) + ",\"min\":" + text(box[0], box[1], box[2])
                            + "},\"id\":" + i + ",",
                    line);
            Fixtures.assertContains(
                    text(matrix[3], matrix[7], matrix[11]) + ",\"rotation_deg\":" + text(Rotations.toEuler(quaternion)),
                    line);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"js", "wasm"})
    void anUnturnedEntityIsTracedWithANegativeZeroPitch(String target, Games games) {
        GameDriver game = games.start(
                Fixtures.kinds("function game.init() scene.spawn {} end"),
                StartOptions.defaults().wasm(target.equals("wasm")));

        String line = game.send(TRACED).require("trace").items().get(0).asString();

        Fixtures.assertContains("\"rotation_deg\":[-0,0,0]", line);
    }

    @Test
    void hugeAnglesAreTracedAlikeOnBothTargets(Games games) {
        List<Json> traces = new ArrayList<>();
        for (boolean wasm : List.of(false, true)) {
            GameDriver game =
                    games.start(Fixtures.kinds("""
                    function game.init()
                      for _, angle in ipairs { 1e12, -1e20, 1e30 } do scene.spawn {}:set_rotation(angle, 0, 0) end
                    end"""), StartOptions.defaults().wasm(wasm));
            traces.add(game.send(TRACED).require("trace"));
        }

        Fixtures.assertContains("-47.4694", traces.get(0).toString());
        assertEquals(traces.get(0).toString(), traces.get(1).toString());
    }

    @NoPage
    @Test
    void eachUpdateIsTheOneThatItsKindHasAtThatMoment(Games games) {
        GameDriver game = games.start(Fixtures.kinds("""
                local base, seen = {}, {}
                local function step(name, change) return function() seen[#seen + 1] = name change() end end
                local g = step("g", function() kinds = 1 end)
                local f = step("f", function() base.update = g end)
                local e = step("e", function() base.update = f setmetatable(kinds.k, { __index = base }).update = nil end)
                local d = step("d", function() kinds = { other = {}, k = { update = e } } end)
                local c = step("c", function() kinds.k = { update = d } end)
                local b = step("b", function() kinds.k.update = c end)
                kinds.k = { update = step("a", function() if #seen == 2 then kinds.k.update = b end end) }
                function game.init() for _ = 1, 10 do scene.spawn { kind = "k" } end end
                function game.update() if #seen > 0 then error("saw " .. table.concat(seen) .. ".") end end"""));

        Fixtures.assertContains("saw aabcdefg.", game.send("{\"cmd\": \"step\", \"frames\": 2}"));
    }

    @NoPage
    @Test
    void luaValuesAreTracedAsTheyWereWhenRecorded(Games games) {
        GameDriver game = games.start(Fixtures.kinds("""
                function game.init()
                  local e = scene.spawn { name = "e", state = {} }
                  local deep = {}
                  deep.d = deep
                  e.state = { list = { 1, 2.0, 0.1 + 0.2 }, empty = {}, mixed = { "a", x = false, [2.5] = 1 }, me = e, f = print,
                    co = coroutine.create(print), big = math.maxinteger, nan = 0 / 0, tiny = 1e-7, text = "<é>" }
                  local fields = { event = "overridden", deep = deep, n = 1 }
                  trace("mine", fields)
                  fields.n = 2
                  scene.spawn { kind = "undefined", name = "u" }:despawn()
                end"""));

        String line =
                game.send(TRACED).require("trace").items().get(0).asString().replace('"', '\'');

        Fixtures.assertContains(
                "'state':{'big':9223372036854775807,'co':'thread','empty':{},'f':'function','list':[1,2,0.30000000000000004],'me':'entity e',"
                        + "'mixed':{'1':'a','2.5':1,'x':false},'nan':'NaN','text':'\\u003cé\\u003e','tiny':1e-7}",
                line);
        Fixtures.assertContains(
                "{'deep':" + "{'d':".repeat(15) + "'table'" + "}".repeat(15) + ",'event':'mine','n':1}", line);
        Fixtures.assertContains(
                "'name':'u'},{'event':'error','msg':'unknown kind \\'undefined\\''},{'event':'despawn'", line);
    }

    @NoPage
    @Test
    void anUncaughtErrorEndsTheRunWithItsPlace(Games games) {
        GameDriver game = games.start(Fixtures.kinds("""
                kinds.mob = { update = function(e)
                  if engine.tick == 3 then e.health = 1 end
                end }
                function game.init() scene.spawn { kind = "mob" } end"""));

        Json reply = game.send("{\"cmd\": \"step\", \"frames\": 10}");

        Fixtures.assertContains(
                "main.lua:2: an entity has no field 'health'",
                reply.require("error").asString());
        assertEquals(
                List.of(3L, true),
                List.of(
                        reply.require("frame").asLong(),
                        reply.require("requires_reset").asBoolean()));
        assertFalse(game.send("{\"cmd\": \"step\"}").require("ok").asBoolean());
    }

    @NoPage
    @Test
    void onlyAGameWithAScriptHasTheGlobalsOfKinds(Games games) {
        GameDriver game =
                games.start(Fixtures.game("Hero = {} Debug.Log(tostring(scene or kinds or hud or game or trace))"));
        assertEquals(List.of("nil"), game.log());
    }

    @Test
    void hexhopPlaysByKeyboard(Games games) {
        try (Host host = new Host()) {
            Page page = open(host, games, "hexhop", "coin");
            assertTrue(count(page, 0xffd84a) > 3000, "the title");

            hold(page, "Enter", 2);
            hold(page, "ArrowRight", 45);

            assertEquals(3, page.evaluate("heard"));
            assertTrue(count(page, 0xffd84a) < 1500, "no title");
            assertTrue(count(page, 0x7a4fd0) > 40, "the witch's robe");
            assertTrue(count(page, 0x4fc98a) > 1000, "the turf");
        }
    }

    @Test
    void lanternIslePlaysByKeyboard(Games games) {
        try (Host host = new Host()) {
            Page page = open(host, games, "lantern-isle", "lantern_lit");
            hold(page, "Space", 2);
            hold(page, "ArrowUp", 14);
            int unlit = count(page, 0xffe07a);
            assertTrue(count(page, 0xff7d96) > 100, "the hearts");

            hold(page, "a", 32);

            assertEquals(1, page.evaluate("heard"));
            assertTrue(count(page, 0xffe07a) > unlit + 100, "the lantern and its icon");
            assertTrue(count(page, 0x191540) < 640 * 360 / 3, "the island hides the sky");
        }
    }

    /** A game of the gallery in a page whose frames come only when asked for, which counts events of one type. */
    private static Page open(Host host, Games games, String name, String event) {
        Page page = Case.openStage(host, games, GameFolder.open(Case.ROOT.resolve("static/games/" + name)), 640, 360);
        page.evaluate("event => { window.heard = 0; Moonbrew.games[0].on(event, () => heard++); frames60(2); }", event);
        page.mouse().click(50, 50);
        return page;
    }

    /** Three ticks pass in each frame, to spare the software renderer. */
    private static void hold(Page page, String key, int ticks) {
        page.keyboard().down(key);
        page.evaluate(
                "ticks => { for (; ticks > 0; ticks -= 3) frame(clock += Math.min(3, ticks) * 1000 / 60); }", ticks);
        page.keyboard().up(key);
    }

    /** How many pixels of the page's canvas have exactly that colour. */
    private static int count(Page page, int rgb) {
        BufferedImage picture = Pictures.read("canvas", page.locator("canvas").screenshot());
        int[] pixels = picture.getRGB(0, 0, picture.getWidth(), picture.getHeight(), null, 0, picture.getWidth());
        return (int)
                Arrays.stream(pixels).filter(pixel -> (pixel & 0xffffff) == rgb).count();
    }

    private static String text(float... vector) {
        Json array = Json.array();
        for (float value : vector) {
            array.add(TraceText.ofFloat32(value));
        }
        return TraceText.write(array);
    }
}
