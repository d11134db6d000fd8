package dev.moonbrew.e2e.components;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.moonbrew.host.GameFolder;
import dev.moonbrew.host.MemoryGame;
import dev.moonbrew.testkit.GameDriver;
import dev.moonbrew.testkit.Games;
import dev.moonbrew.testkit.Moonbrew;
import dev.moonbrew.testkit.Pictures;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** What tile maps, particles and animations put on a screen of 100 by 100 pixels, which is one unit square. */
@ExtendWith(Moonbrew.class)
class BuiltInPicturesTest {
    private static final int BLACK = 0x000000;
    private static final int RED = 0xff0000;
    private static final int GREEN = 0x00ff00;
    private static final int BLUE = 0x0000ff;
    private static final int WHITE = 0xffffff;

    /** The image "four" has four tiles of 10 pixels: red and green over blue and white. */
    private static MemoryGame game(String components, String script) {
        BufferedImage four = new BufferedImage(20, 20, BufferedImage.TYPE_INT_RGB);
        for (int i = 0; i < 400; i++) {
            four.setRGB(i % 20, i / 20, new int[] {RED, GREEN, BLUE, WHITE}[i % 20 / 10 + i / 200 * 2]);
        }
        return GameFolder.inMemory()
                .put("game.config", json("{'initial_scene':'main'}"))
                .put(
                        "rendering.config",
                        json(
                                "{'x_resolution':100,'y_resolution':100,'clear_color_r':0,'clear_color_g':0,'clear_color_b':0}"))
                .put(
                        "scenes/main.scene",
                        json("{'actors':[{'name':'a','components':{'s':{'type':'Script'}," + components + "}}]}"))
                .put("component_types/Script.lua", "Script = {}\nfunction Script:OnUpdate()\n" + script + "\nend")
                .put("images/four.png", Pictures.png(four));
    }

    private static String json(String text) {
        return text.replace('\'', '"');
    }

    private static List<Integer> colors(GameDriver game, int... places) {
        BufferedImage picture = game.screenshot();
        List<Integer> colors = new ArrayList<>();
        for (int i = 0; i < places.length; i += 2) {
            colors.add(picture.getRGB(places[i], places[i + 1]) & WHITE);
        }
        return colors;
    }

    @Test
    void tilesCountAcrossThenDownAndLayersSortAmongImages(Games games) {
        GameDriver game = games.start(game(
                        "'m':{'type':'Tilemap','map_resource':'m.tilemap.json'},'t':{'type':'Transform','x':-0.5,'y':-0.5}",
                        """
                Image.DrawEx("four", -0.5, -0.5, 0, 3, 0.5, 0, 0, 0, 0, 0, 255, 0)
                if Application.GetFrame() == 1 then self.actor:GetComponent("Tilemap"):SetCell("ground", 2, 1, 1) end
                """)
                .put("maps/m.tilemap.json", json("""
                {'version':1,'width':3,'height':2,'cell_size':0.2,
                 'atlas':{'image':'four.png','columns':2,'rows':2,'tile_width_px':10,'tile_height_px':10},
                 'layers':{'ground':{'sorting_order':-1,'cells':[1,1,2,3,4,0]},'solid':{'sorting_order':0,'cells':[0,3,0,0,0,0]}}}""")));

        assertEquals(
                List.of(RED, BLUE, GREEN, BLUE, WHITE, BLACK, BLACK),
                colors(game.step(), 19, 19, 20, 19, 59, 19, 0, 20, 39, 39, 40, 39, 60, 15));
        assertEquals(
                List.of(BLACK, BLUE),
                colors(game, 10, 5, 30, 5),
                "an image covers a lower layer, and not one of its own order");
        assertEquals(List.of(RED), colors(game.step(), 40, 39));
        assertEquals(List.of(BLACK, RED), colors(game.set("a", "t", "x", -0.2).step(), 29, 15, 30, 15));
    }

    @Test
    void particlesAreWhiteSquaresThatFollowImagesOfTheirOrderAndMayGlow(Games games) {
        String emitter =
                "{'type':'ParticleSystem','emit_radius_max':0,'sorting_order':0,'frames_between_bursts':99,'start_color_r':0,'start_color_g':0,";
        GameDriver game = games.start(game(
                "'p':" + emitter + "'x':-0.2},'q':" + emitter + "'x':0.2,'blend':'add'}",
                "Image.DrawEx('four', 0, 0, 0, 10, 10, 0.25, 0.25, 255, 255, 255, 255, 0)"));

        assertEquals(
                List.of(RED, BLUE, BLUE, RED, RED | BLUE), colors(game.step(), 25, 50, 26, 46, 33, 53, 34, 50, 70, 50));
    }

    @Test
    void anAnimationShowsItsCells(Games games) {
        GameDriver game = games.start(game(
                        "'t':{'type':'Transform'},'sprite':{'type':'SpriteRenderer'},'a':{'type':'SpriteAnimation','animation_resource':'a.animation.json','clip':'c'}",
                        "")
                .put("animations/a.animation.json", json("""
                {'version':1,'image':'four.png','columns':2,'rows':2,'tile_width_px':10,'tile_height_px':10,
                 'clips':[{'name':'c','loop':true,'frames':[{'row':1,'column':2,'ticks':2},{'row':2,'column':1,'ticks':2}]}]}""")));

        assertEquals(List.of(GREEN, BLACK), colors(game, 45, 45, 44, 45));
        assertEquals(List.of(BLUE), colors(game.step(2), 54, 54));
    }
}
