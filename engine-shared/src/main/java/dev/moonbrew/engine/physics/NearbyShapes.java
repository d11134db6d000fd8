package dev.moonbrew.engine.physics;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.grid.Blocking;
import dev.moonbrew.engine.grid.Grids;
import dev.moonbrew.engine.grid.SolidEntities;
import dev.moonbrew.engine.grid.TileGrid;
import dev.moonbrew.engine.grid.TileShape;
import dev.moonbrew.engine.math.BoxIndex;
import dev.moonbrew.engine.physics.character.Obstacles;
import dev.moonbrew.engine.physics.character.Polygon;
import dev.moonbrew.engine.physics.character.Support;
import dev.moonbrew.engine.scene.Scenes;
import dev.moonbrew.engine.world.Entity;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jbox2d.collision.AABB;
import org.jbox2d.collision.shapes.CircleShape;
import org.jbox2d.collision.shapes.PolygonShape;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.Filter;
import org.jbox2d.dynamics.Fixture;

/** Gathers what is near a character: the cells of every map, Rigidbodies, solid entities and other characters. */
final class NearbyShapes {
    /** The least x and y of the place to look in, then the greatest. */
    final double[] area = new double[4];

    final Obstacles solid = new Obstacles();

    /** Triggers and other characters, which it passes through. */
    final Obstacles passable = new Obstacles();

    private final Game game;
    private final Physics physics;
    private final Grids grids;
    private final Map<Object, Support> supports = new HashMap<>();
    private final AABB query = new AABB();
    private final float[] box = new float[BoxIndex.SIZE];
    private final Vec2 corner = new Vec2();

    NearbyShapes(Game game, Physics physics) {
        this.game = game;
        this.physics = physics;
        grids = Grids.of(game);
        Scenes.of(game).onChange(supports::clear);
        game.lifecycle.onRelease(supports::remove);
        grids.onChange((grid, blocks) -> supports.remove(grid));
    }

    void gather(CharacterBody character) {
        solid.clear();
        passable.clear();
        List<TileGrid> all = grids.all();
        // Maps are on the first layer.
        for (int i = 0; i < all.size() && (character.mask & 1) != 0; i++) {
            if (all.get(i).anchor.present() && !all.get(i).anchor.entity().isWithin(character.entity)) {
                addCells(all.get(i));
            }
        }
        query.lowerBound.set((float) area[0], (float) area[1]);
        query.upperBound.set((float) area[2], (float) area[3]);
        physics.world.queryAABB(
                fixture -> {
                    addFixture(character, fixture);
                    return true;
                },
                query);
        SolidEntities entities = grids.solidEntities;
        if (entities != null && (character.mask & 1) != 0) {
            box[0] = (float) area[0];
            box[1] = (float) area[1];
            box[2] = -Float.MAX_VALUE;
            box[3] = (float) area[2];
            box[4] = (float) area[3];
            box[5] = Float.MAX_VALUE;
            entities.forEachIn(box, (entity, boxes, at, oneWay, rise) -> {
                if (!entity.isWithin(character.entity)) {
                    solid.add(supports.computeIfAbsent(entity, key -> new BoxSupport(entities, entity)), oneWay, rise)
                            .setBox(boxes[at], boxes[at + 1], boxes[at + 3], boxes[at + 4]);
                }
            });
        }
        game.limit.spend(1 + solid.size(), () -> "moving so many characters, or one so fast,");
    }

