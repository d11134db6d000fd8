package dev.moonbrew.engine.tilemap;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.component.Component;
import dev.moonbrew.engine.component.Components;
import dev.moonbrew.engine.component.PoseOwner;
import dev.moonbrew.engine.grid.Grids;
import dev.moonbrew.engine.grid.TileGrid;
import dev.moonbrew.engine.grid.TileShape;
import dev.moonbrew.engine.world.Entity;
import dev.moonbrew.engine.world.WorldTransform;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The shapes of one object of a map. They go where its entity goes, without turning, and block while that is active. A plain
 * object's are part of the map's own grid until it first moves or is switched off, so that scenery costs nothing and has no seams.
 */
final class ObjectSolid implements TileGrid.Anchor {
    private final Game game;
    private final Tilemap owner;
    private final LayeredMap map;
    private final MapObjects.Spawned object;
    private final List<TileShape> shapes;
    private final WorldTransform pose;
    private final double mapX;
    private final double mapY;

    /** What stands for it in the map's grid; null once it has left that. */
    private MapSolids.@Nullable Fixed merged;

    private @Nullable TileGrid grid;
    private boolean blocks;
    private boolean follows;

    /** The shapes are in pixels from the map's top left. */
    ObjectSolid(Game game, Tilemap owner, LayeredMap map, MapObjects.Spawned object, List<TileShape> shapes) {
        this.game = game;
        this.owner = owner;
        this.map = map;
        this.object = object;
        this.shapes = shapes;
        pose = new WorldTransform(game.world);
        pose.x = object.homeX;
        pose.y = object.homeY;
        mapX = owner.originX();
        mapY = owner.originY();
        merged = object.plain ? new MapSolids.Fixed(shapes) : null;
    }

    MapSolids.@Nullable Fixed merged() {
        return merged;
    }

    /** Takes up what has become of its entity, in a map that blocks or does not. */
    void settle(MapSolids solids, boolean mapBlocks) {
        boolean there = present() && object.entity.active();
        MapSolids.Fixed part = merged;
        if (part != null) {
            if (there && !moved()) return;
            solids.remove(part);
            merged = null;
        }
        // A body of its own would be pushed along by these shapes for ever, so they stay behind only while it stays.
        boolean wanted = mapBlocks && there && !(hasBody() && moved());
        if (wanted == blocks) return;
        // It enters where it was last seen, so that a floor which has begun to rise lifts what stands on it.
        follows = grid != null;
        if (grid == null) grid = new MapSolids(game, this, map, List.of(), List.of(new MapSolids.Fixed(shapes))).grid;
        blocks = wanted;
        Grids.of(game).setBlocking(grid, wanted);
        follows = true;
    }

    @Override
    public double originX() {
        return mapX + (follows ? located().x - object.homeX : 0);
    }

    @Override
    public double originY() {
        return mapY + (follows ? located().y - object.homeY : 0);
    }

    @Override
    public Entity entity() {
        return object.entity;
    }

    @Override
    public boolean present() {
        return object.entity.alive() && owner.present();
    }

    @Override
    public boolean isBody() {
        return true;
    }

    private boolean moved() {
        return located().x != object.homeX || pose.y != object.homeY;
    }

    private boolean hasBody() {
        for (Component component : Components.of(object.entity)) {
            if (component instanceof PoseOwner) return true;
        }
        return false;
    }

    /** Once the entity has ended, this is where it last was. */
    private WorldTransform located() {
        return object.entity.alive() ? PoseOwner.locate(object.entity, pose) : pose;
    }
}
