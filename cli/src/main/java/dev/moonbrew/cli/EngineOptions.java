package dev.moonbrew.cli;

import dev.moonbrew.testkit.StartOptions;
import java.util.List;
import picocli.CommandLine.Option;

/** The options of every command that runs or exports a game. */
final class EngineOptions {
    enum Target {
        JS,
        WASM
    }

    @Option(names = "--target", paramLabel = "js|wasm", description = "Which build of the engine to use (default: js).")
    private Target target = Target.JS;

    @Option(names = "--interpret", description = "Never compile Lua to JavaScript.")
    boolean interpret;

    boolean wasm() {
        return target == Target.WASM;
    }

    /** These options as a command line. */
    List<String> arguments() {
        return List.of("--target=" + target, "--interpret=" + interpret);
    }

    StartOptions start() {
        return StartOptions.defaults().wasm(wasm()).interpret(interpret);
    }
}
