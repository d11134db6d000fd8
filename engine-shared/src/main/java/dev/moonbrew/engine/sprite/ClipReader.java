package dev.moonbrew.engine.sprite;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.asset.Assets;
import dev.moonbrew.engine.asset.Region;
import dev.moonbrew.engine.asset.TileSheet;
import dev.moonbrew.engine.base.ProjectError;
import dev.moonbrew.engine.base.Text;
import dev.moonbrew.engine.clip.Clip;
import dev.moonbrew.engine.files.Fields;
import dev.moonbrew.engine.json.Json;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads an {@code .animation.json} file. */
public final class ClipReader {
    private static final int MAX_BYTES = 4 << 20;
    private static final int MAX_CLIPS = 256;
    private static final int MAX_FRAMES = 65_536;
    private static final int MAX_TICKS = 36_000;
    private static final int MAX_NAME_BYTES = 128;

    private ClipReader() {}

    /** Throws at the first fault of the file at that path. */
    public static void check(Game game, String path) {
        read(game, path);
    }

    static Map<String, Clip<Region>> read(Game game, String path) {
        byte[] bytes = game.files.bytes(path);
        if (bytes != null && bytes.length > MAX_BYTES) {
            throw new ProjectError(path, "the file is over the limit of 4 MiB");
        }
        Fields file = Fields.ofPocket2d(game.lookup.json(path), game.log, "config")
                .only("version", "image", "columns", "rows", "tile_width_px", "tile_height_px", "clips", "$schema");
        file.needInteger("version", 1, 1);
        TileSheet main = TileSheet.read(Assets.of(game), file, file);
        Map<String, Clip<Region>> clips = new LinkedHashMap<>();
        int frameCount = 0;
        for (Json item : file.need("clips", Json::items)) {
            Fields entry = file.open(item).only("name", "loop", "frames", "sheet");
            Clip<Region> clip = clip(
                    entry,
                    entry.has("sheet")
                            ? TileSheet.read(
                                    Assets.of(game), entry.object("sheet").only("image", "columns", "rows"), file)
                            : main);
            frameCount += clip.frames.size();
            entry.check(clips.put(clip.name, clip) == null, "name", "is the name of an earlier clip too");
            if (clips.size() > MAX_CLIPS || frameCount > MAX_FRAMES) {
                throw item.error("is past the limit of 256 clips and 65,536 frames");
            }
        }
        file.check(!clips.isEmpty(), "clips", "must hold a clip");
        return clips;
    }

    private static Clip<Region> clip(Fields entry, TileSheet sheet) {
        List<Clip.Frame<Region>> frames = new ArrayList<>();
        for (Json item : entry.need("frames", Json::items)) {
            Fields frame = entry.open(item).only("row", "column", "ticks", "event");
            Region picture = sheet.image()
                    .cell(
                            sheet.rows(),
                            sheet.columns(),
                            frame.needInteger("row", 1, sheet.rows()),
                            frame.needInteger("column", 1, sheet.columns()));
            frames.add(new Clip.Frame<>(
                    picture, frame.needInteger("ticks", 1, MAX_TICKS), frame.get("event", "", ClipReader::name)));
        }
        entry.check(!frames.isEmpty(), "frames", "must hold a frame");
        return new Clip<>(
                entry.need("name", ClipReader::name), frames, Clip.EVERY_TICK, entry.need("loop", Json::asBoolean), "");
    }

    private static String name(Json value) {
        if (value.asString().isEmpty() || Text.utf8Length(value.asString()) > MAX_NAME_BYTES) {
            throw value.error("must be 1 to " + MAX_NAME_BYTES + " bytes long");
        }
        return value.asString();
    }
}
