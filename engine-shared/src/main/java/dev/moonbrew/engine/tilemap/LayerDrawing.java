package dev.moonbrew.engine.tilemap;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.draw.LayerStyle;
import dev.moonbrew.engine.draw.QuadSource;
import dev.moonbrew.engine.draw.QuadStyle;
import dev.moonbrew.engine.draw.Quads;
import dev.moonbrew.engine.draw.Stage;
import dev.moonbrew.engine.draw.TileLayer;
import dev.moonbrew.engine.draw.View;
import dev.moonbrew.engine.world.WorldTransform;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Draws one layer of a version 2 map. While its cells are plain squares from one sheet, the GPU looks them up in a
 * {@link TileLayer}. All else is drawn as the quads that are in view, in the editor's order.
 */
final class LayerDrawing implements QuadSource {
    /** Keeps a camera that sees everything, such as one in perspective, from asking for millions of quads. */
    private static final int MAX_QUADS = 200_000;

    private static final double EVERYWHERE = 1e9;

    /** The objects whose tiles it shows, at their actors' poses. */
    final List<MapObjects.Spawned> objects = new ArrayList<>();

    private final Game game;
    private final Tilemap owner;
    private final MapLayer layer;
    private final int[] cells;
    private final boolean visible;
    private final double opacity;
    private final int tint;
    private final LayerStyle style;
    private final @Nullable QuadStyle ofQuads;
    private final double[] parallaxOrigin;
    private final double[] repeat;
    private final double unit;
    private final int down;
    private final MapTile.Fit fit = new MapTile.Fit();
    private final WorldTransform pose;
    /** False while no cell has ever held a tile, as in a layer that only waits for a script. */
    private boolean anyTile;

    private @Nullable TileLayer plain;
    private Tileset.@Nullable Sheet plainSheet;

    /** For the frame being drawn: the layer's place in the world, the view in the layer's pixels, and the time. */
    private double worldX;

    private double worldY;
    private double worldZ;
    private final double[] seen = new double[4];
    private double millis;
    private int room;

    LayerDrawing(Game game, Tilemap owner, MapLayer layer, int[] cells) {
        this.game = game;
        this.owner = owner;
        this.layer = layer;
        this.cells = cells;
        visible = !MapValues.flag(layer.source, "hidden");
        opacity = MapValues.number(layer.source, "opacity", 1);
        tint = (int) MapValues.number(layer.source, "tint", 0xFFFFFF);
        style = layer.style;
        ofQuads = style.ofQuads(game.settings.linearFilter);
        parallaxOrigin = MapValues.numbers(layer.source, "parallax_origin", 0, 0);
        repeat = MapValues.numbers(layer.source, "repeat", 0, 0);
        unit = 1 / game.settings.pixelsPerUnit;
        down = game.settings.yUp ? -1 : 1;
        pose = new WorldTransform(game.world);
    }

    void attach() {
        if (!visible) {
            return;
        }
        for (int i = 0; i < cells.length && !anyTile; i++) anyTile = cells[i] != 0;
        Tileset.Sheet sheet = onlySheet();
        if (sheet != null) {
            TileLayer tiles = new TileLayer(
                    cells,
                    layer.columns,
                    layer.rows,
                    layer.grid.width * unit,
                    sheet.image,
                    sheet.columns,
                    1,
                    layer.sortingOrder);
            tiles.cut = new TileLayer.Cut(
                    sheet.first, sheet.rectangle[0], sheet.rectangle[1], sheet.rectangle[2], sheet.spacing);
            tiles.tint = tint;
            tiles.style = style;
            tiles.opacity = opacity;
            tiles.beforeDraw = () -> {
                locate();
                tiles.visible = owner.shown();
                tiles.x = worldX + layer.grid.left(0, 0) * unit;
                tiles.y = worldY + layer.grid.top(0, 0) * unit * down;
                tiles.z = worldZ;
            };
            plain = tiles;
            plainSheet = sheet;
            Stage.of(game).add(tiles);
        }
        Stage.of(game).add(this);
    }

    void detach() {
        leavePlain();
        Stage.of(game).remove(this);
    }

    /** Call after writing a cell. */
    void changed(int column, int row) {
        int cell = cells[row * layer.columns + column];
        anyTile |= cell != 0;
        if (plain != null && (cell == 0 || plainSheetOf(cell) == plainSheet)) {
            plain.changed(column, row);
        } else {
            leavePlain();
        }
    }

    /** Objects' tiles lie under the sprites of their layer, and quads follow the sprites of their own order. */
    @Override
    public int sortingOrder() {
        return layer.source.has("objects") ? layer.sortingOrder - 1 : layer.sortingOrder;
    }

