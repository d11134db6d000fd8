package dev.moonbrew.engine.world;

import java.util.ArrayList;
import java.util.List;

/**
 * {@link WorldTransform#of} for many entities while nothing moves, in time that does not grow with their depth. The nearest
 * ancestors are applied one by one, which gives the same bits, and the rest as one map that is worked out once.
 */
public final class TransformPass {
    private static final int NEAR_ANCESTORS = 4;

    /** For each row: the world's x, y and z of its origin and of its three axes, its roll, and its scale along x and y. */
    private static final int SIZE = 15;

    private static final int ROLL = 12;
    private static final int SCALE = 13;

    /** Filled by {@link #of}. */
    public final WorldTransform pose;

    /** The product of the scales up the hierarchy; filled by {@link #of}. */
    public double scaleX;

    public double scaleY;

    private final Poses poses;
    private final WorldTransform probe;
    private final List<Entity> chain = new ArrayList<>();
    private double[] maps = {};
    private int[] mappedIn = {};
    private int pass = 1;

    public TransformPass(World world) {
        poses = world.poses;
        pose = new WorldTransform(world);
        probe = new WorldTransform(world);
    }

    /** Anything may have moved since the last call. */
    public void begin() {
        pass++;
    }

    public WorldTransform of(Entity entity) {
        pose.ofLocal(entity.row);
        scaleX = poses.scale(entity.row, 0);
        scaleY = poses.scale(entity.row, 1);
        Entity up = entity.parent();
        for (int near = 0; up != null && near < NEAR_ANCESTORS; near++, up = up.parent()) {
            pose.lift(up.row);
            scaleX *= poses.scale(up.row, 0);
            scaleY *= poses.scale(up.row, 1);
        }
        if (up != null) {
            int at = mapOf(up);
            apply(at, pose, 1);
            pose.roll = rollOutside(at, pose.roll);
            scaleX *= maps[at + SCALE];
            scaleY *= maps[at + SCALE + 1];
        }
        return pose;
    }

    private int mapOf(Entity entity) {
        if (mappedIn.length < poses.capacity()) {
            mappedIn = new int[poses.capacity()];
            maps = new double[poses.capacity() * SIZE];
        }
        for (Entity up = entity; up != null && mappedIn[up.row] != pass; up = up.parent()) {
            chain.add(up);
        }
        while (!chain.isEmpty()) {
            map(chain.remove(chain.size() - 1));
        }
        return entity.row * SIZE;
    }

    private void map(Entity entity) {
        int row = entity.row;
        Entity parent = entity.parent();
        int outer = parent == null ? -1 : parent.row * SIZE;
        for (int vector = 0; vector < 4; vector++) {
            if (vector == 0) {
                probe.ofLocal(row);
            } else {
                probe.x = vector == 1 ? 1 : 0;
                probe.y = vector == 2 ? 1 : 0;
                probe.z = vector == 3 ? 1 : 0;
                probe.scaleAndTurn(row);
            }
            if (outer >= 0) {
                apply(outer, probe, vector == 0 ? 1 : 0);
            }
            maps[row * SIZE + 3 * vector] = probe.x;
            maps[row * SIZE + 3 * vector + 1] = probe.y;
            maps[row * SIZE + 3 * vector + 2] = probe.z;
        }
        maps[row * SIZE + ROLL] = outer < 0 ? poses.roll[row] : rollOutside(outer, poses.roll[row]);
        for (int axis = 0; axis < 2; axis++) {
            maps[row * SIZE + SCALE + axis] = poses.scale(row, axis) * (outer < 0 ? 1 : maps[outer + SCALE + axis]);
        }
        mappedIn[row] = pass;
    }

    private double rollOutside(int at, double roll) {
        return maps[at + ROLL] + (maps[at + SCALE] < 0 != maps[at + SCALE + 1] < 0 ? -roll : roll);
    }

    /** The weight is 1 for a point, and 0 for a direction. */
    private void apply(int at, WorldTransform to, int weight) {
        double x = to.x;
        double y = to.y;
        double z = to.z;
        to.x = weight * maps[at] + x * maps[at + 3] + y * maps[at + 6] + z * maps[at + 9];
        to.y = weight * maps[at + 1] + x * maps[at + 4] + y * maps[at + 7] + z * maps[at + 10];
        to.z = weight * maps[at + 2] + x * maps[at + 5] + y * maps[at + 8] + z * maps[at + 11];
    }
}
