package dev.moonbrew.host;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.moonbrew.engine.json.JsonReader;
import org.junit.jupiter.api.Test;

class RecordingTest {
    @Test
    void anAgentsReplayBecomesTheStepsAndEditsThatLeadToItsEnd() {
        String replay = """
                {'pocket_replay': 1, 'protocol': 2, 'seed': 3, 'saves': {'k': 'v'}}
                {'initial': {}}
                {'request': {'cmd': 'step', 'frames': 50}, 'response': {'ok': true, 'frame': 50}}
                {'request': {'cmd': 'reset', 'scene': 'cave'}, 'response': {'ok': true, 'frame': 0}}
                {'request': {'cmd': 'run_until', 'max_frames': 99, 'keys': ['a']}, 'response': {'ok': true, 'frame': 7}}
                {'request': {'cmd': 'checkpoint'}, 'response': {'ok': true, 'frame': 7, 'checkpoint': 'cp-1'}}
                {'request': {'cmd': 'step', 'frames': 9}, 'response': {'ok': true, 'frame': 16}}
                {'request': {'cmd': 'restore', 'checkpoint': 'cp-1'}, 'response': {'ok': true, 'frame': 7}}
                {'request': {'cmd': 'set_property', 'value': 1}, 'response': {'ok': false, 'frame': 7}}
                {'request': {'cmd': 'set_value', 'value': 2}, 'response': {'ok': true, 'frame': 7}}
                {'request': {'cmd': 'step', 'frames': 9}, 'response': {'ok': false, 'frame': 9}}""";
        String expected = """
                {'start': {'cmd': 'reset', 'seed': 3, 'storage': {'k': 'v'}, 'scene': 'cave'},
                 'requests': [{'cmd': 'step', 'frames': 7, 'keys': ['a']}, {'cmd': 'set_value', 'value': 2}, {'cmd': 'step', 'frames': 2}]}""";

        assertEquals(
                JsonReader.read("", expected.replace('\'', '"')),
                Recording.of(Replay.parse("r", replay.replace('\'', '"').getBytes(UTF_8))));
    }
}
