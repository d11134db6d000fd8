package dev.moonbrew.engine.base;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.moonbrew.engine.Bench;
import dev.moonbrew.engine.json.JsonReader;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;

class TextTest {
    private static final byte[] WINDOWS_1252 = "{\n  \"title\": \"Caf\u00e9\"}".getBytes(StandardCharsets.ISO_8859_1);

    @Test
    void jsonThatIsNotUtf8IsRefusedAtItsPlace() {
        Bench.assertRefused("a.json:2:16: the text here is not UTF-8", () -> JsonReader.read("a.json", WINDOWS_1252));
    }

    @Test
    void aScriptThatIsNotUtf8EarnsAWarningWithItsPlace() {
        Bench bench = new Bench();
        bench.files.put("lib/a.lua", WINDOWS_1252).put("b.lua", "-- Caf\u00e9");
        assertEquals(
                List.of("lib/a.lua:2:16: the text here is not UTF-8; save the file as UTF-8"),
                bench.start().log.stream().map(record -> record.message).toList());
    }
}
