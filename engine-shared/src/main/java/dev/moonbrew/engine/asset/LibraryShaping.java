package dev.moonbrew.engine.asset;

import static dev.moonbrew.engine.TextLibraries.ADVANCE;
import static dev.moonbrew.engine.TextLibraries.CLUSTER;
import static dev.moonbrew.engine.TextLibraries.FLAGS;
import static dev.moonbrew.engine.TextLibraries.GLYPH;
import static dev.moonbrew.engine.TextLibraries.GLYPH_SIZE;
import static dev.moonbrew.engine.TextLibraries.OFFSET;

import dev.moonbrew.engine.TextLibraries;
import java.util.Arrays;

/** Asks the text libraries about one paragraph, and turns their answers into one for each character. */
final class LibraryShaping {
    final TextLibraries libraries;
    final int[] levels;
    final boolean[] breaks;
    final boolean[] joined;
    final boolean[] leaning;

    private final Shaping text;

    /** The character that each UTF-16 unit belongs to. */
    private final int[] owners;

    LibraryShaping(TextLibraries libraries, Shaping text) {
        this.libraries = libraries;
        this.text = text;
        int count = text.letters.length;
        levels = libraries.levels(text.letters);
        breaks = new boolean[count + 1];
        joined = new boolean[count + 1];
        leaning = new boolean[count];
        owners = new int[text.text.length() + 1];
        for (int at = 0, owner = 0; at < owners.length; at++) {
            if (owner < count && at == text.starts[owner + 1]) owner++;
            owners[at] = owner;
        }
        for (int at : libraries.breaks(text.text)) breaks[owners[at]] |= at == text.starts[owners[at]];
    }

    /** Measures each run of one script and level. What the font lacks gets the widths of {@code lacking}. */
    void measure(TextLibraries.Font font, FontMetrics lacking) {
        int count = levels.length;
        double[] found = new double[count];
        Arrays.fill(found, Double.NaN);
        double[] kerns = new double[count];
        for (int from = 0, to; from < count; from = to) {
            int script = 0;
            for (to = from; to < count && levels[to] == levels[from]; to++) {
                int own = libraries.script(text.letters[to]);
                if (script == 0) script = own;
                if (own != 0 && own != script) break;
            }
            measureRun(font, script, from, to, found, kerns);
        }
        lacking.shape(text);
        for (int i = 0; i < count; i++) {
            if (!Double.isNaN(found[i])) text.advances[i] = found[i];
            text.kerns[i] += kerns[i];
        }
    }

    private void measureRun(TextLibraries.Font font, int script, int from, int to, double[] found, double[] kerns) {
        String run = text.text.substring(text.starts[from], text.starts[to]);
        boolean backward = levels[from] % 2 == 1;
        if (backward) {
            double[] bare = libraries.open(new byte[0]).shape(run, script, true, false);
            for (int at = 0; at < bare.length; at += GLYPH_SIZE)
                joined[ownerOf(bare, at, from)] |= ((int) bare[at + FLAGS] & TextLibraries.JOINED) != 0;
        }
        // Kerning is what the second shaping adds. It is kept apart, since a line may end between a pair.
        double[] loose = font.shape(run, script, backward, false);
        double[] kerned = font.shape(run, script, backward, true);
        if (kerned.length != loose.length) loose = kerned;
        Cluster[] clusters = new Cluster[to - from];
        for (int at = 0; at < loose.length; at += GLYPH_SIZE) {
            int owner = ownerOf(loose, at, from);
            if (clusters[owner - from] == null) clusters[owner - from] = new Cluster();
            clusters[owner - from].add(loose, kerned, at);
            leaning[owner] |= ((int) loose[at + FLAGS] & TextLibraries.UNSAFE_TO_BREAK) != 0;
        }
        for (int first = from, end; first < to; first = end) {
            end = first + 1;
            while (end < to && clusters[end - from] == null) text.ligated[end++] = true;
            Cluster cluster = clusters[first - from];
            if (cluster == null || (cluster.incomplete && cluster.advance == 0)) {
                // The rest are marks on a letter that the font lacks.
                Arrays.fill(found, first + 1, end, 0);
                continue;
            }
            double before = backward ? cluster.kerning - cluster.shift : cluster.shift;
            double after = cluster.kerning - before;
            if (first > from) kerns[first - 1] += before;
            else cluster.advance += before;
            if (end < to) kerns[end - 1] += after;
            else cluster.advance += after;
            Arrays.fill(found, first, end, cluster.advance / (end - first));
        }
    }

    private int ownerOf(double[] glyphs, int at, int runStart) {
        return owners[text.starts[runStart] + (int) glyphs[at + CLUSTER]];
    }

    /** The glyphs that begin in one character. */
    private static final class Cluster {
        double advance;
        double kerning;

        /** The part of the kerning that is on its left. */
        double shift;

        boolean incomplete;

        void add(double[] loose, double[] kerned, int at) {
            if (loose[at + GLYPH] == 0) {
                incomplete = true;
                return;
            }
            if (advance == 0) shift = kerned[at + OFFSET] - loose[at + OFFSET];
            advance += loose[at + ADVANCE];
            kerning += kerned[at + ADVANCE] - loose[at + ADVANCE];
        }
    }
}
