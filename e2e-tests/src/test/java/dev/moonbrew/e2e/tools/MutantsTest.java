package dev.moonbrew.e2e.tools;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.moonbrew.e2e.page.Fixtures;
import dev.moonbrew.host.GameFolder;
import dev.moonbrew.host.MemoryGame;
import dev.moonbrew.host.NewGame;
import dev.moonbrew.host.Packed;
import dev.moonbrew.testkit.Games;
import dev.moonbrew.testkit.Moonbrew;
import dev.moonbrew.testkit.StartFailure;
import dev.moonbrew.testkit.StartOptions;
import dev.moonbrew.testkit.suite.Suite;
import dev.moonbrew.testkit.suite.TestFile;
import dev.moonbrew.testkit.suite.TestResult;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * A change to a game's scripts that changes its play fails its tests. By default this tries a few on each template.
 * {@code -Dmutants=N} tries N on every template and example, or on those of {@code -Dmutants.games=A,B}, and
 * {@code -Dmutants.seed} picks others.
 */
@ExtendWith(Moonbrew.class)
class MutantsTest {
    private static final Integer ASKED = Integer.getInteger("mutants");
    private static final int SAMPLE = 3;

    @TempDir
    Path folder;

    private static List<String> names() {
        if (System.getProperty("mutants.games") != null)
            return List.of(System.getProperty("mutants.games").split(","));
        List<String> names = new ArrayList<>(NewGame.TEMPLATES);
        if (ASKED != null) names.addAll(Packed.list("static/games"));
        return names;
    }

    @ParameterizedTest
    @MethodSource("names")
    void eachChangeThatShowsIsCaught(String name, Games games) {
        MemoryGame game = GameFolder.inMemory().putAll(open(name));
        assertEquals(Optional.empty(), firstFailure(game, games), "unchanged, its tests must pass");
        Spectator spectator = new Spectator(games.browser(), game);
        int tried = 0;
        int changing = 0;
        List<Mutant> escaped = new ArrayList<>();
        for (Mutant mutant : Mutant.of(game, Long.getLong("mutants.seed", 1))) {
            if (tried == (ASKED == null ? SAMPLE : ASKED)) break;
            MemoryGame changed = mutant.applyTo(game);
            try {
                boolean shows = spectator.seesAChangeIn(changed);
                tried++;
                if (!shows) continue;
            } catch (StartFailure expected) {
                continue; // Any test would catch it, so it is not counted.
            }
            changing++;
            Optional<String> failure = firstFailure(changed, games);
            if (failure.isEmpty()) escaped.add(mutant);
            if (ASKED != null) System.out.println(name + " " + mutant + "\n    " + failure.orElse("ESCAPED"));
        }
        System.out.println(name + ": " + tried + " tried, " + changing + " changed the play, "
                + (changing - escaped.size()) + " caught");
        assertTrue(changing > 0, "no change showed, so nothing was tested");
        assertEquals(List.of(), escaped);
    }

    private GameFolder open(String name) {
        if (!NewGame.TEMPLATES.contains(name))
            return GameFolder.open(Fixtures.ROOT.resolve("static/games").resolve(name));
        NewGame.create(folder.resolve("mine"), name);
        return GameFolder.open(folder.resolve("mine"));
    }

    /** Replays come first, being the quicker. */
    private Optional<String> firstFailure(GameFolder game, Games games) {
        Suite suite = new Suite(game, StartOptions.defaults(), folder.resolve("out"), false);
        List<TestFile> tests = new ArrayList<>(TestFile.find(game));
        Collections.reverse(tests);
        for (TestFile test : tests) {
            TestResult result = suite.run(test, games.browser());
            if (result.failed()) return Optional.of(result.text());
        }
        return Optional.empty();
    }
}
