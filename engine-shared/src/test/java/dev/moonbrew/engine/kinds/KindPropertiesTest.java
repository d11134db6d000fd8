package dev.moonbrew.engine.kinds;

import static dev.moonbrew.engine.kinds.KindBench.floats;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.moonbrew.engine.boxes.BoxBody;
import dev.moonbrew.engine.boxes.BoxMover;
import dev.moonbrew.engine.math.BoxIndex;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Random worlds against plain models. */
class KindPropertiesTest {
    private final Random random = new Random(5);

    @Test
    void touchesAndOverlapsAreThoseOfBruteForce() {
        KindBench world = new KindBench().start(false);
        Set<String> before = new HashSet<>();
        for (int tick = 0; tick < 60; tick++) {
            for (int i = 0; i < 8; i++) {
                double half = random.nextInt(12) == 0 ? 6 : 0.5;
                world.spawn(i % 2 == 0 ? "static" : "mob", place(12), floats(-half, -0.5, -9, half, 0.5, 9));
            }
            for (KindEntity kindEntity : world.kinds.entities()) {
                kindEntity.move(random.nextInt(2), random.nextInt(3) * 0.5 - 0.5);
                if (random.nextInt(40) == 0) {
                    world.kinds.spawner.despawn(kindEntity);
                }
            }
            world.bench.tick(1);
            Set<String> now = new HashSet<>();
            List<String> touches = new ArrayList<>();
            for (KindEntity a : world.kinds.entities()) {
                List<KindEntity> others = world.kinds.entities();
                others.removeIf(b -> a == b || !BoxIndex.overlap(a.bounds(), 0, b.bounds(), 0));
                assertEquals(others, a.overlapping(null));
                for (KindEntity b : others) {
                    if (a.id < b.id && now.add(a.id + ">" + b.id) && !before.contains(a.id + ">" + b.id)) {
                        touches.addAll(a.kind.isStatic ? List.of() : List.of(a.id + ">" + b.id));
                        touches.addAll(b.kind.isStatic ? List.of() : List.of(b.id + ">" + a.id));
                    }
                }
            }
            assertEquals(String.join(", ", touches), world.bench.takeCalls());
            before = now;
        }
        assertTrue(before.size() > 50);
    }

    @Test
    void aSlideNeverEndsInsideASolidNorPassesThroughOne() {
        int stops = 0;
        for (int round = 0; round < 60; round++) {
            KindBench world = new KindBench().start(false);
            double offset = round % 3 == 0 ? 3000 : 0;
            KindEntity mover = world.spawn("mob", floats(offset, offset, 0), floats(-0.3, -0.45, -0.1, 0.7, 0.35, 0.1));
            mover.setRotation(0, 0, round % 2 * 31);
            world.bench.tick(1);
            List<float[]> solids = new ArrayList<>();
            for (int i = 0; i < 80; i++) {
                double thickness = i % 2 == 0 ? 0.002 : random.nextDouble(2);
                float[] box = floats(0, 0, -9, i % 4 < 2 ? thickness : 3.3, i % 4 < 2 ? 3.3 : thickness, 9);
                KindEntity solid = world.spawn(
                        "static",
                        floats(offset + random.nextDouble(-15, 15), offset + random.nextDouble(-15, 15), 0),
                        box,
                        "solid");
                if (solid.overlapping(null).contains(mover)) {
                    world.kinds.spawner.despawn(solid);
                } else {
                    solids.add(solid.bounds());
                }
            }
            for (int step = 0; step < 100; step++) {
                int axis = step % 2;
                double distance = random.nextGaussian() * (step % 5 == 0 ? 300 : 2);
                distance = Math.abs(mover.position(axis) - offset) > 16 ? offset - mover.position(axis) : distance;
                float[] from = mover.bounds();
                boolean stopped = mover.slide(axis == 0 ? distance : 0, axis == 1 ? distance : 0, 0) != 0;
                world.bench.tick(1);
                float[] swept = mover.bounds();
                double moved = swept[axis] - from[axis];
                swept[axis] = Math.min(swept[axis], from[axis]);
                swept[3 + axis] = Math.max(swept[3 + axis], from[3 + axis]);
                solids.forEach(solid -> assertFalse(BoxIndex.overlap(solid, 0, swept, 0)));
                if (stopped) {
                    stops++;
                    float[] ahead = mover.bounds();
                    ahead[distance > 0 ? 3 + axis : axis] += (float) Math.copySign(1e-5 + offset * 1e-6, distance);
                    assertTrue(solids.stream().anyMatch(solid -> BoxIndex.overlap(solid, 0, ahead, 0)));
                } else {
                    assertEquals(distance, moved, 1e-3);
                }
            }
        }
        assertTrue(stops > 300, "stops: " + stops);
    }

