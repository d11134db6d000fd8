package dev.moonbrew.cli;

import dev.moonbrew.host.GallerySite;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "gallery", description = "Writes the gallery and its playground as a static site.")
final class GalleryCommand extends Subcommand {
    @Mixin
    private EngineOptions engine = new EngineOptions();

    @Parameters(paramLabel = "OUT", description = "A new or empty folder, or an earlier gallery.")
    private Path out = Path.of("");

    @Override
    public Integer call() {
        terminal().out().println("Wrote " + new GallerySite(engine.wasm(), engine.interpret).writeTo(out));
        return 0;
    }
}
