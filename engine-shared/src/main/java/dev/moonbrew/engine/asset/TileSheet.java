package dev.moonbrew.engine.asset;

import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.files.ExactResource;
import dev.moonbrew.engine.files.Fields;
import dev.moonbrew.engine.files.FileKind;
import dev.moonbrew.engine.json.Json;

/** An image cut into equal tiles, as a map or an animation describes it. */
public record TileSheet(ImageAsset image, int columns, int rows) {
    private static final int MAX_SIDE = 8192;

    /** Reads image, columns and rows from one object and the tile size from another, and checks them together. */
    public static TileSheet read(Assets assets, Fields sheet, Fields sizes) {
        int columns = sheet.needInteger("columns", 1, MAX_SIDE);
        int rows = sheet.needInteger("rows", 1, MAX_SIDE);
        int width = columns * sizes.needInteger("tile_width_px", 1, MAX_SIDE);
        int height = rows * sizes.needInteger("tile_height_px", 1, MAX_SIDE);
        Json name = sheet.need("image");
        String given = sheet.need("image", Json::asString);
        ImageAsset image;
        try {
            image = assets.imageAt(ExactResource.path(FileKind.IMAGE.root, given));
        } catch (GameError unusable) {
            throw name.errorHere(unusable.getMessage());
        }
        if (image.width() != width || image.height() != height) {
            throw sheet.error(
                    "image",
                    "measures " + image.width() + "x" + image.height() + ", but its grid of tiles needs " + width + "x"
                            + height);
        }
        return new TileSheet(image, columns, rows);
    }
}
