package dev.moonbrew.cli;

import dev.moonbrew.engine.base.Suggestions;
import dev.moonbrew.host.NewGame;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "new", description = "Makes a small working game, with a test and editor stubs.")
final class NewCommand extends Subcommand {
    @Parameters(paramLabel = "DIR", description = "A new or empty folder.")
    private Path folder = Path.of("");

    @Option(
            names = "--template",
            paramLabel = "components|kinds|systems",
            description = "The style of scripting (default: components).")
    private String template = NewGame.TEMPLATES.get(0);

    @Override
    public Integer call() {
        if (!NewGame.TEMPLATES.contains(template)) {
            throw badUsage("--template must be one of " + String.join(", ", NewGame.TEMPLATES)
                    + Suggestions.didYouMean(template, NewGame.TEMPLATES));
        }
        NewGame.create(folder, template);
        String name = folder.toString().matches("[\\w./-]+") ? folder.toString() : "\"" + folder + "\"";
        terminal().out().println("Made " + name + ". Next:\n  moonbrew serve " + name + "\n  moonbrew test " + name);
        return 0;
    }
}
