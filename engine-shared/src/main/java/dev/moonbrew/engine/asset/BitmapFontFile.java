package dev.moonbrew.engine.asset;

import dev.moonbrew.engine.base.Text;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads BMFont's text, XML and binary forms into the entries that they share. */
final class BitmapFontFile {
    private static final List<String> CHAR_FIELDS =
            List.of("x", "y", "width", "height", "xoffset", "yoffset", "xadvance");

    private BitmapFontFile() {}

    /** Such as {@code char id=65 x=0}. {@code place} says where it is in the file. */
    record Entry(String tag, String place, Map<String, String> fields) {
        String text(String name) {
            String value = fields.get(name);
            if (value == null) throw fault("has no " + name);
            return value;
        }

        int number(String name) {
            try {
                return (int) Math.rint(Double.parseDouble(text(name)));
            } catch (NumberFormatException notANumber) {
                throw fault("needs a number for " + name);
            }
        }

        DamagedFileException fault(String what) {
            return new DamagedFileException("the " + tag + " at " + place + " " + what);
        }

        private Entry with(String name, int value) {
            fields.put(name, Integer.toString(value));
            return this;
        }
    }

    static List<Entry> read(byte[] file) {
        return new Bytes(file).has(0, "BMF\3") ? binary(file) : written(Text.decode(file));
    }

    /** In both written forms, a bare word begins an entry and {@code name=value} adds to it. */
    private static List<Entry> written(String text) {
        List<Entry> entries = new ArrayList<>();
        Map<String, String> fields = new HashMap<>();
        int line = 1;
        for (int at = 0; at < text.length(); ) {
            int end = at;
            while (end < text.length() && isLetter(text.charAt(end))) end++;
            if (end == at) {
                if (text.charAt(at++) == '\n') line++;
            } else if (text.startsWith("=", end)) {
                boolean quoted = text.startsWith("\"", end + 1);
                int start = end + (quoted ? 2 : 1);
                int stop = start;
                while (stop < text.length() && (quoted ? "\"\n" : " \t\r\n").indexOf(text.charAt(stop)) < 0) stop++;
                fields.put(text.substring(at, end), text.substring(start, stop));
                at = stop;
            } else {
                if (at == 0 || text.charAt(at - 1) != '/') {
                    fields = new HashMap<>();
                    entries.add(new Entry(text.substring(at, end), "line " + line, fields));
                }
                at = end;
            }
        }
        return entries;
    }

    private static boolean isLetter(char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
    }

    private static List<Entry> binary(byte[] file) {
        Bytes in = new Bytes(file);
        List<Entry> entries = new ArrayList<>();
        for (int block = 4; block < file.length; block += 5 + in.i32Little(block + 1)) {
            int start = block + 5;
            in.require(start, in.i32Little(block + 1));
            int end = start + in.i32Little(block + 1);
            switch (in.u8(block)) {
                case 1 -> add(entries, "info", start).with("size", (short) in.u16Little(start));
                case 2 ->
                    add(entries, "common", start)
                            .with("lineHeight", in.u16Little(start))
                            .with("base", in.u16Little(start + 2));
                case 3 -> {
                    int name = start;
                    int page = 0;
                    for (int at = start; at < end; at++) {
                        if (file[at] != 0) continue;
                        add(entries, "page", name)
                                .with("id", page++)
                                .fields
                                .put("file", Text.decode(Arrays.copyOfRange(file, name, at)));
                        name = at + 1;
                    }
                }
                case 4 -> {
                    for (int at = start; at < end; at += 20) {
                        Entry entry = add(entries, "char", at)
                                .with("id", in.i32Little(at))
                                .with("page", in.u8(at + 18));
                        for (int i = 0; i < CHAR_FIELDS.size(); i++)
                            entry.with(CHAR_FIELDS.get(i), (short) in.u16Little(at + 4 + i * 2));
                    }
                }
                case 5 -> {
                    for (int at = start; at < end; at += 10) {
                        add(entries, "kerning", at)
                                .with("first", in.i32Little(at))
                                .with("second", in.i32Little(at + 4))
                                .with("amount", (short) in.u16Little(at + 8));
                    }
                }
                default -> throw new DamagedFileException("it has an unknown block at byte " + block);
            }
        }
        return entries;
    }

    private static Entry add(List<Entry> entries, String tag, int at) {
        Entry entry = new Entry(tag, "byte " + at, new HashMap<>());
        entries.add(entry);
        return entry;
    }
}
