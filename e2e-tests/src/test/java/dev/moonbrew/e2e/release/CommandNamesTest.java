package dev.moonbrew.e2e.release;

import dev.moonbrew.cli.Main;
import dev.moonbrew.cli.Terminal;
import java.lang.reflect.Constructor;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import picocli.CommandLine;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** The command line still has the release's commands and flags, the hidden ones too. */
class CommandNamesTest {
    @Test
    void everyCommandAndFlagIsKept() throws ReflectiveOperationException {
        Constructor<Main> main = Main.class.getDeclaredConstructor(Terminal.class);
        main.setAccessible(true);
        List<String> names = new ArrayList<>();
        addCommand(names, "moonbrew", new CommandLine(main.newInstance((Terminal) null)));

        Release.assertKept("commands", names);
    }

    private static void addCommand(List<String> names, String path, CommandLine command) {
        names.add(path);
        for (PositionalParamSpec operand : command.getCommandSpec().positionalParameters())
            names.add(path + " operand " + operand.index().min());
        for (OptionSpec option : command.getCommandSpec().options()) {
            for (String flag : option.names()) {
                names.add(path + " " + flag + (option.arity().max() > 0 ? " VALUE" : ""));
                if (option.completionCandidates() == null) continue;
                for (String choice : option.completionCandidates())
                    names.add(path + " " + flag + " " + choice.toLowerCase(Locale.ROOT));
            }
        }
        command.getSubcommands().forEach((name, subcommand) -> addCommand(names, path + " " + name, subcommand));
    }
}
