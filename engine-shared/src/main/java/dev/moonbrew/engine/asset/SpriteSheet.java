package dev.moonbrew.engine.asset;

import dev.moonbrew.engine.files.FileKind;
import dev.moonbrew.engine.files.GameFiles;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.json.JsonReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The frames, tags and slices that an importer has made of an Aseprite file or an atlas. Frames count from 0. */
public final class SpriteSheet {
    /** Follows the path of the editor's file. */
    public static final String SUFFIX = ".sprite.json";

    /** Ends the name of a page that an importer has drawn. */
    public static final String PAGE_SUFFIX = ".sprite.png";

    /** No number in a sheet is larger. */
    public static final int FAR = 1 << 20;

    private static final int USUAL_MILLISECONDS = 100;

    /** Its frames are in the order played, with any repeats spelled out. */
    public record Tag(List<Integer> frames, boolean loops, Json data) {}

    /** A slice from one frame on. The box is x, y, w and h on the canvas; the rest count from its corner. */
    public static final class SliceKey {
        public final int[] box;
        public final int @Nullable [] center;
        public final int @Nullable [] pivot;
        public final Json data;
        final int frame;

        private SliceKey(Json key, Json data) {
            this.data = data;
            frame = key.require("frame").asInt(0, FAR);
            box = integers(key.require("box"), 4, -FAR, FAR);
            center = key.has("center") ? integers(key.require("center"), 4, -FAR, FAR) : null;
            pivot = key.has("pivot") ? integers(key.require("pivot"), 2, -FAR, FAR) : null;
        }

        boolean isEmpty() {
            return box[2] <= 0 || box[3] <= 0;
        }
    }

    /** One picture, whose kept part lies in a box of a page, perhaps turned a quarter clockwise. */
    public final class Frame {
        public final int milliseconds;
        public final List<String> events = new ArrayList<>();
        final int page;
        final int[] box;
        final int[] offset;
        final int[] size;
        final boolean rotated;
        final double @Nullable [] pivot;

        private Frame(Json frame) {
            page = frame.require("page").asInt(0, pages.size() - 1);
            box = integers(frame.require("box"), 4, 0, ImageHeader.MAX_SIDE);
            offset = frame.has("offset") ? integers(frame.require("offset"), 2, -FAR, FAR) : new int[2];
            size = frame.has("size")
                    ? integers(frame.require("size"), 2, 1, ImageHeader.MAX_SIDE)
                    : new int[] {box[2], box[3]};
            rotated = frame.has("rotated") && frame.require("rotated").asBoolean();
            Json point = frame.get("pivot");
            pivot = point == null || point.items().size() != 2
                    ? null
                    : new double[] {
                        point.items().get(0).asDouble(), point.items().get(1).asDouble()
                    };
            milliseconds = frame.has("ms") ? frame.require("ms").asInt(1, FAR) : USUAL_MILLISECONDS;
            frame.require("events").items().forEach(text -> events.add(text.asString()));
            ImageHeader header = pages.get(page).header;
            if (box[0] + box[rotated ? 3 : 2] > header.width() || box[1] + box[rotated ? 2 : 3] > header.height()) {
                throw frame.error("lies outside its page");
            }
        }
    }

    private static final class Page {
        final String path;
        final byte[] file;
        final ImageHeader header;

        @Nullable
        Bitmap pixels;

        Page(String path, GameFiles files) {
            this.path = path;
            file = bytes(files, path);
            header = ImageHeader.read(file);
            if (header.format() != ImageHeader.Format.PNG) {
                throw new DamagedFileException(path + " is not a PNG");
            }
        }
    }

    /** The editor's file. */
    public final String source;

    public final List<Frame> frames = new ArrayList<>();
    public final Map<String, Tag> tags = new LinkedHashMap<>();
    public final Map<String, List<SliceKey>> slices = new LinkedHashMap<>();
    public final Json data;

    /** Whether its frames have durations, and so are an animation and no mere collection. */
    public final boolean timed;

    final Map<String, Integer> frameNames = new LinkedHashMap<>();
    private final List<Page> pages = new ArrayList<>();
    private final byte[] file;
    private final double scale;

    /** Throws a {@code GameError} or a {@link DamagedFileException}. */
    SpriteSheet(String source, GameFiles files) {
        this.source = source;
        file = bytes(files, source + SUFFIX);
        Json root = JsonReader.read(source + SUFFIX, file);
        root.require("version").asInt(1, 1);
        scale = root.require("scale").asDouble(1 / 64.0, 64);
        data = root.require("data");
        root.require("pages").items().forEach(path -> pages.add(new Page(path.asString(), files)));
        List<Json> entries = filled(root.require("frames"));
        timed = entries.get(0).has("ms");
        for (Json entry : entries) {
            if (entry.has("name")) {
                frameNames.putIfAbsent(entry.require("name").asString(), frames.size());
            }
            frames.add(new Frame(entry));
        }
        for (Map.Entry<String, Integer> named : new ArrayList<>(frameNames.entrySet())) {
            frameNames.putIfAbsent(withoutExtension(named.getKey()), named.getValue());
        }
        for (Json tag : root.require("tags").items()) {
            List<Integer> order = new ArrayList<>();
            filled(tag.require("frames")).forEach(frame -> order.add(frame.asInt(0, entries.size() - 1)));
            tags.put(
                    tag.require("name").asString(),
                    new Tag(order, tag.require("loop").asBoolean(), tag.require("data")));
        }
        for (Json slice : root.require("slices").items()) {
            List<SliceKey> keys = new ArrayList<>();
            slice.require("keys").items().forEach(key -> keys.add(new SliceKey(key, slice.require("data"))));
            slices.put(slice.require("name").asString(), keys);
        }
    }

