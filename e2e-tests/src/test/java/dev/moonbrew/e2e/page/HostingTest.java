package dev.moonbrew.e2e.page;

import static dev.moonbrew.e2e.page.Fixtures.assertContains;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.microsoft.playwright.Page;
import com.sun.net.httpserver.HttpServer;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.host.Disk;
import dev.moonbrew.host.Export;
import dev.moonbrew.host.GameFolder;
import dev.moonbrew.host.MemoryGame;
import dev.moonbrew.host.PlayerPage;
import dev.moonbrew.host.Site;
import dev.moonbrew.testkit.Games;
import dev.moonbrew.testkit.Moonbrew;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** Exports on imitations of real hosts. */
@ExtendWith(Moonbrew.class)
class HostingTest {
    @TempDir
    Path folder;

    private final Host host = new Host();

    @AfterEach
    void stop() {
        host.close();
    }

    private static Export export(GameFolder game) {
        return new Export(game, new PlayerPage("t", false, false, false), false);
    }

    private static MemoryGame counting(int edition) {
        return Fixtures.game("Hero = { edition = " + edition + " }\n" + """
                function Hero:OnAwake()
                  self.visits = (Save.Read("s").data or { n = 0 }).n + 1
                  Save.Write("s", 1, { n = self.visits })
                end""");
    }

    /** Imitates a host that lets browsers keep everything for a day, behind a cache that keeps each address. */
    private static final class CachingHost implements AutoCloseable {
        final Map<String, byte[]> files = new ConcurrentHashMap<>();
        final HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);

        CachingHost() throws IOException {
            Map<String, byte[]> kept = new ConcurrentHashMap<>();
            server.createContext("/", exchange -> {
                String path = exchange.getRequestURI().getPath().substring(1);
                byte[] content = kept.computeIfAbsent(exchange.getRequestURI().toString(), address -> files.get(path));
                exchange.getResponseHeaders().set("Cache-Control", "max-age=86400");
                exchange.getResponseHeaders().set("Content-Type", Site.mediaType(path));
                exchange.sendResponseHeaders(content == null ? 404 : 200, content == null ? -1 : 0);
                if (content != null) exchange.getResponseBody().write(content);
                exchange.close();
            });
            server.start();
        }

        void unzip(Path file) throws IOException {
            try (ZipFile zip = new ZipFile(file.toFile())) {
                for (ZipEntry entry : zip.stream().toList())
                    files.put(entry.getName(), zip.getInputStream(entry).readAllBytes());
            }
        }

        void replace(String path, String pattern, String text) {
            files.put(
                    path,
                    new String(files.get(path), UTF_8)
                            .replaceFirst(pattern, text)
                            .getBytes(UTF_8));
        }

