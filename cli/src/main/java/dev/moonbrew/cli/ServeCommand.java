package dev.moonbrew.cli;

import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.host.DevServer;
import dev.moonbrew.host.GallerySite;
import dev.moonbrew.host.GameException;
import dev.moonbrew.host.GameFolder;
import dev.moonbrew.host.Manifest;
import dev.moonbrew.host.PlayerPage;
import dev.moonbrew.host.Replay;
import dev.moonbrew.host.Server;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "serve",
        description = "Plays a game on this machine, with hot reload. Without GAME, serves the gallery.")
final class ServeCommand extends Subcommand {
    private static final int FIRST_PORT = 8080;
    private static final int PORTS_TRIED = 20;

    @Mixin
    private EngineOptions engine = new EngineOptions();

    @Parameters(paramLabel = "GAME", arity = "0..1", description = "The game's folder or zip.")
    private @Nullable Path path;

    @Option(
            names = "--port",
            paramLabel = "N",
            description = "The port; 0 takes any (default: the first free one from 8080).")
    private @Nullable Integer port;

    @Option(names = "--touch-controls", description = "Show an on-screen pad on touch screens.")
    private boolean touchControls;

    @Option(
            names = "--replay",
            paramLabel = "FILE",
            description = "Open a replay, such as a player's, in the timeline.")
    private @Nullable Path replayFile;

    @Override
    public Integer call() {
        if (port != null) checkRange("--port", port, 0, 65_535);
        try (Server server = listen(starter())) {
            terminal().out().println("Serving " + (path == null ? "the gallery" : path) + " at " + server.url());
            terminal()
                    .out()
                    .println(
                            path == null
                                    ? "Ctrl+C stops."
                                    : "Saved files reload. F2 opens the inspector and the timeline, F8 keeps your play as a test. Ctrl+C stops.");
            new CountDownLatch(1).await();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return 0;
    }

    private IntFunction<Server> starter() {
        if (path == null) {
            if (replayFile != null) throw new GameException("--replay needs the GAME that was played");
            GallerySite gallery = new GallerySite(engine.wasm(), engine.interpret);
            return number -> new Server(number, gallery, Map.of());
        }
        GameFolder game = open(path);
        Replay replay = replayFile == null ? null : Replay.read(replayFile);
        try {
            Manifest.checkStart(game);
        } catch (GameError e) {
            terminal().err().println(e.getMessage()); // The page shows it too, and starts once it is mended.
        }
        PlayerPage page = new PlayerPage(Manifest.title(game), engine.wasm(), engine.interpret, touchControls);
        return number -> DevServer.start(number, game, page, terminal().err()::println, replay);
    }

    private Server listen(IntFunction<Server> starter) {
        if (port != null) return starter.apply(port);
        for (int number = FIRST_PORT; number < FIRST_PORT + PORTS_TRIED; number++) {
            try {
                return starter.apply(number);
            } catch (GameException e) {
                terminal().err().println("Port " + number + " is taken.");
            }
        }
        return starter.apply(0);
    }
}
