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
import dev.moonbrew.testkit.Pictures;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** What we release works away from the checkout. These need the jars, so they run under {@code mvn verify}. */
@ExtendWith(Moonbrew.class)
class PackagesTest {
    private static final String STEP = "{\"cmd\":\"step\",\"frames\":40,\"keys\":[\"right\"]}\n";

    @TempDir
    Path folder;

    @Test
    void theCommandsZipAndTheNpmTarballEachPlayAGame(Games games) throws IOException {
        String name = "moonbrew-" + Packed.version();
        Shell.run(0, folder, "", "node", Fixtures.ROOT.resolve("scripts/package.mjs"), "dist");
        for (String suffix : List.of(".zip", ".tgz"))
            assertTrue(folder.resolve("dist/" + name + suffix).toFile().length() < 60_000_000, suffix);
        Path home = folder.resolve("with space");

        Shell.run(0, folder, "", "unzip", "-q", "dist/" + name + ".zip", "-d", home);
        Path launcher = home.resolve(name).resolve("moonbrew");
        Shell.run(0, folder, "", launcher, "new", "game");
        assertContains("\"stars\":1", Shell.run(0, folder, STEP, launcher, "agent", "game", "--target", "wasm"));

        assertContains(
                "Node.js 20 or newer is needed",
                Shell.run(
                        1,
                        folder,
                        "",
                        "env",
                        "PATH=",
                        Shell.JAVA,
                        "-cp",
                        home.resolve(name + "/lib/*"),
                        "dev.moonbrew.cli.Main",
                        "check",
                        "game"));

        Disk.write(folder.resolve("package.json"), "{}");
        Shell.run(0, folder, "", "npm", "install", "--offline", "--no-audit", "./dist/" + name + ".tgz");
        assertTheInstalledCommandWorks();
        assertTheGuidesFixturePassesAndAWrongTestLeavesItsPlay(games);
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
        assertTypesFit("--module", "preserve", "--target", "es2022", "page.ts");
        for (Path installed : List.of(home.resolve(name), folder.resolve("node_modules/moonbrew"))) {
            for (String file : List.of(
                    "LICENSE",
                    "playground-notices.txt",
                    "THIRD-PARTY.md",
                    "licenses/Fengari.txt",
                    "licenses/JBox2D.txt")) assertTrue(Files.exists(installed.resolve(file)), file);
        }
        assertTrue(Files.exists(home.resolve(name).resolve("moonbrew.cmd")));
    }

    /** Each command and file in its order, in a folder from which npx finds the installed package. */
    private static void followTheTutorial(Path place) {
        assertTrue(place.toFile().mkdir());
        Pattern.compile("(?s)```(?:sh|\\w+ file=(\\S+))\n(.*?)```")
                .matcher(new String(Disk.read(Fixtures.ROOT.resolve("docs/tutorial.md")), UTF_8))
                .results()
                .forEach(block -> {
                    if (block.group(1) != null) Disk.write(place.resolve("my-game/" + block.group(1)), block.group(2));
                    // `serve` runs until it is stopped, so it is ended once it has given its address.
                    else
                        block.group(2).lines().forEach(line -> {
                            if (line.contains(" serve "))
                                assertContains("http://", firstLineWith("http://", place, line));
                            else Shell.run(0, place, "", "sh", "-c", line);
                        });
                });
        assertTrue(Files.exists(place.resolve("site/index.html")) && Files.exists(place.resolve("moth.zip")));
    }

