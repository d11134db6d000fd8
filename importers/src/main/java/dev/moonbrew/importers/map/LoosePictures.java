package dev.moonbrew.importers.map;

import dev.moonbrew.engine.draw.TileLayer;
import dev.moonbrew.engine.json.Json;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A layer of pictures that lie anywhere, cut off at a box as the editor cuts them off at the level's edge. */
final class LoosePictures {
    private static final int MAX_PIECES = 500_000;

    private final MapDraft draft;
    private final MapImages.Picture picture;
    private final double[] clip;
    private final Json place;
    private final int set;
    private final Json pieces = Json.array();
    private final Map<List<Double>, Integer> tiles = new HashMap<>();

    /** Texels from one to another, and the pixels that they cover. */
    private record Span(double from, double texels, double at, double length) {}

    /** The box is a least x and y, then a greatest. */
    LoosePictures(MapDraft draft, MapImages.Picture picture, double[] clip, Json place) {
        this.draft = draft;
        this.picture = picture;
        this.clip = clip;
        this.place = place;
        set = draft.newTileset();
    }

    /** Both rectangles are x, y, width and height. */
    void add(double[] source, double[] target, int flags, double alpha) {
        for (Span down : spans(source, target, 1, (flags & TileLayer.MIRROR_Y) != 0)) {
            for (Span across : spans(source, target, 0, (flags & TileLayer.MIRROR_X) != 0)) {
                if (pieces.items().size() >= 6 * MAX_PIECES)
                    throw place.errorHere("a layer may have at most 500,000 tiles off its grid");
                int tile = tiles.computeIfAbsent(
                        List.of(across.from, down.from, across.texels, down.texels),
                        key -> draft.addTile(set, picture.path(), across.from, down.from, across.texels, down.texels));
                Members.numbers(tile | flags, across.at, down.at, across.length, down.length, alpha)
                        .items()
                        .forEach(pieces::add);
            }
        }
    }

    void finish(Json layer) {
        draft.add(layer.put("tileset", set).put("pieces", pieces));
    }

    /** A region holds whole texels, so one that is cut through is a span of its own. */
    private List<Span> spans(double[] source, double[] target, int axis, boolean mirrored) {
        List<Span> spans = new ArrayList<>();
        if (source[axis + 2] <= 0 || target[axis + 2] <= 0) return spans;
        double scale = target[axis + 2] / source[axis + 2] * (mirrored ? -1 : 1);
        double zero = (mirrored ? target[axis] + target[axis + 2] : target[axis]) - source[axis] * scale;
        double first = (clip[mirrored ? axis + 2 : axis] - zero) / scale;
        double last = (clip[mirrored ? axis : axis + 2] - zero) / scale;
        double from = Math.max(Math.max(0, source[axis]), first);
        double to = Math.min(
                Math.min(axis == 0 ? picture.width() : picture.height(), source[axis] + source[axis + 2]), last);
        for (double end : new double[] {Math.min(to, Math.ceil(from)), Math.floor(to), to}) {
            if (end - from < 1e-6) continue;
            spans.add(new Span(
                    Math.floor(from + 1e-6),
                    Math.max(1, Math.rint(end - from)),
                    zero + (mirrored ? end : from) * scale,
                    (end - from) * Math.abs(scale)));
            from = end;
        }
        return spans;
    }
}
