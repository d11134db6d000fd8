package dev.moonbrew.e2e.tools;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.moonbrew.e2e.page.Fixtures;
import dev.moonbrew.host.GameFolder;
import dev.moonbrew.host.Packed;
import dev.moonbrew.testkit.Games;
import dev.moonbrew.testkit.Moonbrew;
import dev.moonbrew.testkit.StartOptions;
import dev.moonbrew.testkit.suite.Suite;
import dev.moonbrew.testkit.suite.TestFile;
import java.nio.file.Path;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every example is clean, and has scenarios that pass, and replays that pass on both targets and with Lua interpreted. */
@ExtendWith(Moonbrew.class)
class GalleryGamesTest {

    private static Stream<Path> examples() {
        return Packed.list("static/games").stream().map(Fixtures.ROOT.resolve("static/games")::resolve);
    }

    @TestFactory
    Stream<DynamicTest> scenariosAndReplays(Games games) {
        return examples()
                .flatMap(path -> Stream.of("", "-interpreted", "-wasm").flatMap(way -> {
                    Path out = Path.of("target/gallery", path.getFileName() + way);
                    StartOptions options = StartOptions.defaults().interpret(way.equals("-interpreted"));
                    return new Suite(
                                    GameFolder.open(path),
                                    way.equals("-wasm") ? options.wasm(true) : options,
                                    out,
                                    false)
                            .asJUnitTests(games)
                            .filter(test ->
                                    way.isEmpty() || test.getDisplayName().contains(" replay "));
                }));
    }

    @ParameterizedTest
    @MethodSource("examples")
    void isCleanAndHasBothKindsOfTest(Path path, Games games) {
        assertEquals("", new Cli(games).run("check", path).expect(0).out());
        assertEquals(
                Set.of("scenario", "replay"),
                TestFile.find(GameFolder.open(path)).stream()
                        .filter(TestFile::runs)
                        .map(TestFile::kind)
                        .collect(Collectors.toSet()));
    }
}
