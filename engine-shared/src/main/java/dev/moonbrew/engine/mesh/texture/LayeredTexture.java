package dev.moonbrew.engine.mesh.texture;

import dev.moonbrew.engine.asset.Assets;
import dev.moonbrew.engine.asset.Bitmap;
import dev.moonbrew.engine.asset.ImageAsset;
import dev.moonbrew.engine.clip.Clip;
import dev.moonbrew.engine.files.Fields;
import dev.moonbrew.engine.files.ValueReaders;
import dev.moonbrew.engine.json.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A {@code .vtex}: an image painted from layers, and for a sheet its grid and clips. It is painted when first drawn. */
public final class LayeredTexture {
    private static final int LARGEST_SIDE = 4096;

    public final ImageAsset image;
    public final boolean tiling;
    public final boolean mipmaps;
    public final boolean autotile;
    public final @Nullable TerrainEdge edge;
    public final int columns;
    public final int rows;

    /** By name, sorted. */
    public final Map<String, Clip<Integer>> clips = new TreeMap<>();

    /** The clip that runs wherever no entity has set one, or "". */
    private final String play;

    private final int frameWidth;
    private final int frameHeight;
    private final List<Layer> shared;
    private final List<List<Layer>> frames = new ArrayList<>();

    /** {@code pngs} gives the bytes of a file by its path from the assets folder, or throws a {@code GameError}. */
    public LayeredTexture(String path, Fields fields, Assets assets, Function<String, byte[]> pngs) {
        int[] size = fields.require("size")
                .get("size", new int[] {256, 256}, value -> ValueReaders.integers(value, 2, 1, LARGEST_SIDE));
        frameWidth = size[0];
        frameHeight = size[1];
        tiling = fields.flag("tiling", false);
        LayerReader reader = new LayerReader(frameWidth, frameHeight, tiling, pngs);
        for (Fields frame : fields.objects("frames", 1, 256)) {
            frames.add(reader.readAll(frame.require("layers"), 1));
        }
        shared = fields.has("frames") ? reader.readAll(fields, 0) : reader.readAll(fields.require("layers"), 1);
        int[] grid = fields.get(
                "grid", new int[] {Math.max(1, frames.size()), 1}, value -> ValueReaders.integers(value, 2, 1, 256));
        columns = grid[0];
        rows = grid[1];
        if (fields.has("grid")) {
            fields.check(frameWidth % columns == 0 && frameHeight % rows == 0, "grid", "must divide the size");
            fields.check(!tiling && frames.isEmpty(), "grid", "cannot be used with \"tiling\" or \"frames\"");
        }
        int width = frameWidth * Math.max(1, frames.size());
        fields.check(width <= LARGEST_SIDE, "frames", "are " + width + " pixels wide together, and the limit is 4096");
        boolean sheet = fields.has("grid") || fields.has("frames");
        mipmaps = fields.flag("mipmaps", !sheet);
        fields.check(sheet || !fields.has("clips"), "clips", "need a \"grid\" or \"frames\"");
        readClips(fields.object("clips"));
        play = fields.name("play");
        fields.check(play.isEmpty() || clips.containsKey(play), "play", "names no clip of this texture");
        autotile = fields.flag("autotile", false);
        edge = readEdge(fields, width / columns, frameHeight / rows);
        image = assets.painted(path, width, frameHeight, this::paint);
    }

    public boolean playsByItself() {
        return !play.isEmpty();
    }

    /** The frame that its own clip shows at that tick, following {@code next} from clip to clip; 0 without one. */
    public int frameAt(int tick, int tickRate) {
        Clip<Integer> clip = clips.get(play);
        Map<String, Integer> timeLeftOnEntering = new TreeMap<>();
        int time = tick;
        while (clip != null && clip.isOver(time, tickRate) && !clip.next.isEmpty()) {
            time -= (int) Math.min(time, clip.ticks(tickRate));
            Integer lastRound = timeLeftOnEntering.put(clip.next, time);
            if (lastRound != null && lastRound > time) {
                time %= lastRound - time;
                timeLeftOnEntering.clear();
            }
            clip = clips.get(clip.next);
        }
        return clip == null ? 0 : clip.pictureAt(time, tickRate);
    }

    private void readClips(Fields all) {
        for (String name : all.keys()) {
            all.check(ValueReaders.isName(name), name, "must have a name of " + ValueReaders.NAME_RULE);
            Fields clip = all.require(name).object(name).require("frames", "fps");
            boolean loop = clip.flag("loop", true);
            String next = clip.name("next");
            clip.check(next.isEmpty() || !loop, "next", "needs \"loop\": false");
            clip.check(next.isEmpty() || all.keys().contains(next), "next", "names no clip of this texture");
            List<Clip.Frame<Integer>> steps = clip.list(
                    "frames",
                    1,
                    Integer.MAX_VALUE,
                    frame -> new Clip.Frame<>(frame.asInt(0, columns * rows - 1), 1, ""));
            clips.put(name, new Clip<>(name, steps, clip.positive("fps", 1, 1000), loop, next));
        }
    }

    private @Nullable TerrainEdge readEdge(Fields fields, int across, int down) {
        Fields given = fields.object("edge").require("priority");
        double half = Math.min(across, down) / 2.0;
        double width = given.number("width", 0, 0, LARGEST_SIDE);
        TerrainEdge read = new TerrainEdge(
                given.integer("priority", 1, 1, 1000),
                width == 0 ? half / 2 : Math.min(width, half),
                given.number("roughness", 0.5, 0, 1),
                given.get("seed", 0, seed ->
                        (int) (seed.is(Json.Kind.INTEGER) ? seed.asLong() : (long) seed.asDouble())));
        fields.check(!autotile || !fields.has("edge"), "autotile", "cannot be used with \"edge\"");
        if (width > half) given.warn("width", "is more than half a frame, and is cut to that");
        if (autotile && (across != 2 * down || down % 6 != 0)) {
            fields.warn(
                    "autotile", "needs frames of 6 by 3 square tiles of an even size, not of " + across + "x" + down);
        }
        return fields.has("edge") ? read : null;
    }

    private Bitmap paint() {
        Bitmap bitmap = new Bitmap(image.width(), frameHeight);
        for (int frame = 0; frame < Math.max(1, frames.size()); frame++) {
            List<Layer> layers = new ArrayList<>(shared);
            if (!frames.isEmpty()) {
                layers.addAll(frames.get(frame));
            }
            Layer.paint(layers, frameWidth, bitmap, frame * frameWidth);
        }
        return bitmap;
    }
}
