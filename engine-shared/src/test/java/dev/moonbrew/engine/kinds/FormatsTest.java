package dev.moonbrew.engine.kinds;

import static dev.moonbrew.engine.kinds.KindBench.CAMERA;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.moonbrew.engine.Bench;
import dev.moonbrew.engine.Settings;
import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.base.ProjectError;
import dev.moonbrew.engine.draw.Light;
import dev.moonbrew.engine.draw.Stage;
import dev.moonbrew.engine.format.veduta.SceneFile;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.json.JsonReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/** The manifest and the asset files: defaults, lookup and faults. */
class FormatsTest {
    private final KindBench world = new KindBench();

    @ParameterizedTest(name = "{0}: {2}")
    @CsvFileSource(resources = "/assets/faults.txt", delimiter = '|')
    void aFaultIsNamedWithItsPath(String file, String members, String message) {
        if (file.equals("veduta.json")) {
            Bench.assertRefused(
                    message, () -> world.file(file, "{" + members + "}").open());
            return;
        }
        String found = world.file("assets/" + file, "{" + members + "}")
                .open()
                .library
                .checkAll()
                .toString();
        assertTrue(found.contains("assets/" + file + ":1:") && found.contains(message), found);
    }

    @Test
    void theManifestHasItsOwnDefaultsForZeroAndEmpty() {
        Settings settings = world.manifest(",'tick_rate':0,'title':'','default_seed':0,'api':0")
                .open()
                .game
                .settings;
        assertEquals(
                List.of("bench", 320, 240, 20, "main", 1L, 1, true, "assets"),
                List.of(
                        settings.title,
                        settings.width,
                        settings.height,
                        settings.tickRate,
                        settings.initialScene,
                        settings.defaultSeed,
                        settings.api,
                        settings.yUp,
                        settings.assets));
        world.manifest(",'assets':'data','default_scene':'first','default_seed':7,'resolution':[64,32],'tick_rate':50");
        settings = world.file("data/scenes/first.vscene", "{" + CAMERA + "}").start(false).bench.game.settings;
        assertEquals(
                List.of(64, 32, 50, 7L),
                List.of(settings.width, settings.height, settings.tickRate, settings.defaultSeed));
    }

    @Test
    void aSceneHasItsDefaults() {
        SceneFile scene = world.open().library.scenes.require("main");
        assertEquals(new Light(-0.4f, -1, -0.3f, 0xffffffff, 0x404040ff), scene.light());
        assertEquals(
                List.of(0x202830ff, 60.0, false),
                List.of(scene.background(), scene.camera().fov(), scene.camera().orthographic()));
    }

    @Test
    void allFaultsOfASceneAndOfWhatItUsesComeAtOnce() {
        world.file(
                        "assets/scenes/main.vscene",
                        "{" + CAMERA
                                + ",\n'background':'red',\n'entities':[{'name':'a','kind':'static','material':'m','layer':true}]}")
                .file("assets/materials/m.vmat", "{'texture':'t','cull':'front'}")
                .file("assets/textures/t.vtex", "{'size':[1,1]}")
                .file("assets/models/unused.vmodel", "{broken");
        assertEquals(
                """
                assets/scenes/main.vscene:2:14: background: must be a colour, #RRGGBB or #RRGGBBAA, not "red"
                assets/scenes/main.vscene:3:64: entities[0].layer: must be an integer, not true
                assets/materials/m.vmat:1:23: cull: is 'front'; use back, none
                assets/textures/t.vtex:1:1: needs "layers\"""", assertThrows(ProjectError.class, () -> world.start(false)).getMessage());
    }

    @Test
    void aNameIsAFileNameInAnySubfolderWithEitherSuffix() {
        String box = "{'parts':[{'shape':'box','size':[2,2,2]}],'colour':1}";
        Library library = world.file("assets/models/deep/er/new.vmodel", box)
                .file("assets/models/Old.model.json", box)
                .file("assets/models/.cache/hidden.vmodel", box)
                .file("assets/models/twice.vmodel", box)
                .file("assets/models/sub/twice.model.json", box)
                .file("assets/models/quad.vmodel", box)
                .open()
                .library;
        assertNotNull(library.model("new"));
        assertNotNull(library.model("old"));
        assertNull(library.model("hidden"));
        assertEquals(1, library.model("quad").bounds[5]);
        Bench.assertRefused("the name 'twice' is already", () -> library.model("twice"));
        assertTrue(world.bench.logText().contains("new.vmodel:1:52: colour: unknown key"), world.bench.logText());
        assertTrue(world.bench.logText().contains("differs in letter case"));
    }

    @Test
    void aReloadTakesUpAChangedModel() {
        world.file(
                        "assets/scenes/main.vscene",
                        "{" + CAMERA + ",'entities':[{'name':'a','kind':'static','model':'quad'}]}")
                .start(false);
        Stage.of(world.file("assets/models/quad.vmodel", "{'parts':[{'shape':'box','size':[8,8,8]}]}").bench.game)
                .reloadAssets();
        world.bench.tick(1);
        assertEquals(4, world.kinds.find("a").bounds()[3]);
    }

    @Test
    void theGallerysAssetsWithAnyValueMangledAreDrawnOrRefused() throws IOException {
        Random random = new Random(3);
        List<String> junk =
                List.of("null", "-1", "0", "1e40", "0.5", "''", "'x'", "[]", "{}", "[0,0]", "[[]]", "true", "99999");
        int refusals = 0;
        for (String game : List.of("hexhop", "lantern-isle")) {
            Path root = Path.of(System.getProperty("moonbrew.root"), "static/games", game);
            List<String> paths = new ArrayList<>();
            KindBench copy = new KindBench();
            try (Stream<Path> files = Files.walk(root)) {
                for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
                    paths.add(root.relativize(file).toString().replace('\\', '/'));
                    copy.bench.files.put(paths.get(paths.size() - 1), Files.readAllBytes(file));
                }
            }
            assertEquals(List.of(), copy.open().library.checkAll());
            assertEquals(List.of(), copy.bench.log);
            paths.removeIf(path -> !path.matches("assets/.*\\.v.*|veduta.json"));
            for (int round = 0; round < 150; round++) {
                String path = paths.get(random.nextInt(paths.size()));
                byte[] original = copy.bench.files.bytes(path);
                Json mangled = replaceOne(
                        JsonReader.read(path, original), Bench.json(junk.get(random.nextInt(junk.size()))), random);
                copy.bench.files.put(path, mangled.toString());
                try {
                    copy.start(false).kinds.library.checkAll();
                    Stage.of(copy.bench.game).frame();
                } catch (GameError refusal) {
                    refusals++;
                }
                copy.bench.files.put(path, original);
            }
        }
        assertTrue(refusals > 20);
    }

    private static Json replaceOne(Json value, Json junk, Random random) {
        if (value.is(Json.Kind.OBJECT) && !value.keys().isEmpty() && random.nextInt(12) > 0) {
            String key =
                    List.copyOf(value.keys()).get(random.nextInt(value.keys().size()));
            return value.put(key, replaceOne(value.require(key), junk, random));
        }
        if (value.is(Json.Kind.ARRAY) && !value.items().isEmpty() && random.nextInt(4) > 0) {
            int index = random.nextInt(value.items().size());
            value.items().set(index, replaceOne(value.items().get(index), junk, random));
            return value;
        }
        return junk;
    }
}
