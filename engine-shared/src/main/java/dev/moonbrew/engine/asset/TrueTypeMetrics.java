package dev.moonbrew.engine.asset;

/** Reads the advances and kerning of plain text from a TrueType or OpenType file. Outlines are left to the browser. */
final class TrueTypeMetrics implements FontMetrics {
    private static final int CACHED_CODE_POINTS = 256;
    private static final int NO_BREAK_SPACE = 0xA0;

    private final byte[] file;
    private final Bytes in;
    private final double unitsPerEm;
    private final int horizontalHeader;
    private final int advances;
    private final int advanceCount;
    private final int characterMap;
    private final int kerningPairs;
    private final int kerningPairCount;
    private final int[] commonGlyphs = new int[CACHED_CODE_POINTS];
    private final FontVariations variations;
    private final LatinRules rules;

    /** Throws {@link DamagedFileException}; a font that is accepted never fails later. */
    TrueTypeMetrics(byte[] file) {
        this.file = file;
        in = new Bytes(file);
        if (in.has(0, "wOF2") || in.has(0, "wOFF")) {
            throw new DamagedFileException("a WOFF font must be unpacked first; run moonbrew export");
        }
        if (!in.has(0, "\0\1\0\0") && !in.has(0, "true") && !in.has(0, "OTTO")) {
            throw new DamagedFileException("it is not a TrueType font");
        }
        for (int i = 0; i < in.u16(4); i++) {
            in.require(in.i32(20 + i * 16), in.i32(24 + i * 16));
        }
        unitsPerEm = in.u16(requiredTable("head") + 18);
        horizontalHeader = requiredTable("hhea");
        advanceCount = in.u16(horizontalHeader + 34);
        advances = requiredTable("hmtx");
        in.require(advances, advanceCount * 4);
        if (unitsPerEm == 0 || advanceCount == 0) {
            throw new DamagedFileException("the font has no metrics");
        }
        characterMap = bestCharacterMap(requiredTable("cmap"));
        variations = new FontVariations(in, table("fvar"), table("avar"), table("HVAR"));
        rules = new LatinRules(in, table("GSUB"), table("GPOS"), table("GDEF"), variations);
        int kern = table("kern");
        boolean horizontalPairs = kern >= 0 && in.u16(kern) == 0 && in.u16(kern + 2) > 0 && in.u16(kern + 8) == 1;
        kerningPairs = kern + 18;
        kerningPairCount = horizontalPairs ? Math.min(in.u16(kern + 10), (in.length() - kerningPairs) / 6) : 0;
        for (int codePoint = 0; codePoint < CACHED_CODE_POINTS; codePoint++) {
            int glyph = findGlyph(codePoint);
            // Symbol fonts keep their characters in the private use area.
            commonGlyphs[codePoint] = glyph != 0 ? glyph : findGlyph(0xF000 + codePoint);
        }
        // As HarfBuzz does.
        if (commonGlyphs[NO_BREAK_SPACE] == 0) commonGlyphs[NO_BREAK_SPACE] = commonGlyphs[' '];
    }

    @Override
    public double ascent() {
        return in.i16(horizontalHeader + 4) / unitsPerEm;
    }

    @Override
    public double descent() {
        return Math.abs(in.i16(horizontalHeader + 6)) / unitsPerEm;
    }

    @Override
    public double advance(int codePoint) {
        int glyph = glyph(codePoint);
        if (glyph == 0) {
            return FallbackMetrics.INSTANCE.advance(codePoint);
        }
        return glyphAdvance(glyph);
    }

    @Override
    public double kerning(int left, int right) {
        return glyphKerning(glyph(left), glyph(right));
    }

    @Override
    public void shape(Shaping text) {
        int count = text.letters.length;
        int[] glyphs = new int[count];
        for (int i = 0; i < count; i++) glyphs[i] = glyph(text.letters[i]);
        try {
            rules.substitute(glyphs);
        } catch (DamagedFileException pointsOutsideTheFile) {
            for (int i = 0; i < count; i++) glyphs[i] = glyph(text.letters[i]);
        }
        for (int first = 0, end; first < count; first = end) {
            end = first + 1;
            while (end < count && glyphs[end] == LatinRules.MERGED) text.ligated[end++] = true;
            double advance = glyphs[first] == 0
                    ? FallbackMetrics.INSTANCE.advance(text.letters[first])
                    : glyphAdvance(glyphs[first]);
            for (int i = first; i < end; i++) text.advances[i] = advance / (end - first);
            if (end < count) text.kerns[end - 1] = glyphKerning(glyphs[first], glyphs[end]);
        }
    }

