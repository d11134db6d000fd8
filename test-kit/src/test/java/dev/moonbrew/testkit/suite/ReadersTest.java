package dev.moonbrew.testkit.suite;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.base.ProjectError;
import dev.moonbrew.engine.json.JsonReader;
import dev.moonbrew.host.GameException;
import dev.moonbrew.host.Replay;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The readers of scenarios and replays, and the fuzzer's generator. */
class ReadersTest {
    private static final Controls BUTTONS = new Controls(true, false);
    private static final String TRACE = """
            {"scene": "a", "seed": 5, "ticks": 30, "saves": {"p": {"k": 1}}, "screenshots": [0, 9], "invariants": ["x"],
             "inputs": [{"tick": 2, "press": ["left"]}, {"tick": 12, "release": ["left"], "press": ["a"]}],
             "expect": [{"tick": 12, "entity": "cat", "path": "position.x", "op": "<", "value": -1},
               {"tick": 30, "trace": "t", "count_min": 1, "count_max": 1}]}""";
    private static final String TASK = """
            {"version": 1, "name": "n", "max_frames": 9, "controls": {"keys": ["up"]}, "success": [{"event": "e"}], "select": {"names": ["a"]},
             "reward": [{"event": "e", "weight": 2}], "script": [{"frames": 3, "keys": ["up"]}], "expect": "failure"}""";

    /** A replay as the first release writes it. It must go on opening. */
    private static final String REPLAY = """
            {"pocket_replay":1,"protocol":2,"engine":"0.1.0","project_digest":"fnv1a64:0","seed":7,"target":"js","saves":{"k":"v"}}
            {"initial":{"ok":true,"frame":0}}
            {"request":{"cmd":"step"},"response":{"ok":true,"frame":1}}
            """;

    private static TraceScenario trace(String text) {
        return TraceScenario.read("s", JsonReader.read("s.vscenario", text), BUTTONS, warning -> {});
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "tick": 12, "release" | "tick": 1, "release" | must not be before
            ["a"]                 | ["z"]                | unknown button
            ["a"]                 | ["a", "a"]           | repeats
            ["a"]                 | ["left"]             | at once
            "release": ["left"]   | "release": ["up"]    | not held
            "release": ["left"], "press": ["a"] | "press": ["left"] | already held
            "tick": 30            | "tick": 31           | from 0 to 30
            "count_min": 1        | "count_min": 2       | above count_max
            position.x            | position             | use ==, !=
            position.x            | state.list.1         | unknown path
            [0, 9]                | [9, 9]               | above the tick before
            "trace": "t"          | "trace": "t", "entity": "e" | unknown
            """)
    void aFaultyScenarioIsRefusedAtItsPlace(String good, String bad, String words) {
        ProjectError error = assertThrows(ProjectError.class, () -> trace(TRACE.replace(good, bad)));

        assertTrue(error.line > 0 && error.problem.contains(words), error.getMessage());
    }

    @Test
    void aButtonIsHeldFromTheUpdateOfItsPressUntilTheOneBeforeItsRelease() {
        List<String> steps = trace(TRACE).steps(BUTTONS).stream()
                .map(step -> step.get("frames") + " " + step.get("buttons"))
                .toList();

        assertEquals(List.of("1 []", "8 [\"left\"]", "2 null", "19 [\"a\"]"), steps);
    }

    @Test
    void theFirstReplayFormatOpensAndWritesBackTheSame() {
        Replay replay = Replay.parse("r", ("\ufeff" + REPLAY.replace("\n", "\r\n")).getBytes(UTF_8));

        assertEquals(REPLAY, replay.text());
        assertEquals(Map.of("k", "v"), replay.saves());
    }

    @Test
    void mangledFilesAreReadOrRefusedInOurOwnWords() {
        Map<String, Consumer<String>> readers = Map.of(
                TRACE, text -> trace(text).steps(BUTTONS),
                TASK, text -> new TaskScenario(JsonReader.read("t", text)),
                REPLAY, text -> Replay.parse("r", text.getBytes(UTF_8)).saves());
        List<String> values = List.of("null", "[]", "{}", "\"\"", "-1", "1e99", "true", "[[1]]", "0", "\"x\"", "");
        readers.forEach((text, reader) -> {
            var tokens = Pattern.compile("\"[^\"]*\"|-?\\d+|\\[[^\\[\\]]*]|\\{[^{}]*}")
                    .matcher(text);
            Random random = new Random(1);
            int refused = 0;
            for (int i = 0; i < 2000; i++) {
                if (!tokens.find(random.nextInt(text.length()))) continue;
                try {
                    reader.accept(text.substring(0, tokens.start())
                            + values.get(random.nextInt(values.size()))
                            + text.substring(tokens.end()));
                } catch (GameError | GameException expected) {
                    refused++;
                }
            }
            assertTrue(refused > 500);
        });
    }

    @Test
    void thePlayersGeneratorIsXoshiroSeededBySplitMix() {
        RandomPlayer player = new RandomPlayer(1);

        assertEquals(List.of(0xB3F2AF6D0FC710C5L, 0x853B559647364CEAL), List.of(player.next(), player.next()));
    }
}
