package dev.moonbrew.cli;

import dev.moonbrew.host.GameFolder;
import dev.moonbrew.testkit.suite.Migration;
import dev.moonbrew.testkit.suite.TestFile;
import java.util.List;
import picocli.CommandLine.Command;

@Command(
        name = "migrate",
        description = "Records a game's replays and goldens again from their own inputs, and says what moved.")
final class MigrateCommand extends PlayCommand {
    @Override
    public Integer call() {
        GameFolder game = game();
        Migration migration =
                new Migration(game, engine.start(), outFolder(game).resolve("migrate"));
        List<TestFile> tests = TestFile.find(game);
        if (tests.isEmpty()) {
            terminal().out().println(game.name() + " has no replays or goldens");
            return 0;
        }
        return withBrowser(browser -> {
            for (TestFile test : tests) terminal().out().println(migration.migrate(test, browser));
            migration.kept().ifPresent(folder -> terminal().out().println("The old files are in " + folder));
            return migration.failed() ? 1 : 0;
        });
    }
}
