package dev.moonbrew.engine.kinds;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.moonbrew.engine.Bench;
import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.base.GameError;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ErrorPolicyTest {
    private final List<String> seen = new ArrayList<>();
    private final Game game = new Bench().start().game;
    private final ErrorPolicy errors = new ErrorPolicy(game);

    private void callback(String owner, Runnable body) {
        errors.enter();
        try {
            body.run();
            seen.add(owner + " finished");
        } catch (GameError error) {
            errors.failed(owner, error, () -> seen.add(owner + " reported"));
        } finally {
            errors.leave();
        }
    }

    private void failInside() {
        callback(
                "outer",
                () -> callback("inner", () -> {
                    throw new GameError("boom");
                }));
    }

    @Test
    void anErrorEndsOnlyItsOwnCallback() {
        failInside();
        assertEquals(List.of("inner reported", "outer finished"), seen);
        assertTrue(game.running());
    }

    @Test
    void aFatalErrorIsReportedOnceByTheOutermostAndEndsTheRun() {
        game.settings.errorsAreFatal = true;
        failInside();
        assertEquals(List.of("outer reported"), seen);
        assertEquals("outer : boom", game.failure());
    }
}
