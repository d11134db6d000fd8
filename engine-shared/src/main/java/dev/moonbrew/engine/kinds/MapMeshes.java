package dev.moonbrew.engine.kinds;

import dev.moonbrew.engine.draw.Mesh;
import dev.moonbrew.engine.draw.View;
import dev.moonbrew.engine.format.veduta.VmapFile;
import dev.moonbrew.engine.math.IntList;
import dev.moonbrew.engine.mesh.Appearances;
import dev.moonbrew.engine.mesh.Material;
import dev.moonbrew.engine.mesh.MeshPart;
import dev.moonbrew.engine.mesh.PartSorter;
import dev.moonbrew.engine.mesh.TexturedMaterial;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Draws a map as one mesh for each terrain in each chunk of each layer, built when first seen and after an edit. Corners
 * are in world coordinates, so neighbours share them exactly and no seam can show.
 */
final class MapMeshes {
    private static final int CHUNK = 32;
    /** How much nearer an edge is than those of the next lower priority. */
    private static final double RANK_HEIGHT = 0.001;

    private static final int[] CORNERS = {0, 2, 1, 1, 2, 3};

    private final KindMap map;
    private final Appearances appearances;
    private final int chunksAcross;
    private final int chunksDown;
    private final List<@Nullable List<MeshPart>> chunks = new ArrayList<>();
    private final List<TerrainShapes> terrains = new ArrayList<>();
    /** The terrains that have an edge, by rising priority. */
    private final List<Integer> edged = new ArrayList<>();

    MapMeshes(KindMap map, Appearances appearances) {
        this.map = map;
        this.appearances = appearances;
        chunksAcross = (map.file.columns + CHUNK - 1) / CHUNK;
        chunksDown = (map.file.rows + CHUNK - 1) / CHUNK;
        reload();
    }

    /** Looks the terrains' textures and materials up again. */
    void reload() {
        List<TexturedMaterial> fresh = new ArrayList<>();
        map.file.terrains.forEach(terrain -> fresh.add(
                terrain.texture().isEmpty()
                        ? appearances.textured(terrain.material())
                        : appearances.textured(Material.ofTile(terrain.texture()))));
        terrains.clear();
        edged.clear();
        for (TexturedMaterial textured : fresh) {
            TerrainShapes shapes = new TerrainShapes(textured);
            if (shapes.edge != null) edged.add(terrains.size());
            terrains.add(shapes);
        }
        edged.sort((a, b) -> terrains.get(a).priority() - terrains.get(b).priority());
        chunks.clear();
        for (int i = 0; i < map.grid.layerCount() * chunksAcross * chunksDown; i++) {
            chunks.add(null);
        }
    }

    void changed(int layer, int x, int y) {
        // Its neighbours' edges and autotiles depend on it, and they may lie in other chunks.
        for (int corner = 0; corner < 4; corner++) {
            int across = Math.min(chunksAcross - 1, (x + (corner & 1) * 2 - 1) / CHUNK);
            int down = Math.min(chunksDown - 1, (y + (corner & 2) - 1) / CHUNK);
            chunks.set(indexOf(layer, across, down), null);
        }
    }

    void emit(PartSorter out, View view) {
        VmapFile file = map.file;
        double half = CHUNK * file.tile / 2.0;
        for (int layer = 0; layer < map.grid.layerCount(); layer++) {
            double z = file.origin[2] + file.layers.get(layer).z;
            double depth = view.depthOf(map.grid.xAt(file.columns / 2.0), map.grid.yAt(file.rows / 2.0), z);
            for (int down = 0; down < chunksDown; down++) {
                double y = map.grid.yAt((down + 0.5) * CHUNK);
                for (int across = 0; across < chunksAcross; across++) {
                    if (view.maySee(map.grid.xAt((across + 0.5) * CHUNK), y, z, half, half, 0)) {
                        for (MeshPart part : chunk(layer, across, down, z)) {
                            out.addMapPart(part, file.layers.get(layer).order, depth, z);
                        }
                    }
                }
            }
        }
    }

    private int indexOf(int layer, int across, int down) {
        return (layer * chunksDown + down) * chunksAcross + across;
    }