    @Override
    public void emit(Quads quads) {
        boolean hasCells = plain == null && anyTile;
        if (!owner.shown() || (!hasCells && layer.pieces.length == 0 && objects.isEmpty())) {
            return;
        }
        locate();
        room = MAX_QUADS;
        if (hasCells) {
            emitCopies(quads);
        }
        for (int at = 0; at < layer.pieces.length; at += MapLayer.PIECE) {
            emitPiece(quads, at);
        }
        for (int i = 0; i < objects.size(); i++) {
            emitObject(quads, objects.get(i));
        }
        if (room < 0) {
            game.log.warnOnce(
                    "render",
                    "more than 200,000 tiles of the layer '" + layer.name
                            + "' are in view, and the rest are not drawn");
        }
    }

    private void leavePlain() {
        if (plain != null) {
            Stage.of(game).remove(plain);
            plain = null;
        }
    }

    private Tileset.@Nullable Sheet onlySheet() {
        if (!layer.grid.orthogonal() || layer.grid.width != layer.grid.height) {
            return null;
        }
        Tileset.Sheet only = null;
        for (int cell : cells) {
            if (cell != 0) {
                Tileset.Sheet sheet = plainSheetOf(cell);
                if (sheet == null || (only != null && sheet != only)) {
                    return null;
                }
                only = sheet;
            }
        }
        return only;
    }

    private Tileset.@Nullable Sheet plainSheetOf(int cell) {
        MapTile tile = layer.tileset.tile(cell);
        boolean fits = tile != null
                && tile.frames.length == 0
                && tile.tint == 0xFFFFFF
                && tile.region.width() == layer.grid.width
                && tile.region.height() == layer.grid.height
                && tile.sheet.offset[0] == 0
                && tile.sheet.offset[1] == 0;
        return tile != null && fits ? tile.sheet : null;
    }

    private void locate() {
        View view = Stage.of(game).view();
        worldX = owner.originX() + layer.x * unit;
        worldY = owner.originY() + layer.y * unit * down;
        worldZ = owner.originZ();
        worldX += (view.viewpoint.x() - worldX - parallaxOrigin[0] * unit) * (1 - style.parallaxX());
        worldY += (view.viewpoint.y() - worldY - parallaxOrigin[1] * unit * down) * (1 - style.parallaxY());
        double x = (view.viewpoint.x() - worldX) / unit;
        double y = (view.viewpoint.y() - worldY) / unit * down;
        double halfWidth = view.viewpoint.isFlat() ? view.width / unit / 2 : EVERYWHERE;
        double halfHeight = view.viewpoint.isFlat() ? view.height / unit / 2 : EVERYWHERE;
        seen[0] = x - halfWidth;
        seen[1] = y - halfHeight;
        seen[2] = x + halfWidth;
        seen[3] = y + halfHeight;
        millis = game.frame() * 1000.0 / game.settings.tickRate;
    }

    /** The cells once, or where they repeat, once for each copy in view. */
    private void emitCopies(Quads quads) {
        double width = layer.columns * layer.grid.width;
        double height = layer.rows * layer.grid.height;
        int left = style.repeatX() ? (int) Math.floor(seen[0] / width) : 0;
        int right = style.repeatX() ? (int) Math.floor(seen[2] / width) : 0;
        int top = style.repeatY() ? (int) Math.floor(seen[1] / height) : 0;
        int bottom = style.repeatY() ? (int) Math.floor(seen[3] / height) : 0;
        for (int y = top; y <= bottom && room >= 0; y++) {
            for (int x = left; x <= right && room-- >= 0; x++) {
                worldX += x * width * unit;
                worldY += y * height * unit * down;
                for (int side = 0; side < seen.length; side++) seen[side] -= side % 2 == 0 ? x * width : y * height;
                emitCells(quads);
                locate();
            }
        }
    }

    private void emitCells(Quads quads) {
        Lattice.Range range =
                layer.grid.touching(seen[0], seen[1], seen[2], seen[3], layer.tileset.reach, layer.columns, layer.rows);
        if (layer.drawOrder.equals("diagonal")) {
            for (int sum = range.left() + range.top(); sum <= range.right() + range.bottom() && room >= 0; sum++) {
                for (int x = Math.max(range.left(), sum - range.bottom());
                        x <= Math.min(range.right(), sum - range.top());
                        x++) {
                    emitCell(quads, x, sum - x);
                }
            }
            return;
        }
        boolean leftward = layer.drawOrder.startsWith("left");
        boolean upward = layer.drawOrder.endsWith("up");
        int passes = layer.grid.lowered(0) || layer.grid.lowered(1) ? 2 : 1;
        for (int row = range.top(); row <= range.bottom() && room >= 0; row++) {
            for (int pass = 0; pass < passes; pass++) {
                for (int column = range.left(); column <= range.right(); column++) {
                    if (passes == 1 || layer.grid.lowered(column) == (pass == 1)) {
                        emitCell(
                                quads,
                                leftward ? range.left() + range.right() - column : column,
                                upward ? range.top() + range.bottom() - row : row);
                    }
                }
            }
        }
    }

