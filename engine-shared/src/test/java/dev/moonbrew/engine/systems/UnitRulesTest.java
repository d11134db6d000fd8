package dev.moonbrew.engine.systems;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.moonbrew.engine.Bench;
import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.base.ProjectError;
import java.util.List;
import org.junit.jupiter.api.Test;

class UnitRulesTest {
    private final Bench bench = new Bench()
            .file("systems/move.lua", "")
            .file("systems/lib/util.lua", "")
            .file("systems/notes.txt", "")
            .start();

    private static List<SystemSpec> unit(String file, String... after) {
        return List.of(new SystemSpec(file, List.of(after), "", false, params -> {}));
    }

    @Test
    void onlyLuaFilesDirectlyInTheFolderAreUnits() {
        UnitRules.load(bench.game, UnitRulesTest::unit);
        assertEquals(List.of("systems/move.lua"), Systems.of(bench.game).names());
    }

    @Test
    void aGameMayKeepTheFolderForItself() {
        bench.game.settings.loadsSystems = false;
        UnitRules.load(bench.game, UnitRulesTest::unit);
        assertEquals(List.of(), Systems.of(bench.game).names());
    }

    @Test
    void aFaultNamesItsFileAndAFaultOfTheOrderTheFolder() {
        assertEquals(
                "systems/move.lua",
                assertThrows(
                                ProjectError.class,
                                () -> UnitRules.load(bench.game, file -> {
                                    throw new GameError("no");
                                }))
                        .file);
        assertEquals(
                "systems/",
                assertThrows(ProjectError.class, () -> UnitRules.load(bench.game, file -> unit(file, "nobody"))).file);
    }

    @Test
    void capturedDataNeedsLeaveAndAnUnknownKeyIsNamed() {
        Bench.assertRefused(
                "captures the variable 'score'", () -> UnitRules.checkCaptures("move", List.of("score"), false));
        UnitRules.checkCaptures("move", List.of("score"), true);
        UnitRules.warnIfUnknown(bench.game.log, "move", "after");
        assertEquals(List.of(), bench.log);
        UnitRules.warnIfUnknown(bench.game.log, "move", "aftr");
        assertTrue(bench.logText().contains("did you mean 'after'"), bench.logText());
    }
}
