package dev.moonbrew.e2e.text;

import dev.moonbrew.e2e.page.Fixtures;
import dev.moonbrew.host.Disk;
import dev.moonbrew.host.MemoryGame;
import java.util.Map;

/** Our own "blocks" fonts, which {@code FontsTest} describes, and real ones from npm. */
final class TestFonts {
    private static final Map<String, String> PATHS = Map.of(
            "blocks", "engine-shared/src/test/resources/assets/blocks.otf",
            "variable", "engine-shared/src/test/resources/assets/blocks-variable.ttf",
            "fredoka", "static/games/moth-night/fonts/fredoka.ttf",
            "roboto", "node_modules/@fontsource/roboto/files/roboto-latin-400-normal.woff2",
            "cyrillic", "node_modules/@fontsource/roboto/files/roboto-cyrillic-400-normal.woff2",
            "arabic",
                    "node_modules/@fontsource-variable/noto-sans-arabic/files/noto-sans-arabic-arabic-wght-normal.woff2",
            "hebrew", "node_modules/@fontsource/noto-sans-hebrew/files/noto-sans-hebrew-hebrew-400-normal.woff2",
            "devanagari",
                    "node_modules/@fontsource/noto-sans-devanagari/files/noto-sans-devanagari-devanagari-400-normal.woff2",
            "thai", "node_modules/@fontsource/noto-sans-thai/files/noto-sans-thai-thai-400-normal.woff2");

    private TestFonts() {}

    static byte[] bytes(String name) {
        return Disk.read(Fixtures.ROOT.resolve(PATHS.get(name)));
    }

    /** Adds each under its name. */
    static MemoryGame addTo(MemoryGame game) {
        PATHS.forEach((name, path) -> game.put("fonts/" + name + path.substring(path.lastIndexOf('.')), bytes(name)));
        return game;
    }
}
