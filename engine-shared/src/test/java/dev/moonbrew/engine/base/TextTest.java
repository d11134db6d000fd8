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

    @Test
    void aReplacementCharacterInTheFileIsText() {
        String text = "é" + (char) 0xFFFD + "x" + (char) 0xFFFD;
        assertEquals(text, Text.read("a.lua", text.getBytes(StandardCharsets.UTF_8)));
        assertEquals(text, Text.read("a.lua", text.getBytes(StandardCharsets.UTF_16)));
        byte[] broken = (text + "yz").getBytes(StandardCharsets.UTF_8);
        broken[broken.length - 1] = (byte) 0xE9;
        Bench.assertRefused("a.lua:1:6: the text here is not UTF-8", () -> Text.read("a.lua", broken));
    }
}
