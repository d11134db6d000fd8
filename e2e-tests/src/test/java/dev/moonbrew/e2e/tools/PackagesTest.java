package dev.moonbrew.e2e.tools;

import static dev.moonbrew.e2e.page.Fixtures.assertContains;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.microsoft.playwright.Page;
import dev.moonbrew.e2e.page.Fixtures;
import dev.moonbrew.host.Disk;
import dev.moonbrew.host.Packed;
import dev.moonbrew.testkit.Games;
import dev.moonbrew.testkit.Moonbrew;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** What we release works away from the checkout. These need the jars, so they run under {@code mvn verify}. */
@ExtendWith(Moonbrew.class)
class PackagesTest {
    private static final String STEP = "{\"cmd\":\"step\",\"frames\":40,\"keys\":[\"right\"]}\n";

    @TempDir
    Path folder;

    @Test
    void theCommandsZipAndTheNpmTarballEachPlayAGame(Games games) {
        String name = "moonbrew-" + Packed.version();
        Shell.run(0, folder, "", "node", Fixtures.ROOT.resolve("scripts/package.mjs"), "dist");
        Path home = folder.resolve("with space");

        Shell.run(0, folder, "", "unzip", "-q", "dist/" + name + ".zip", "-d", home);
        Path launcher = home.resolve(name).resolve("moonbrew");
        Shell.run(0, folder, "", launcher, "new", "game");
        assertContains("\"stars\":1", Shell.run(0, folder, STEP, launcher, "agent", "game", "--target", "wasm"));

        Disk.write(folder.resolve("package.json"), "{}");
        Shell.run(0, folder, "", "npm", "install", "--offline", "--no-audit", "./dist/" + name + ".tgz");
        String game = Base64.getEncoder().encodeToString(Fixtures.zip(Fixtures.walker(), ""));
        Page page = games.newPage();
        page.navigate(Disk.write(
                        folder.resolve("index.html"),
                        "<body><script src=node_modules/moonbrew/moonbrew.js data-game='data:application/zip;base64,"
                                + game + "'></script>")
                .toUri()
                .toString());
        assertEquals("main", games.attach(page).scene());

        Disk.write(folder.resolve("page.ts"), """
                import type { Reply } from "moonbrew";
                const reply: Reply = await (await Moonbrew.start("#stage", { game: "game/" })).send({ cmd: "step" });
                // @ts-expect-error: the game is required
                Moonbrew.start("#stage", { seed: reply.frame });
                """);
        Shell.run(
                0,
                folder,
                "",
                Fixtures.ROOT.resolve("node_modules/.bin/tsc"),
                "--noEmit",
                "--strict",
                "--module",
                "preserve",
                "--target",
                "es2022",
                "page.ts");
        for (Path installed : List.of(home.resolve(name), folder.resolve("node_modules/moonbrew"))) {
            for (String file : List.of("THIRD-PARTY.md", "licenses/Fengari.txt", "licenses/JBox2D.txt"))
                assertTrue(Files.exists(installed.resolve(file)), file);
        }
        assertTrue(Files.exists(home.resolve(name).resolve("moonbrew.cmd")));
    }

    @Test
    void theManualsMavenProjectTestsAGameWithTheTestKitAlone(Games games) {
        // The kit goes into a repository of the test's own. All else comes from the one that this build used.
        String version = Packed.version();
        for (String module : List.of("moonbrew", "engine-shared", "importers", "game-host", "test-kit")) {
            Path source = module.equals("moonbrew") ? Fixtures.ROOT : Fixtures.ROOT.resolve(module);
            String installed = "repository/dev/moonbrew/" + module + "/" + version + "/" + module + "-" + version;
            Disk.write(folder.resolve(installed + ".pom"), Disk.read(source.resolve("pom.xml")));
            if (!module.equals("moonbrew"))
                Disk.write(
                        folder.resolve(installed + ".jar"),
                        Disk.read(source.resolve("target/" + module + "-" + version + ".jar")));
        }
        Path local =
                Path.of(System.getProperty("localRepository", System.getProperty("user.home") + "/.m2/repository"));
        Disk.write(
                folder.resolve("settings.xml"),
                "<settings><localRepository>" + folder.resolve("repository") + "</localRepository>"
                        + "<mirrors><mirror><id>built</id><mirrorOf>*</mirrorOf><url>" + local.toUri()
                        + "</url></mirror></mirrors></settings>");
        Fixtures.write(Shell.filesIn("docs/test-kit.md"), folder);
        new Cli(games).run("new", folder.resolve("my-game")).expect(0);
        Path test = folder.resolve("src/test/java/MothTest.java");
        String source = new String(Disk.read(test), UTF_8);
        assertTrue(source.lines().count() < 20);
        Disk.write(
                test.resolveSibling("WrongTest.java"),
                source.replace("MothTest", "WrongTest").replace("\"right\"", "\"left\""));

        String output = Shell.run(1, folder, "", "mvn", "-B", "-s", "settings.xml", "test");

        assertContains("Tests run: 2, Failures: 1, Errors: 0", output);
        assertContains("\"moth\" {\"x\":-3.0", output);
        assertTrue(Files.exists(folder.resolve("target/moonbrew/WrongTest.catchesAStar.png")));
        new Cli(games)
                .run(
                        "agent",
                        folder.resolve("my-game"),
                        "--replay",
                        folder.resolve("target/moonbrew/WrongTest.catchesAStar.jsonl"))
                .expect(0);
    }

    @Test
    void aFreshCopyOfTheSourcesBuildsItselfAndPlaysAGame() {
        Path copy = folder.resolve("fresh clone");
        for (String path : Shell.run(
                        0, Fixtures.ROOT, "", "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard")
                .split("\0")) {
            Path source = Fixtures.ROOT.resolve(path);
            if (Files.isRegularFile(source))
                assertTrue(Disk.write(copy.resolve(path), Disk.read(source))
                        .toFile()
                        .setExecutable(Files.isExecutable(source)));
        }

        assertTrue(
                Shell.run(0, folder, "", copy.resolve("moonbrew"), "new", "game")
                        .startsWith("Made game"),
                "the build writes nothing to standard output");

        assertContains("\"stars\":1", Shell.run(0, folder, STEP, copy.resolve("moonbrew"), "agent", "game"));
    }

    @Test
    void theLauncherNamesAMissingPrerequisite() {
        String output =
                Shell.run(1, folder, "", "env", "JAVA_HOME=" + folder, Fixtures.ROOT.resolve("moonbrew"), "--version");

        assertContains("Java (JDK 17 or newer) is needed", output);
    }
}
