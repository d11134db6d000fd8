package dev.moonbrew.engine.tilemap;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.component.BuiltInType;
import dev.moonbrew.engine.component.Component;
import dev.moonbrew.engine.component.ComponentType;
import dev.moonbrew.engine.component.Components;
import dev.moonbrew.engine.component.PoseOwner;
import dev.moonbrew.engine.component.Transform;
import dev.moonbrew.engine.draw.Stage;
import dev.moonbrew.engine.draw.TileLayer;
import dev.moonbrew.engine.grid.Blocking;
import dev.moonbrew.engine.grid.Grids;
import dev.moonbrew.engine.grid.TileGrid;
import dev.moonbrew.engine.state.StateNode;
import dev.moonbrew.engine.world.Entity;
import dev.moonbrew.engine.world.WorldTransform;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Layers of tiles whose top-left corner is the actor's position. Cells count from 0. Writes, and changes of {@code
 * enabled}, wait for the tick's commit; reads see what has been committed.
 */
public final class Tilemap extends Component implements TileGrid.Anchor {
    public static final String NAME = "Tilemap";

    /** One layer's own cells, and the writes that wait. */
    public static final class Layer {
        final String name;
        final int index;
        final TileLayer drawing;
        final Map<Integer, Integer> pending = new LinkedHashMap<>();

        Layer(TileGrid grid, TilemapFile map, TilemapFile.Layer source) {
            name = source.name();
            index = grid.addLayer(source.cells(), name.equals(TilemapFile.SOLID) ? tile -> Blocking.SOLID : null);
            drawing = new TileLayer(
                    grid.cells(index),
                    map.width,
                    map.height,
                    map.cellSize,
                    map.atlas.image(),
                    map.atlas.columns(),
                    map.atlas.rows(),
                    source.sortingOrder());
        }

        /** The committed tile of a cell that is in bounds. */
        public int cell(int x, int y) {
            return drawing.cells[y * drawing.width + x];
        }

        int latest(int x, int y) {
            return pending.getOrDefault(y * drawing.width + x, cell(x, y));
        }
    }

    private final Game game;
    private final List<Layer> layers = new ArrayList<>();
    private final WorldTransform pose;
    private String resource = "";
    private @Nullable TilemapFile map;
    private TileGrid grid;
    private boolean blocking;
    private int revision;
    private boolean shown;

    private Tilemap(ComponentType type, Entity entity, String key, Game game) {
        super(type, entity, key);
        this.game = game;
        pose = new WorldTransform(game.world);
        grid = new TileGrid(this, 0, 0, 1, game.settings.yUp);
    }

    static BuiltInType<Tilemap> type(Game game) {
        BuiltInType<Tilemap> type =
                new BuiltInType<>(NAME, Tilemap.class, (self, entity, key) -> new Tilemap(self, entity, key, game));
        type.text(
                        "map_resource",
                        "A path under maps/; empty is an empty map.",
                        t -> t.resource,
                        (t, v) -> t.resource = v)
                .loadOnly();
        type.integer("width", "In cells.", t -> t.grid.columns, null);
        type.integer("height", "In cells.", t -> t.grid.rows, null);
        type.number("cell_size", "The side of a cell, in units.", t -> t.grid.cellSize, null);
        type.integer("revision", "Counts the commits that changed a cell.", Tilemap::revision, null);
        return type;
    }

    public int revision() {
        return revision;
    }

    public List<String> layerNames() {
        List<String> names = new ArrayList<>();
        for (Layer layer : layers) {
            names.add(layer.name);
        }
        return layers.isEmpty() ? List.of("ground", TilemapFile.SOLID) : names;
    }

    /** Null for a layer that an empty map would have. Throws for any other unknown name. */
    public @Nullable Layer layer(String name) {
        for (Layer layer : layers) {
            if (layer.name.equals(name)) {
                return layer;
            }
        }
        if (!layerNames().contains(name)) {
            throw new GameError("the map has no layer '" + name + "'; use " + String.join(", ", layerNames()));
        }
        return null;
    }

    /** False everywhere once it has been removed. */
    public boolean inBounds(int x, int y) {
        return !removed() && grid.inside(x, y);
    }

    /** The committed tile, or -1 outside. */
    public int cell(String layerName, int x, int y) {
        Layer layer = layer(layerName);
        return layer != null && inBounds(x, y) ? layer.cell(x, y) : -1;
    }

    /** Returns false when outside, or when the cell already has or awaits that tile. */
    public boolean setCell(String layerName, int x, int y, int tile) {
        Layer layer = layer(layerName);
        int count = map == null ? 0 : map.tileCount();
        if (tile < 0 || tile > count) {
            throw new GameError("tile " + tile + " is not in the atlas; use 0 to " + count);
        }
        return layer != null && inBounds(x, y) && write(layer, x, y, tile);
    }

    /** The committed terrain: empty for none, and null outside. */
    public @Nullable String terrain(String layerName, int x, int y) {
        int tile = cell(layerName, x, y);
        Autotiles.Terrain terrain = map == null ? null : map.autotiles.of(tile);
        return tile < 0 ? null : terrain == null ? "" : terrain.name;
    }

