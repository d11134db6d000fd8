package dev.moonbrew.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.moonbrew.engine.files.GameLayout;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** A game in a zip, as Windows, macOS or {@code zip} makes it. Nothing is unpacked to disk. */
final class ZippedGame extends GameFolder {
    private final Path file;
    private final SortedMap<String, Entry> files = new TreeMap<>();

    ZippedGame(Path file) {
        this.file = file;
        try {
            // The entries read from this later; the JDK closes it once they are unreachable.
            ZipFile zip = openZip(file);
            List<? extends ZipEntry> entries = zip.stream()
                    .filter(entry ->
                            !entry.getName().endsWith("/") && !entry.getName().endsWith("\\"))
                    .limit(GameLayout.MAX_FILES + 1L)
                    .toList();
            checkLimits(file, entries.size(), 0);
            List<String> names = new ArrayList<>();
            for (ZipEntry entry : entries) names.add(composed(nameOf(entry)));
            List<@Nullable String> paths = GameLayout.paths(names);
            long bytes = 0;
            for (int i = 0; i < entries.size(); i++) {
                ZipEntry entry = entries.get(i);
                String path = paths.get(i);
                if (path == null) continue;
                bytes += entry.getSize() < 0
                        ? GameLayout.MAX_BYTES + 1
                        : Math.min(entry.getSize(), GameLayout.MAX_BYTES + 1);
                checkLimits(file, 0, bytes);
                files.put(
                        path,
                        new Entry(path, entry.getSize(), Long.toHexString(entry.getCrc()), () -> read(zip, entry)));
            }
        } catch (IllegalArgumentException e) {
            throw new GameException(file + ": " + e.getMessage(), e);
        } catch (AccessDeniedException e) {
            throw GameException.of(file, e);
        } catch (IOException e) {
            throw new GameException(file + ": this is not a zip, or it is damaged or cut short", e);
        }
    }

    /** macOS writes names in UTF-8 without saying so, and Windows in code page 437. */
    private static ZipFile openZip(Path file) throws IOException {
        try {
            return new ZipFile(file.toFile(), UTF_8);
        } catch (ZipException e) {
            return new ZipFile(file.toFile(), Charset.forName("IBM437"));
        }
    }

    /** Info-ZIP's field 0x7075 holds the name in UTF-8, with a checksum that fails if a later tool renamed the entry. */
    private static String nameOf(ZipEntry entry) throws CharacterCodingException {
        ByteBuffer extra = ByteBuffer.wrap(entry.getExtra() == null ? new byte[0] : entry.getExtra())
                .order(ByteOrder.LITTLE_ENDIAN);
        for (int at = 0, size; at + 4 <= extra.limit(); at += 4 + size) {
            size = extra.getChar(at + 2);
            if (extra.getChar(at) != 0x7075 || size <= 5 || at + 4 + size > extra.limit()) continue;
            for (Charset charset : List.of(UTF_8, Charset.forName("IBM437"))) {
                CRC32 crc = new CRC32();
                crc.update(entry.getName().getBytes(charset));
                if ((int) crc.getValue() == extra.getInt(at + 5))
                    return UTF_8.newDecoder()
                            .decode(extra.slice(at + 9, size - 5))
                            .toString();
            }
        }
        return entry.getName();
    }

    /** Reads no more than the size declared, which the limits were checked against. */
    private byte[] read(ZipFile zip, ZipEntry entry) throws IOException {
        try (InputStream in = zip.getInputStream(entry)) {
            byte[] bytes = in.readNBytes((int) entry.getSize());
            CRC32 crc = new CRC32();
            crc.update(bytes);
            if (crc.getValue() != entry.getCrc()) throw new ZipException("wrong checksum");
            return bytes;
        } catch (IOException e) {
            throw new IOException("damaged in " + file, e);
        }
    }

    @Override
    public SortedMap<String, Entry> scan() {
        return Collections.unmodifiableSortedMap(files);
    }

    @Override
    public String name() {
        return file.getFileName().toString().replaceFirst("(?i)\\.zip$", "");
    }
}
