package dev.moonbrew.importers.sprite;

import dev.moonbrew.engine.asset.DamagedFileException;
import dev.moonbrew.engine.asset.ImageHeader;
import dev.moonbrew.engine.base.ProjectError;
import dev.moonbrew.engine.files.Paths;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.json.JsonReader;
import dev.moonbrew.importers.Conversion;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.jspecify.annotations.Nullable;

/** Turns one atlas, in its hash, array or multi-page form, into a sprite sheet. */
final class AtlasReader {
    private static final int SIDE = ImageHeader.MAX_SIDE;
    private static final int FAR = SheetWriter.FAR;

    private final Conversion conversion;
    private final SheetWriter sheet;
    private final Map<String, Integer> numbers = new HashMap<>();
    private final List<Json> events = new ArrayList<>();
    private double scale = 1;

    AtlasReader(Conversion conversion) {
        this.conversion = conversion;
        sheet = new SheetWriter(conversion);
    }

    void convert(Json root) {
        String path = conversion.path();
        Json meta = objectAt(root, "meta");
        List<Json> roots = new ArrayList<>(List.of(root));
        readPages(path, root);
        Set<String> read = new HashSet<>(Set.of(path));
        for (Json name : listAt(meta, "related_multi_packs")) {
            String other = conversion.resolve(path, name.asString(), name::errorHere);
            if (!read.add(other)) continue;
            Json pack = JsonReader.read(other, conversion.read(other));
            roots.add(pack);
            readPages(other, pack);
        }
        for (Json tag : listAt(meta, "frameTags")) readTag(tag);
        sheet.finishTags(events.size(), meta::error);
        for (Json pack : roots) objectAt(pack, "animations").members().forEach(this::readAnimation);
        for (Json slice : listAt(meta, "slices")) readSlice(slice);
        for (Json layer : listAt(meta, "layers")) {
            for (Json cel : listAt(layer, "cels")) {
                int frame = cel.require("frame").asInt(0, FAR);
                if (cel.has("data") && frame < events.size())
                    events.get(frame).add(Json.of(cel.require("data").asString()));
            }
        }
        if (scale > 1)
            conversion.warn(new ProjectError(
                    path, "its scale is " + scale + ", so its pictures are shrunk and lose detail; pack it at 1"));
        sheet.finish(scale);
    }

    private void readPages(String path, Json root) {
        if (root.has("textures")) {
            for (Json texture : listAt(root, "textures")) readPage(path, texture, texture.require("frames"));
        } else {
            readPage(path, objectAt(root, "meta"), root.require("frames"));
        }
    }

    private void readPage(String path, Json about, Json frames) {
        int page = sheet.pageCount();
        Json given = about.get("scale");
        if (given != null && page == 0) scale = number(given, 1 / 64.0, 64);
        ImageHeader size = addPage(imageOf(path, about.get("image")));
        if (frames.is(Json.Kind.ARRAY)) {
            for (Json frame : frames.items())
                readFrame(frame.has("filename") ? frame.require("filename").asString() : "", frame, page, size);
        } else {
            frames.members().forEach((name, frame) -> readFrame(name, frame, page, size));
        }
    }

    /** Packers write paths of the artist's machine, so the file's bare name and the atlas's own are tried too. */
    private String imageOf(String path, @Nullable Json image) {
        String twin = Paths.stem(path) + ".png";
        if (image == null) return conversion.resolve(path, twin, problem -> new ProjectError(path, problem));
        String name = image.asString().replace('\\', '/');
        try {
            return conversion.resolve(path, name, image::errorHere);
        } catch (ProjectError notThere) {
            for (String other : List.of(Paths.fileName(name), twin)) {
                if (conversion.readIfPresent(Paths.folder(path) + other) != null) return Paths.folder(path) + other;
            }
            throw notThere;
        }
    }

