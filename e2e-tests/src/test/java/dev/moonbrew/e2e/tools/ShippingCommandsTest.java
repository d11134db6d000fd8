package dev.moonbrew.e2e.tools;

import static dev.moonbrew.e2e.page.Fixtures.assertContains;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.moonbrew.e2e.page.Fixtures;
import dev.moonbrew.e2e.page.Host;
import dev.moonbrew.host.Disk;
import dev.moonbrew.host.Export;
import dev.moonbrew.host.GameFolder;
import dev.moonbrew.host.Manifest;
import dev.moonbrew.host.MemoryGame;
import dev.moonbrew.host.PlayerPage;
import dev.moonbrew.testkit.GameDriver;
import dev.moonbrew.testkit.Games;
import dev.moonbrew.testkit.LuaScript;
import dev.moonbrew.testkit.Moonbrew;
import dev.moonbrew.testkit.NoPage;
import dev.moonbrew.testkit.Pictures;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the commands refuse or warn of before a game is published, and how they bear large files. */
@ExtendWith(Moonbrew.class)
class ShippingCommandsTest {
    @TempDir
    Path folder;

    private Path write(GameFolder game) throws IOException {
        return Fixtures.write(game, Files.createTempDirectory(folder, "game"));
    }

    private static Path grow(Path game, String path, long size) throws IOException {
        try (RandomAccessFile file = new RandomAccessFile(game.resolve(path).toFile(), "rw")) {
            file.setLength(size);
        }
        return game;
    }

    /** Under {@code NoPage}, a command that asked for a browser would fail. */
    @NoPage
    @Test
    void exportFailsWithThePlaceOfWhatKeepsAGameFromStarting(Games games) throws IOException {
        Map.of(
                        "component_types/Moth.lua:1:",
                                write(Fixtures.walker().put("component_types/Moth.lua", "Moth = {")),
                        "main.lua:2:", write(Fixtures.kinds("\nerror('no')")),
                        "big.lua:1:1: the file is over the limit of 8 MiB",
                                grow(write(Fixtures.walker()), "big.lua", (8 << 20) + 1),
                        "images/wide.png:1:1: the image is 8193x1",
                                write(Fixtures.walker()
                                        .put(
                                                "images/wide.png",
                                                Pictures.png(new BufferedImage(8193, 1, BufferedImage.TYPE_INT_RGB)))),
                        "\"initial_scene\": \"main\"", write(Fixtures.walker().put("game.config", "{}")),
                        "there is no game here", write(GameFolder.inMemory()))
                .forEach((words, game) -> assertContains(
                        words,
                        new Cli(games)
                                .run("export", game, folder.resolve("site"))
                                .expect(1)
                                .err()));
        assertFalse(Files.exists(folder.resolve("site")));
    }

    @NoPage
    @Test
    void exportSaysWhenNotesAndArtSourcesAreShipped(Games games) throws IOException {
        Path game = write(
                Fixtures.walker().put("TODO.txt", "").put("images/hero.psd", "").put("level.txt", ""));

        assertContains(
                "art sources: TODO.txt, images/hero.psd;",
                new Cli(games)
                        .run("export", game, folder.resolve("site"))
                        .expect(0)
                        .err());
    }

    @NoPage
    @Test
    void checkRefusesASceneOverTheLimitWithoutLoadingTheGame(Games games) throws IOException {
        Path game = grow(write(Fixtures.walker()), "scenes/main.scene", (64 << 20) + 1);

        assertEquals(
                "scenes/main.scene:1:1: the file is over the limit of 64 MiB of JSON",
                new Cli(games).run("check", game).expect(1).out().strip());
    }

    @Test
    void checkFindsAMissingFirstSceneAndSoundsThatSomeBrowsersCannotPlay(Games games) throws IOException {
        byte[] ogg = Disk.read(Fixtures.ROOT.resolve("static/games/hexhop/audio/theme.ogg"));
        byte[] adpcm = Fixtures.wav(1);
        adpcm[20] = 0x11;
        Path game = write(Fixtures.walker()
                .put("game.config", "{}")
                .put("audio/lone.ogg", ogg)
                .put("audio/packed.wav", adpcm)
                .put("audio/pair.ogg", ogg)
                .put("audio/pair.wav", Fixtures.wav(1)));

        org.junit.jupiter.api.Assertions.assertLinesMatch(
                List.of(
                        "audio/lone.ogg:1:1: warning: Safari.*",
                        "audio/packed.wav:1:1: warning: .*ADPCM.*",
                        "game.config:1:1: no scene is named.*"),
                new Cli(games).run("check", game).expect(1).out().lines().toList());
    }

