package dev.moonbrew.engine.format;

import static dev.moonbrew.engine.Bench.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.moonbrew.engine.Bench;
import dev.moonbrew.engine.Settings;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SettingsTest {
    @Test
    void withoutAManifestEverythingIsDefaultAndRenderingIsSkipped() {
        Bench bench = new Bench().file("rendering.config", "{'x_resolution':100}");
        bench.files.remove("game.config");
        Settings settings = bench.start().game.settings;

        assertEquals(
                List.of(640, 360, 255, 255, 255, 60, 0),
                List.of(
                        settings.width,
                        settings.height,
                        settings.clearRed,
                        settings.clearGreen,
                        settings.clearBlue,
                        settings.tickRate,
                        settings.maxFps));
        assertEquals(List.of("", "", ""), List.of(settings.title, settings.initialScene, settings.saveNamespace));
        assertTrue(settings.frameInterpolation && !settings.showFps && !settings.splashScreen && !settings.yUp);
        assertEquals(0, bench.game.world.count());
        assertTrue(bench.logText().contains("no game.config"));
    }

    @Test
    void readsEveryKey() {
        Bench bench = new Bench()
                .file(
                        "game.config",
                        "{'game_title':'T','save_namespace':'a-b_1','frame_interpolation':false,'max_fps':30,'vsync':true,'show_fps':true,'splash_screen':true,'splash_seconds':0.5,'version':'1','update':{'github':'a/b'},'package_icon':'i.png','package_exclude':['x'],'tick_rate':20,'y_axis':'up'}")
                .file(
                        "rendering.config",
                        "{'x_resolution':8,'y_resolution':9,'clear_color_r':1,'clear_color_g':2,'clear_color_b':3,'zoom_factor':50}")
                .start();
        Settings settings = bench.game.settings;

        assertEquals(
                List.of(8, 9, 1, 2, 3, 20, 30),
                List.of(
                        settings.width,
                        settings.height,
                        settings.clearRed,
                        settings.clearGreen,
                        settings.clearBlue,
                        settings.tickRate,
                        settings.maxFps));
        assertEquals(
                List.of("T", "a-b_1", 8.0, 0.5),
                List.of(settings.title, settings.saveNamespace, settings.zoom, settings.splashSeconds));
        assertTrue(!settings.frameInterpolation && settings.showFps && settings.splashScreen && settings.yUp);
        assertEquals(0.05f, bench.game.deltaTime());
        assertEquals(List.of(), bench.log);
    }

    @Test
    void anUnknownKeyIsAWarningWithItsPlace() {
        assertTrue(new Bench()
                .file("game.config", "{\n 'colour': 1}")
                .start()
                .logText()
                .contains("warning config: game.config:2:12: unknown key \"colour\""));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            game.config | {'game_title':1} | 1:15: game_title must be a string
            game.config | {'save_namespace':'_a'} | save_namespace must be 1 to 64
            game.config | {'max_fps':1001} | from 0 to 1000
            game.config | {'splash_seconds':11} | from 0.5 to 10
            game.config | {'vsync':1} | true or false
            game.config | {'y_axis':'left'} | use down, up
            game.config | {'initial_scene':'nope'} | 1:18: scene 'nope' is missing
            game.config | [] | must be an object
            rendering.config | {'x_resolution':0} | x_resolution must be from 1
            rendering.config | {'y_resolution':1.5} | must be an integer
            rendering.config | {'clear_color_g':256} | from 0 to 255
            rendering.config | {'zoom_factor':0} | above 0
            """)
    void aBadValueStopsStartup(String file, String content, String message) {
        assertRefused(message, () -> new Bench().file(file, content).start());
    }
}
