package dev.moonbrew.e2e.models;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.moonbrew.e2e.page.Fixtures;
import dev.moonbrew.host.MemoryGame;
import dev.moonbrew.testkit.Pictures;
import java.awt.image.BufferedImage;

/** Models of unlit squares, and a black game of 160x120 pixels in which a unit is ten of them. */
final class Squares {
    static final int BLACK = 0;
    static final int RED = 0xff0000;
    static final int GREEN = 0x00ff00;
    static final int BLUE = 0x0000ff;
    static final int WHITE = 0xffffff;
    static final String UNLIT = "'extensions': {'KHR_materials_unlit': {}}";
    static final double[] SECOND = {0, 1};

    private Squares() {}

    static String paint(double red, double green, double blue, double alpha) {
        return UNLIT
                + ", 'pbrMetallicRoughness': {'baseColorFactor': [%s, %s, %s, %s]}".formatted(red, green, blue, alpha);
    }

    /** Adds the mesh of a square two units wide about the origin, which shows a whole texture upright. */
    static int square(Glb glb, String material, String attributes) {
        return glb.add(
                "meshes",
                "{'primitives': [{'attributes': {'POSITION': %s, 'TEXCOORD_0': %s %s}, 'indices': %s, 'material': %s}]}",
                glb.floats(3, -1, -1, 0, 1, -1, 0, 1, 1, 0, -1, 1, 0),
                glb.floats(2, 0, 1, 1, 1, 1, 0, 0, 0),
                attributes,
                glb.shorts(1, 0, 1, 2, 0, 2, 3),
                glb.add("materials", "{" + material + "}"));
    }

    static Glb one(String material) {
        Glb glb = new Glb();
        glb.add("nodes", "{'mesh': %s}", square(glb, material, ""));
        return glb;
    }

    /** A red square, which in a second goes 6 units right in the clip Right, and stands 4 units up in the clip Up. */
    static Glb slider() {
        Glb glb = one(paint(1, 0, 0, 1));
        return glb.clip("Right", glb.channel(0, 0, "translation", "LINEAR", SECOND, 0, 0, 0, 6, 0, 0))
                .clip("Up", glb.channel(0, 0, "translation", "STEP", SECOND, 0, 4, 0, 0, 4, 0));
    }

    /** Its actor "hero" has the script {@code ai} and the Model {@code m}, with those fields. */
    static MemoryGame game(String fields, String script) {
        return Fixtures.game("Hero = {} " + script)
                .put("game.config", json("{'initial_scene': 'main', 'pixels_per_unit': 10}"))
                .put(
                        "rendering.config",
                        json(
                                "{'x_resolution': 160, 'y_resolution': 120, 'clear_color_r': 0, 'clear_color_g': 0, 'clear_color_b': 0}"))
                .put(
                        "scenes/main.scene",
                        json(
                                "{'actors': [{'name': 'hero', 'components': {'ai': {'type': 'Hero'}, 't': {'type': 'Transform'}, 'm': {'type': 'Model', "
                                        + fields + "}}}]}"));
    }

    static MemoryGame game(Glb model) {
        return game("'model': 'a'", "").put("models/a.glb", model.bytes());
    }

    /** A game of kinds with the same view, at 20 ticks a second. */
    static MemoryGame kinds(String script, String scene) {
        return Fixtures.kinds(script)
                .put("veduta.json", json("{'name': 'test', 'script': 'main.lua', 'resolution': [160, 120]}"))
                .put(
                        "assets/scenes/main.vscene",
                        json(
                                "{'background': '#000000', 'camera': {'type': 'orthographic', 'size': 12, 'position': [0, 0, 20], 'look_at': [0, 0, 0]}"
                                        + scene + "}"));
    }

    static String json(String quoted) {
        return quoted.replace('\'', '"');
    }

    /** Checks the colour that many units right of and above the middle. */
    static void assertAt(int expected, BufferedImage shot, double x, double y) {
        int seen = shot.getRGB((int) (80 + x * 10), (int) (60 - y * 10)) & WHITE;
        for (int shift = 0; shift < 24; shift += 8) {
            assertTrue(
                    Math.abs((seen >> shift & 255) - (expected >> shift & 255)) <= 3,
                    "%06x, not %06x, at %s, %s".formatted(seen, expected, x, y));
        }
    }

    /** Checks that a red square's middle is there, to a fifth of a unit. */
    static void assertSquareAt(BufferedImage shot, double x, double y) {
        for (int side = -1; side <= 1; side += 2) {
            assertAt(RED, shot, x + side * 0.8, y + side * 0.8);
            assertAt(BLACK, shot, x + side * 1.2, y);
            assertAt(BLACK, shot, x, y + side * 1.2);
        }
    }

    static byte[] png(int width, int... argb) {
        BufferedImage image = new BufferedImage(width, argb.length / width, BufferedImage.TYPE_INT_ARGB);
        image.setRGB(0, 0, width, image.getHeight(), argb, 0, width);
        return Pictures.png(image);
    }
}
