package dev.moonbrew.e2e.tools;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.moonbrew.e2e.page.Fixtures;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.host.Disk;
import dev.moonbrew.host.GameFolder;
import dev.moonbrew.testkit.GameDriver;
import dev.moonbrew.testkit.Games;
import dev.moonbrew.testkit.NoPage;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** Fails when the bindings have changed and the files made from them have not. {@code -Dmoonbrew.update} rewrites them. */
@NoPage
class GeneratedFilesTest {
    @Test
    void theReferenceAndTheStubsAreCurrent(Games games) {
        Function<GameFolder, Json> api =
                game -> games.start(game).send("{\"cmd\":\"describe\"}").require("script_api");
        ApiDocs docs = new ApiDocs(
                api.apply(GameFolder.inMemory()
                        .put("game.config", "{\"script\": \"main.lua\"}")
                        .put("main.lua", "")),
                api.apply(GameFolder.inMemory()));

        Map.of("docs/api.md", docs.reference(), "static/stubs/moonbrew.lua", docs.stubs())
                .forEach((path, text) -> {
                    Path file = Fixtures.ROOT.resolve(path);
                    if (System.getProperty("moonbrew.update") != null) Disk.write(file, text);
                    assertTrue(
                            text.equals(new String(Disk.read(file), UTF_8)),
                            path + " is stale; run ./run-tests --quick -Dtest=GeneratedFilesTest -Dmoonbrew.update");
                });

        GameDriver parser = games.start(GameFolder.inMemory().put("stubs.lua", docs.stubs()));
        assertEquals(Json.NULL, parser.tool("syntax", Json.of("stubs.lua")));
    }
}
