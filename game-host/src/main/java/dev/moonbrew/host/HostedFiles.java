package dev.moonbrew.host;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.moonbrew.engine.json.Json;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.zip.CRC32;

/** Lays out an export's {@code game/} folder so that any static host gives back what was uploaded. */
final class HostedFiles {
    /** GitHub Pages drops names that begin with {@code .}, {@code _} or {@code #}; others mangle spaces, signs and accents. */
    private static final Pattern SAFE_PATH = Pattern.compile("(?:[A-Za-z0-9][\\w.-]*+(?<!\\.)(?:/|$))++");

    /** With {@code game/}, this stays under itch.io's 240. */
    private static final int LONGEST_PATH = 200;

    private HostedFiles() {}

    /** The files by their names on the host. The index is last, so that an upload in order publishes it last. */
    static Map<String, GameFolder.Content> of(GameFolder game, String engineVersion) {
        Map<String, GameFolder.Content> files = new LinkedHashMap<>();
        Map<String, Json> extras = new HashMap<>();
        Set<String> taken = new HashSet<>(Set.of(FileIndex.NAME));
        var entries = game.shipped();
        for (GameFolder.Entry entry : entries) {
            String path = entry.path();
            if (path.equals(FileIndex.NAME)) continue;
            byte[] bytes = entry.read();
            // A checksum as the version makes exports repeatable, and lets players keep unchanged files cached.
            Json extra = Json.object().put("version", version(bytes)).put("checksum", checksum(bytes));
            boolean safe = path.length() <= LONGEST_PATH
                    && SAFE_PATH.matcher(path).matches()
                    && taken.add(path.toLowerCase(Locale.ROOT));
            String stored = safe ? path : standIn(path);
            if (!safe) extra.put("stored", stored);
            boolean guarded = opensLikeFrontMatter(bytes);
            if (guarded) extra.put("skip", 1);
            files.put(stored, guarded ? () -> afterNewline(entry.read()) : entry::read);
            extras.put(path, extra);
        }
        files.put(FileIndex.NAME, () -> new FileIndex().writeExported(entries, extras, engineVersion));
        return files;
    }

    static String version(byte[] bytes) {
        CRC32 crc = new CRC32();
        crc.update(bytes);
        return Long.toHexString(crc.getValue());
    }

    /** Carriage returns do not count, since Git changes line ends on the way to a host. */
    private static String checksum(byte[] bytes) {
        CRC32 crc = new CRC32();
        for (int from = 0, at = 0; at <= bytes.length; at++) {
            if (at < bytes.length && bytes[at] != '\r') continue;
            crc.update(bytes, from, at - from);
            from = at + 1;
        }
        return Long.toHexString(crc.getValue());
    }

    private static String standIn(String path) {
        String extension = path.substring(path.lastIndexOf('.') + 1);
        return "renamed/" + UUID.nameUUIDFromBytes(path.getBytes(UTF_8)) + "."
                + (extension.matches("[A-Za-z0-9]{1,10}") ? extension : "bin");
    }

    /** GitHub Pages takes such a file for a page to build, though in Lua the line is a comment. */
    private static boolean opensLikeFrontMatter(byte[] bytes) {
        return new String(bytes, 0, Math.min(bytes.length, 80), ISO_8859_1).matches("(?s)---[ \\t\\r]*\\n.*");
    }

    private static byte[] afterNewline(byte[] bytes) {
        byte[] longer = new byte[bytes.length + 1];
        longer[0] = '\n';
        System.arraycopy(bytes, 0, longer, 1, bytes.length);
        return longer;
    }
}
