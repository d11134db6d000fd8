package dev.moonbrew.engine.draw;

import dev.moonbrew.engine.asset.ImageAsset;
import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.base.Suggestions;
import dev.moonbrew.engine.files.ValueReaders;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Text with its tags taken out.
 *
 * @param text what is shown, with one placeholder for each icon
 * @param colors 0xRRGGBBAA, by the index of each character that a tag colours
 * @param icons by the index of their placeholders
 */
public record TextMarkup(String text, Map<Integer, Integer> colors, Map<Integer, ImageAsset> icons) {
    static final char PLACEHOLDER = '\uFFFC';

    public static TextMarkup plain(String text) {
        return new TextMarkup(text, Map.of(), Map.of());
    }

    /** Reads {@code [color=#rrggbb]}, {@code [/color]}, {@code [icon=image]} and {@code [[}. Throws a {@link GameError} at anything else. */
    public static TextMarkup parse(String source, Function<String, ImageAsset> images) {
        StringBuilder text = new StringBuilder();
        Map<Integer, Integer> colors = new HashMap<>();
        Map<Integer, ImageAsset> icons = new HashMap<>();
        List<Open> open = new ArrayList<>();
        for (int at = 0; at < source.length(); at++) {
            char next = source.charAt(at);
            if (next != '[' || source.startsWith("[[", at)) {
                if (!open.isEmpty()) colors.put(text.length(), open.get(open.size() - 1).color);
                text.append(next);
                if (next == '[') at++;
                continue;
            }
            int end = source.indexOf(']', at);
            if (end < 0) throw fault(source, at, "'[' has no ']'; write [[ for a bracket");
            String tag = source.substring(at + 1, end);
            if (tag.startsWith("color=")) {
                String color = tag.substring("color=".length());
                if (!ValueReaders.isColor(color))
                    throw fault(source, at, "a color is #rrggbb or #rrggbbaa, not '" + color + "'");
                open.add(new Open(at, ValueReaders.parseColor(color)));
            } else if (tag.equals("/color")) {
                if (open.isEmpty()) throw fault(source, at, "[/color] closes nothing");
                open.remove(open.size() - 1);
            } else if (tag.startsWith("icon=") && !tag.equals("icon=")) {
                icons.put(text.length(), images.apply(tag.substring("icon=".length())));
                text.append(PLACEHOLDER);
            } else {
                throw fault(source, at, unknown(tag));
            }
            at = end;
        }
        if (!open.isEmpty()) throw fault(source, open.get(open.size() - 1).at, "this [color] has no [/color]");
        return new TextMarkup(text.toString(), colors, icons);
    }

    @Nullable
    Integer colorAt(int index) {
        return colors.isEmpty() ? null : colors.get(index);
    }

    @Nullable
    ImageAsset iconAt(int index) {
        return icons.isEmpty() ? null : icons.get(index);
    }

    private record Open(int at, int color) {}

    private static String unknown(String tag) {
        String name = tag.indexOf('=') < 0 ? tag : tag.substring(0, tag.indexOf('='));
        List<String> known = List.of("color", "/color", "icon");
        return "[" + tag + "] is not [color=#rrggbb], [/color], [icon=image] or [["
                + (known.contains(name) ? "" : Suggestions.didYouMean(name, known));
    }

    private static GameError fault(String source, int at, String what) {
        return new GameError("bad markup at character " + (source.codePointCount(0, at) + 1) + ": " + what);
    }
}