    private void addCells(TileGrid grid) {
        double originX = grid.anchor.originX();
        double originY = grid.anchor.originY();
        double rowSize = grid.down * grid.cellHeight;
        int reach = grid.shapeReach;
        if (area[2] < originX - reach * grid.cellSize || area[0] > originX + (grid.columns + reach) * grid.cellSize)
            return;
        int firstColumn = clamp((area[0] - originX) / grid.cellSize - reach, grid.columns);
        int lastColumn = clamp((area[2] - originX) / grid.cellSize + reach, grid.columns);
        int firstRow = clamp((area[grid.down > 0 ? 1 : 3] - originY) / rowSize - reach, grid.rows);
        int lastRow = clamp((area[grid.down > 0 ? 3 : 1] - originY) / rowSize + reach, grid.rows);
        Support support = supports.computeIfAbsent(grid, key -> new GridSupport(grids, grid));
        double rise = grid.rise();
        for (int row = firstRow; row <= lastRow; row++) {
            double top = originY + row * rowSize;
            for (int column = firstColumn; column <= lastColumn; column++) {
                int blocking = grid.blocking(column, row);
                int first = column;
                // A run of cells is one box, which has fewer sides to be pushed out through.
                while (blocking != Blocking.NONE && column < lastColumn && grid.blocking(column + 1, row) == blocking) {
                    column++;
                }
                if (blocking != Blocking.NONE) {
                    solid.add(support, blocking == Blocking.ONE_WAY, rise)
                            .setBox(
                                    originX + first * grid.cellSize,
                                    Math.min(top, top + rowSize),
                                    originX + (column + 1) * grid.cellSize,
                                    Math.max(top, top + rowSize));
                }
            }
            for (int column = firstColumn; column <= lastColumn && grid.hasShapes(); column++) {
                for (TileShape shape : grid.shapes(column, row)) {
                    Polygon polygon = solid.add(support, shape.oneWay, rise).clear();
                    for (int i = 0; i < shape.points.length; i += 2) {
                        polygon.add(
                                originX + (column + shape.points[i]) * grid.cellSize,
                                top + shape.points[i + 1] * rowSize);
                    }
                    polygon.close();
                }
            }
        }
    }

    private void addFixture(CharacterBody character, Fixture fixture) {
        Collider collider = Collider.of(fixture);
        Filter filter = fixture.getFilterData();
        if (collider == null
                || (collider.body == null && collider.character == null)
                || !collider.present()
                || (filter.categoryBits & character.mask) == 0
                || (filter.maskBits & character.layerBit()) == 0
                || collider.entity.isWithin(character.entity)) {
            return;
        }
        if (collider.character != null) {
            collider.character.outline(passable.add(collider.character.asSupport, false, 0));
            return;
        }
        Rigidbody owner = Objects.requireNonNull(collider.body);
        Body body = fixture.getBody();
        Polygon polygon = (collider.trigger ? passable : solid)
                .add(owner.asSupport(), collider.oneWay, (body.getPosition().y - owner.lastY) * physics.up);
        if (fixture.getShape() instanceof PolygonShape shape) {
            polygon.clear();
            for (int i = 0; i < shape.m_count; i++) {
                body.getWorldPointToOut(shape.m_vertices[i], corner);
                polygon.add(corner.x, corner.y);
            }
            polygon.close();
        } else {
            body.getWorldPointToOut(((CircleShape) fixture.getShape()).m_p, corner);
            polygon.setCapsule(corner.x, corner.y, fixture.getShape().m_radius, 0);
        }
    }

    private static int clamp(double cell, int count) {
        return (int) Math.max(0, Math.min(count - 1, cell));
    }

    private record GridSupport(Grids grids, TileGrid grid) implements Support {
        @Override
        public Entity entity() {
            return grid.anchor.entity();
        }

        @Override
        public boolean locate(double[] out) {
            out[0] = grid.anchor.originX();
            out[1] = grid.anchor.originY();
            out[2] = 0;
            return grid.anchor.present() && grids.all().contains(grid);
        }
    }

    private final class BoxSupport implements Support {
        private final SolidEntities entities;
        private final Entity entity;

        BoxSupport(SolidEntities entities, Entity entity) {
            this.entities = entities;
            this.entity = entity;
        }

        @Override
        public Entity entity() {
            return entity;
        }

        @Override
        public boolean locate(double[] out) {
            if (!entities.boxOf(entity, box)) {
                return false;
            }
            out[0] = (box[0] + (double) box[3]) / 2;
            out[1] = box[physics.up > 0 ? 4 : 1];
            out[2] = 0;
            return true;
        }
    }
}