    /** Paints a terrain, or clears for an empty name, and refits the four neighbours. Returns whether a tile changed. */
    public boolean setTerrain(String layerName, int x, int y, String name) {
        Layer layer = layer(layerName);
        if (layer == null || map == null) {
            return false;
        }
        Autotiles autotiles = map.autotiles;
        Autotiles.Terrain terrain = name.isEmpty() ? null : autotiles.named(name);
        if (!inBounds(x, y)) {
            return false;
        }
        boolean changed = write(layer, x, y, terrain == null ? 0 : autotiles.pick(terrain, layer::latest, x, y));
        for (int side = 0; side < 4; side++) {
            int nextX = x + Autotiles.STEP_X[side];
            int nextY = y + Autotiles.STEP_Y[side];
            Autotiles.Terrain neighbour = inBounds(nextX, nextY) ? autotiles.of(layer.latest(nextX, nextY)) : null;
            if (neighbour != null) {
                changed |= write(layer, nextX, nextY, autotiles.pick(neighbour, layer::latest, nextX, nextY));
            }
        }
        return changed;
    }

    /** The column that a world x falls in, which may be outside the map. */
    public double columnAt(double worldX) {
        return grid.columnAt(worldX);
    }

    public double rowAt(double worldY) {
        return grid.rowAt(worldY);
    }

    public double centreX(int column) {
        return originX() + (column + 0.5) * grid.cellSize;
    }

    public double centreY(int row) {
        return originY() + (row + 0.5) * (grid.down * grid.cellSize);
    }

    @Override
    public Entity entity() {
        return entity;
    }

    @Override
    public boolean present() {
        return !removed();
    }

    @Override
    public double originX() {
        return origin().x;
    }

    @Override
    public double originY() {
        return origin().y;
    }

    void commit() {
        boolean changed = false;
        for (Layer layer : layers) {
            if (!layer.pending.isEmpty()) {
                changed |= commit(layer);
            }
        }
        if (changed) {
            revision++;
            grid.settle();
        }
        shown = enabled() && entity.active();
        setColliding(shown && started());
    }

    /** A clone has its source's cells, and the writes that wait. */
    @Override
    public void copyFrom(Component source) {
        super.copyFrom(source);
        Tilemap original = (Tilemap) source;
        if (original.map != null) {
            load(original.map);
        }
        for (Layer layer : layers) {
            Layer from = original.layers.get(layer.index);
            System.arraycopy(from.drawing.cells, 0, layer.drawing.cells, 0, from.drawing.cells.length);
            layer.pending.putAll(from.pending);
        }
    }

    @Override
    protected void check() {
        Transform transform = Transform.of(entity);
        for (Component sibling : Components.of(entity)) {
            if (sibling instanceof PoseOwner || (sibling instanceof Tilemap && sibling != this)) {
                throw new GameError("an actor with a Tilemap cannot also have a " + sibling.type.name);
            }
        }
        if (entity.parent() != null || (transform != null && transform.rotation() != 0)) {
            throw new GameError("an actor with a Tilemap must have no parent and no rotation");
        }
        if (map == null && !resource.isEmpty()) {
            load(Tilemaps.of(game).file(resource));
        }
    }

    @Override
    protected boolean allowsParent() {
        return false;
    }

    @Override
    protected void onAttach() {
        shown = enabled();
        Tilemaps.of(game).all.add(this);
        for (Layer layer : layers) {
            TileLayer drawing = layer.drawing;
            drawing.beforeDraw = () -> {
                drawing.visible = shown;
                drawing.x = originX();
                drawing.y = pose.y;
                drawing.z = pose.z;
            };
            Stage.of(game).add(drawing);
        }
    }

    @Override
    protected void onStart() {
        setColliding(true);
    }

    @Override
    protected void onRemove() {
        for (Layer layer : layers) {
            Stage.of(game).remove(layer.drawing);
        }
    }

    @Override
    protected void onDestroy() {
        setColliding(false);
    }

    private void load(TilemapFile file) {
        map = file;
        grid = new TileGrid(this, file.width, file.height, file.cellSize, game.settings.yUp);
        grid.stopsBoxes = game.settings.sharedSolids;
        for (TilemapFile.Layer source : file.layers) {
            layers.add(new Layer(grid, file, source));
        }
    }

    private boolean write(Layer layer, int x, int y, int tile) {
        boolean changes = layer.latest(x, y) != tile;
        if (changes) {
            layer.pending.put(y * grid.columns + x, tile);
        }
        return changes;
    }

    private boolean commit(Layer layer) {
        boolean changed = false;
        for (Map.Entry<Integer, Integer> edit : layer.pending.entrySet()) {
            int x = edit.getKey() % grid.columns;
            int y = edit.getKey() / grid.columns;
            if (grid.set(layer.index, x, y, edit.getValue())) {
                changed = true;
                layer.drawing.changed(x, y);
            }
        }
        layer.pending.clear();
        return changed;
    }

    private void setColliding(boolean on) {
        if (on != blocking && map != null) {
            blocking = on;
            Grids.of(game).setBlocking(grid, on);
        }
    }

    /** Once the entity has lost its row, this is where it last was. */
    private WorldTransform origin() {
        return entity.row == Entity.NO_ROW ? pose : pose.of(entity);
    }

    @Override
    public void writeState(StateNode state) {
        grid.writeState(state);
    }
}