    /** The file as a browser and HarfBuzz must have it to agree with what is measured here. */
    byte[] pinned() {
        return variations.pinned(file);
    }

    private double glyphAdvance(int glyph) {
        int advance = in.u16(advances + Math.min(glyph, advanceCount - 1) * 4);
        try {
            return (advance + variations.advanceDelta(glyph)) / unitsPerEm;
        } catch (DamagedFileException pointsOutsideTheFile) {
            return advance / unitsPerEm;
        }
    }

    private double glyphKerning(int leftGlyph, int rightGlyph) {
        if (leftGlyph == 0 || rightGlyph == 0) return 0;
        try {
            return rules.hasKerning()
                    ? rules.kerning(leftGlyph, rightGlyph) / unitsPerEm
                    : kernTable(leftGlyph, rightGlyph);
        } catch (DamagedFileException pointsOutsideTheFile) {
            return 0;
        }
    }

    private double kernTable(int leftGlyph, int rightGlyph) {
        int low = 0;
        int high = kerningPairCount - 1;
        while (low <= high) {
            int middle = (low + high) >>> 1;
            int pair = kerningPairs + middle * 6;
            int difference = in.u16(pair) != leftGlyph ? in.u16(pair) - leftGlyph : in.u16(pair + 2) - rightGlyph;
            if (difference == 0) {
                return in.i16(pair + 4) / unitsPerEm;
            } else if (difference < 0) {
                low = middle + 1;
            } else {
                high = middle - 1;
            }
        }
        return 0;
    }

    private int table(String tag) {
        for (int i = 0; i < in.u16(4); i++) {
            if (in.has(12 + i * 16, tag)) {
                return in.i32(20 + i * 16);
            }
        }
        return -1;
    }

    private int requiredTable(String tag) {
        int at = table(tag);
        if (at < 0) {
            throw new DamagedFileException("the font has no '" + tag + "' table");
        }
        return at;
    }

    /** The subtable of the highest format that we read, which is the one that covers the most characters. */
    private int bestCharacterMap(int cmap) {
        int best = -1;
        int bestRank = -1;
        for (int i = 0; i < in.u16(cmap + 2); i++) {
            int at = cmap + in.i32(cmap + 8 + i * 8);
            int format = in.u16(at);
            int rank = format == 12 ? 3 : format == 4 ? 2 : format == 6 ? 1 : format == 0 ? 0 : -1;
            if (rank > bestRank) {
                best = at;
                bestRank = rank;
            }
        }
        if (best < 0) {
            throw new DamagedFileException("the font has no usable character map");
        }
        return best;
    }

    private int glyph(int codePoint) {
        return codePoint < CACHED_CODE_POINTS ? commonGlyphs[codePoint] : findGlyph(codePoint);
    }

    private int findGlyph(int codePoint) {
        try {
            return switch (in.u16(characterMap)) {
                case 0 -> codePoint < 256 ? in.u8(characterMap + 6 + codePoint) : 0;
                case 6 -> {
                    int index = codePoint - in.u16(characterMap + 6);
                    yield index >= 0 && index < in.u16(characterMap + 8) ? in.u16(characterMap + 10 + index * 2) : 0;
                }
                case 4 -> glyphInSegments(codePoint);
                default -> glyphInGroups(codePoint);
            };
        } catch (DamagedFileException pointsOutsideTheFile) {
            return 0;
        }
    }

    private int glyphInSegments(int codePoint) {
        int column = in.u16(characterMap + 6);
        for (int end = characterMap + 14; end < characterMap + 14 + column; end += 2) {
            if (in.u16(end) >= codePoint) {
                int start = in.u16(end + 2 + column);
                int delta = in.u16(end + 2 + column * 2);
                int offsetAt = end + 2 + column * 3;
                if (codePoint < start) {
                    return 0;
                }
                int offset = in.u16(offsetAt);
                int glyph = offset == 0 ? codePoint : in.u16(offsetAt + offset + (codePoint - start) * 2);
                return offset != 0 && glyph == 0 ? 0 : (glyph + delta) & 0xFFFF;
            }
        }
        return 0;
    }

    private int glyphInGroups(int codePoint) {
        for (int i = 0; i < in.i32(characterMap + 12); i++) {
            int group = characterMap + 16 + i * 12;
            if (in.i32(group + 4) >= codePoint) {
                return codePoint < in.i32(group) ? 0 : (in.i32(group + 8) + codePoint - in.i32(group)) & 0xFFFF;
            }
        }
        return 0;
    }
}
