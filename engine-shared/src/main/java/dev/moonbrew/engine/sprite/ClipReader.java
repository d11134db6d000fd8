package dev.moonbrew.engine.sprite;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.asset.Assets;
import dev.moonbrew.engine.asset.Region;
import dev.moonbrew.engine.asset.TileSheet;
import dev.moonbrew.engine.base.ProjectError;
import dev.moonbrew.engine.base.Text;
import dev.moonbrew.engine.clip.Clip;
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
        Json file = game.lookup
                .json(path)
                .allowOnly(
                        "version", "image", "columns", "rows", "tile_width_px", "tile_height_px", "clips", "$schema");
        file.require("version").asInt(1, 1);
        TileSheet main = TileSheet.read(Assets.of(game), file, file);
        Map<String, Clip<Region>> clips = new LinkedHashMap<>();
        int frameCount = 0;
        for (Json entry : file.require("clips").items()) {
            Json own = entry.allowOnly("name", "loop", "frames", "sheet").get("sheet");
            Clip<Region> clip = clip(
                    entry,
                    own == null
                            ? main
                            : TileSheet.read(Assets.of(game), own.allowOnly("image", "columns", "rows"), file));
            frameCount += clip.frames.size();
            if (clips.put(clip.name, clip) != null) {
                throw entry.require("name").error("is the name of an earlier clip too");
            }
            if (clips.size() > MAX_CLIPS || frameCount > MAX_FRAMES) {
                throw entry.error("is past the limit of 256 clips and 65,536 frames");
            }
        }
        if (clips.isEmpty()) {
            throw file.require("clips").error("must hold a clip");
        }
        return clips;
    }

    private static Clip<Region> clip(Json entry, TileSheet sheet) {
        List<Clip.Frame<Region>> frames = new ArrayList<>();
        for (Json frame : entry.require("frames").items()) {
            Json event = frame.allowOnly("row", "column", "ticks", "event").get("event");
            Region picture = sheet.image()
                    .cell(
                            sheet.rows(),
                            sheet.columns(),
                            frame.require("row").asInt(1, sheet.rows()),
                            frame.require("column").asInt(1, sheet.columns()));
            frames.add(new Clip.Frame<>(
                    picture, frame.require("ticks").asInt(1, MAX_TICKS), event == null ? "" : name(event)));
        }
        if (frames.isEmpty()) {
            throw entry.require("frames").error("must hold a frame");
        }
        return new Clip<>(
                name(entry.require("name")),
                frames,
                Clip.EVERY_TICK,
                entry.require("loop").asBoolean(),
                "");
    }

    private static String name(Json value) {
        if (value.asString().isEmpty() || Text.utf8Length(value.asString()) > MAX_NAME_BYTES) {
            throw value.error("must be 1 to " + MAX_NAME_BYTES + " bytes long");
        }
        return value.asString();
    }
}
