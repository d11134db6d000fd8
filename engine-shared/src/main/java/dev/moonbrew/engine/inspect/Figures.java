package dev.moonbrew.engine.inspect;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.asset.Assets;
import dev.moonbrew.engine.asset.Region;
import dev.moonbrew.engine.component.Component;
import dev.moonbrew.engine.component.Components;
import dev.moonbrew.engine.component.Transform;
import dev.moonbrew.engine.draw.Quads;
import dev.moonbrew.engine.draw.Stage;
import dev.moonbrew.engine.draw.View;
import dev.moonbrew.engine.draw.Visibility;
import dev.moonbrew.engine.grid.Blocking;
import dev.moonbrew.engine.grid.Grids;
import dev.moonbrew.engine.grid.TileGrid;
import dev.moonbrew.engine.grid.TileShape;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.kinds.KindEntity;
import dev.moonbrew.engine.math.Floats;
import dev.moonbrew.engine.physics.Outlines;
import dev.moonbrew.engine.physics.Rigidbody;
import dev.moonbrew.engine.session.Run;
import dev.moonbrew.engine.state.Slot;
import dev.moonbrew.engine.systems.Database;
import dev.moonbrew.engine.world.Entity;
import dev.moonbrew.engine.world.WorldTransform;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Outlines of all that has a place in a game: bodies, triggers, hitboxes and tile shapes, and for an entity with none of
 * those its picture or its position. Asking changes nothing.
 */
public final class Figures {
    /** Half the side of the mark for a bare position, as a share of the view's height. */
    private static final double MARK = 0.015;

    private static final int MAX_CELLS = 250_000;

    private final Run run;
    private final Game game;
    private final Sketch sketch;
    private final Set<Entity> outlined = new HashSet<>();
    /** The narrowest image that scripts drew at each position, since a wider is often a glow. Null until data needs it. */
    private @Nullable Map<String, Integer> drawn;

    private Figures(Run run, Sketch sketch) {
        this.run = run;
        game = run.game;
        this.sketch = sketch;
    }

    /**
     * Takes the {@code width} and {@code height} of the output, and perhaps {@code only} an id, or {@code at} a pixel. Gives
     * a list of {@code id}, {@code kind} and {@code points}.
     */
    public static Json of(Run run, Json options) {
        Json at = options.get("at");
        Figures figures = new Figures(
                run,
                new Sketch(
                        run.game,
                        options.require("width").asInt(0, Integer.MAX_VALUE),
                        options.require("height").asInt(0, Integer.MAX_VALUE),
                        at == null
                                ? null
                                : new double[] {
                                    at.items().get(0).asDouble(),
                                    at.items().get(1).asDouble()
                                }));
        Json only = options.get("only");
        Entity chosen = only == null ? null : new Subjects(run).find(only.asString());
        if (only == null || chosen != null) figures.gather(chosen);
        return figures.sketch.figures;
    }

    private void gather(@Nullable Entity only) {
        Outlines.visit(game, (entity, trigger, points) -> {
            outlined.add(entity);
            if (only == null || entity == only)
                sketch.path(Subjects.idOf(entity), trigger ? "trigger" : "body", points, 0);
        });
        for (TileGrid grid : Grids.of(game).all()) {
            if (only == null || grid.anchor.entity() == only) tiles(grid);
        }
        List<Entity> entities = only == null ? game.world.entities() : List.of(only);
        Database database = game.existingPart(Database.class);
        if (only == null && database != null) entities.addAll(database.dataEntities());
        for (int i = 0; i < entities.size() && !sketch.full(); i++) {
            Entity entity = entities.get(i);
            if (entity.dataOnly()) data(entity);
            else if (entity.active()) actor(entity);
        }
    }

    private void actor(Entity entity) {
        String id = Subjects.idOf(entity);
        float[] bounds = entity.kindEntity instanceof KindEntity kindEntity ? kindEntity.bounds() : null;
        if (bounds != null) sketch.box(id, "hitbox", bounds);
        boolean shown = bounds != null || outlined.contains(entity);
        boolean posed = entity.placed() || Transform.of(entity) != null;
        WorldTransform pose = new WorldTransform(game.world).of(entity);
        Rigidbody body = posed ? null : Components.first(entity, Rigidbody.class);
        if (body != null) body.readPose(pose);
        for (Component component : Components.of(entity)) {
            double[] sides =
                    component instanceof Visibility.Rectangle sprite && component.enabled() ? sprite.localBox() : null;
            if (sides == null) continue;
            for (int i = 0; i < 4; i++) sides[i] *= game.world.poses.scale(entity.row, i & 1);
            sketch.rectangle(id, "picture", sides, pose.x, pose.y, pose.z, pose.roll);
            shown = true;
        }
        if (!shown && posed) mark(id, pose.x, pose.y, pose.z);
    }

