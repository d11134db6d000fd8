package dev.moonbrew.engine.json;

import static dev.moonbrew.engine.Bench.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.moonbrew.engine.base.ProjectError;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JsonTest {
    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void readsFilesAsPeopleSaveThem(String charset) throws Exception {
        String text = "\ufeff// note\r\n{\"é\": [1, 2,], /* a\r\n b */ \"b\": null,\r\n}\r\n";
        assertEquals(
                "{\"é\":[1,2],\"b\":null}",
                JsonReader.read("f", text.getBytes(charset)).toString());
    }

    @Test
    void integersKeepSixtyFourBitsAndFloatsTheirPoint() {
        String text = "[9223372036854775807,-9223372036854775808,9007199254740993,2.0,-0.0,0.1]";
        assertEquals(text, JsonReader.read("", text).toString());
        assertEquals(-1L, JsonReader.read("", "18446744073709551615").asUnsigned());
        assertRefused(
                "at most", () -> JsonReader.read("", "18446744073709551616").asUnsigned());
        assertNotEquals(Json.of(9007199254740993L), Json.of(9007199254740992L));
    }

    @Test
    void stringsSurviveEscaping() {
        String text = "a\"\\/\n\t\u0001é😀";
        assertEquals(text, JsonReader.readStrict("", Json.of(text).toString()).asString());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            {"a":1,"a":2} | f:1:8: duplicate key "a"
            {"a" 1} | f:1:6: expected ':'
            [1 2] | f:1:4: expected ',' or ']'
            [01] | f:1:3
            [1,,] | f:1:4: expected a value
            {a:1} | a key in double quotes
            "abc | the closing
            1e999 | too large
            /* x | never closed
            1 2 | the end of the text
            """)
    void errorsNameTheirPlace(String text, String message) {
        assertRefused(message, () -> JsonReader.read("f", text));
    }

    @Test
    void aValueKnowsItsLineAndPath() {
        Json root = JsonReader.read("f", "{\r\n\"a\": [\n {\"b\": true}]}");
        assertRefused(
                "f:3:8: a[0].b must be a string, not true",
                () -> root.require("a").items().get(0).require("b").asString());
    }

    @Test
    void limitsAreNamed() {
        JsonReader.read("f", "[".repeat(128) + "]".repeat(128));
        assertRefused("limit of 128", () -> JsonReader.read("f", "[".repeat(100_000)));
        assertRefused("64 MiB", () -> JsonReader.read("f", new byte[JsonReader.MAX_BYTES + 1]));
    }

    @Test
    void aLongIntegerArrayIsLikeAnyOther() {
        String text = "[" + "7,".repeat(300) + "\n12]";
        assertEquals(12, JsonReader.read("f", text).asInts(0, 12)[300]);
        assertEquals(text.replace("\n", ""), JsonReader.read("f", text).toString());
        assertRefused(
                "f:2:1: [300] must be from 0 to 9",
                () -> JsonReader.read("f", text).asInts(0, 9));
        assertEquals(
                1.5,
                JsonReader.read("f", text.replace("12", "1.5")).items().get(300).asDouble());
    }

    @Test
    void damagedTextIsReadOrRefusedButNeverCrashes() {
        String clean = "{\"a\":[1,-2.5e3,true,null,\"x\\u00e9\"],/*c*/\"b\":{\"c\":[" + "0,".repeat(260) + "1]}}";
        Random random = new Random(1);
        int refused = 0;
        for (int i = 0; i < 3000; i++) {
            StringBuilder text = new StringBuilder(clean);
            text.setCharAt(random.nextInt(random.nextBoolean() ? 55 : text.length()), clean.charAt(random.nextInt(55)));
            text.setLength(random.nextInt(4) == 0 ? random.nextInt(text.length()) : text.length());
            Json value;
            try {
                value = JsonReader.read("f", text.toString());
            } catch (ProjectError expected) {
                refused++;
                continue;
            }
            assertEquals(value, JsonReader.readStrict("f", value.toString()));
        }
        assertTrue(refused > 100 && refused < 3000);
    }
}
