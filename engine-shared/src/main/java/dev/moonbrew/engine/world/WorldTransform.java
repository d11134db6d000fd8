package dev.moonbrew.engine.world;

import dev.moonbrew.engine.math.Affine;
import dev.moonbrew.engine.math.Elementary;
import dev.moonbrew.engine.math.Rotations;
import java.util.ArrayList;
import java.util.List;

/**
 * Where an entity is once its parents are counted: as a pose in doubles, for which one instance is filled again and
 * again, or as a float32 matrix. The rounding of each is part of stored traces and replays.
 */
public final class WorldTransform {
    public double x;
    public double y;
    public double z;

    /** Degrees: the sum of the rolls up the hierarchy, each reversed by a mirror above it. */
    public double roll;

    private final Poses poses;
    private final float[] quaternion = new float[4];
    private final float[] outer = new float[Affine.SIZE];
    private final List<Entity> chain = new ArrayList<>();

    public WorldTransform(World world) {
        poses = world.poses;
    }

    /** Takes the pose of an entity that has a row. */
    public WorldTransform of(Entity entity) {
        ofLocal(entity.row);
        for (Entity parent = entity.parent(); parent != null; parent = parent.parent()) {
            lift(parent.row);
        }
        return this;
    }

    /** Sets the entity's local x, y and roll so that it has this pose in the world's plane. */
    public void place(Entity entity, double worldX, double worldY, double worldRoll) {
        int row = entity.row;
        float[] position = poses.position;
        if (entity.parent() == null) {
            position[3 * row] = (float) worldX;
            position[3 * row + 1] = (float) worldY;
            poses.setRoll(row, worldRoll);
            return;
        }
        // The parents map the local plane affinely: measure that map at three points, then invert it.
        liftPoint(entity, 0, 0);
        double originX = x;
        double originY = y;
        double parentRoll = roll;
        liftPoint(entity, 1, 0);
        double a = x - originX;
        double b = y - originY;
        liftPoint(entity, 0, 1);
        double c = x - originX;
        double d = y - originY;
        double determinant = a * d - b * c;
        if (determinant != 0) {
            position[3 * row] = (float) (((worldX - originX) * d - (worldY - originY) * c) / determinant);
            position[3 * row + 1] = (float) (((worldY - originY) * a - (worldX - originX) * b) / determinant);
        }
        boolean mirrored = false;
        for (Entity parent = entity.parent(); parent != null; parent = parent.parent())
            mirrored ^= poses.mirrors(parent.row);
        poses.setRoll(row, mirrored ? parentRoll - worldRoll : worldRoll - parentRoll);
    }

    /** Writes the world matrix that the entity's pose and its ancestors' give. */
    public void matrix(Entity entity, float[] out) {
        for (Entity up = entity; up != null; up = up.parent()) {
            chain.add(up);
        }
        localMatrix(chain.remove(chain.size() - 1).row, out, 0);
        while (!chain.isEmpty()) {
            System.arraycopy(out, 0, outer, 0, Affine.SIZE);
            localMatrix(chain.remove(chain.size() - 1).row, out, 0);
            Affine.prepend(outer, 0, out, 0);
        }
    }

    /** Writes a row's matrix within its parent. */
    public void localMatrix(int row, float[] out, int at) {
        if ((poses.flags[row] & Poses.ORIENTED) == 0 && poses.roll[row] == 0) {
            Affine.composeUnturned(poses.position, 3 * row, poses.scales, poses.scaleAt(row), out, at);
        } else {
            Affine.compose(poses.position, 3 * row, localRotation(row), poses.scales, poses.scaleAt(row), out, at);
        }
    }

    /** A row's rotation, in an array that the next call reuses. */
    public float[] localRotation(int row) {
        if ((poses.flags[row] & Poses.ORIENTED) == 0 && poses.roll[row] != 0) {
            return Rotations.fromEuler(0, 0, poses.roll[row]);
        }
        poses.rotation(row, quaternion);
        return quaternion;
    }

    void ofLocal(int row) {
        x = poses.position[3 * row];
        y = poses.position[3 * row + 1];
        z = poses.position[3 * row + 2];
        roll = poses.roll[row];
    }

    private void liftPoint(Entity entity, double localX, double localY) {
        x = localX;
        y = localY;
        z = poses.position[3 * entity.row + 2];
        roll = 0;
        for (Entity parent = entity.parent(); parent != null; parent = parent.parent()) {
            lift(parent.row);
        }
    }

    /** Moves the pose from the space inside that row to the space around it. */
    void lift(int row) {
        scaleAndTurn(row);
        x += poses.position[3 * row];
        y += poses.position[3 * row + 1];
        z += poses.position[3 * row + 2];
        roll = poses.roll[row] + (poses.mirrors(row) ? -roll : roll);
    }

    void scaleAndTurn(int row) {
        int flags = poses.flags[row];
        if ((flags & Poses.SCALED) != 0) {
            x *= poses.scale(row, 0);
            y *= poses.scale(row, 1);
            z *= poses.scale(row, 2);
        }
        if ((flags & Poses.ORIENTED) != 0) {
            poses.rotation(row, quaternion);
            rotate(quaternion[0], quaternion[1], quaternion[2], quaternion[3]);
        } else if (poses.roll[row] != 0) {
            double radians = Math.toRadians(poses.roll[row]);
            double cos = Elementary.cos(radians);
            double sin = Elementary.sin(radians);
            double turnedX = x * cos - y * sin;
            y = x * sin + y * cos;
            x = turnedX;
        }
    }

    private void rotate(double qx, double qy, double qz, double qw) {
        double tx = 2 * (qy * z - qz * y);
        double ty = 2 * (qz * x - qx * z);
        double tz = 2 * (qx * y - qy * x);
        x += qw * tx + qy * tz - qz * ty;
        y += qw * ty + qz * tx - qx * tz;
        z += qw * tz + qx * ty - qy * tx;
    }
}
