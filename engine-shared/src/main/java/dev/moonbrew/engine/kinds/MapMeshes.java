package dev.moonbrew.engine.kinds;

import dev.moonbrew.engine.draw.Mesh;
import dev.moonbrew.engine.draw.View;
import dev.moonbrew.engine.format.veduta.VmapFile;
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
    private static final int[] CORNERS = {0, 2, 1, 1, 2, 3};

    private final KindMap map;
    private final Appearances appearances;
    private final int chunksAcross;
    private final int chunksDown;
    private final List<@Nullable List<MeshPart>> chunks = new ArrayList<>();
    private final List<TexturedMaterial> texturedMaterials = new ArrayList<>();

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
        texturedMaterials.clear();
        texturedMaterials.addAll(fresh);
        chunks.clear();
        for (int i = 0; i < map.grid.layerCount() * chunksAcross * chunksDown; i++) {
            chunks.add(null);
        }
    }

    void changed(int layer, int x, int y) {
        chunks.set(indexOf(layer, x / CHUNK, y / CHUNK), null);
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
                            out.addMapPart(part, file.layers.get(layer).order, depth);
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
        if (parts == null) {
            parts = new ArrayList<>();
            for (int terrain = 0; terrain < texturedMaterials.size(); terrain++) {
                Mesh mesh = build(map.grid.cells(layer), terrain, across * CHUNK, down * CHUNK, z);
                if (mesh != null) {
                    parts.add(new MeshPart(mesh, texturedMaterials.get(terrain), 0));
                }
            }
            chunks.set(indexOf(layer, across, down), parts);
        }
        return parts;
    }

    private @Nullable Mesh build(int[] cells, int terrain, int left, int top, double z) {
        int columns = map.file.columns;
        List<Integer> places = new ArrayList<>();
        for (int y = top; y < Math.min(top + CHUNK, map.file.rows); y++) {
            for (int x = left; x < Math.min(left + CHUNK, columns); x++) {
                if (cells[y * columns + x] == terrain + 1) {
                    places.add(y * columns + x);
                }
            }
        }
        if (places.isEmpty()) {
            return null;
        }
        // An autotile's frame is 6x3 tiles, of which the second in the second row has no border.
        boolean autotile = texturedMaterials.get(terrain).isAutotile();
        float[] vertices = new float[places.size() * 4 * Mesh.STRIDE];
        for (int vertex = 0; vertex < places.size() * 4; vertex++) {
            int right = vertex & 1;
            int lower = vertex >> 1 & 1;
            int at = vertex * Mesh.STRIDE;
            vertices[at] = map.grid.xAt(places.get(vertex / 4) % columns + right);
            vertices[at + 1] = map.grid.yAt(places.get(vertex / 4) / columns + lower);
            vertices[at + 2] = (float) z;
            vertices[at + 5] = 1;
            vertices[at + 6] = autotile ? (1.001f + right * 0.998f) / 6 : right;
            vertices[at + 7] = autotile ? (1.001f + lower * 0.998f) / 3 : lower;
        }
        int[] indices = new int[places.size() * 6];
        for (int i = 0; i < indices.length; i++) {
            indices[i] = i / 6 * 4 + CORNERS[map.grid.down < 0 ? i % 6 : 5 - i % 6];
        }
        return new Mesh(vertices, indices);
    }
}
