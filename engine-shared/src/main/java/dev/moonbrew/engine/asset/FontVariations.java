package dev.moonbrew.engine.asset;

/** The one instance of a variable font that is both measured and drawn: weight 400, and every other axis at its default. */
final class FontVariations {
    private static final double REGULAR = 400;
    private static final double ONE = 16_384;

    private final Bytes in;
    private final int advances;
    private final int[] axes;
    private int weightAxis = -1;

    /** From -1 for the lightest, through 0 for the default, to 1 for the boldest. */
    private double weight;

    /** Each table's offset is negative if the font has none. */
    FontVariations(Bytes in, int fvar, int avar, int hvar) {
        this.in = in;
        advances = hvar;
        axes = new int[fvar < 0 ? 0 : in.u16(fvar + 8)];
        for (int i = 0; i < axes.length; i++) {
            axes[i] = fvar + in.u16(fvar + 4) + i * in.u16(fvar + 10);
            in.require(axes[i], 16);
            if (hvar >= 0 && in.has(axes[i], "wght")) weightAxis = i;
        }
        if (weightAxis < 0) return;
        double least = in.i32(axes[weightAxis] + 4) / 65_536.0;
        double usual = in.i32(axes[weightAxis] + 8) / 65_536.0;
        double most = in.i32(axes[weightAxis] + 12) / 65_536.0;
        if (usual < REGULAR && most > usual) weight = Math.min(1, (REGULAR - usual) / (most - usual));
        if (usual > REGULAR && least < usual) weight = Math.max(-1, (REGULAR - usual) / (usual - least));
        if (avar >= 0) weight = remapped(avar);
    }

    /** Renames the axes that a browser would set by itself, such as the optical size, so that it leaves them alone. */
    byte[] pinned(byte[] file) {
        byte[] copy = axes.length == 0 ? file : file.clone();
        for (int i = 0; i < axes.length; i++) {
            for (int at = axes[i]; i != weightAxis && at < axes[i] + 4; at++) {
                if (copy[at] >= 'a') copy[at] = (byte) (copy[at] - 'a' + 'A');
            }
        }
        return copy;
    }

    /** What the instance adds to a glyph's advance, in font units. */
    double advanceDelta(int glyph) {
        if (weight == 0) return 0;
        int store = advances + in.i32(advances + 4);
        if (in.i32(advances + 8) == 0) return delta(store, 0, glyph);
        int map = advances + in.i32(advances + 8);
        boolean isLong = in.u8(map) == 1;
        int size = (in.u8(map + 1) >> 4 & 3) + 1;
        int innerBits = (in.u8(map + 1) & 15) + 1;
        int at = map + (isLong ? 6 : 4) + Math.min(glyph, (isLong ? in.i32(map + 2) : in.u16(map + 2)) - 1) * size;
        int entry = 0;
        for (int i = 0; i < size; i++) entry = entry << 8 | in.u8(at + i);
        return delta(store, entry >>> innerBits, entry & ((1 << innerBits) - 1));
    }

    /** An entry of an item variation store. */
    double delta(int store, int outer, int inner) {
        if (weight == 0 || outer >= in.u16(store + 6)) return 0;
        int regions = store + in.i32(store + 2);
        int data = store + in.i32(store + 8 + outer * 4);
        int wide = in.u16(data + 2) & 0x7FFF;
        int narrowSize = in.u16(data + 2) > 0x7FFF ? 2 : 1;
        int count = in.u16(data + 4);
        int at = data + 6 + count * 2 + inner * (count + wide) * narrowSize;
        double sum = 0;
        for (int i = 0; i < count && inner < in.u16(data); i++) {
            int size = i < wide ? narrowSize * 2 : narrowSize;
            int value = size == 1 ? (byte) in.u8(at) : size == 2 ? in.i16(at) : in.i32(at);
            sum += value * share(regions + 4 + in.u16(data + 6 + i * 2) * axes.length * 6);
            at += size;
        }
        return sum;
    }

    private double share(int region) {
        double share = 1;
        for (int axis = 0; axis < axes.length; axis++) {
            double start = in.i16(region + axis * 6) / ONE;
            double peak = in.i16(region + axis * 6 + 2) / ONE;
            double end = in.i16(region + axis * 6 + 4) / ONE;
            double value = axis == weightAxis ? weight : 0;
            if (peak == 0 || value == peak) continue;
            if (value <= start || value >= end) return 0;
            share *= value < peak ? (value - start) / (peak - start) : (end - value) / (end - peak);
        }
        return share;
    }

    private double remapped(int avar) {
        int map = avar + 8;
        for (int axis = 0; axis < weightAxis; axis++) map += 2 + in.u16(map) * 4;
        for (int i = 1; i < in.u16(map); i++) {
            int at = map + 2 + i * 4;
            double from = in.i16(at - 4) / ONE;
            double to = in.i16(at) / ONE;
            if (weight <= to && from < to)
                return (in.i16(at - 2) + (in.i16(at + 2) - in.i16(at - 2)) * (weight - from) / (to - from)) / ONE;
        }
        return weight;
    }
}
