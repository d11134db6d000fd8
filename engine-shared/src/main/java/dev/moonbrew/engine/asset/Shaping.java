package dev.moonbrew.engine.asset;

import dev.moonbrew.engine.base.Graphemes;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A measured paragraph, with one entry for each character as a reader counts them. Lengths are in ems. */
public final class Shaping {
    /** Where each is in the paragraph, and then where the last one ends. */
    public final int[] starts;

    /** The first code point of each. */
    public final int[] letters;

    public final double[] advances;

    /** Added between a character and the next, if they share a line. */
    public final double[] kerns;

    /** Whether it makes one glyph, or one cluster of glyphs, with the character before it. */
    public final boolean[] ligated;

    final String text;

    /** Null for plain text, which needs none of it. */
    @Nullable
    LibraryShaping rich;

    Shaping(String text) {
        this.text = text;
        starts = new int[text.length() + 1];
        int count = 0;
        for (int at = 0; at < text.length(); at = Graphemes.after(text, at)) starts[count++] = at;
        starts[count] = text.length();
        letters = new int[count];
        for (int i = 0; i < count; i++) letters[i] = text.codePointAt(starts[i]);
        advances = new double[count];
        kerns = new double[count];
        ligated = new boolean[count];
    }

    /** An odd level runs from the right. */
    public int level(int index) {
        return rich == null ? 0 : rich.levels[index];
    }

    /** The indices of one line's characters, from left to right. */
    public int[] order(int from, int to) {
        int[] order =
                rich == null ? new int[to - from] : rich.libraries.order(Arrays.copyOfRange(rich.levels, from, to));
        for (int i = 0; i < order.length; i++) order[i] = from + (rich == null ? i : order[i]);
        return order;
    }

    /** Its first code point as it is seen: a bracket turns round where text runs from the right. */
    public int facing(int index) {
        return rich == null || level(index) % 2 == 0 ? letters[index] : rich.libraries.mirrored(letters[index]);
    }

    /** Whether it is a cursive letter that is joined to the one before it. The index may be that of the end. */
    public boolean isJoined(int index) {
        return rich != null && rich.joined[index];
    }

    /** Whether it or the character before it would take another form if they were drawn apart. */
    public boolean leansBack(int index) {
        return rich != null && rich.leaning[index];
    }

    /** What the libraries say of beginning a line with it, or null if they have not been asked. */
    public @Nullable Boolean mayBeginLine(int index) {
        return rich == null ? null : rich.breaks[index];
    }
}
