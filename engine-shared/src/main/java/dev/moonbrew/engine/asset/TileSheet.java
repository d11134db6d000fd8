package dev.moonbrew.engine.asset;

import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.files.ExactResource;
import dev.moonbrew.engine.files.FileKind;
import dev.moonbrew.engine.json.Json;

/** An image cut into equal tiles, as a map or an animation describes it. */
public record TileSheet(ImageAsset image, int columns, int rows) {
    private static final int MAX_SIDE = 8192;

    /** Reads image, columns and rows from one object and the tile size from another, and checks them together. */
    public static TileSheet read(Assets assets, Json sheet, Json sizes) {
        int columns = sheet.require("columns").asInt(1, MAX_SIDE);
        int rows = sheet.require("rows").asInt(1, MAX_SIDE);
        int width = columns * sizes.require("tile_width_px").asInt(1, MAX_SIDE);
        int height = rows * sizes.require("tile_height_px").asInt(1, MAX_SIDE);
        Json name = sheet.require("image");
        String given = name.asString();
        ImageAsset image;
        try {
            image = assets.imageAt(ExactResource.path(FileKind.IMAGE.root, given));
        } catch (GameError unusable) {
            throw name.errorHere(unusable.getMessage());
        }
        if (image.width() != width || image.height() != height) {
            throw name.error("measures " + image.width() + "x" + image.height() + ", but its grid of tiles needs "
                    + width + "x" + height);
        }
        return new TileSheet(image, columns, rows);
    }
}