    private void emitCell(Quads quads, int column, int row) {
        int cell = cells[row * layer.columns + column];
        MapTile tile = cell == 0 ? null : shown(cell);
        if (tile != null) {
            tile.fitCell(cell, layer.grid, layer.hexagonal, fit);
            double x = layer.grid.left(column, row) + fit.x;
            double y = layer.grid.top(column, row) + layer.grid.height + fit.y;
            int flags = layer.hexagonal ? cell & ~TileLayer.SWAP : cell;
            add(quads, tile, flags, x, y, layer.hexagonal ? 60 * MapTile.sixths(cell) : 0, 1);
        }
    }

    private void emitPiece(Quads quads, int at) {
        double[] pieces = layer.pieces;
        MapTile tile = shown((int) pieces[at]);
        if (tile == null) {
            return;
        }
        double width = pieces[at + 3];
        double height = pieces[at + 4];
        fit.scaleX = width / tile.region.width();
        fit.scaleY = height / tile.region.height();
        double left = pieces[at + 1];
        double top = pieces[at + 2];
        left += repeat[0] > 0 ? Math.floor((seen[0] - left) / repeat[0]) * repeat[0] : 0;
        top += repeat[1] > 0 ? Math.floor((seen[1] - top) / repeat[1]) * repeat[1] : 0;
        for (double y = top; y < seen[3] && room >= 0; y += repeat[1] > 0 ? repeat[1] : Double.POSITIVE_INFINITY) {
            for (double x = left; x < seen[2] && room >= 0; x += repeat[0] > 0 ? repeat[0] : Double.POSITIVE_INFINITY) {
                add(quads, tile, (int) pieces[at], x + width / 2, y + height / 2, 0, pieces[at + 5]);
            }
        }
    }

    private void emitObject(Quads quads, MapObjects.Spawned object) {
        MapTile tile = object.showsTile() ? shown(object.tile) : null;
        if (tile == null) {
            return;
        }
        pose.of(object.entity);
        double[] box = new double[4];
        int flags = object.tile;
        for (int axis = 0; axis < 2; axis++) {
            double scale = game.world.poses.scale(object.entity.row, axis);
            if (scale == 0) return;
            box[axis] = (object.picture[axis] + (scale < 0 ? object.picture[axis + 2] : 0)) * scale;
            box[axis + 2] = object.picture[axis + 2] * Math.abs(scale);
            if (scale < 0) flags ^= axis == 0 ? TileLayer.MIRROR_X : TileLayer.MIRROR_Y;
        }
        tile.fitBox(box[2], box[3], fit);
        // The pivot stays on the actor while the picture turns.
        double width = tile.region.width() * fit.scaleX;
        double height = tile.region.height() * fit.scaleY;
        double x = (pose.x - owner.originX()) / unit - layer.x;
        double y = (pose.y - owner.originY()) / unit * down - layer.y;
        if (add(
                quads,
                tile,
                flags,
                x,
                y,
                game.world.poses.roll[object.entity.row] * down,
                object.opacity,
                width + height + Math.abs(box[0]) + Math.abs(box[1]) + Math.abs(fit.x) + Math.abs(fit.y))) {
            int at = (quads.count - 1) * Quads.LOOK;
            quads.looks[at + 2] = (float) (0.5 - (box[0] + fit.x) / width);
            quads.looks[at + 3] = (float) (0.5 - (box[1] + box[3] + fit.y) / height);
        }
    }

    private @Nullable MapTile shown(int cell) {
        MapTile tile = layer.tileset.tile(cell);
        return tile == null || tile.frames.length < 2 ? tile : layer.tileset.tile(tile.frameAt(millis));
    }

    private void add(Quads quads, MapTile tile, int flags, double x, double y, double degrees, double alpha) {
        add(
                quads,
                tile,
                flags,
                x,
                y,
                degrees,
                alpha,
                (tile.region.width() * fit.scaleX + tile.region.height() * fit.scaleY) / 2);
    }

    /** Adds the tile at the scale of {@link #fit} with its middle at that pixel, unless all within reach is out of view. */
    private boolean add(
            Quads quads, MapTile tile, int flags, double x, double y, double degrees, double alpha, double reach) {
        if (x + reach < seen[0] || y + reach < seen[1] || x - reach > seen[2] || y - reach > seen[3] || --room < 0) {
            return false;
        }
        boolean swaps = (flags & TileLayer.SWAP) != 0;

        double scaleX = (swaps ? fit.scaleY : fit.scaleX) * ((flags & TileLayer.MIRROR_X) != 0 ? -1 : 1);
        double scaleY = (swaps ? fit.scaleX : fit.scaleY) * ((flags & TileLayer.MIRROR_Y) != 0 ? -1 : 1);
        int effects = Quads.effects(Lattice.clamp(alpha * opacity * 255 + 0.5, 0, 255), 0, style.adds())
                | (swaps ? Quads.SWAPPED : 0);
        int quad = quads.append();
        quads.setPose(quad, worldX + x * unit, worldY + y * unit * down, worldZ, degrees * down);
        quads.setLook(quad, tile.region, scaleX, scaleY, 0.5, 0.5, tile.tint == 0xFFFFFF ? tint : tile.tint, effects);
        if (ofQuads != null) quads.setMaterial(quad, ofQuads);
        return true;
    }
}