    private List<MeshPart> chunk(int layer, int across, int down, double z) {
        List<MeshPart> parts = chunks.get(indexOf(layer, across, down));
        if (parts != null) return parts;
        parts = new ArrayList<>();
        for (int terrain = 0; terrain < terrains.size(); terrain++) {
            build(map.grid.cells(layer), terrain, false, across * CHUNK, down * CHUNK, z, parts);
        }
        int rank = 0;
        int priority = 0;
        for (int terrain : edged) {
            rank += terrains.get(terrain).priority() > priority ? 1 : 0;
            priority = terrains.get(terrain).priority();
            build(map.grid.cells(layer), terrain, true, across * CHUNK, down * CHUNK, z + rank * RANK_HEIGHT, parts);
        }
        chunks.set(indexOf(layer, across, down), parts);
        return parts;
    }

    /** Adds the mesh of a terrain's own cells in a chunk, or of what it spills into the others. */
    private void build(int[] cells, int terrain, boolean spills, int left, int top, double z, List<MeshPart> parts) {
        int columns = map.file.columns;
        TerrainShapes shapes = terrains.get(terrain);
        // Off the map an autotile goes on, and nothing spills in.
        TerrainShapes.Cells same = (x, y) -> map.grid.inside(x, y) ? cells[y * columns + x] == terrain + 1 : !spills;
        List<TerrainShapes.Patch> patches = new ArrayList<>();
        IntList places = new IntList();
        for (int y = top; y < Math.min(top + CHUNK, map.file.rows); y++) {
            for (int x = left; x < Math.min(left + CHUNK, columns); x++) {
                int cell = cells[y * columns + x];
                boolean drawn = spills
                        ? cell == 0 || terrains.get(cell - 1).priority() < shapes.priority()
                        : cell == terrain + 1;
                if (drawn) patches.addAll(spills ? shapes.spilled(same, x, y) : shapes.inside(same, x, y));
                while (places.size < patches.size()) places.add(y * columns + x);
            }
        }
        if (!patches.isEmpty()) parts.add(new MeshPart(mesh(shapes, patches, places, z), shapes.textured, 0));
    }

    private Mesh mesh(TerrainShapes shapes, List<TerrainShapes.Patch> patches, IntList places, double z) {
        boolean autotile = shapes.textured.isAutotile();
        // Keeps the tiles beside an autotile's from bleeding in.
        double inset = shapes.textured.surface().smooth() ? 0.5 * TerrainShapes.TILES_DOWN / shapes.down : 0.001;
        float[] vertices = new float[patches.size() * 4 * Mesh.STRIDE];
        for (int vertex = 0; vertex < patches.size() * 4; vertex++) {
            TerrainShapes.Patch patch = patches.get(vertex / 4);
            double u = (vertex & 1) == 0 ? patch.left() : patch.right();
            double v = (vertex & 2) == 0 ? patch.top() : patch.bottom();
            int row = places.items[vertex / 4] / map.file.columns;
            int at = vertex * Mesh.STRIDE;
            vertices[at] = map.grid.xAt(places.items[vertex / 4] % map.file.columns + u);
            vertices[at + 1] = map.grid.yAt(row + v);
            vertices[at + 2] = (float) z;
            vertices[at + 5] = 1;
            if (autotile) {
                int tileRow = patch.tile() / TerrainShapes.TILES_ACROSS;
                u = (patch.tile() % TerrainShapes.TILES_ACROSS + inset + u * (1 - 2 * inset))
                        / TerrainShapes.TILES_ACROSS;
                v = (tileRow + inset + v * (1 - 2 * inset)) / TerrainShapes.TILES_DOWN;
            }
            vertices[at + 6] = (float) u;
            vertices[at + 7] = (float) v;
        }
        int[] indices = new int[patches.size() * 6];
        for (int i = 0; i < indices.length; i++) {
            indices[i] = i / 6 * 4 + CORNERS[map.grid.down < 0 ? i % 6 : 5 - i % 6];
        }
        return new Mesh(vertices, indices);
    }
}
