package dev.moonbrew.importers.sprite;

import dev.moonbrew.engine.asset.SpriteSheet;
import dev.moonbrew.engine.base.ProjectError;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.importers.Conversion;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Gathers what the engine's {@link SpriteSheet} reads. Frames count from 0. */
final class SheetWriter {
    static final int FAR = SpriteSheet.FAR;

    /** By Aseprite's numbers for them. */
    static final List<String> DIRECTIONS = List.of("forward", "reverse", "pingpong", "pingpong_reverse");

    private static final int MAX_STEPS = 1_000_000;

    private record Tag(String name, int from, int to, int direction, int repeat, Json data) {}

    final Json data = Json.object();
    final Json frames = Json.array();

    private final Conversion conversion;
    private final Json pages = Json.array();
    private final Json clips = Json.array();
    private final Json slices = Json.array();
    private final List<Tag> tags = new ArrayList<>();
    private final Set<String> clipNames = new HashSet<>();
    private final Set<String> sliceNames = new HashSet<>();

    SheetWriter(Conversion conversion) {
        this.conversion = conversion;
    }

    static Json list(int... values) {
        Json list = Json.array();
        for (int value : values) list.add(Json.of(value));
        return list;
    }

    int pageCount() {
        return pages.items().size();
    }

    void addPage(String path, byte[] png) {
        conversion.put(path, png);
        pages.add(Json.of(path));
    }

    void addPage(BufferedImage image) {
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(png)) {
            ImageIO.write(image, "png", out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        addPage(conversion.path() + "." + (pageCount() + 1) + SpriteSheet.PAGE_SUFFIX, png.toByteArray());
    }

    /** A repeat of 0 is endless. {@link #finishTags} must follow. */
    void addTag(String name, int from, int to, int direction, int repeat, Json userData) {
        tags.add(new Tag(name, from, to, direction, repeat, userData));
    }

    /** Turns the tags into clips, now that the number of frames is known. */
    void finishTags(int frameCount, Function<String, ProjectError> place) {
        long steps = 0;
        for (Tag tag : tags) {
            if (tag.from > tag.to || tag.to >= frameCount) {
                conversion.warn(place.apply("has the tag '" + tag.name + "' on frames " + (tag.from + 1) + " to "
                        + (tag.to + 1) + " of " + frameCount + ", so it is left out"));
                continue;
            }
            steps += (tag.to - tag.from + 1L) * Math.max(2, tag.repeat);
            if (steps > MAX_STEPS) throw place.apply("has tags that play past the limit of 1,000,000 frames");
            addClip(tag.name, order(tag), tag.repeat == 0, tag.data);
        }
    }

    void addClip(String name, Json order, boolean loops, Json userData) {
        if (isFirst(clipNames, "tag", name))
            clips.add(Json.object()
                    .put("name", name)
                    .put("frames", order)
                    .put("loop", loops)
                    .put("data", userData));
    }

    void addSlice(String name, Json keys, Json userData) {
        if (isFirst(sliceNames, "slice", name))
            slices.add(Json.object().put("name", name).put("keys", keys).put("data", userData));
    }

    /** The pages hold the pictures at {@code scale} times their size. */
    void finish(double scale) {
        conversion.put(
                conversion.path() + SpriteSheet.SUFFIX,
                Json.object()
                        .put("version", 1)
                        .put("scale", scale)
                        .put("pages", pages)
                        .put("frames", frames)
                        .put("tags", clips)
                        .put("slices", slices)
                        .put("data", data));
    }

    private boolean isFirst(Set<String> names, String noun, String name) {
        if (names.add(name)) return true;
        conversion.warn(new ProjectError(
                conversion.path(), "more than one " + noun + " is named '" + name + "'; the name means the first"));
        return false;
    }

    /** Each direction of a ping-pong is a pass, and the frame where it turns shows once. */
    private static Json order(Tag tag) {
        boolean bounces = tag.direction == 2 || tag.direction == 3;
        boolean backward = tag.direction == 1 || tag.direction == 3;
        int span = tag.to - tag.from;
        int length = !bounces || span == 0
                ? (span + 1) * Math.max(1, tag.repeat)
                : tag.repeat == 0 ? 2 * span : span * tag.repeat + 1;
        Json order = Json.array();
        for (int step = 0; step < length; step++) {
            int offset = bounces && span > 0 ? span - Math.abs(step % (2 * span) - span) : step % (span + 1);
            order.add(Json.of(backward ? tag.to - offset : tag.from + offset));
        }
        return order;
    }
}
