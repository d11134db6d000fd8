package dev.moonbrew.e2e.tools;

import static dev.moonbrew.e2e.page.Fixtures.assertContains;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.microsoft.playwright.Page;
import dev.moonbrew.e2e.page.Fixtures;
import dev.moonbrew.e2e.page.Host;
import dev.moonbrew.host.Disk;
import dev.moonbrew.host.MemoryGame;
import dev.moonbrew.host.Packed;
import dev.moonbrew.testkit.GameDriver;
import dev.moonbrew.testkit.Games;
import dev.moonbrew.testkit.Moonbrew;
import dev.moonbrew.testkit.NoPage;
import dev.moonbrew.testkit.Pictures;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The manual's samples. A fence says {@code file=PATH} for a whole file, with {@code as-NAME/} in front where a page has several
 * games, or {@code in=update} for statements of a component's update.
 */
@ExtendWith(Moonbrew.class)
class SamplesTest {
    /** These need files of their own, and have tests of their own. */
    private static final List<String> TESTED_ELSEWHERE = List.of(
            "tutorial",
            "tiled",
            "ldtk",
            "maps",
            "aseprite",
            "models",
            "terrain",
            "shapes",
            "light",
            "shaders",
            "camera",
            "sound",
            "check",
            "mcp",
            "playwright",
            "test-kit");

    private static final Pattern BLOCK = Pattern.compile("(?sm)^```(\\w+) ?(\\S*)\n(.*?)```");

    private static String page(String name) {
        return new String(Disk.read(Fixtures.ROOT.resolve("docs/" + name + ".md")), UTF_8);
    }

    private static List<String> pages() throws IOException {
        try (Stream<Path> files = Files.list(Fixtures.ROOT.resolve("docs"))) {
            return files.map(file -> file.getFileName().toString())
                    .filter(name -> name.endsWith(".md"))
                    .map(name -> name.replace(".md", ""))
                    .sorted()
                    .toList();
        }
    }

    private static String block(String page, String language) {
        return BLOCK.matcher(page(page))
                .results()
                .filter(block -> block.group(1).equals(language))
                .findFirst()
                .orElseThrow()
                .group(3);
    }

    private static byte[] blank(int width, int height) {
        return Pictures.png(new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB));
    }

    /** What the samples take for granted. */
    private static MemoryGame setting(String page, String update) {
        MemoryGame game = page.startsWith("kinds")
                ? Fixtures.kinds("kinds.hero = {}")
                : Fixtures.game(
                        "Hero = {} function Hero:OnUpdate() local sprite = self.actor:GetComponent('SpriteRenderer')\n"
                                + update + "end");
        for (String image : List.of("guard", "star", "coin")) game.put("images/" + image + ".png", blank(16, 16));
        game.put("images/hero.png", blank(48, 16))
                .put("images/tiles.png", blank(64, 32))
                .put("fonts/title.ttf", Packed.read("static/templates/sprites/fonts/pixel.ttf"));
        return !page.startsWith("kinds")
                ? game
                : game.put("assets/art/coin.png", blank(64, 16))
                        .put("assets/materials/hero.vmat", "{}")
                        .put(
                                "assets/textures/rock.vtex",
                                "{\"size\": [4, 4], \"layers\": [{\"type\": \"solid\", \"color\": \"#808080\"}]}");
    }

    private static Map<String, MemoryGame> gamesOf(String page) {
        Map<String, MemoryGame> games = new TreeMap<>();
        BLOCK.matcher(page(page)).results().forEach(block -> {
            String[] place = block.group(2)
                    .replaceFirst("^file=(?!as-)", "file=/")
                    .replaceFirst("^file=", "")
                    .split("/", 2);
            if (place.length == 2)
                games.computeIfAbsent(place[0], name -> setting(page, "")).put(place[1], block.group(3));
            else if (place[0].equals("in=update")) games.put("update " + games.size(), setting(page, block.group(3)));
        });
        return games;
    }

    @NoPage
    @TestFactory
    Stream<DynamicTest> eachIsCleanAndPlays(Games games, @TempDir Path folder) throws IOException {
        return pages().stream()
                .filter(page -> !TESTED_ELSEWHERE.contains(page))
                .flatMap(page -> gamesOf(page).entrySet().stream()
                        .map(sample -> DynamicTest.dynamicTest(page + " " + sample.getKey(), () -> {
                            Path written = Fixtures.write(
                                    sample.getValue(),
                                    folder.resolve(page + sample.getKey().replace(' ', '-')));
                            assertEquals(
                                    "", new Cli(games).run("check", written).out());
                            try (GameDriver game = games.start(written)) {
                                assertEquals(
                                        List.of(),
                                        game.hold("right", "space").step(20).errors());
                                assertEquals(List.of(), game.warnings());
                            }
                        })));
    }

    @NoPage
    @Test
    void noLuaIsLeftOutAndEachLinkLeadsSomewhere() throws IOException {
        for (String page : pages()) {
            BLOCK.matcher(page(page))
                    .results()
                    .forEach(block -> assertFalse(
                            block.group(1).equals("lua") && block.group(2).isEmpty(), page + ": " + block.group(3)));
            Pattern.compile("]\\(([^)#: ]*)(?:#([^)]*))?\\)")
                    .matcher(page(page))
                    .results()
                    .forEach(link -> {
                        String target = link.group(1).isEmpty() ? page + ".md" : link.group(1);
                        assertTrue(Files.exists(Fixtures.ROOT.resolve("docs/" + target)), page + ": " + link.group());
                        if (link.group(2) == null || page.equals("api")) return;
                        assertTrue(
                                page(target.replace(".md", ""))
                                        .lines()
                                        .anyMatch(line -> line.startsWith("#")
                                                && line.replaceAll("^#+ |[^\\w -]", "")
                                                        .replace(' ', '-')
                                                        .equalsIgnoreCase(link.group(2))),
                                page + ": " + link.group());
                    });
        }
    }

    @NoPage
    @ParameterizedTest
    @ValueSource(strings = {"as-components", "as-kinds", "as-systems"})
    void theStarIsCaughtInEachStyle(String style, Games games) {
        assertEquals(
                List.of(), games.start(gamesOf("styles").get(style)).step(250).log());
        assertEquals(
                List.of("caught"),
                games.start(gamesOf("styles").get(style))
                        .hold("right")
                        .step(20)
                        .release()
                        .step(200)
                        .log());
    }

    @Test
    void theScriptsOfAPageWork(Games games) {
        try (Host host = new Host()) {
            Page page = host.open(
                    games.newPage(),
                    Shell.filesIn("docs/menus.md"),
                    "<div id=stage></div>" + block("embedding", "html"));
            games.attach(page);

            Object replay = page.evaluate(
                    "async () => {" + block("embedding", "js") + block("testing", "js") + "return text; }");

            assertContains("\"seed\":7", replay);
            assertEquals(2, page.locator("canvas").count());
        }
    }

    @Test
    void theJumpsPicture(Games games) {
        Guide.assertLooksLike(
                "jump.png",
                games.start(Fixtures.ROOT.resolve("static/templates/platformer"))
                        .hold("right")
                        .step(84)
                        .hold("right", "space")
                        .step(18),
                768,
                432);
    }
}