        @Override
        public void close() {
            server.stop(0);
        }
    }

    private static List<Double> visit(Games games, Page page, String url) {
        page.navigate("about:blank");
        page.navigate(url);
        page.waitForFunction("window.Moonbrew?.games.length === 1");
        var hero = games.attach(page).actor("hero");
        return List.of(hero.number("ai", "edition"), hero.number("ai", "visits"));
    }

    @Test
    void aReturningPlayerGetsTheNewGameAndEngineThroughCachesAndKeepsTheirSave(Games games) throws IOException {
        try (CachingHost site = new CachingHost()) {
            String url = "http://127.0.0.1:" + site.server.getAddress().getPort() + "/index.html";
            Page page = games.newPage();
            site.unzip(export(counting(1)).toZip(folder.resolve("a.zip")));
            assertEquals(List.of(1.0, 1.0), visit(games, page, url));

            site.unzip(export(counting(2)).toZip(folder.resolve("a.zip")));
            assertEquals(List.of(2.0, 2.0), visit(games, page, url));

            // As an export by a later engine would differ.
            site.unzip(export(counting(3)).toZip(folder.resolve("a.zip")));
            site.replace("moonbrew.js", "^", "window.laterEngine = true;");
            site.replace("index.html", "\\?v=\\w+", "?v=later");
            site.replace("game/moonbrew-index.json", "\"engine\":\"\\w+", "\"engine\":\"later");
            assertEquals(List.of(3.0, 3.0), visit(games, page, url));
            assertEquals(true, page.evaluate("window.laterEngine"));
        }
    }

    @Test
    void aZipsEntriesBearTheTimeOfTheExport() throws IOException {
        Instant before = Instant.now().minusSeconds(3);
        try (ZipFile zip =
                new ZipFile(export(counting(1)).toZip(folder.resolve("a.zip")).toFile())) {
            assertTrue(zip.stream()
                    .allMatch(entry -> entry.getLastModifiedTime().toInstant().isAfter(before)));
        }
    }

    @Test
    void aGameGivenAsAZipIsRenewedThoughTheBrowserMayCacheIt(Games games) {
        host.headers.put("Cache-Control", "max-age=86400");
        host.file("game.zip", Fixtures.zip(counting(1), ""));
        Page page = host.open(games.newPage(), counting(0), Host.SCRIPT_TAG.replace("game/", "game.zip"));
        games.attach(page);
        host.file("game.zip", Fixtures.zip(counting(2), ""));

        assertEquals(List.of(2.0, 2.0), visit(games, page, host.url("index.html")));
    }

    @Test
    void anExportPlaysOnAnImitationOfGitHubPages(Games games) {
        export(Fixtures.game("Hero = { sum = require('_lib.a b') + require('doc') + require('crlf') }")
                        .put(".pocketengine/spritesheets.json", "{}")
                        .put("_lib/a b.lua", "return 1")
                        .put("doc.lua", "---\n-- Two.\n---\nreturn 2")
                        .put("crlf.lua", "-- Four.\r\nreturn 4\r\n")
                        .put("#1.txt", ""))
                .toFolder(folder);
        // Git changes line ends. Jekyll drops some names, and builds a page of what opens with three dashes.
        Disk.write(folder.resolve("game/crlf.lua"), "-- Four.\nreturn 4\n");
        host.folder(folder).hidden = path -> path.matches("(.*/)?[._#].*")
                || (path.endsWith(".lua") && new String(Disk.read(folder.resolve(path)), UTF_8).startsWith("---"));
        Page page = games.newPage();
        page.navigate(host.url("index.html"));

        assertEquals(7, games.attach(page).actor("hero").number("ai", "sum"));
    }

    @Test
    void aHomePageOrAnotherVersionInPlaceOfAFileIsNamed(Games games) {
        byte[] home = Disk.read(export(counting(1)).toFolder(folder));
        host.folder(folder);
        Page page = games.newPage();
        Map<String, byte[]> answers =
                Map.of("is missing", home, "is not the file that was exported", "Hero = {}".getBytes(UTF_8));
        answers.forEach((words, content) -> {
            host.file("game/component_types/Hero.lua", content);
            page.navigate(host.url("index.html"));
            assertContains("component_types/Hero.lua: " + words, page.innerText("[role=alert]"));
        });

        host.file("game/moonbrew-index.json", home).file("a.zip", home);
        page.reload();
        assertContains("moonbrew-index.json: is missing", page.innerText("[role=alert]"));
        assertContains(
                "a.zip: is missing",
                page.evaluate("Moonbrew.start('body', { game: 'a.zip' }).catch((e) => e.message)"));
    }

    @Test
    void aSampleOfTheSecondIndexLoadsAndIsWhatExportWrites(Games games) {
        String files = """
                "files":[{"path":"_a.lua","size":12,"version":"4e91a335","checksum":"4e91a335","stored":"renamed/6a97c6a6-1570-3eba-b8f8-00cdeb0d0d65.lua","skip":1},\
                {"path":"game.config","size":2,"version":"a3a6bf43","checksum":"a3a6bf43"}]}""";
        export(GameFolder.inMemory().put("game.config", "{}").put("_a.lua", "---\nreturn 1"))
                .toFolder(folder);
        assertContains(files, new String(Disk.read(folder.resolve("game/moonbrew-index.json")), UTF_8));

        host.folder(folder)
                .file("game/moonbrew-index.json", ("{\"moonbrew_index\":2,\"engine\":\"1\"," + files).getBytes(UTF_8));
        Page page = games.newPage();
        page.navigate(host.page("own.html", Host.SCRIPT_TAG).url("own.html"));
        assertEquals(Json.NULL, games.attach(page).tool("syntax", Json.of("_a.lua")));
    }

    @Test
    void aGameOfMoreFilesThanItchTakesIsPacked(Games games) throws IOException {
        MemoryGame game = counting(1);
        for (int i = 0; i < 1100; i++) game.put("data/" + i + ".txt", "");
        try (ZipFile zip =
                new ZipFile(export(game).toZip(folder.resolve("a.zip")).toFile())) {
            assertEquals(6, zip.size());
            for (ZipEntry entry : zip.stream().toList())
                host.file(entry.getName(), zip.getInputStream(entry).readAllBytes());
        }

        assertEquals(List.of(1.0, 1.0), visit(games, games.newPage(), host.url("index.html")));
    }

    @Test
    void aNameInInfoZipsUnicodeFieldIsRead(Games games) throws IOException {
        Path file = folder.resolve("a.zip");
        MemoryGame game = counting(1).put("game.config", "{\"initial_scene\": \"\u68ee\", \"save_namespace\": \"a\"}");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
            for (GameFolder.Entry each : game.shipped()) {
                ZipEntry entry = new ZipEntry(each.path());
                byte[] name = each.path().replace("main", "\u68ee").getBytes(UTF_8);
                CRC32 crc = new CRC32();
                crc.update(each.path().getBytes(UTF_8));
                entry.setExtra(ByteBuffer.allocate(9 + name.length)
                        .order(ByteOrder.LITTLE_ENDIAN)
                        .putShort((short) 0x7075)
                        .putShort((short) (5 + name.length))
                        .put((byte) 1)
                        .putInt((int) crc.getValue())
                        .put(name)
                        .array());
                zip.putNextEntry(entry);
                zip.write(each.read());
            }
        }

        assertEquals("\u68ee", games.start(file).scene());
        host.file("a.zip", Disk.read(file));
        assertEquals(
                "\u68ee",
                games.attach(host.open(games.newPage(), game, Host.SCRIPT_TAG.replace("game/", "a.zip")))
                        .scene());
    }

    @Test
    void aPageWithNothingToPlaySaysWhatIsMissing(Games games) {
        Page page = host.open(games.newPage(), counting(1).put("game.config", "{}"), Host.SCRIPT_TAG);
        assertContains("add \"initial_scene\": \"main\"", page.innerText("[role=alert]"));
        assertContains(
                "there is no game here",
                page.evaluate("Moonbrew.start('body', { game: { 'holiday.txt': '' } }).catch((e) => e.message)"));
    }

    @Test
    void aListenerGetsAPayloadWholeUpToItsLimit(Games games) {
        Page page = host.open(games.newPage(), Fixtures.game("""
                Hero = {}
                function Hero:OnStart()
                  local list, named, loop = {}, {}, {}
                  for i = 1, 500 do list[i], named["k" .. i] = i, i end
                  loop.a, loop.b = loop, loop
                  Event.Publish("e", { list = list, named = named, text = ("x"):rep(999), deep = { { { { { 7 } } } } } })
                  Event.Publish("e", loop)
                end"""), "<script src=moonbrew.js></script>");

        assertEquals(List.of(500, 500, 999, 7, "<table>", true), page.evaluate("""
                async () => {
                  const heard = [], log = [];
                  const game = await Moonbrew.start("body", { game: "game/", headless: true, log: (_, text) => log.push(text) });
                  game.on("e", (payload) => heard.push(payload));
                  await game.send({ cmd: "step" });
                  const [{ list, named, text, deep }, loop] = heard;
                  return [list.length, Object.keys(named).length, text.length, deep.flat(9)[0], loop.a.a.a.a, /cut short/.test(log)];
                }"""));
    }
}
