package dev.moonbrew.testkit.suite;

import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.host.Disk;
import dev.moonbrew.host.GameException;
import dev.moonbrew.host.GameFolder;
import dev.moonbrew.host.Replay;
import dev.moonbrew.testkit.GameBrowser;
import dev.moonbrew.testkit.GameDriver;
import dev.moonbrew.testkit.ReplayPlayer;
import dev.moonbrew.testkit.StartOptions;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * Records a game's replays and goldens again from their own inputs. What is in the present format and passes is left
 * alone, and no file is replaced before a copy of it has been kept.
 */
public final class Migration {
    static final String ADVICE =
            "an older Moonbrew recorded this, so if the game is as it was, its last bits have moved: "
                    + "`moonbrew migrate` records it again";

    private final GameFolder game;
    private final StartOptions options;
    private final Path root;
    private final Path aside;
    private final Suite checking;
    private final Suite updating;
    private boolean failed;

    public Migration(GameFolder game, StartOptions options, Path out) {
        this.game = game;
        this.options = options;
        root = game.directory().orElseThrow(() -> new GameException("a zip cannot be migrated; unpack it first"));
        int number = 1;
        while (Files.exists(root.resolve("tests/before-migrate-" + number))) number++;
        aside = root.resolve("tests/before-migrate-" + number);
        checking = new Suite(game, options, out, false);
        updating = new Suite(game, options, out, true);
    }

    /** Migrates one test, and returns a line that says what became of it. */
    public String migrate(TestFile test, GameBrowser browser) {
        String outcome;
        try {
            outcome = test.format() == TestFile.Format.REPLAY ? replay(test, browser) : golden(test, browser);
        } catch (GameException | GameError e) {
            outcome = refuse(String.valueOf(e.getMessage()));
        }
        return test.kind() + " " + test.name() + " " + outcome;
    }

    /** Whether a test had to be left as it was. */
    public boolean failed() {
        return failed;
    }

    /** Where the old files are, if any was replaced. */
    public Optional<Path> kept() {
        return Optional.of(aside).filter(Files::exists);
    }

    private String replay(TestFile test, GameBrowser browser) {
        Replay old = Replay.parse(test.file().path(), test.file().read());
        try (GameDriver driver = browser.start(game, ReplayCheck.options(old, options))) {
            Json verdict = ReplayCheck.compare(old, driver.withoutReplay());
            if (Jsons.ok(verdict) && old.version() == Replay.VERSION) return "is up to date";
            Replay fresh = ReplayPlayer.recordAgain(driver, old, game.digest(), ReplayPlayer.DETAIL);
            Optional<String> drift = Optional.empty();
            for (int i = 0; i < old.exchanges().size(); i++) {
                Json before = old.exchanges().get(i).response();
                Json now = fresh.exchanges().get(i).response();
                if (Json.of(true).equals(before.get("ok")) && !Jsons.ok(now))
                    return refuse("tick " + now.get("frame") + " now fails: " + Jsons.text(now, "error"));
                if (drift.isEmpty() && old.version() == 1) drift = drift(before, now);
            }
            keep(test.file().path());
            fresh.save(root.resolve(test.file().path()));
            return "recorded again; "
                    + (Jsons.ok(verdict) ? drift.orElse("nothing moved") : moved(Jsons.text(verdict, "error")));
        }
    }

    /** A difference that version 1 lets pass. */
    private static Optional<String> drift(Json before, Json now) {
        Json expected = Jsons.copy(before);
        expected.keys().remove("image");
        return Difference.lacking(expected, now)
                .map(found -> "last bits moved: tick " + now.get("frame") + ": " + found.path() + " was "
                        + Difference.show(found.expected()) + ", is " + Difference.show(found.actual()));
    }

    private String golden(TestFile test, GameBrowser browser) {
        List<String> files = Goldens.filesOf(test.name());
        if (!test.runs() || files.stream().noneMatch(file -> Files.exists(root.resolve(file)))) return "has no golden";
        TestResult before = checking.run(test, browser);
        if (before.failed() && !before.golden.equals("mismatch")) return refuse(before.failures.get(0));
        if (!before.failed() && Files.exists(root.resolve(files.get(0)))) return "is up to date";
        files.forEach(this::keep);
        keep(Goldens.OURS);
        TestResult after = updating.run(test, browser);
        if (after.failed()) return refuse(after.failures.get(0));
        return "recorded again; " + (before.failed() ? moved(String.join("; ", before.failures)) : "nothing moved");
    }

    private static String moved(String failure) {
        return "moved: " + failure.replace("; " + ADVICE, "");
    }

    private String refuse(String reason) {
        failed = true;
        return "left as it was: " + reason;
    }

    private void keep(String path) {
        if (Files.exists(root.resolve(path)) && !Files.exists(aside.resolve(path)))
            Disk.write(aside.resolve(path), Disk.read(root.resolve(path)));
    }
}
