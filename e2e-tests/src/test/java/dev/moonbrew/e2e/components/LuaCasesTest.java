package dev.moonbrew.e2e.components;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.moonbrew.e2e.lua.Scripts;
import dev.moonbrew.host.Disk;
import dev.moonbrew.host.GameFolder;
import dev.moonbrew.host.MemoryGame;
import dev.moonbrew.testkit.GameDriver;
import dev.moonbrew.testkit.Games;
import dev.moonbrew.testkit.NoPage;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.DynamicContainer;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * Runs the cases in {@code lua-js-bridge/src/test/lua/components}, each as a game of its own. {@code --- title} begins
 * a case, and its Lua runs inside the updates of an actor, with the helpers of {@code Case.lua}. After that,
 * {@code --: path} begins a file of the game, and {@code --: log} lists texts that its warnings and errors must hold.
 * No other error may be logged.
 */
@NoPage
class LuaCasesTest {
    private static final int MAX_TICKS = 2000;

    @TestFactory
    Stream<DynamicContainer> cases(Games games) {
        return Scripts.topics("components")
                .map(topic -> DynamicContainer.dynamicContainer(
                        topic,
                        Arrays.stream(read(topic + ".cases").split("(?m)^--- "))
                                .skip(1)
                                .map(text -> DynamicTest.dynamicTest(
                                        text.lines().findFirst().orElseThrow(), () -> run(games, text)))));
    }

    private static void run(Games games, String text) throws IOException {
        String[] sections = text.split("(?m)^--: ");
        MemoryGame files = GameFolder.inMemory()
                .put("game.config", "{\"initial_scene\": \"main\", \"save_namespace\": \"cases\"}")
                .put("scenes/main.scene", "{}")
                .put("actor_templates/Bare.template", "{\"name\": \"bare\"}")
                .put("images/tiles.png", blankImage())
                .put("component_types/Case.lua", read("Case.lua"))
                .put(
                        "actor_templates/Case.template",
                        "{\"name\": \"case\", \"components\": {\"case\": {\"type\": \"Case\"}}}")
                .put("case.lua", "-- " + sections[0]);
        List<String> expected = new ArrayList<>();
        for (int i = 1; i < sections.length; i++) {
            String[] parts = sections[i].split("\n", 2);
            if (parts[0].equals("log")) {
                expected.addAll(parts[1].strip().lines().toList());
            } else {
                files.put(parts[0], parts[1]);
            }
        }
        try (GameDriver game = games.start(files)) {
            while (game.log().stream().noneMatch(line -> line.startsWith("case ")) && game.frame() < MAX_TICKS) {
                game.send("{\"cmd\": \"run_until\", \"max_frames\": 500, \"until\": [{\"event\": \"case ended\"}]}");
            }
            assertEquals(
                    List.of("case passed"),
                    game.log().stream().filter(line -> line.startsWith("case ")).toList(),
                    game::state);
            String logged = game.warnings() + " " + game.errors();
            expected.forEach(wanted -> assertTrue(logged.contains(wanted), "no '" + wanted + "' in " + logged));
            assertEquals(
                    List.of(),
                    game.errors().stream()
                            .filter(error -> expected.stream().noneMatch(error::contains))
                            .toList());
        }
    }

    private static byte[] blankImage() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ImageIO.write(new BufferedImage(4, 2, BufferedImage.TYPE_INT_ARGB), "png", bytes);
        return bytes.toByteArray();
    }

    private static String read(String name) {
        return new String(Disk.read(Scripts.FOLDER.resolve("components").resolve(name)), StandardCharsets.UTF_8);
    }
}