    /** Null where the slice is absent from that frame. */
    public @Nullable SliceKey sliceAt(String name, int frame) {
        SliceKey found = null;
        for (SliceKey key : slices.getOrDefault(name, List.of())) {
            if (key.frame <= frame && (found == null || key.frame >= found.frame)) {
                found = key;
            }
        }
        return found == null || found.isEmpty() ? null : found;
    }

    /** The picture of a frame's name, a frame's number from 1, or a slice's name, in that order. Empty is the first frame. */
    @Nullable
    SheetPart part(String name) {
        int number = name.isEmpty() ? 0 : frameNames.getOrDefault(name, numberIn(name) - 1);
        if (number >= 0 && number < frames.size()) {
            return frame(number);
        }
        for (SliceKey key : slices.getOrDefault(name, List.of())) {
            int[] box = key.box;
            if (!key.isEmpty() && key.frame < frames.size() && Math.max(box[2], box[3]) <= ImageHeader.MAX_SIDE) {
                int[] point = key.pivot;
                return new SheetPart(
                        this,
                        key.frame,
                        box[0],
                        box[1],
                        box[2],
                        box[3],
                        point == null ? null : new double[] {point[0] / (double) box[2], point[1] / (double) box[3]});
            }
        }
        return null;
    }

    SheetPart frame(int number) {
        Frame frame = frames.get(number);
        return new SheetPart(this, number, 0, 0, frame.size[0], frame.size[1], frame.pivot);
    }

    /** Gives the image the part's size and pixels. */
    void show(SheetPart part, ImageAsset image) {
        Page first = pages.get(0);
        Frame frame = frames.get(part.frame);
        int[] whole = {0, 0, first.header.width(), first.header.height()};
        boolean wholePage = frames.size() == 1
                && frame.page == 0
                && scale == 1
                && !frame.rotated
                && frame.offset[0] == part.x
                && frame.offset[1] == part.y
                && Arrays.equals(frame.box, whole)
                && part.width == whole[2]
                && part.height == whole[3];
        if (wholePage) {
            // A still may be large, and the browser decodes it off the game's thread.
            image.setFile(first.file);
        } else {
            int width = unscaled(part.width);
            int height = unscaled(part.height);
            image.setPainter(
                    width, height, () -> scale == 1 ? cut(part) : cut(part).resized(width, height));
        }
        image.setSheetPart(part);
    }

    boolean isCurrent(GameFiles files) {
        boolean same = Arrays.equals(file, files.bytes(source + SUFFIX));
        for (Page page : pages) {
            same &= Arrays.equals(page.file, files.bytes(page.path));
        }
        return same;
    }

    void dropPixels() {
        pages.forEach(page -> page.pixels = null);
    }

    private int unscaled(int length) {
        return (int) Math.max(1, Math.min(ImageHeader.MAX_SIDE, length / scale + 0.5));
    }

    private Bitmap cut(SheetPart part) {
        Frame frame = frames.get(part.frame);
        Page page = pages.get(frame.page);
        if (page.pixels == null) {
            page.pixels = PngDecoder.decode(page.file);
        }
        Bitmap from = page.pixels;
        Bitmap to = new Bitmap(part.width, part.height);
        int[] box = frame.box;
        int left = frame.offset[0] - part.x;
        int top = frame.offset[1] - part.y;
        int first = Math.max(0, -left);
        int end = Math.min(box[2], to.width - left);
        int run = frame.rotated ? 1 : end - first;
        for (int j = Math.max(0, -top); j < Math.min(box[3], to.height - top); j++) {
            for (int i = first; i < end; i += run) {
                int at = frame.rotated
                        ? (box[1] + i) * from.width + box[0] + box[3] - 1 - j
                        : (box[1] + j) * from.width + box[0] + i;
                System.arraycopy(from.rgba, at * 4, to.rgba, ((top + j) * to.width + left + i) * 4, run * 4);
            }
        }
        return to;
    }

    /** 0 for text that is no number. */
    static int numberIn(String text) {
        int number = 0;
        for (int i = 0; i < text.length(); i++) {
            char digit = text.charAt(i);
            if (digit < '0' || digit > '9' || number > FAR) {
                return 0;
            }
            number = number * 10 + digit - '0';
        }
        return number;
    }

    private static String withoutExtension(String name) {
        int dot = Math.max(0, name.lastIndexOf('.'));
        String extension = name.substring(dot).toLowerCase(Locale.ROOT);
        return FileKind.IMAGE.extensions.contains(extension) || SpriteSheets.EXTENSIONS.contains(extension)
                ? name.substring(0, dot)
                : name;
    }

    private static byte[] bytes(GameFiles files, String path) {
        byte[] bytes = files.bytes(path);
        if (bytes == null) {
            throw new DamagedFileException(path + " is missing");
        }
        return bytes;
    }

    private static List<Json> filled(Json list) {
        if (list.items().isEmpty()) {
            throw list.error("must hold a frame");
        }
        return list.items();
    }

    private static int[] integers(Json list, int count, int min, int max) {
        int[] values = list.asInts(min, max);
        if (values.length != count) {
            throw list.error("must hold " + count + " numbers");
        }
        return values;
    }
}
