package dev.moonbrew.importers.font;

import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.base.ProjectError;
import dev.moonbrew.importers.Conversion;
import dev.moonbrew.importers.Importer;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.zip.InflaterInputStream;
import org.brotli.dec.BrotliInputStream;

/** Unpacks a WOFF or WOFF2 font under its own name, so that the engine can read its tables with no Brotli in the page. */
public final class WoffImporter implements Importer {
    private static final int MAX_BYTES = 64 << 20;
    private static final int WOFF = 0x774F4646;
    private static final int WOFF2 = 0x774F4632;
    private static final int COLLECTION = 0x74746366;

    /** The tags that WOFF2 gives by number, four letters each. */
    private static final String TAGS =
            "cmapheadhheahmtxmaxpnameOS/2postcvt fpgmglyflocaprepCFF VORGEBDTEBLCgasphdmxkernLTSHPCLTVDMXvhea"
                    + "vmtxBASEGDEFGPOSGSUBEBSCJSTFMATHCBDTCBLCCOLRCPALSVG sbixacntavarbdatblocbslncvarfdscfeatfmtxfvar"
                    + "gvarhstyjustlcarmortmorxopbdproptrakZapfSilfGlatGlocFeatSill";

    @Override
    public boolean matches(String lowerPath) {
        return lowerPath.endsWith(".woff2") || lowerPath.endsWith(".woff");
    }

    @Override
    public void convert(Conversion conversion) {
        String path = conversion.path();
        ByteBuffer in = ByteBuffer.wrap(conversion.read(path));
        try {
            int signature = in.getInt();
            if (signature != WOFF && signature != WOFF2) return;
            int flavor = in.getInt();
            if (flavor == COLLECTION) throw new GameError("it is a collection of fonts; use a single one");
            conversion.put(path, sfnt(flavor, signature == WOFF ? tablesOfWoff(in) : tablesOfWoff2(in)));
        } catch (IOException
                | BufferUnderflowException
                | IndexOutOfBoundsException
                | IllegalArgumentException damaged) {
            throw new ProjectError(path, "the font is damaged or cut short");
        }
    }

    private static Map<String, byte[]> tablesOfWoff(ByteBuffer in) throws IOException {
        Map<String, byte[]> tables = new TreeMap<>();
        int count = in.getChar(12);
        long total = 0;
        in.position(44);
        for (int i = 0; i < count; i++) {
            String tag = tag(in);
            int offset = in.getInt();
            int packed = in.getInt();
            int length = in.getInt();
            in.getInt();
            total = withinLimit(total + Integer.toUnsignedLong(length));
            InputStream table = new ByteArrayInputStream(
                    in.array(), Objects.checkFromIndexSize(offset, packed, in.limit()), packed);
            tables.put(tag, exactly(packed < length ? new InflaterInputStream(table) : table, length));
        }
        return tables;
    }

    private static Map<String, byte[]> tablesOfWoff2(ByteBuffer in) throws IOException {
        Map<String, Integer> lengths = new LinkedHashMap<>();
        Set<String> transformed = new HashSet<>();
        int count = in.getChar(12);
        long total = 0;
        in.position(48);
        for (int i = 0; i < count; i++) {
            int flags = in.get() & 0xFF;
            int known = flags & 63;
            String tag = known == 63 ? tag(in) : TAGS.substring(4 * known, 4 * known + 4);
            long length = base128(in);
            if (flags >> 6 != (tag.equals("glyf") || tag.equals("loca") ? 3 : 0)) {
                transformed.add(tag);
                length = base128(in);
            }
            total = withinLimit(total + length);
            lengths.put(tag, (int) length);
        }
        Map<String, byte[]> tables = new TreeMap<>();
        try (InputStream data = new BrotliInputStream(
                new ByteArrayInputStream(in.array(), in.position(), Math.min(in.remaining(), in.getInt(20))))) {
            for (Map.Entry<String, Integer> table : lengths.entrySet())
                tables.put(table.getKey(), exactly(data, table.getValue()));
        }
        if (transformed.contains("glyf")) new GlyphTables(tables).restore(transformed.contains("hmtx"));
        return tables;
    }

    /** No browser reads the checksums, so they are left at 0. */
    private static byte[] sfnt(int flavor, Map<String, byte[]> tables) {
        int at = 12 + 16 * tables.size();
        int power = Integer.highestOneBit(tables.size());
        ByteBuffer out = ByteBuffer.allocate(at
                + tables.values().stream()
                        .mapToInt(table -> table.length + 3 & ~3)
                        .sum());
        out.putInt(flavor)
                .putShort((short) tables.size())
                .putShort((short) (16 * power))
                .putShort((short) Integer.numberOfTrailingZeros(power))
                .putShort((short) (16 * (tables.size() - power)));
        for (Map.Entry<String, byte[]> table : tables.entrySet()) {
            out.put(table.getKey().getBytes(StandardCharsets.ISO_8859_1))
                    .putInt(0)
                    .putInt(at)
                    .putInt(table.getValue().length)
                    .put(at, table.getValue());
            at += table.getValue().length + 3 & ~3;
        }
        return out.array();
    }

    private static long withinLimit(long bytes) {
        if (bytes > MAX_BYTES) throw new GameError("the font unpacks past the limit of 64 MiB");
        return bytes;
    }

    private static byte[] exactly(InputStream from, int length) throws IOException {
        byte[] bytes = from.readNBytes(length);
        if (bytes.length < length) throw new BufferUnderflowException();
        return bytes;
    }

    private static String tag(ByteBuffer in) {
        byte[] letters = new byte[4];
        in.get(letters);
        return new String(letters, StandardCharsets.ISO_8859_1);
    }

    private static long base128(ByteBuffer in) {
        long value = 0;
        for (int more = 0x80; more != 0; ) {
            int next = in.get();
            value = withinLimit(value << 7 | next & 0x7F);
            more = next & 0x80;
        }
        return value;
    }
}
