package dev.moonbrew.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.host.GameException;
import dev.moonbrew.host.Packed;
import dev.moonbrew.testkit.GameBrowser;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The {@code moonbrew} command. It exits with 0 on success, 1 when the game or a test failed, and 2 on bad usage. */
@Command(
        name = "moonbrew",
        description = "Makes, plays, tests and ships Lua games for the web.",
        mixinStandardHelpOptions = true,
        scope = CommandLine.ScopeType.INHERIT,
        versionProvider = Main.Version.class,
        synopsisSubcommandLabel = "COMMAND",
        subcommands = {
            ServeCommand.class,
            NewCommand.class,
            CheckCommand.class,
            ExportCommand.class,
            GalleryCommand.class,
            AgentCommand.class,
            McpCommand.class,
            TestCommand.class,
            SimulateCommand.class,
            FuzzCommand.class,
            MigrateCommand.class,
            LuaCommand.class
        })
public final class Main {
    private final Terminal terminal;

    private Main(Terminal terminal) {
        this.terminal = terminal;
    }

    public static void main(String[] args) {
        System.setProperty("java.awt.headless", "true");
        PrintStream out = new PrintStream(new FileOutputStream(FileDescriptor.out), true, UTF_8);
        PrintStream err = new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8);
        System.exit(run(new Terminal(System.in, out, err, GameBrowser::launch, GameBrowser::close), args));
    }

    /** Runs a command line and returns its exit status. */
    public static int run(Terminal terminal, String... args) {
        CommandLine line = new CommandLine(new Main(terminal))
                .setOut(new PrintWriter(terminal.out(), true, UTF_8))
                .setErr(new PrintWriter(terminal.err(), true, UTF_8))
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExecutionExceptionHandler((e, command, parsed) -> {
                    boolean worded = e instanceof GameException || e instanceof GameError;
                    terminal.err()
                            .println(worded ? e.getMessage() : "moonbrew: internal error; please report it: " + e);
                    if (!worded && System.getenv("MOONBREW_DEBUG") != null) e.printStackTrace(terminal.err());
                    return 1;
                });
        try {
            return line.execute(args);
        } catch (OutOfMemoryError e) {
            terminal.err().println("moonbrew: out of memory; give Java more, as with JAVA_TOOL_OPTIONS=-Xmx4g");
            return 1;
        }
    }

    Terminal terminal() {
        return terminal;
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"Moonbrew " + Packed.version()};
        }
    }
}
