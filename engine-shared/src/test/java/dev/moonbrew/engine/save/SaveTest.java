package dev.moonbrew.engine.save;

import static dev.moonbrew.engine.Bench.assertRefused;
import static dev.moonbrew.engine.Bench.json;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import dev.moonbrew.engine.Bench;
import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.MemoryStorage;
import dev.moonbrew.engine.Platform;
import dev.moonbrew.engine.Storage;
import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.json.Json;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;

class SaveTest {
    private static final String SLOT_KEY = "moonbrew/ns/slots/one";

    private final MemoryStorage stored = new MemoryStorage();
    private boolean full;

    private Game game(String config) {
        Bench bench = new Bench().file("game.config", config).file("data/map.lua", "shipped");
        bench.platform = new Platform() {
            @Override
            public Storage storage() {
                return new Storage() {
                    @Override
                    public String read(String key) {
                        return stored.read(key);
                    }

                    @Override
                    public void write(String key, String text) {
                        if (full) {
                            throw new GameError("the storage is full");
                        }
                        stored.write(key, text);
                    }

                    @Override
                    public void remove(String key) {
                        stored.remove(key);
                    }

                    @Override
                    public List<String> keys() {
                        return stored.keys();
                    }
                };
            }
        };
        return bench.start().game;
    }

    private SaveSlots slots() {
        return new SaveSlots(game("{'save_namespace':'ns'}"));
    }

    private static String code(Json result) {
        return result.require("code").asString();
    }

    @Test
    void formatOneIsWrittenAndStillOpens() {
        String sample = "{\"moonbrew_save\":1,\"schema_version\":3,\"data\":{\"big\":9007199254740993,\"f\":2.0}}";
        slots().write("one", 3, () -> json("{'big':9007199254740993,'f':2.0}"));
        assertEquals(sample, stored.read(SLOT_KEY));
        assertEquals(
                json("{'ok':true,'schema_version':3,'data':{'big':9007199254740993,'f':2.0}}"), slots().read("one"));
        assertEquals("not_found", code(new SaveSlots(game("{'save_namespace':'other'}")).read("one")));
    }

    @Test
    void aStartingSaveIsStoredInTheFormThatTheGameReads() {
        StartingSaves.put(game("{'save_namespace':'ns'}"), "one", json("{'b':2.0,'a':1}"));
        assertEquals("{\"moonbrew_save\":1,\"schema_version\":1,\"data\":{\"b\":2.0,\"a\":1}}", stored.read(SLOT_KEY));

        Game scripted = game("{'save_namespace':'ns'}");
        scripted.settings.script = "main.lua";
        StartingSaves.put(scripted, "one", json("{'b':2.0,'a':1}"));
        assertEquals("{\"moonbrew_table\":1,\"data\":{\"a\":1,\"b\":2.0}}", stored.read("moonbrew/ns/table/one"));
        assertRefused("saving is off", () -> StartingSaves.put(game("{}"), "one", json("{}")));
    }

    @Test
    void aNewerTableOrSlotIsCopiedAside() {
        stored.write(SLOT_KEY, "{\"moonbrew_save\":2}");
        stored.write("moonbrew/ns/table/one", "{\"moonbrew_table\":2}");
        SaveTables tables = new SaveTables(game("{'save_namespace':'ns'}"), (event, fields) -> {});

        assertEquals(
                "the save is in format 2, which this engine does not know",
                slots().read("one").require("error").asString());
        assertRefused("save 'one' was written by a newer version", () -> tables.read("one"));

        assertEquals("{\"moonbrew_save\":2}", stored.read("moonbrew/ns/slots-damaged/one"));
        assertEquals("{\"moonbrew_table\":2}", stored.read("moonbrew/ns/table-damaged/one"));
    }

    @Test
    void aFailedWriteKeepsTheOldSave() {
        slots().write("one", 1, () -> json("[1]"));
        assertEquals(
                "invalid_data", code(slots().write("one", 1, () -> Json.array().add(Json.of("x".repeat(4 << 20))))));
        full = true;
        assertEquals("io_error", code(slots().write("one", 1, () -> json("[2]"))));
        assertEquals(json("[1]"), slots().read("one").require("data"));
    }

    @Test
    void eachFailureHasItsCodeAndDamageIsLeftAlone() {
        assertEquals("not_configured", code(new SaveSlots(game("{}")).read("one")));
        assertEquals("invalid_argument", code(slots().read("../x")));
        stored.write(SLOT_KEY, "{\"moonbrew_save\":2}");
        assertEquals("unsupported_format", code(slots().read("one")));
        stored.write(SLOT_KEY, "{\"moonbrew_sa");
        assertEquals("invalid_data", code(slots().read("one")));
        assertEquals("{\"moonbrew_sa", stored.read(SLOT_KEY));
    }

    @Test
    void writtenFilesLieOverTheGamesOwnAndOutliveTheRun() {
        ScriptFiles files = new ScriptFiles(game("{'game_title':'T'}"));
        assertEquals("shipped", new String(files.read("./resources/data/map.lua"), StandardCharsets.UTF_8));
        assertNull(files.read("../data/map.lua"));
        assertRefused("outside the game", () -> files.write("../x", new byte[0]));

        files.write("resources/data/map.lua", new byte[] {0, -1});
        assertEquals("moonbrew_file 1\n\0\u00ff", stored.read("moonbrew/title:T/files/data/map.lua"));
        assertArrayEquals(new byte[] {0, -1}, new ScriptFiles(game("{'game_title':'T'}")).read("data/map.lua"));
        files.write("data/map.lua", null);
        assertEquals(7, files.read("data/map.lua").length);
    }

    @Test
    void whatCannotBeReadIsCopiedAsideBeforeAWriteOrRemovalEvenIfNobodyReadIt() {
        Game game = game("{'save_namespace':'ns'}");
        SaveSlots slots = new SaveSlots(game);
        for (String old : List.of("{\"moonbrew_save\":9}", "cut sho")) {
            stored.write(SLOT_KEY, old);
            slots.write("one", 1, () -> json("[1]"));
        }
        slots.write("one", 1, () -> json("[2]"));
        stored.write("moonbrew/ns/files/best.txt", "moonbrew_file 7\n99");
        new ScriptFiles(game).write("best.txt", new byte[] {'1'});
        stored.write("moonbrew/ns/table/one", "?");
        new SaveTables(game, (event, fields) -> {}).remove("one");
        assertEquals(
                List.of("moonbrew_file 7\n99", "{\"moonbrew_save\":9}", "cut sho", "?"),
                stored.keys().stream()
                        .filter(key -> key.contains("-damaged/"))
                        .map(stored::read)
                        .toList());
    }

    @Test
    void aSlotWithAMapIsOfTheSecondFormat() {
        String sample = "{\"moonbrew_save\":2,\"schema_version\":1,\"data\":{\"$map\":null,\"entries\":[7,true]}}";
        slots().write("one", 1, () -> SavedMaps.of(json("[7,true]")));
        assertEquals(sample, stored.read(SLOT_KEY));
        assertEquals(
                json("[7,true]").items(),
                SavedMaps.entriesOf(slots().read("one").require("data")));
        stored.write(SLOT_KEY, sample.replace("7,true", "[],true"));
        assertEquals("invalid_data", code(slots().read("one")));
    }
}