    private ImageHeader addPage(String path) {
        byte[] bytes = conversion.read(path);
        try {
            ImageHeader header = ImageHeader.read(bytes);
            if (header.format() == ImageHeader.Format.PNG) {
                sheet.addPage(path, bytes);
                return header;
            }
            BufferedImage image = ImageIO.read(new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes)));
            if (image == null)
                throw new ProjectError(path, "an atlas cannot be cut from " + header.format() + "; pack it as PNG");
            sheet.addPage(image);
            return new ImageHeader(ImageHeader.Format.PNG, image.getWidth(), image.getHeight());
        } catch (DamagedFileException e) {
            throw new ProjectError(path, e.reason());
        } catch (IOException | IllegalArgumentException | IndexOutOfBoundsException | NegativeArraySizeException e) {
            throw new ProjectError(path, "the image is damaged");
        }
    }

    private void readFrame(String name, Json entry, int page, ImageHeader image) {
        if (entry.has("triangles")) throw entry.error("is packed as a polygon; pack the atlas in rectangles");
        int[] box = integers(entry.require("frame"), 0, SIDE, "x", "y", "w", "h");
        boolean rotated = flag(entry, "rotated");
        if (box[0] + box[rotated ? 3 : 2] > image.width() || box[1] + box[rotated ? 2 : 3] > image.height())
            throw entry.require("frame")
                    .error("lies outside the image, which is " + image.width() + "x" + image.height());
        Json frame = Json.object().put("name", name).put("page", page).put("rotated", rotated);
        if (entry.has("spriteSourceSize")) {
            int[] kept = integers(entry.require("spriteSourceSize"), -SIDE, SIDE, "x", "y", "w", "h");
            int padding = (box[2] - kept[2]) / 2;
            if (padding > 0 && kept[2] > 0 && kept[3] > 0 && box[3] - kept[3] == 2 * padding)
                box = new int[] {box[0] + padding, box[1] + padding, kept[2], kept[3]};
            // The crop modes keep an offset that no longer applies; some packers leave out the flag.
            if (flag(entry, "trimmed") || !entry.has("trimmed"))
                frame.put("offset", SheetWriter.list(kept[0], kept[1]));
        }
        int[] size = entry.has("sourceSize")
                ? integers(entry.require("sourceSize"), 0, SIDE, "w", "h")
                : new int[] {box[2], box[3]};
        if (Math.max(size[0], size[1]) / scale > SIDE)
            throw entry.error("is past the limit of " + SIDE + " pixels a side at its scale");
        frame.put("box", SheetWriter.list(box))
                .put("size", SheetWriter.list(Math.max(1, size[0]), Math.max(1, size[1])));
        Json pivot = entry.has("pivot") ? entry.get("pivot") : entry.get("anchor");
        if (pivot != null)
            frame.put(
                    "pivot",
                    Json.array()
                            .add(Json.of(pivot.require("x").asDouble()))
                            .add(Json.of(pivot.require("y").asDouble())));
        if (entry.has("duration"))
            frame.put("ms", Math.max(1, entry.require("duration").asInt(0, FAR)));
        Json texts = Json.array();
        numbers.putIfAbsent(name, events.size());
        events.add(texts);
        sheet.frames.add(frame.put("events", texts));
    }

    private void readTag(Json tag) {
        String direction = tag.has("direction")
                ? tag.require("direction").asOneOf(SheetWriter.DIRECTIONS.toArray(String[]::new))
                : "forward";
        sheet.addTag(
                tag.require("name").asString(),
                tag.require("from").asInt(0, FAR),
                tag.require("to").asInt(0, FAR),
                SheetWriter.DIRECTIONS.indexOf(direction),
                tag.has("repeat") ? (int) number(tag.require("repeat"), 0, FAR) : 0,
                userData(tag));
    }

    private void readAnimation(String name, Json names) {
        Json order = Json.array();
        for (Json frame : names.items()) {
            Integer number = numbers.get(frame.asString());
            if (number == null) conversion.warn(frame.error("names no frame of the atlas, and is left out"));
            else order.add(Json.of(number.intValue()));
        }
        if (!order.items().isEmpty()) sheet.addClip(name, order, true, Json.object());
    }

    private void readSlice(Json slice) {
        Json keys = Json.array();
        for (Json given : listAt(slice, "keys")) {
            Json key = Json.object()
                    .put("frame", given.require("frame").asInt(0, FAR))
                    .put("box", SheetWriter.list(integers(given.require("bounds"), -FAR, FAR, "x", "y", "w", "h")));
            if (given.has("center"))
                key.put("center", SheetWriter.list(integers(given.require("center"), -FAR, FAR, "x", "y", "w", "h")));
            if (given.has("pivot"))
                key.put("pivot", SheetWriter.list(integers(given.require("pivot"), -FAR, FAR, "x", "y")));
            keys.add(key);
        }
        sheet.addSlice(slice.require("name").asString(), keys, userData(slice));
    }

    private static Json userData(Json owner) {
        Json data = Json.object();
        if (owner.has("data")) data.put("text", owner.require("data").asString());
        if (owner.has("color")) data.put("color", owner.require("color").asString());
        if (owner.has("properties")) data.put("properties", owner.require("properties"));
        return data;
    }

    /** Some are written as strings. */
    private static double number(Json value, double min, double max) {
        if (!value.is(Json.Kind.STRING)) return value.asDouble(min, max);
        double number = value.asString().matches("\\d+(\\.\\d*)?|\\.\\d+") ? Double.parseDouble(value.asString()) : -1;
        if (number < min || number > max) throw value.error("must be a number from " + min + " to " + max);
        return number;
    }

    private static int[] integers(Json object, int min, int max, String... keys) {
        int[] values = new int[keys.length];
        for (int i = 0; i < keys.length; i++)
            values[i] = object.require(keys[i]).asInt(min, max);
        return values;
    }

    private static boolean flag(Json object, String key) {
        return object.has(key) && object.require(key).asBoolean();
    }

    private static Json objectAt(Json object, String key) {
        return object.has(key) ? object.require(key) : Json.object();
    }

    private static List<Json> listAt(Json object, String key) {
        return object.has(key) ? object.require(key).items() : List.of();
    }
}
