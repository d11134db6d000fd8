package dev.moonbrew.cli;

import dev.moonbrew.host.GameFolder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** What all commands share. */
@SuppressWarnings("NullAway.Init") // picocli sets the annotated fields before it calls a command.
abstract class Subcommand implements Callable<Integer> {
    @CommandLine.ParentCommand
    private Main main;

    @Spec
    private CommandSpec spec;

    final Terminal terminal() {
        return main.terminal();
    }

    /** Ends the command with status 2. */
    final ParameterException badUsage(String message) {
        return new ParameterException(spec.commandLine(), message);
    }

    final void checkRange(String option, long value, long min, long max) {
        if (value < min || value > max)
            throw badUsage(option + " must be from " + min + " to " + max + ", not " + value);
    }

    final GameFolder open(Path path) {
        if (!Files.exists(path)) throw badUsage(path + ": no such folder or zip");
        return GameFolder.open(path);
    }

    /** Reads a seed, which may take all 64 bits. */
    static final class Seed implements CommandLine.ITypeConverter<Long> {
        @Override
        public Long convert(String text) {
            try {
                return Long.parseUnsignedLong(text);
            } catch (NumberFormatException e) {
                throw new CommandLine.TypeConversionException("'" + text + "' is not a whole number of 0 or more");
            }
        }
    }
}
