package dev.moonbrew.engine.asset;

import dev.moonbrew.engine.Platform;
import dev.moonbrew.engine.TextLibraries;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Measures paragraphs in one font. The text alone decides whether the libraries are asked, never whether they are at hand. */
public final class Typeface {
    /** In UTF-16 units. */
    private static final int MOST_REMEMBERED = 100_000;

    public final FontMetrics metrics;

    private final Platform platform;
    private final Map<String, Shaping> shaped = new HashMap<>();
    private int remembered;
    private TextLibraries.@Nullable Font font;
    private boolean wentWithout;

    public Typeface(FontMetrics metrics, Platform platform) {
        this.metrics = metrics;
        this.platform = platform;
    }

    /** The result may be shared, so it must not be changed. Without the libraries, all text is set as if it were plain. */
    public Shaping shape(String paragraph) {
        boolean plain = PlainText.covers(paragraph);
        Shaping text = plain ? null : shaped.get(paragraph);
        if (text != null) return text;
        text = new Shaping(paragraph);
        TextLibraries libraries = plain ? null : platform.textLibraries();
        if (libraries == null) {
            wentWithout |= !plain;
            metrics.shape(text);
            return text;
        }
        if (font == null)
            font = libraries.open(metrics instanceof TrueTypeMetrics outlines ? outlines.pinned() : new byte[0]);
        text.rich = new LibraryShaping(libraries, text);
        text.rich.measure(font, metrics instanceof TrueTypeMetrics ? FallbackMetrics.INSTANCE : metrics);
        remembered += paragraph.length();
        if (remembered > MOST_REMEMBERED) {
            shaped.clear();
            remembered = paragraph.length();
        }
        shaped.put(paragraph, text);
        return text;
    }

    /** Itself, or a new one if the libraries have come too late for some text, so that layouts kept for it are dropped. */
    Typeface current() {
        return wentWithout && platform.textLibraries() != null ? new Typeface(metrics, platform) : this;
    }
}
