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
}
