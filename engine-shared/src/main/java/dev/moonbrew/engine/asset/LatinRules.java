package dev.moonbrew.engine.asset;

import dev.moonbrew.engine.asset.LayoutTable.Lookup;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What a font does to the widths of plain text: ligatures and pair kerning. Rules that need more context are not read. */
final class LatinRules {
    /** In place of a glyph that has become part of the ligature before it. */
    static final int MERGED = -1;

    private static final int SINGLE = 1;

    private static final int LIGATURE = 4;
    private static final int PAIR = 2;
    private static final int ADVANCE = 4;
    private static final int ADVANCE_DEVICE = 0x40;
    private static final int VARIATION_INDEX = 0x8000;
    private static final int MOST_REMEMBERED = 20_000;

    private final Bytes in;
    private final LayoutTable substitutions;
    private final LayoutTable positions;
    private final FontVariations variations;
    private final int store;

    private final List<Lookup> ligatures;
    private final List<Lookup> pairs;
    private final Map<Integer, Double> kerns = new HashMap<>();

    /** Each table's offset is negative if the font has none. */
    LatinRules(Bytes in, int gsub, int gpos, int gdef, FontVariations variations) {
        this.in = in;
        this.variations = variations;
        substitutions = new LayoutTable(in, gsub, 7);
        positions = new LayoutTable(in, gpos, 9);
        store = gdef >= 0 && in.u16(gdef + 2) >= 3 && in.i32(gdef + 14) != 0 ? gdef + in.i32(gdef + 14) : -1;
        ligatures = substitutions.lookups("rlig", "liga", "clig");
        pairs = positions.lookups("kern");
    }

    boolean hasKerning() {
        return !pairs.isEmpty();
    }

    /** Replaces the glyphs with those that are drawn. */
    void substitute(int[] glyphs) {
        for (Lookup lookup : ligatures) {
            for (int i = 0; i < glyphs.length; i++) apply(lookup, glyphs, i);
        }
    }

    /** In font units. */
    double kerning(int first, int second) {
        Double known = kerns.get(first << 16 | second);
        if (known != null) return known;
        double sum = 0;
        for (Lookup lookup : pairs) {
            if (lookup.type() == PAIR) sum += kerning(lookup, first, second);
        }
        if (kerns.size() == MOST_REMEMBERED) kerns.clear();
        kerns.put(first << 16 | second, sum);
        return sum;
    }

    private void apply(Lookup lookup, int[] glyphs, int at) {
        int type = lookup.type();
        if (glyphs[at] <= 0 || (type != SINGLE && type != LIGATURE)) return;
        for (int subtable : lookup.subtables()) {
            int index = substitutions.coverage(subtable, glyphs[at]);
            if (index < 0) continue;
            if (type == SINGLE) {
                glyphs[at] = in.u16(subtable) == 1
                        ? (glyphs[at] + in.u16(subtable + 4)) & 0xFFFF
                        : in.u16(subtable + 6 + index * 2);
                return;
            }
            int set = subtable + in.u16(subtable + 6 + index * 2);
            for (int i = 0; i < in.u16(set); i++) {
                if (ligate(set + in.u16(set + 2 + i * 2), glyphs, at)) return;
            }
        }
    }

    private boolean ligate(int ligature, int[] glyphs, int at) {
        int end = glyphs.length;
        int last = at;
        for (int part = 1; part < in.u16(ligature + 2); part++) {
            last++;
            while (last < end && glyphs[last] == MERGED) last++;
            if (last == end || glyphs[last] != in.u16(ligature + 2 + part * 2)) return false;
        }
        glyphs[at] = in.u16(ligature);
        for (int i = at + 1; i <= last; i++) glyphs[i] = MERGED;
        return true;
    }

    private double kerning(Lookup lookup, int first, int second) {
        for (int subtable : lookup.subtables()) {
            int index = positions.coverage(subtable, first);
            if (index < 0) continue;
            int format = in.u16(subtable + 4);
            int size = 2 * (Integer.bitCount(format) + Integer.bitCount(in.u16(subtable + 6)));
            if (in.u16(subtable) == 1) {
                int set = subtable + in.u16(subtable + 10 + index * 2);
                int pair = positions.search(set + 2, in.u16(set), size + 2, 0, second);
                if (pair >= 0) return advance(set + 4 + pair * (size + 2), format, set);
            } else {
                int row = positions.classOf(subtable + in.u16(subtable + 8), first);
                int column = positions.classOf(subtable + in.u16(subtable + 10), second);
                return advance(subtable + 16 + (row * in.u16(subtable + 14) + column) * size, format, subtable);
            }
        }
        return 0;
    }

    /** The change of advance in a value record, which holds only the fields that its format has bits for. */
    private double advance(int record, int format, int parent) {
        double advance = (format & ADVANCE) == 0 ? 0 : in.i16(record + 2 * Integer.bitCount(format & (ADVANCE - 1)));
        int device = (format & ADVANCE_DEVICE) == 0
                ? 0
                : in.u16(record + 2 * Integer.bitCount(format & (ADVANCE_DEVICE - 1)));
        if (device == 0 || store < 0 || in.u16(parent + device + 4) != VARIATION_INDEX) return advance;
        return advance + variations.delta(store, in.u16(parent + device), in.u16(parent + device + 2));
    }
}
