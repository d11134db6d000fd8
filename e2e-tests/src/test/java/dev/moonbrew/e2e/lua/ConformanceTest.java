package dev.moonbrew.e2e.lua;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertIterableEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.moonbrew.testkit.Games;
import dev.moonbrew.testkit.LuaScript;
import dev.moonbrew.testkit.LuaScript.Tier;
import dev.moonbrew.testkit.Moonbrew;
import dev.moonbrew.testkit.NoPage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each {@code conformance/NAME.lua} prints {@code NAME.out}, which {@code lua5.4 NAME.lua > NAME.out} writes. */
@ExtendWith(Moonbrew.class)
class ConformanceTest {
    private static final Path FOLDER = Scripts.FOLDER.resolve("conformance");

    static List<String> topics() throws IOException {
        try (Stream<Path> files = Files.list(FOLDER)) {
            return files.map(file -> file.getFileName().toString())
                    .filter(name -> name.endsWith(".lua"))
                    .sorted()
                    .toList();
        }
    }

    @NoPage
    @ParameterizedTest
    @MethodSource("topics")
    void theKeptOutputIsThatOfLua54(String topic) throws IOException {
        assumeTrue(Scripts.referenceIsExpected(), "lua5.4 is not installed");
        assertIterableEquals(
                expected(topic),
                Scripts.reference(FOLDER.resolve(topic)).lines().toList());
    }

    @NoPage
    @ParameterizedTest
    @MethodSource("topics")
    void theInterpreterGivesIt(String topic, Games games) throws IOException {
        assertPrints(topic, Scripts.ours(games, new LuaScript(FOLDER.resolve(topic), Tier.INTERPRET)));
    }

    @NoPage
    @ParameterizedTest
    @MethodSource("topics")
    void theCompilerGivesIt(String topic, Games games) throws IOException {
        assertPrints(topic, Scripts.ours(games, new LuaScript(FOLDER.resolve(topic), Tier.EAGER)));
    }

    @Test
    void soDoesTheCompilerAtItsUsualPaceAndAsWebAssembly(Games games) throws IOException {
        for (String topic : List.of("statements.lua", "metatables.lua", "coroutines.lua", "errors.lua")) {
            assertPrints(
                    topic, Scripts.ours(games.browser(), new LuaScript(FOLDER.resolve(topic), Tier.COMPILE), "wasm"));
        }
    }

    /** These lean on the host's {@code Math}, number formats and stack, which a browser need not share with Node. */
    @ParameterizedTest
    @ValueSource(strings = {"math.lua", "numbers.lua", "errors.lua"})
    void soDoesABrowser(String topic, Games games) throws IOException {
        theInterpreterGivesIt(topic, games);
        theCompilerGivesIt(topic, games);
    }

    private static void assertPrints(String topic, Scripts.Result result) throws IOException {
        assertEquals("", result.err());
        assertIterableEquals(expected(topic), result.out().lines().toList(), topic);
    }

    private static List<String> expected(String topic) throws IOException {
        return Files.readString(FOLDER.resolve(topic.replace(".lua", ".out")), ISO_8859_1)
                .lines()
                .toList();
    }
}
