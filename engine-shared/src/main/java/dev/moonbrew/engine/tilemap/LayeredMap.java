package dev.moonbrew.engine.tilemap;

import dev.moonbrew.engine.asset.Assets;
import dev.moonbrew.engine.asset.ImageAsset;
import dev.moonbrew.engine.json.Json;
import java.util.ArrayList;
import java.util.List;

/** The checked content of a version 2 {@code .tilemap.json} file, which is what editors' maps are converted to. */
final class LayeredMap {
    final int columns;
    final int rows;
    /** Where the map's top left corner is among the file's coordinates. */
    final double[] origin;

    final Lattice grid;

    final Json properties;
    final List<Tileset> tilesets = new ArrayList<>();
    final List<MapLayer> layers = new ArrayList<>();

    @SuppressWarnings("NullAway") // A layer reads only the fields that are set before it.
    LayeredMap(Json file, Assets assets, ImageAsset white, boolean usuallyLinear) {
        columns = file.require("width").asInt(1, Integer.MAX_VALUE);
        rows = file.require("height").asInt(1, Integer.MAX_VALUE);
        origin = MapValues.numbers(file, "origin", 0, 0);
        grid = new Lattice(file.require("grid"));

        properties = MapValues.table(file, "properties");
        for (Json set : file.require("tilesets").items()) {
            tilesets.add(new Tileset(set, assets, white));
        }
        if (tilesets.isEmpty()) {
            throw file.require("tilesets").error("must not be empty");
        }
        for (Json layer : file.require("layers").items()) {
            layers.add(new MapLayer(layer, this, usuallyLinear));
        }
    }
}
