package dev.moonbrew.engine.tilemap;

import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.base.Suggestions;
import dev.moonbrew.engine.json.Json;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A map's terrains, each of which picks a cell's tile from which of its four neighbours connect. */
final class Autotiles {
    /** The tile at a place inside the map. */
    interface Cells {
        int at(int x, int y);
    }

    /** {@code frames} holds the choices for each mask of neighbours: up 1, right 2, down 4, left 8. */
    static final class Terrain {
        final String name;
        final boolean joinsAny;
        final int[][] frames = new int[16][];

        Terrain(String name, boolean joinsAny) {
            this.name = name;
            this.joinsAny = joinsAny;
        }
    }

    static final int[] STEP_X = {0, 1, 0, -1};
    static final int[] STEP_Y = {-1, 0, 1, 0};

    final boolean framesOnLoad;

    private final Map<String, Terrain> byName = new LinkedHashMap<>();
    private final Map<Integer, Terrain> byTile = new HashMap<>();
    private final int width;
    private final int height;

    Autotiles(@Nullable Json source, int tileCount, int width, int height) {
        this.width = width;
        this.height = height;
        framesOnLoad = source != null
                && source.has("frame_on_load")
                && source.require("frame_on_load").asBoolean();
        if (source != null) {
            for (Json entry : source.allowOnly("frame_on_load", "terrains")
                    .require("terrains")
                    .items()) {
                read(entry.allowOnly("name", "connect", "frames"), tileCount);
            }
        }
    }

    @Nullable
    Terrain of(int tile) {
        return byTile.get(tile);
    }

    Terrain named(String name) {
        Terrain terrain = byName.get(name);
        if (terrain == null) {
            throw new GameError(
                    "the map has no terrain '" + name + "'" + Suggestions.didYouMean(name, byName.keySet()));
        }
        return terrain;
    }

    /** The tile of that terrain which fits a place. Beyond the edge counts as connected. */
    int pick(Terrain terrain, Cells cells, int x, int y) {
        int mask = 0;
        for (int side = 0; side < 4; side++) {
            int nextX = x + STEP_X[side];
            int nextY = y + STEP_Y[side];
            boolean outside = nextX < 0 || nextY < 0 || nextX >= width || nextY >= height;
            if (outside || (terrain.joinsAny ? cells.at(nextX, nextY) != 0 : of(cells.at(nextX, nextY)) == terrain)) {
                mask |= 1 << side;
            }
        }
        int[] choices = terrain.frames[mask];
        int hash = x * 73_856_093 ^ y * 19_349_663;
        // The remainder of the hash as an unsigned number.
        return choices[((hash >>> 1) % choices.length * 2 + (hash & 1)) % choices.length];
    }

    private void read(Json entry, int tileCount) {
        Json connect = entry.get("connect");
        Terrain terrain = new Terrain(
                entry.require("name").asString(),
                connect == null || connect.asOneOf("any", "same").equals("any"));
        if (terrain.name.isEmpty() || byName.put(terrain.name, terrain) != null) {
            throw entry.require("name").error("must be a name that no other terrain has");
        }
        List<Json> frames = entry.require("frames").items();
        if (frames.size() != terrain.frames.length) {
            throw entry.require("frames").error("must hold 16 lists, one for each set of neighbours");
        }
        for (int mask = 0; mask < frames.size(); mask++) {
            List<Json> choices = frames.get(mask).items();
            if (choices.isEmpty()) {
                throw frames.get(mask).error("must hold a tile");
            }
            terrain.frames[mask] = new int[choices.size()];
            for (int i = 0; i < choices.size(); i++) {
                terrain.frames[mask][i] = choices.get(i).asInt(1, tileCount);
                Terrain earlier = byTile.put(terrain.frames[mask][i], terrain);
                if (earlier != null && earlier != terrain) {
                    throw choices.get(i).error("already belongs to the terrain '" + earlier.name + "'");
                }
            }
        }
    }
}
