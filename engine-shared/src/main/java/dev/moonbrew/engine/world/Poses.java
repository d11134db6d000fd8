package dev.moonbrew.engine.world;

import dev.moonbrew.engine.base.Lists;
import dev.moonbrew.engine.math.Elementary;
import java.util.Arrays;

/**
 * The local pose of every entity, in flat float arrays indexed by row. The arrays are replaced when
 * the world grows, so read them through this object again after anything that can spawn.
 *
 * <p>Most rows only move and roll. Their {@link #flags} stay zero, and their quaternion and scale
 * are never read.
 */
public final class Poses {
    /** The rotation was last set as a quaternion; otherwise the roll is all of it. */
    public static final int ORIENTED = 1;

    /** The scale is not (1, 1, 1). */
    public static final int SCALED = 2;

    /** The row has a parent, so its local pose is not its world pose. */
    public static final int PARENTED = 4;

    private static final int FIRST_CAPACITY = 64;

    /** x, y, z at {@code 3 * row}. Free to write. */
    public float[] position = new float[3 * FIRST_CAPACITY];

    /** Degrees about z, from +x toward +y, not wrapped. Write with {@link #setRoll}. */
    public float[] roll = new float[FIRST_CAPACITY];

    /** x, y, z at {@link #scaleAt}. It grows only as far as the rows that are {@link #SCALED} need. Write with {@link #setScale}. */
    public float[] scales = {1, 1, 1};

    public byte[] flags = new byte[FIRST_CAPACITY];

    /** Grows only as far as the rows that are {@link #ORIENTED} need. */
    private float[] quaternion = {};

    boolean readOnly;

    Poses() {}

    public boolean writable() {
        return !readOnly;
    }

    /** Sets x and y, unless the world is read-only or they are not finite. */
    public boolean tryMove(int row, double x, double y) {
        if (readOnly || !(Math.abs(x) + Math.abs(y) <= Float.MAX_VALUE)) {
            return false;
        }
        float[] to = position;
        to[3 * row] = (float) x;
        to[3 * row + 1] = (float) y;
        return true;
    }

    /** Whether the row only has a position: no turn, scale or parent. */
    public boolean onlyMoves(int row) {
        return flags[row] == 0 && roll[row] == 0;
    }

    /** Rows below this are in range of every array. */
    public int capacity() {
        return roll.length;
    }

    /** Turns about z alone. A row that was tilted keeps its pitch and yaw. */
    public void setRoll(int row, double degrees) {
        if ((flags[row] & ORIENTED) != 0) {
            // The roll is applied first (R = Ry Rx Rz), so the change multiplies from the right.
            double half = Math.toRadians(degrees - roll[row]) / 2;
            double sin = Elementary.sin(half);
            double cos = Elementary.cos(half);
            int at = 4 * row;
            for (int i = at; i < at + 4; i += 2) {
                double first = quaternion[i];
                double second = quaternion[i + 1];
                quaternion[i] = (float) (first * cos + second * sin);
                quaternion[i + 1] = (float) (second * cos - first * sin);
            }
        }
        roll[row] = (float) degrees;
    }

    /** Sets the whole rotation from a unit quaternion, and the roll to match. */
    public void setRotation(int row, double x, double y, double z, double w) {
        int at = 4 * row;
        if (at >= quaternion.length) quaternion = Arrays.copyOf(quaternion, 4 * capacity());
        quaternion[at] = (float) x;
        quaternion[at + 1] = (float) y;
        quaternion[at + 2] = (float) z;
        quaternion[at + 3] = (float) w;
        roll[row] = (float) Math.toDegrees(Elementary.atan2(2 * (x * y + w * z), 1 - 2 * (x * x + z * z)));
        setFlag(row, ORIENTED, true);
    }

    /** Writes the rotation as x, y, z, w. */
    public void rotation(int row, float[] out) {
        if ((flags[row] & ORIENTED) != 0) {
            System.arraycopy(quaternion, 4 * row, out, 0, 4);
        } else {
            double half = Math.toRadians(roll[row]) / 2;
            out[0] = 0;
            out[1] = 0;
            out[2] = (float) Elementary.sin(half);
            out[3] = (float) Elementary.cos(half);
        }
    }

    public void setScale(int row, double x, double y, double z) {
        setFlag(row, SCALED, x != 1 || y != 1 || z != 1);
        int at = scaleAt(row);
        if (at >= scales.length) scales = Arrays.copyOf(scales, 3 * capacity() + 3);
        scales[at] = (float) x;
        scales[at + 1] = (float) y;
        scales[at + 2] = (float) z;
    }

    /** Where a row's scale is in {@link #scales}. All that are not scaled share the first place. */
    public int scaleAt(int row) {
        return (flags[row] & SCALED) == 0 ? 0 : 3 * row + 3;
    }

    /** Along x (0), y (1) or z (2). */
    public float scale(int row, int axis) {
        return scales[scaleAt(row) + axis];
    }

    /** Whether the row turns the plane over, so that what turns one way inside it turns the other way outside. */
    boolean mirrors(int row) {
        return (flags[row] & SCALED) != 0 && scale(row, 0) < 0 != scale(row, 1) < 0;
    }

    void setFlag(int row, int flag, boolean on) {
        flags[row] = (byte) (on ? flags[row] | flag : flags[row] & ~flag);
    }

    /** Gives the row the identity pose, growing the arrays if it lies just past their end. */
    void reset(int row) {
        if (row == roll.length) {
            int rows = Lists.grown(row);
            position = Arrays.copyOf(position, 3 * rows);
            roll = Arrays.copyOf(roll, rows);
            flags = Arrays.copyOf(flags, rows);
        }
        for (int i = 3 * row; i < 3 * row + 3; i++) {
            position[i] = 0;
        }
        roll[row] = 0;
        flags[row] = 0;
    }
}
