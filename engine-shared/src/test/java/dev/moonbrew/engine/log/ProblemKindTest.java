package dev.moonbrew.engine.log;

import static dev.moonbrew.engine.base.ProblemKind.DAMAGED_FILE;
import static dev.moonbrew.engine.base.ProblemKind.LETTER_CASE;
import static dev.moonbrew.engine.base.ProblemKind.OTHER;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.moonbrew.engine.Bench;
import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.asset.Assets;
import dev.moonbrew.engine.base.ProblemKind;
import dev.moonbrew.engine.files.FileKind;
import dev.moonbrew.engine.save.SaveSlots;
import java.util.List;
import org.junit.jupiter.api.Test;

class ProblemKindTest {
    private final Bench bench = new Bench().file("game.config", "{'save_namespace':'ns'}");

    private List<ProblemKind> kinds() {
        return bench.log.stream().map(record -> record.kind).toList();
    }

    @Test
    void aFileOrATypeInTheWrongCaseSaysSo() {
        Game game = bench.image("images/hero.png", 1, 1).start().game;
        game.lookup.require(FileKind.IMAGE, "Hero");
        game.types.require("transform", game.log);
        assertEquals(List.of(LETTER_CASE, LETTER_CASE), kinds());
    }

    @Test
    void aDamagedImageOrSaveSaysSo() {
        Game game = bench.file("images/cut.png", "cut").start().game;
        Bench.assertRefused("cut.png", () -> Assets.of(game).requireImage("cut"));
        game.storage.write("moonbrew/ns/slots/one", "{");
        new SaveSlots(game).read("one");
        assertEquals(List.of(DAMAGED_FILE, DAMAGED_FILE), kinds());
    }

    @Test
    void wordsThatAGameChoseMakeNoKind() {
        bench.file("game.config", "{'this cannot be used: it differs in letter case':1}")
                .start();
        assertEquals(List.of(OTHER), kinds());
    }
}