    @NoPage
    @Test
    void twoNewGamesOfOneNameHaveTheirOwnSaves(Games games) {
        List<String> namespaces = new ArrayList<>();
        for (String person : List.of("ann", "bob")) {
            Path game = folder.resolve(person + "/my-game");
            new Cli(games).run("new", game).expect(0);
            namespaces.add(Manifest.read(GameFolder.open(game)).saveNamespace);
        }

        assertNotEquals(namespaces.get(0), namespaces.get(1));
    }

    @Test
    void aLargeFileReachesTheBrowserWholeAndInSmallMessages(Games games) {
        List<String> parts = new ArrayList<>();
        games.browser().sharedPage(Host.TARGET).onRequest(request -> {
            if (request.url().contains("/parts/")) parts.add(request.url());
        });
        GameDriver game = games.start(Fixtures.game("""
                Hero = {}
                function Hero:OnAwake() self.whole = io.open("big.txt"):read("a") == ("abcdefg"):rep(400000) end""").put("big.txt", "abcdefg".repeat(400_000)));

        assertTrue(game.actor("hero").bool("ai", "whole"));
        assertEquals(3, parts.size());
    }

    @NoPage
    @Test
    void aScriptsOutputArrivesWhileItStillComputes(Games games) {
        // The script goes on until its own line has come out, which it learns from a file.
        Path script = Disk.write(folder.resolve("a.lua"), """
                print("first")
                for round = 1, 50 do
                  local stop = os.clock() + 0.1
                  while os.clock() < stop do end
                  if io.open("seen") then return end
                end
                os.exit(1)""");
        PrintStream out = new PrintStream(new ByteArrayOutputStream()) {
            @Override
            public void flush() {
                Disk.write(folder.resolve("seen"), "");
            }
        };

        assertEquals(0, games.run(new LuaScript(script, LuaScript.Tier.COMPILE), out, System.err));
    }

    @NoPage
    @ParameterizedTest
    @ValueSource(strings = {"game.init", "kinds.bat.init", "Hero:OnStart", "Hero:OnAwake"})
    void mendingACallbackThatRunsOnceRestartsTheGame(String callback, Games games) {
        boolean kinds = callback.endsWith("init");
        String path = kinds ? "main.lua" : "component_types/Hero.lua";
        String script = (kinds ? "kinds.bat = {} function game.init() scene.spawn { kind = 'bat' } end" : "Hero = {}")
                + " function " + callback + "() Debug.Log(math.flor(9.5)) end";
        MemoryGame files = Fixtures.game(kinds ? "Hero = {}" : script).put(path, script);
        if (kinds) files.put("game.config", "{\"initial_scene\": \"main\", \"script\": \"main.lua\"}");
        GameDriver game = games.start(files).withoutReplay();
        game.send("{\"cmd\": \"step\"}");

        files.put(path, script.replace("flor", "floor"));

        assertContains("Restarted: " + callback + " had failed", game.reload());
        assertEquals(List.of("9"), game.step().log());
        files.put(path, script.replace("flor", "ceil"));
        assertContains("Reloaded", game.reload());
    }

    @Test
    void everyFormOfExportHasTheNotices() {
        Path game = Fixtures.write(Fixtures.walker(), folder.resolve("noticed"));
        Export export = new Export(GameFolder.open(game), new PlayerPage("t", false, false, false), false);
        export.toFolder(folder.resolve("site"));
        Path zip = export.toZip(folder.resolve("site.zip"));

        for (String text : List.of(
                new String(Disk.read(folder.resolve("site/moonbrew-notices.txt")), UTF_8),
                Shell.run(0, folder, "", "unzip", "-p", zip, "moonbrew-notices.txt"),
                new String(Disk.read(export.toPage(folder.resolve("one.html"))), UTF_8))) {
            for (String words : List.of(
                    "The Moonbrew contributors",
                    "Benoit Giannangeli",
                    "Redistributions in binary form",
                    "TERMS AND CONDITIONS",
                    "Sun Microsystems")) assertTrue(text.contains(words), words);
        }
    }
}
