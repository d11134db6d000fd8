package dev.moonbrew.engine.tilemap;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.component.BuiltInType;
import dev.moonbrew.engine.component.Component;
import dev.moonbrew.engine.component.ComponentType;
import dev.moonbrew.engine.component.Components;
import dev.moonbrew.engine.component.PoseOwner;
import dev.moonbrew.engine.component.Transform;
import dev.moonbrew.engine.draw.TileLayer;
import dev.moonbrew.engine.grid.Grids;
import dev.moonbrew.engine.grid.TileGrid;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.state.StateNode;
import dev.moonbrew.engine.world.Entity;
import dev.moonbrew.engine.world.WorldTransform;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Layers of tiles whose top-left corner is the actor's position. Cells count from 0. Writes, and changes of {@code
 * enabled}, wait for the tick's commit; reads see what has been committed.
 */
public final class Tilemap extends Component implements TileGrid.Anchor {
    public static final String NAME = "Tilemap";

    private final Game game;
    private final WorldTransform pose;
    private final MapObjects objects;
    private String resource = "";
    private Tilemaps.@Nullable Loaded file;
    private MapContent content;
    private @Nullable TileGrid blocking;
    private int revision;
    private boolean shown;
    private boolean spawns = true;

    @SuppressWarnings("NullAway") // The parts only keep this object.
    private Tilemap(ComponentType type, Entity entity, String key, Game game) {
        super(type, entity, key);
        this.game = game;
        pose = new WorldTransform(game.world);
        objects = new MapObjects(game, this);
        content = new PlainContent(game, this, null);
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
        type.integer("width", "In cells.", t -> t.content.columns(), null);
        type.integer("height", "In cells.", t -> t.content.rows(), null);
        type.number("cell_size", "The side of a cell, in units.", t -> t.content.cellSize(), null);
        type.integer("revision", "Counts the commits that changed a cell.", Tilemap::revision, null);
        return type;
    }

    public int revision() {
        return revision;
    }

    public List<String> layerNames() {
        Set<String> names = new LinkedHashSet<>();
        content.layers().forEach(layer -> names.add(layer.name));
        return file == null ? List.of("ground", TilemapFile.SOLID) : new ArrayList<>(names);
    }

    /** False everywhere once it has been removed. */
    public boolean inBounds(int x, int y) {
        return !removed() && x >= 0 && y >= 0 && x < content.columns() && y < content.rows();
    }

    /** The committed tile, or -1 outside. */
    public int cell(String layerName, int x, int y) {
        CellLayer layer = layerAt(layerName, x, y);
        return layer != null ? layer.cell(x, y) : inBounds(x, y) ? 0 : -1;
    }

    /** Returns false when outside, or when the cell already has or awaits that tile. */
    public boolean setCell(String layerName, int x, int y, int tile) {
        CellLayer layer = layerAt(layerName, x, y);
        if (content instanceof PlainContent) {
            TilemapFile map = plainFile();
            int count = map == null ? 0 : map.tileCount();
            if (tile < 0 || tile > count) {
                throw new GameError("tile " + tile + " is not in the atlas; use 0 to " + count);
            }
        } else if (tile != 0 && layer != null && (tile != (tile & TileLayer.TILE) || tileOf(layer, tile) == null)) {
            throw new GameError("tile " + tile + " is in no tileset of the layer '" + layerName + "'");
        }
        return layer != null && layer.write(x, y, tile);
    }

    /** What the editor gave the map or level. */
    public Json mapProperties() {
        return content instanceof LayeredContent layered ? layered.map.properties : Json.object();
    }

    /** What the editor gave the committed tile; null where there is none. */
    public Json tileProperties(String layerName, int x, int y) {
        CellLayer layer = layerAt(layerName, x, y);
        MapTile tile = layer == null ? null : tileOf(layer, layer.cell(x, y));
        return tile == null ? Json.NULL : tile.properties;
    }

    /** The committed terrain: empty for none, and null outside. */
    public @Nullable String terrain(String layerName, int x, int y) {
        int tile = cell(layerName, x, y);
        TilemapFile map = plainFile();
        Autotiles.Terrain terrain = map == null ? null : map.autotiles.of(tile);
        return tile < 0 ? null : terrain == null ? "" : terrain.name;
    }

    /** Paints a terrain, or clears for an empty name, and refits the four neighbours. Returns whether a tile changed. */
    public boolean setTerrain(String layerName, int x, int y, String name) {
        CellLayer layer = layerAt(layerName, x, y);
        TilemapFile map = plainFile();
        if (content instanceof LayeredContent) {
            throw new GameError("a map from an editor has no terrains; use SetCell");
        }
        if (map == null) {
            return false;
        }
        Autotiles autotiles = map.autotiles;
        Autotiles.Terrain terrain = name.isEmpty() ? null : autotiles.named(name);
        if (layer == null) {
            return false;
        }
        boolean changed = layer.write(x, y, terrain == null ? 0 : autotiles.pick(terrain, layer::latest, x, y));
        for (int side = 0; side < 4; side++) {
            int nextX = x + Autotiles.STEP_X[side];
            int nextY = y + Autotiles.STEP_Y[side];
            Autotiles.Terrain neighbour = inBounds(nextX, nextY) ? autotiles.of(layer.latest(nextX, nextY)) : null;
            if (neighbour != null) {
                changed |= layer.write(nextX, nextY, autotiles.pick(neighbour, layer::latest, nextX, nextY));
            }
        }
        return changed;
    }

