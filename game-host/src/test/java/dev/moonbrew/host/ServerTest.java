package dev.moonbrew.host;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ServerTest {
    @TempDir
    Path folder;

    private Server server;
    private int port;

    @BeforeEach
    void serve() throws IOException {
        Path game = Disk.write(folder.resolve("game/game.config"), "{}").getParent();
        Disk.write(game.resolve("a #1%.lua"), "mine");
        Disk.write(game.resolve(".env"), "outside");
        Files.createSymbolicLink(game.resolve("link.txt"), Disk.write(folder.resolve("beside.txt"), "outside"));
        Files.createSymbolicLink(game.resolve("up"), folder);
        Files.createSymbolicLink(game.resolve("alias.lua"), game.resolve("a #1%.lua"));
        server = DevServer.start(0, GameFolder.open(game), new PlayerPage("<b>", false, false, false), line -> {});
        port = URI.create(server.url()).getPort();
    }

    @AfterEach
    void stop() {
        server.close();
    }

    /** A raw socket, since HTTP clients tidy paths and keep the Host header to themselves. */
    private String ask(String request, String headers) throws IOException {
        try (Socket socket = new Socket("127.0.0.1", port)) {
            socket.getOutputStream()
                    .write((request + " HTTP/1.1\r\n" + headers + "\r\nConnection: close\r\n\r\n").getBytes(UTF_8));
            return new String(socket.getInputStream().readAllBytes(), UTF_8);
        }
    }

    @Test
    void itServesTheGameAndTheEngineOnLoopback() throws IOException {
        assertTrue(server.url().startsWith("http://127.0.0.1:"));
        assertTrue(ask("GET /", "Host: localhost:" + port).contains("<title>&lt;b&gt;</title>"));
        assertTrue(ask("GET /moonbrew.js", "Host: localhost").startsWith("HTTP/1.1 200"));
        assertTrue(ask("GET /game/a%20%231%25.lua", "Host: 127.0.0.1").endsWith("mine"));
        assertTrue(ask("GET /game/alias.lua", "Host: 127.0.0.1").endsWith("mine"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "game/link.txt",
                "game/up/beside.txt",
                "game/../beside.txt",
                "game/%2e%2e/beside.txt",
                "game/.env",
                "dev/../schemas/game.schema.json",
                "version.txt"
            })
    void itServesNothingElse(String path) throws IOException {
        assertTrue(ask("GET /" + path, "Host: localhost").startsWith("HTTP/1.1 404"));
    }

    @Test
    void itRefusesOtherHostNamesAndWritesFromOtherPages() throws IOException {
        assertTrue(ask("GET /game/game.config", "Host: localhost.example").startsWith("HTTP/1.1 403"));
        assertTrue(ask("POST /dev/log", "Host: localhost\r\nOrigin: http://other.example")
                .startsWith("HTTP/1.1 403"));
        assertTrue(ask("POST /dev/log", "Host: localhost\r\nOrigin: http://localhost")
                .startsWith("HTTP/1.1 200"));
    }

    @Test
    void itSaysWhenItsPortIsTaken() {
        GameException refusal = assertThrows(GameException.class, () -> new Server(port, path -> null, Map.of()));

        assertTrue(refusal.getMessage().startsWith("port " + port + " is taken"));
    }
}
