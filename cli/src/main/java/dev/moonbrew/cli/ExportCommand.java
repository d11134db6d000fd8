package dev.moonbrew.cli;

import dev.moonbrew.host.Export;
import dev.moonbrew.host.GameFolder;
import dev.moonbrew.host.Manifest;
import dev.moonbrew.host.PlayerPage;
import dev.moonbrew.host.check.Findings;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "export", description = "Writes a game as a static site.")
final class ExportCommand extends Subcommand {
    @Mixin
    private EngineOptions engine = new EngineOptions();

    @Parameters(index = "0", paramLabel = "GAME", description = "The game's folder or zip.")
    private Path path = Path.of("");

    @Parameters(index = "1", paramLabel = "OUT", description = "A new or empty folder, or an earlier export.")
    private Path out = Path.of("");

    @Option(names = "--zip", description = "Write OUT.zip, ready for itch.io.")
    private boolean zip;

    @Option(
            names = "--single-file",
            description = "Write one page that plays from file://: OUT/index.html, or OUT if it ends in .html.")
    private boolean singleFile;

    @Option(names = "--touch-controls", description = "Show an on-screen pad on touch screens.")
    private boolean touchControls;

    @Override
    public Integer call() {
        GameFolder game = open(path);
        List<Findings.Finding> findings = StartCheck.run(game, engine.wasm()).sorted();
        findings.forEach(terminal().err()::println);
        if (findings.stream().anyMatch(Findings.Finding::error)) return 1;
        Export export = new Export(
                game, new PlayerPage(Manifest.title(game), engine.wasm(), engine.interpret, touchControls), singleFile);
        String name = out.toString().toLowerCase(Locale.ROOT);
        Path written;
        if (zip) written = export.toZip(name.endsWith(".zip") ? out : Path.of(out + ".zip"));
        else written = singleFile && name.endsWith(".html") ? export.toPage(out) : export.toFolder(out);
        export.warnings(zip).forEach(warning -> terminal().err().println("warning: " + warning));
        terminal().err().println("Edition of the engine: " + export.edition().name());
        terminal().out().println("Wrote " + written);
        return 0;
    }
}
