package dev.moonbrew.engine.asset;

import java.util.ArrayList;
import java.util.List;

/** What OpenType's GSUB and GPOS tables share: scripts that name features, which name lookups. */
final class LayoutTable {
    /** Far more than any real font has for one feature. It bounds the work that a damaged one can ask for. */
    private static final int MOST_ENTRIES = 20_000;

    private final Bytes in;
    private final int table;
    private final int extensionType;
    private int entries;

    /** The subtables are tried in order, and the first that matches ends the lookup. */
    record Lookup(int type, int[] subtables) {}

    /** {@code table} is negative if the font has none. */
    LayoutTable(Bytes in, int table, int extensionType) {
        this.in = in;
        this.table = table;
        this.extensionType = extensionType;
    }

    /** The lookups of those features for Latin, in the order that they apply. */
    List<Lookup> lookups(String... features) {
        List<Lookup> found = new ArrayList<>();
        int language = table < 0 ? -1 : language();
        if (language < 0) return found;
        entries = 0;
        int featureList = table + in.u16(table + 6);
        int lookupList = table + in.u16(table + 8);
        boolean[] wanted = new boolean[in.u16(lookupList)];
        for (int i = 0; i < in.u16(language + 4); i++) {
            int record = featureList + 2 + in.u16(language + 6 + i * 2) * 6;
            for (String tag : features) {
                if (!in.has(record, tag)) continue;
                int feature = featureList + in.u16(record + 4);
                for (int k = counted(in.u16(feature + 2)) - 1; k >= 0; k--) {
                    int index = in.u16(feature + 4 + k * 2);
                    if (index < wanted.length) wanted[index] = true;
                }
            }
        }
        for (int i = 0; i < wanted.length; i++) {
            if (wanted[i]) found.add(lookup(lookupList + in.u16(lookupList + 2 + i * 2)));
        }
        return found;
    }

    /** A glyph's index in the coverage of a subtable, or -1. */
    int coverage(int subtable, int glyph) {
        int at = subtable + in.u16(subtable + 2);
        if (in.u16(at) == 1) return search(at + 4, in.u16(at + 2), 2, 0, glyph);
        int index = search(at + 4, in.u16(at + 2), 6, 2, glyph);
        return index < 0 ? -1 : in.u16(at + 8 + index * 6) + glyph - in.u16(at + 4 + index * 6);
    }

    int classOf(int classes, int glyph) {
        if (in.u16(classes) == 1) {
            int index = glyph - in.u16(classes + 2);
            return index >= 0 && index < in.u16(classes + 4) ? in.u16(classes + 6 + index * 2) : 0;
        }
        int index = search(classes + 4, in.u16(classes + 2), 6, 2, glyph);
        return index < 0 ? 0 : in.u16(classes + 8 + index * 6);
    }

    /** Among sorted records that begin with a first glyph and have a last one at {@code lastAt}, the one with the glyph, or -1. */
    int search(int records, int count, int stride, int lastAt, int glyph) {
        int low = 0;
        int high = count - 1;
        while (low <= high) {
            int middle = (low + high) >>> 1;
            if (glyph < in.u16(records + middle * stride)) high = middle - 1;
            else if (glyph > in.u16(records + middle * stride + lastAt)) low = middle + 1;
            else return middle;
        }
        return -1;
    }

    private int language() {
        int scripts = table + in.u16(table + 4);
        for (String tag : List.of("latn", "DFLT")) {
            for (int i = 0; i < in.u16(scripts); i++) {
                if (in.has(scripts + 2 + i * 6, tag)) {
                    int at = scripts + in.u16(scripts + 6 + i * 6);
                    return in.u16(at) == 0 ? -1 : at + in.u16(at);
                }
            }
        }
        return -1;
    }

    private Lookup lookup(int at) {
        int type = in.u16(at);
        int[] subtables = new int[counted(in.u16(at + 4))];
        for (int i = 0; i < subtables.length; i++) {
            subtables[i] = at + in.u16(at + 6 + i * 2);
            if (in.u16(at) == extensionType) {
                type = in.u16(subtables[i] + 2);
                subtables[i] += in.i32(subtables[i] + 4);
            }
        }
        return new Lookup(type, subtables);
    }

    private int counted(int count) {
        entries += count;
        if (entries > MOST_ENTRIES) throw new DamagedFileException("its layout tables are too large");
        return count;
    }
}
