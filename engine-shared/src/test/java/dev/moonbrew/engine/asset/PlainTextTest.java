package dev.moonbrew.engine.asset;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlainTextTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            true  | a.lua  | say("Été, Łódź, Việt — “5 €”… ← ♥")
            false | a.lua  | say("森")
            false | a.LUA  | say("--", "森")
            false | a.lua  | say('\\'--森')
            false | a.lua  | say("\\u{5D0}")
            false | a.lua  | say(utf8.char(n))
            true  | a.lua  | say("\\u{E9}", "\\\\u{5D0}")
            true  | a.lua  | say("a") -- 森, utf8.char(n)
            true  | a.lua  | --[[ 森 ]] say("a")
            false | a.lua  | --[[ a ]] say("森")
            false | a.json | {"a": "\\u05d0"}
            true  | a.json | {"a": "\\u00e95"}
            false | a.json | {"a": "--", "b": "🍎"}
            true  | a.md   | 森
            """)
    void aFileIsSearchedForWhatItsGameMayShow(boolean plain, String path, String content) {
        assertEquals(plain, PlainText.coversFile(path, content.getBytes(UTF_8)));
    }

    @Test
    void binaryFilesAndByteOrderMarksAreNoText() {
        assertTrue(PlainText.coversFile("a.png", "\0森".getBytes(UTF_8)));
        assertTrue(PlainText.coversFile("a.lua", "\uFEFFsay('a')".getBytes(UTF_8)));
    }
}