    private static String firstLineWith(String part, Path place, String command) {
        try {
            Process process = new ProcessBuilder("sh", "-c", command)
                    .directory(place.toFile())
                    .redirectErrorStream(true)
                    .start();
            try {
                return process.inputReader()
                        .lines()
                        .filter(line -> line.contains(part))
                        .findFirst()
                        .orElse("");
            } finally {
                process.descendants().forEach(ProcessHandle::destroy);
                process.destroy();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void assertTypesFit(String... arguments) {
        Stream<Object> compiler = Stream.of(Fixtures.ROOT.resolve("node_modules/.bin/tsc"), "--noEmit", "--strict");
        Shell.run(0, folder, "", Stream.concat(compiler, Stream.of(arguments)).toArray());
    }

    private void assertTheInstalledCommandWorks() {
        followTheTutorial(folder.resolve("tutorial"));
        assertContains("Made my-game", Shell.run(0, folder, "", "npx", "--no", "moonbrew", "new", "my-game"));
        assertContains("\"stars\":1", Shell.run(0, folder, STEP, "npx", "--no", "moonbrew", "agent", "my-game"));
        assertContains(
                "moonbrew: Java 17 or newer is needed",
                Shell.run(1, folder, "", "env", "JAVA_HOME=" + folder, "npx", "--no", "moonbrew", "new", "other"));
        for (String file : List.of(
                "moonbrew.js",
                "moonbrew.wasm",
                "moonbrew-docs.js",
                "moonbrew.d.ts",
                "moonbrew-notices.txt",
                "moonbrew-text.js",
                "LICENSE",
                "npm/playwright.cjs")) assertTrue(Files.exists(folder.resolve("node_modules/moonbrew/" + file)), file);
    }

    private void assertTheGuidesFixturePassesAndAWrongTestLeavesItsPlay(Games games) throws IOException {
        for (String scope : List.of("@playwright", "@types"))
            Files.createSymbolicLink(
                    folder.resolve("node_modules/" + scope), Fixtures.ROOT.resolve("node_modules/" + scope));
        Fixtures.write(Shell.filesIn("docs/playwright.md"), folder);
        Path score = folder.resolve("my-game/component_types/Score.lua");
        Disk.write(score, new String(Disk.read(score), UTF_8) + """
    function Score:OnAgentCommand(name, args) return args.n * 2 end
    function Score:OnLateUpdate()
      if Input.GetKeyDown("space") then print("tapped") end
      UI.Panel({ anchor = "bottom" }, function() if UI.Button("Go") then print("clicked") end end)
    end
    """);
        new Cli(games)
                .run("export", folder.resolve("my-game"), folder.resolve("site"))
                .expect(0);
        Disk.write(folder.resolve("wrong.spec.mts"), """
    import { expect, test } from "moonbrew/playwright";
    test.use({ moonbrew: { game: "my-game" } });
    test("the rest of the driver", async ({ game, games, page }) => {
                  await game.set("moth", "transform", "x", 1.4);
                  await game.tap("space").step(2);
                  expect(game.events("star_caught")).toHaveLength(1);
                  expect(await game.call("double", { n: 21 })).toBe(42);
                  await game.click("Go").step();
                  expect(await game.log()).toEqual(["tapped", "clicked"]);
                  await expect(page.getByRole("button", { name: "Go" })).toBeAttached();
                  expect((await (await games.attach(page)).observe()).frame).toBe(3);
                  await expect(games.start({ game: "absent" })).rejects.toThrow("no such folder or zip");
                  expect((await (await games.start({ game: "site", seed: 5 })).observe()).seed).toBe(5);
                });
                test("left", async ({ game }) => {
      await expect(game.get("moth", "transform", "xx")).rejects.toThrow("it has enabled, rotation, x, y");
      // @ts-expect-error: ticks are a number
      await expect(game.step("many")).rejects.toThrow("frames");
      await game.hold("left").runUntil(40, { event: "star_caught" });
    });
    """);
        assertTypesFit("--module", "nodenext", "--types", "node", "moth.spec.ts", "wrong.spec.mts");

        String output = Shell.run(
                1,
                folder,
                "",
                "node",
                "node_modules/@playwright/test/cli.js",
                "test",
                "--workers=1",
                "--timeout=180000",
                "--reporter=line");

        for (String words : List.of("2 passed", "1 failed", "did not hold within 40 ticks"))
            assertContains(words, output);
        Path evidence;
        try (Stream<Path> results = Files.list(folder.resolve("test-results"))) {
            evidence = results.filter(Files::isDirectory).findFirst().orElseThrow();
        }
        assertContains(
                "\"frame\":40",
                new Cli(games)
                        .run("agent", folder.resolve("my-game"), "--replay", evidence.resolve("game.jsonl"))
                        .expect(0)
                        .out());
        byte[] picture = Disk.read(evidence.resolve("game.png"));
        assertEquals(640, Pictures.read("game.png", picture).getWidth());
        ToolPictures.keep("playwright", () -> picture);
    }

    /** It asks the npm registry for the build's tools, and builds both targets. */
    @Test
    @EnabledIfSystemProperty(named = "moonbrew.git", matches = ".*")
    void npmInstallsTheCommandFromTheLastCommitsGitUrl() {
        Disk.write(folder.resolve("package.json"), "{}");
        Shell.run(
                0,
                folder,
                "",
                "npm",
                "install",
                "--no-audit",
                "git+" + Fixtures.ROOT.toUri() + "#"
                        + Shell.run(0, Fixtures.ROOT, "", "git", "rev-parse", "HEAD")
                                .strip());

        assertTheInstalledCommandWorks();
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