    /** The engine knows nothing of what data means. The first x and y in it are taken for a position, and an image drawn there for its picture. */
    private void data(Entity entity) {
        double[] at = position(new EntitySlots(run, entity).data(), 2);
        if (at == null) return;
        Quads quads = Stage.of(game).draws.quads();
        if (drawn == null) {
            drawn = new HashMap<>();
            for (int quad = 0; quad < quads.count; quad++)
                drawn.merge(
                        key(quads.poses[quad * Quads.POSE], quads.poses[quad * Quads.POSE + 1]),
                        quad,
                        (a, b) -> side(quads, b, 0) < side(quads, a, 0) ? b : a);
        }
        Integer quad = drawn.get(key(at[0], at[1]));
        if (quad == null) {
            mark(Subjects.idOf(entity), at[0], at[1], 0);
            return;
        }

        int look = quad * Quads.LOOK;
        double width = side(quads, quad, 0);
        double height = side(quads, quad, 1);
        double left = -quads.looks[look + 2] * width;
        double top = -quads.looks[look + 3] * height;
        sketch.rectangle(
                Subjects.idOf(entity),
                "picture",
                new double[] {left, top, left + width, top + height},
                at[0],
                at[1],
                0,
                quads.poses[quad * Quads.POSE + 3]);
    }

    /** In units, along axis 0 or 1. */
    private double side(Quads quads, int quad, int axis) {
        Region region = Assets.of(game).region(quads.regions[quad]);
        return (axis == 0 ? region.width() : region.height())
                * Math.abs(quads.looks[quad * Quads.LOOK + axis])
                / game.settings.pixelsPerUnit;
    }

    private static String key(double x, double y) {
        return (int) Math.rint(Floats.round(x) * 100) + " " + (int) Math.rint(Floats.round(y) * 100);
    }

    /** A speed has an x and a y too, so tables that are named as places come first. */
    private static double @Nullable [] position(List<Slot> slots, int levels) {
        double[] found = null;
        for (Slot slot : slots) {
            List<Slot> fields = slot.children();
            double[] at = {numberIn(fields, "x"), numberIn(fields, "y")};
            if (Double.isNaN(at[0] + at[1]))
                at = levels > 1 && fields.size() < 64 ? position(fields, levels - 1) : null;
            String name = slot.name.toLowerCase(Locale.ROOT);
            if (at != null
                    && (name.startsWith("pos")
                            || name.startsWith("place")
                            || name.startsWith("transform")
                            || name.startsWith("loc"))) return at;
            if (found == null) found = at;
        }
        return found;
    }

    private static double numberIn(List<Slot> fields, String name) {
        for (Slot field : fields) {
            if (field.name.equals(name) && field.value != null && field.value.isNumber()) return field.value.asDouble();
        }
        return Double.NaN;
    }

    private void mark(String id, double x, double y, double z) {
        double half = sketch.view.height * MARK;
        sketch.rectangle(id, "point", new double[] {-half, -half, half, half}, x, y, z, 45);
    }

    private void tiles(TileGrid grid) {
        String id = grid.anchor.entity().alive() ? Subjects.idOf(grid.anchor.entity()) : "";
        View view = sketch.view;
        // A tilted camera sees farther than the span at its target.
        double reach = view.viewpoint.isFlat() ? 0.5 : 2;
        double x = view.viewpoint.targetX();
        double y = view.viewpoint.targetY();
        int left = Math.max(0, grid.nearColumn(x - view.width * reach) - grid.shapeReach);
        int right = Math.min(grid.columns - 1, grid.nearColumn(x + view.width * reach) + grid.shapeReach);
        int top = Math.max(0, grid.nearRow(y - grid.down * view.height * reach) - grid.shapeReach);
        int bottom = Math.min(grid.rows - 1, grid.nearRow(y + grid.down * view.height * reach) + grid.shapeReach);
        for (int row = top; row <= bottom && (double) (row - top) * (right - left) < MAX_CELLS; row++) {
            int runStart = left;
            for (int column = left; column <= right; column++) {
                int blocking = grid.blocking(column, row);
                if (column == right || grid.blocking(column + 1, row) != blocking) {
                    double width = column + 1 - runStart;
                    if (blocking != Blocking.NONE)
                        cell(
                                grid,
                                id,
                                runStart,
                                row,
                                new double[] {0, 0, width, 0, width, 1, 0, 1},
                                blocking == Blocking.ONE_WAY);
                    runStart = column + 1;
                }
                for (TileShape shape : grid.shapes(column, row))
                    cell(grid, id, column, row, shape.points, shape.oneWay);
            }
        }
    }

    private void cell(TileGrid grid, String id, int column, int row, double[] inCells, boolean oneWay) {
        double[] points = new double[inCells.length];
        for (int i = 0; i < points.length; i++)
            points[i] = i % 2 == 0 ? grid.xAt(column + inCells[i]) : grid.yAt(row + inCells[i]);
        sketch.path(id, oneWay ? "one way" : "tile", points, 0);
    }
}
