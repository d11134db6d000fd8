package dev.moonbrew.e2e.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.microsoft.playwright.Page;
import dev.moonbrew.engine.TextLibraries;
import dev.moonbrew.host.Packed;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;

/** The real {@code moonbrew-text.js} for layouts on the JVM, whose lines and pieces a test can then read. */
final class LibrariesInPage implements TextLibraries {
    private final Page page;

    LibrariesInPage(Page page) {
        this.page = page;
        page.evaluate("(source) => void (0, eval)(source)", new String(Packed.read("bundle/" + Packed.TEXT), UTF_8));
        page.evaluate("""
                () => {
                  window.text = window[Object.getOwnPropertySymbols(window).find((key) => key.description.startsWith("moonbrew-text"))];
                  window.fonts = [text.open(new Int8Array(0))];
                }""");
    }

    @Override
    public Font open(byte[] file) {
        Object font = file.length == 0
                ? 0
                : page.evaluate(
                        "(file) => fonts.push(text.open(Int8Array.from(atob(file), (c) => c.charCodeAt(0)))) - 1",
                        Base64.getEncoder().encodeToString(file));
        return (text, script, backward, kerned) ->
                numbers("fonts[a[0]].shape(...a.slice(1))", List.of(font, text, script, backward, kerned));
    }

    @Override
    public int script(int codePoint) {
        return wholes("[text.script(a)]", codePoint)[0];
    }

    @Override
    public int[] levels(int[] letters) {
        return wholes("text.levels(a)", Arrays.stream(letters).boxed().toList());
    }

    @Override
    public int[] order(int[] levels) {
        return wholes("text.order(a)", Arrays.stream(levels).boxed().toList());
    }

    @Override
    public int mirrored(int codePoint) {
        return wholes("[text.mirrored(a)]", codePoint)[0];
    }

    @Override
    public int[] breaks(String text) {
        return wholes("text.breaks(a)", text);
    }

    private int[] wholes(String expression, Object argument) {
        return Arrays.stream(numbers(expression, argument))
                .mapToInt(number -> (int) number)
                .toArray();
    }

    private double[] numbers(String expression, Object argument) {
        return ((List<?>) page.evaluate("(a) => [..." + expression + "]", argument))
                .stream().mapToDouble(number -> ((Number) number).doubleValue()).toArray();
    }
}
