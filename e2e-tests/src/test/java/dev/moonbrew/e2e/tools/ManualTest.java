package dev.moonbrew.e2e.tools;

import static dev.moonbrew.e2e.page.Fixtures.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.moonbrew.e2e.page.Fixtures;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.json.JsonReader;
import dev.moonbrew.host.GameFolder;
import dev.moonbrew.host.NewGame;
import dev.moonbrew.host.Packed;
import dev.moonbrew.testkit.GameDriver;
import dev.moonbrew.testkit.Games;
import dev.moonbrew.testkit.Moonbrew;
import dev.moonbrew.testkit.NoPage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** The code in the manual works, and the schemas describe the files that the engine reads. */
@ExtendWith(Moonbrew.class)
class ManualTest {
    @TempDir
    Path folder;

    @Test
    void theTutorialsGameIsCleanAndPassesItsTest(Games games) {
        Cli cli = new Cli(games);
        cli.run("new", folder).expect(0);

        Guide.assertLooksLike("tutorial-start.png", games.start(folder).step(2), 640, 360);
        Fixtures.write(Shell.filesIn("docs/tutorial.md"), folder);
        GameDriver game = games.start(folder).hold("left").step(30).release().step(60);
        Guide.assertLooksLike("tutorial-rain.png", game, 640, 360);
        Guide.assertLooksLike("tutorial-menu.png", game.step(60), 640, 360);

        assertEquals("", cli.run("check", folder).expect(0).out());
        assertContains(
                "replay tour recorded again; moved",
                cli.run("migrate", folder).expect(0).out());
        assertContains("scenario rain pass", cli.run("test", folder).expect(0).out());
    }

    @Test
    void theJavaScriptTestRunsAgainstAnExport(Games games) throws IOException {
        Cli cli = new Cli(games);
        cli.run("new", folder.resolve("my-game")).expect(0);
        cli.run("export", folder.resolve("my-game"), folder.resolve("site"), "--single-file")
                .expect(0);
        Fixtures.write(Shell.filesIn("docs/test-kit.md"), folder);
        Files.createSymbolicLink(folder.resolve("node_modules"), Fixtures.ROOT.resolve("node_modules"));

        Shell.run(0, folder, "", "node", "game.test.mjs");
    }

    @NoPage
    @Test
    void theExamplesAndTemplatesFitTheSchemasAndMistakesDoNot() {
        Json cases = Json.array();
        for (String group : List.of("static/games", "static/templates")) {
            for (String name : Packed.list(group)) {
                GameFolder.open(Packed.path(group + "/" + name))
                        .scan()
                        .forEach((path, entry) -> NewGame.SCHEMAS.forEach((schema, files) -> {
                            if (path.endsWith(files.replace("*", "")))
                                cases.add(Json.array()
                                        .add(Json.of(schema))
                                        .add(Json.of(name + "/" + path))
                                        .add(JsonReader.read(path, entry.read())));
                        }));
            }
        }
        assertTrue(cases.items().size() > 20);
        Json wrong = Fixtures.json("{'actors': 1, 'name': 1, 'version': 0, 'spritesheets': 1}");
        NewGame.SCHEMAS
                .keySet()
                .forEach(schema -> cases.add(
                        Json.array().add(Json.of(schema)).add(Json.of(schema)).add(wrong)));

        String refused = Shell.run(0, Fixtures.ROOT, cases.toString(), "node", "e2e-tests/src/test/js/schemas.mjs");

        assertEquals(
                List.copyOf(NewGame.SCHEMAS.keySet()),
                refused.lines()
                        .map(line -> line.substring(0, line.indexOf(':')))
                        .toList(),
                refused);
    }
}
