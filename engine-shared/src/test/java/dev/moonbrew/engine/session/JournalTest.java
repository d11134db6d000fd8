package dev.moonbrew.engine.session;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.moonbrew.engine.files.FileLookup;
import dev.moonbrew.engine.files.GameFiles;
import dev.moonbrew.engine.input.Actions;
import dev.moonbrew.engine.input.InputRecord;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.log.Log;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class JournalTest {
    private final InputRecord input = new InputRecord();
    private final Actions actions = Actions.read(new FileLookup(new GameFiles(), new Log()), new Log());
    private final Journal journal = new Journal(actions);

    @Test
    void itsRequestsGiveEachTickItsInputAgain() {
        Random random = new Random(1);
        List<Json> played = new ArrayList<>();
        for (int tick = 0; tick < 3000; tick++) {
            switch (random.nextInt(18)) {
                case 0 -> input.keys.add("a");
                case 1 -> input.keys.clear();
                case 2, 3 -> input.mouseX = random.nextInt(2);
                case 4 -> input.mouseButtons ^= 2;
                case 5 -> input.wheel = 1;
                case 6 -> input.taps.add("b");
                case 7 -> input.gamepads[1].connected ^= true;
                case 8 -> input.gamepads[1].axes[0] = random.nextInt(2);
                case 9 -> input.touches.add(new InputRecord.Touch(1, random.nextInt(2), 0));
                case 10 -> input.touches.clear();
                case 11 -> input.text = "é";
                case 12 -> input.mouseTaps = 2;
                case 13 -> input.pageEvents.add(new InputRecord.PageEvent("ping", Json.of(tick)));
                case 14 -> input.buttonTaps.add("a");
                default -> {}
            }
            played.add(InputChange.write(input, actions));
            journal.played(input);
            input.clearMomentary();
        }

        InputRecord again = new InputRecord();
        int tick = 0;
        for (Json request : journal.snapshot(2)) {
            new InputChange(request, actions).applyTo(again);
            for (int left = request.require("frames").asInt(1, 2); left > 0; left--) {
                assertEquals(played.get(tick++), InputChange.write(again, actions));
                again.clearMomentary();
            }
        }
        assertEquals(played.size(), tick);
    }

    @Test
    void pastItsLimitItKeepsTheStart() {
        for (int tick = 0; tick < Journal.MAX_TICKS + 100; tick++) journal.played(input);

        assertTrue(journal.full());
        assertNotNull(journal.checkpointRefusal());
        assertEquals(
                Journal.MAX_TICKS,
                journal.snapshot(Journal.MAX_STEP).stream()
                        .mapToInt(step -> step.require("frames").asInt(1, 3600))
                        .sum());
    }
}