    @Test
    void aBodyCrossesSeamsBetweenCellsAndSolidsOfAnySize() {
        for (int round = 0; round < 40; round++) {
            double top = random.nextInt(400) / 10.0 - 20;
            KindBench world = new KindBench()
                    .file(
                            "assets/maps/floor.vmap",
                            "{'size':[30,1],'tile':0.3,'origin':[20," + top + ",0],'layers':[{'name':'a','rows':['"
                                    + "#".repeat(30)
                                    + "']}],'terrains':[{'key':'#','name':'rock','material':'m','tags':['solid']}]}")
                    .start(false);
            world.kinds.scenes.loadMap("floor");
            for (int x = 0; x < 20; x++) {
                double half = (1 + random.nextInt(30)) / 10.0;
                world.spawn("static", floats(x + 0.5, top - half, 0), floats(-0.5, -half, -1, 0.5, half, 1), "solid");
            }
            KindEntity walker = world.spawn("mob", floats(0.5, top + 0.3, 0), floats(-0.2, -0.3, -0.2, 0.2, 0.3, 0.2));
            BoxBody body = new BoxBody();
            body.setGravity(30);
            body.setVx(5);
            walker.setBody(body);
            world.bench.tick(110);
            assertEquals(List.of(5.0, true), List.of(body.vx(), body.onGround));
            assertEquals(28, walker.position(0), 1e-3);
            assertEquals(top + 0.3, walker.position(1), 1e-4);
        }
    }

    @Test
    void aChildOfATurnedParentSlidesInTheWorldsAxes() {
        KindBench world = new KindBench().start(false);
        KindEntity parent = world.spawn("static", floats(0, 0, 0), null);
        parent.setRotation(0, 0, 90);
        parent.setScale(2, 2, 2);
        KindEntity child = world.spawn("mob", floats(0, 0, 0), floats(-0.5, -0.5, -0.5, 0.5, 0.5, 0.5));
        child.setParent(parent);
        world.spawn("static", floats(5, 0, 0), floats(0, -9, -9, 1, 9, 9), "solid");
        assertEquals(BoxMover.RIGHT, child.slide(50, 0, 0));
        world.bench.tick(1);
        assertEquals(4, child.worldPosition(0), 1e-4);
        assertEquals(List.of(), child.overlapping(null));
    }

    @Test
    void worldPosesAreAPlainMatrixProduct() {
        KindBench world = new KindBench().start(false);
        Map<KindEntity, double[][]> locals = new HashMap<>();
        for (int round = 0; round < 200; round++) {
            List<KindEntity> all = world.kinds.entities();
            KindEntity kindEntity = round < 30
                    ? world.spawn("static", place(3), floats(-1, 0, 0.5, 2, 1, 1))
                    : all.get(random.nextInt(all.size()));
            float[] degrees = round % 4 == 0 ? new float[3] : place(400);
            float[] scale = round % 3 == 0
                    ? floats(1, 1, 1)
                    : floats(random.nextDouble(0.5, 1.4), -1, random.nextDouble(0.5, 1.4));
            kindEntity.setRotation(degrees[0], degrees[1], degrees[2]);
            kindEntity.setScale(scale[0], scale[1], scale[2]);
            double[][] local = times(times(turn(2, 0, degrees[1]), turn(1, 2, degrees[0])), turn(0, 1, degrees[2]));
            for (int row = 0; row < 3; row++) {
                for (int column = 0; column < 3; column++) {
                    local[row][column] *= scale[column];
                }
                local[row][3] = kindEntity.position(row);
            }
            locals.put(kindEntity, local);
            KindEntity parent = all.isEmpty() || round % 5 == 0 ? null : all.get(random.nextInt(all.size()));
            if (world.bench.game.world.canParent(kindEntity.entity, parent == null ? null : parent.entity)) {
                kindEntity.setParent(parent);
            }
            world.bench.tick(1);
            locals.keySet().forEach(each -> assertPlaced(each, locals));
        }
    }

    private static void assertPlaced(KindEntity kindEntity, Map<KindEntity, double[][]> locals) {
        double[][] matrix = locals.get(kindEntity);
        for (KindEntity up = kindEntity.parent(); up != null; up = up.parent()) {
            matrix = times(locals.get(up), matrix);
        }
        float[] box = kindEntity.hitbox();
        for (int axis = 0; axis < 3; axis++) {
            double[] row = matrix[axis];
            double greatest = Double.NEGATIVE_INFINITY;
            for (int corner = 0; corner < 8; corner++) {
                greatest = Math.max(
                        greatest,
                        row[0] * box[corner % 2 * 3]
                                + row[1] * box[1 + corner / 2 % 2 * 3]
                                + row[2] * box[2 + corner / 4 * 3]
                                + row[3]);
            }
            assertEquals(row[3], kindEntity.worldPosition(axis), 1e-3);
            assertEquals(greatest, kindEntity.bounds()[3 + axis], 1e-3);
        }
    }

    /** Turns one axis toward another. */
    private static double[][] turn(int from, int to, double degrees) {
        double[][] matrix = {{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}, {0, 0, 0, 1}};
        matrix[from][from] = Math.cos(Math.toRadians(degrees));
        matrix[to][to] = matrix[from][from];
        matrix[to][from] = Math.sin(Math.toRadians(degrees));
        matrix[from][to] = -matrix[to][from];
        return matrix;
    }

    private static double[][] times(double[][] a, double[][] b) {
        double[][] product = new double[4][4];
        for (int i = 0; i < 64; i++) {
            product[i / 16][i / 4 % 4] += a[i / 16][i % 4] * b[i % 4][i / 4 % 4];
        }
        return product;
    }

    private float[] place(int reach) {
        return floats(
                random.nextInt(-reach, reach), random.nextInt(-reach, reach), random.nextInt(-reach, reach) / 2.0);
    }
}