    /** The column and row that a world point falls in, which may be outside the map. */
    public double[] cellAt(double worldX, double worldY) {
        return content.cellAt(worldX, worldY);
    }

    /** The world x and y in the middle of a cell. */
    public double[] centre(int column, int row) {
        return content.centre(column, row);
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

    double originZ() {
        return origin().z;
    }

    boolean shown() {
        return shown;
    }

    String resource() {
        return resource;
    }

    void commit() {
        boolean changed = false;
        List<CellLayer> layers = content.layers();
        for (int i = 0; i < layers.size(); i++) {
            changed |= layers.get(i).commit();
        }
        revision += changed ? 1 : 0;
        content.settle(changed);
        shown = enabled() && entity.active();
        setColliding(shown && started());
    }

    /** Takes up a saved file. Scripts' writes stay wherever the file's own cell is as it was. */
    void swap(Tilemaps.Loaded saved) {
        Tilemaps.Loaded old = file;
        if (old == null || Arrays.equals(old.bytes(), saved.bytes())) {
            return;
        }
        MapContent played = content;
        List<CellLayer> original = contentOf(old).layers();
        setColliding(false);
        played.show(false);
        load(saved);
        Transform transform = Transform.of(entity);
        if (old.layered() != null && saved.layered() != null && transform != null) {
            // A map that has grown up or left has a new corner, and the actor follows it so that all else stays put.
            double[] from = old.layered().origin;
            double[] to = saved.layered().origin;
            double pixels = game.settings.pixelsPerUnit;
            transform.setPosition(
                    transform.x() + (to[0] - from[0]) / pixels,
                    transform.y() + (to[1] - from[1]) / (game.settings.yUp ? -pixels : pixels));
        }
        List<CellLayer> unmatched = new ArrayList<>(content.layers());
        for (int i = 0; i < original.size(); i++) {
            keepWrites(original.get(i), played.layers().get(i), unmatched);
        }
        content.show(true);
        revision++;
        onAwake();
        commit();
    }

    /** A clone has its source's cells, and the writes that wait. It makes no objects. */
    @Override
    public void copyFrom(Component source) {
        super.copyFrom(source);
        Tilemap original = (Tilemap) source;
        spawns = false;
        if (original.file != null) {
            load(original.file);
        }
        for (int i = 0; i < content.layers().size(); i++) {
            CellLayer from = original.content.layers().get(i);
            CellLayer to = content.layers().get(i);
            System.arraycopy(from.cells, 0, to.cells, 0, from.cells.length);
            to.pending.putAll(from.pending);
            to.written.putAll(from.written);
        }
    }

    @Override
    public void writeState(StateNode state) {
        content.writeState(state);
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
        if (file == null && !resource.isEmpty()) {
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
        content.show(true);
    }

    @Override
    protected void onAwake() {
        if (spawns && content instanceof LayeredContent layered) {
            Tilemaps.of(game).spawning(resource, () -> {
                Runnable wake = objects.update(layered.map);
                layered.adopt(objects);
                wake.run();
            });
        }
    }

    @Override
    protected void onStart() {
        setColliding(true);
    }

    @Override
    protected void onRemove() {
        content.show(false);
    }

    @Override
    protected void onDestroy() {
        setColliding(false);
        objects.destroy();
    }

    private void load(Tilemaps.Loaded loaded) {
        file = loaded;
        content = contentOf(loaded);
    }

    private MapContent contentOf(Tilemaps.Loaded loaded) {
        LayeredMap layered = loaded.layered();
        return layered != null ? new LayeredContent(game, this, layered) : new PlainContent(game, this, loaded.plain());
    }

    private @Nullable TilemapFile plainFile() {
        return file == null ? null : file.plain();
    }

    private static @Nullable MapTile tileOf(CellLayer layer, int tile) {
        return layer.tileset == null ? null : layer.tileset.tile(tile);
    }

    private static void keepWrites(CellLayer original, CellLayer played, List<CellLayer> candidates) {
        for (CellLayer saved : candidates) {
            if (saved.name.equals(original.name)
                    && saved.width == original.width
                    && saved.cells.length == original.cells.length) {
                for (int i = 0; i < saved.cells.length; i++) {
                    if (saved.cells[i] == original.cells[i]) {
                        saved.cells[i] = played.cells[i];
                    }
                }
                candidates.remove(saved);
                return;
            }
        }
    }

    /** The first layer of that name that has the cell, or null. Throws for a name that the map lacks. */
    private @Nullable CellLayer layerAt(String name, int x, int y) {
        List<CellLayer> layers = content.layers();
        boolean known = false;
        for (int i = 0; i < layers.size(); i++) {
            CellLayer layer = layers.get(i);
            if (layer.name.equals(name)) {
                known = true;
                if (layer.holds(x, y) && !removed()) {
                    return layer;
                }
            }
        }
        if (!known && !layerNames().contains(name)) {
            throw new GameError("the map has no layer '" + name + "'; use " + String.join(", ", layerNames()));
        }
        return null;
    }

    private void setColliding(boolean on) {
        TileGrid grid = blocking;
        if (on && grid == null && file != null) {
            blocking = content.grid();
            Grids.of(game).setBlocking(blocking, true);
            content.setBlocking(true);
        } else if (!on && grid != null) {
            blocking = null;
            Grids.of(game).setBlocking(grid, false);
            content.setBlocking(false);
        }
    }

    /** Once the entity has lost its row, this is where it last was. */
    WorldTransform origin() {
        return entity.row == Entity.NO_ROW ? pose : pose.of(entity);
    }
}
