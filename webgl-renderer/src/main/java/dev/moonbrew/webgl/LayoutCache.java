package dev.moonbrew.webgl;

import dev.moonbrew.engine.asset.Typeface;
import dev.moonbrew.engine.draw.TextLayout;
import dev.moonbrew.engine.draw.TextRun;
import java.util.HashMap;
import java.util.Map;

/** Keeps the layout of a text for as long as each frame draws it. */
final class LayoutCache {
    private Map<Key, TextLayout> current = new HashMap<>();
    private Map<Key, TextLayout> previous = new HashMap<>();

    private record Key(String text, Typeface font, int size, double width) {}

    TextLayout of(TextRun text) {
        // An icon's image may be replaced by one of another shape.
        if (text.markup() != null) return text.layout();
        Key key = new Key(
                text.text(), text.font().face(), text.size(), text.style().width());
        TextLayout layout = current.get(key);
        if (layout == null) {
            layout = previous.get(key);
            layout = layout == null ? text.layout() : layout;
            current.put(key, layout);
        }
        return layout;
    }

    void endFrame() {
        Map<Key, TextLayout> stale = previous;
        stale.clear();
        previous = current;
        current = stale;
    }
}
