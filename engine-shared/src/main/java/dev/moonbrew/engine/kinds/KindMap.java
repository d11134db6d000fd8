package dev.moonbrew.engine.kinds;

import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.base.Suggestions;
import dev.moonbrew.engine.format.veduta.VmapFile;
import dev.moonbrew.engine.grid.Blocking;
import dev.moonbrew.engine.grid.TileGrid;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.trace.Trace;
import dev.moonbrew.engine.world.Entity;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The current {@code .vmap} as the {@code map} module sees it: a grid whose layers and tiles go by name. */
public final class KindMap implements TileGrid.Anchor {
    /** In place of a layer's index. */
    public static final int ALL_LAYERS = -1;

    public final String name;
    public final VmapFile file;
    public final TileGrid grid;

    final MapMeshes meshes;
    private final Trace trace;
    private final Entity standIn;

    KindMap(String name, VmapFile file, Kinds kinds) {
        this.name = name;
        this.file = file;
        trace = kinds.trace;
        standIn = Entity.standIn(name);
        grid = new TileGrid(this, file.columns, file.rows, file.tile, kinds.game.settings.yUp);
        grid.stopsRigidbodies = kinds.game.settings.sharedSolids;
        int[] blocking = new int[file.terrains.size()];
        for (int i = 0; i < blocking.length; i++) {
            blocking[i] = Blocking.ofTags(file.terrains.get(i).tags());
        }
        file.layers.forEach(layer -> grid.addLayer(layer.cells, tile -> blocking[tile - 1]));
        meshes = new MapMeshes(this, kinds.library);
    }

    @Override
    public double originX() {
        return file.origin[0];
    }

    @Override
    public double originY() {
        return file.origin[1];
    }

    @Override
    public Entity entity() {
        return standIn;
    }

    @Override
    public boolean present() {
        return true;
    }

    /** Bottom first. */
    public List<String> layerNames() {
        List<String> names = new ArrayList<>();
        file.layers.forEach(layer -> names.add(layer.name));
        return names;
    }

    public int layer(String layerName) {
        return indexOf("layer", layerName, layerNames());
    }

    /** Null for an empty cell, and off the map. */
    public VmapFile.@Nullable Terrain get(int x, int y, int layer) {
        int cell = grid.get(layer, x, y);
        return cell == 0 ? null : file.terrains.get(cell - 1);
    }

    /** A terrain of "" empties the cell. */
    public void set(int x, int y, String terrain, int layer) {
        if (!grid.inside(x, y)) {
            throw new GameError(
                    "cell (" + x + ", " + y + ") is outside the map, which is " + file.columns + "x" + file.rows);
        }
        List<String> names = new ArrayList<>();
        file.terrains.forEach(each -> names.add(each.name()));
        int cell = terrain.isEmpty() ? 0 : indexOf("terrain", terrain, names) + 1;
        if (grid.set(layer, x, y, cell)) {
            grid.settle();
            meshes.changed(layer, x, y);
            Json place = Json.object()
                    .put("layer", file.layers.get(layer).name)
                    .put("x", x)
                    .put("y", y);
            trace.event("map_set", place.put("terrain", terrain));
        }
    }

    public boolean has(int x, int y, String tag, int layer) {
        for (int each = 0; each < grid.layerCount(); each++) {
            VmapFile.Terrain terrain = layer == ALL_LAYERS || layer == each ? get(x, y, each) : null;
            if (terrain != null && terrain.tags().contains(tag)) {
                return true;
            }
        }
        return false;
    }

    /** Sorted, without repeats. */
    public List<String> tags(int x, int y, int layer) {
        TreeSet<String> tags = new TreeSet<>();
        for (int each = 0; each < grid.layerCount(); each++) {
            VmapFile.Terrain terrain = layer == ALL_LAYERS || layer == each ? get(x, y, each) : null;
            if (terrain != null) {
                tags.addAll(terrain.tags());
            }
        }
        return new ArrayList<>(tags);
    }

    private static int indexOf(String noun, String wanted, List<String> names) {
        int index = names.indexOf(wanted);
        if (index < 0) {
            throw new GameError("the map has no " + noun + " '" + wanted + "'" + Suggestions.didYouMean(wanted, names));
        }
        return index;
    }
}
