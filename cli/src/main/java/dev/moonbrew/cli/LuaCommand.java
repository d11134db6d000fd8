package dev.moonbrew.cli;

import dev.moonbrew.testkit.GameBrowser;
import dev.moonbrew.testkit.LuaScript;
import dev.moonbrew.testkit.LuaScript.Tier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.IModelTransformer;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "lua",
        description = "Runs a plain Lua script on the engine's Lua, in a browser.",
        modelTransformer = LuaCommand.PassOptionsOn.class)
@SuppressWarnings("NullAway.Init")
final class LuaCommand extends Subcommand {
    @Parameters(
            index = "0",
            paramLabel = "FILE",
            description = "The script. It can read and require its folder's files.")
    private Path file;

    @Parameters(index = "1..*", paramLabel = "ARG", description = "For its `arg`. After --, also the options below.")
    private List<String> arguments = new ArrayList<>();

    @Mixin
    private EngineOptions engine;

    @Mixin
    private BrowserOption choice;

    @Option(names = "--explain", description = "Print the code that the compiler generates, and why it declines any.")
    private boolean explain;

    @Option(names = "--eager", description = "Compile everything almost at once: slower, but a test of the compiler.")
    private boolean eager;

    @Override
    public Integer call() {
        if (!Files.isRegularFile(file)) throw badUsage(file + ": no such file");
        if (eager && engine.interpret) throw badUsage("--eager and --interpret exclude each other");
        Tier tier = engine.interpret ? Tier.INTERPRET : eager ? Tier.EAGER : Tier.COMPILE;
        GameBrowser browser = choice.launch(terminal());
        try {
            return new LuaScript(file, arguments, tier, explain)
                    .run(
                            browser,
                            engine.wasm() ? "wasm" : "js",
                            terminal().out(),
                            terminal().err());
        } finally {
            choice.release(terminal(), browser);
        }
    }

    /** An option that this command does not know is the script's. */
    static final class PassOptionsOn implements IModelTransformer {
        @Override
        public CommandSpec transform(CommandSpec spec) {
            spec.parser().unmatchedOptionsArePositionalParams(true);
            return spec;
        }
    }
}
