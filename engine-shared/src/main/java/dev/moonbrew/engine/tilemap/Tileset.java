package dev.moonbrew.engine.tilemap;

import dev.moonbrew.engine.asset.Assets;
import dev.moonbrew.engine.asset.ImageAsset;
import dev.moonbrew.engine.asset.ImageHeader;
import dev.moonbrew.engine.asset.Region;
import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.draw.TileLayer;
import dev.moonbrew.engine.grid.Blocking;
import dev.moonbrew.engine.grid.TileShape;
import dev.moonbrew.engine.json.Json;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The tiles that a layer's numbers stand for, cut from any number of images. */
final class Tileset {
    /** A run of tiles of one size in one image. */
    static final class Sheet {
        final ImageAsset image;
        final int first;
        final int count;
        final int columns;
        /** The first tile's x, y, width and height. */
        final int[] rectangle;

        final int spacing;
        final double[] offset;
        final boolean fillsCell;
        final boolean keepsAspect;

        Sheet(Json data, ImageAsset image) {
            this.image = image;
            first = data.require("first").asInt(1, TileLayer.TILE);
            count = data.require("count").asInt(1, TileLayer.TILE);
            columns = Math.max(1, (int) MapValues.number(data, "columns", 1));
            rectangle = data.has("rectangle")
                    ? data.require("rectangle").asInts(0, ImageHeader.MAX_SIDE)
                    : new int[] {0, 0, image.width(), image.height()};
            if (rectangle.length != 4 || rectangle[2] == 0 || rectangle[3] == 0) {
                throw data.require("rectangle").error("must be x, y, and a width and height above 0");
            }
            spacing = (int) MapValues.number(data, "spacing", 0);
            offset = MapValues.numbers(data, "offset", 0, 0);
            fillsCell = MapValues.flag(data, "fills_cell");
            keepsAspect = MapValues.flag(data, "keeps_aspect");
        }

        Region region(int index) {
            return image.part(
                    rectangle[0] + index % columns * (rectangle[2] + spacing),
                    rectangle[1] + index / columns * (rectangle[3] + spacing),
                    rectangle[2],
                    rectangle[3]);
        }
    }

    /** How far a picture or a shape may reach past a cell's box, in pixels. */
    double reach;
    /** Whether any tile blocks of its own accord. */
    boolean blocks;

    private final List<Sheet> sheets = new ArrayList<>();
    private final Json data;
    private final Map<Integer, MapTile> made = new HashMap<>();
    /** The low numbers once more, since drawing asks for each cell. */
    private final @Nullable MapTile[] low = new MapTile[4096];

    Tileset(Json set, Assets assets, ImageAsset white) {
        for (Json entry : MapValues.list(set, "sheets")) {
            Json path = entry.get("image");
            ImageAsset image;
            try {
                image = path == null ? white : assets.imageAt(path.asString());
            } catch (GameError unusable) {
                throw entry.errorHere(unusable.getMessage());
            }
            Sheet sheet = new Sheet(entry, image);
            sheets.add(sheet);
            reach = Math.max(
                    reach,
                    Math.max(sheet.rectangle[2], sheet.rectangle[3])
                            + Math.abs(sheet.offset[0])
                            + Math.abs(sheet.offset[1]));
        }
        data = MapValues.table(set, "tiles");
        double pictures = reach;
        for (Json tile : data.members().values()) {
            blocks |= MapValues.blocking(tile) != Blocking.NONE;
            for (TileShape shape : MapValues.shapes(tile)) {
                blocks = true;
                for (double bound : shape.bounds) {
                    reach = Math.max(reach, pictures + Math.abs(bound));
                }
            }
        }
    }

    /** The tile of a cell, whatever its flags; null for 0 and for a number that no sheet has. */
    @Nullable
    MapTile tile(int cell) {
        int number = cell & TileLayer.TILE;
        MapTile tile = number < low.length ? low[number] : made.get(number);
        for (int i = sheets.size() - 1; tile == null && number != 0 && i >= 0; i--) {
            Sheet sheet = sheets.get(i);
            if (number >= sheet.first && number < sheet.first + sheet.count) {
                tile = new MapTile(
                        sheet, sheet.region(number - sheet.first), MapValues.table(data, Integer.toString(number)));
                made.put(number, tile);
                if (number < low.length) {
                    low[number] = tile;
                }
            }
        }
        return tile;
    }
}
