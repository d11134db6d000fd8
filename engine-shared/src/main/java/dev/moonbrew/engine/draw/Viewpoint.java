package dev.moonbrew.engine.draw;

import dev.moonbrew.engine.math.Elementary;

/**
 * Where a camera stands and how it projects. Up is +Y, or -Z when it looks almost straight up or down.
 *
 * @param fov vertical field of view in degrees, for perspective
 * @param size visible height in units, for orthographic
 */
public record Viewpoint(
        double x,
        double y,
        double z,
        double targetX,
        double targetY,
        double targetZ,
        boolean orthographic,
        double fov,
        double size,
        double near,
        double far) {
    /** The camera of a 2D game: centred on (x, y) from 100 units away, and {@code size} units high. */
    public static Viewpoint flat(double x, double y, double size) {
        return new Viewpoint(x, y, 100, x, y, 0, true, 0, size, 0.1, 200);
    }

    /** Whether it is orthographic and looks along -Z, so that world and screen axes line up. */
    public boolean isFlat() {
        return orthographic && x == targetX && y == targetY && z > targetZ;
    }

    public double distance() {
        double dx = targetX - x;
        double dy = targetY - y;
        double dz = targetZ - z;
        return Math.sqrt(dx * dx + dy * dy + dz * dz);
    }

    /** The height in units of what it sees at its target. */
    public double heightAtTarget() {
        return orthographic && size > 0 ? size : 2 * distance() * tanHalfFov();
    }

    /** A script may switch projection without giving the new one's measure; then 60 degrees serve. */
    public double tanHalfFov() {
        double half = (fov > 0 && fov < 180 ? fov : 60) * Math.PI / 360;
        return Elementary.sin(half) / Elementary.cos(half);
    }

    /** The same view of another point of the XY plane. */
    Viewpoint aimedAt(double newX, double newY) {
        return new Viewpoint(
                x - targetX + newX, y - targetY + newY, z, newX, newY, targetZ, orthographic, fov, size, near, far);
    }

    Viewpoint withSize(double newSize) {
        return new Viewpoint(x, y, z, targetX, targetY, targetZ, true, 0, newSize, near, far);
    }

    /** The viewpoint a fraction of the way here from an earlier one. It snaps after a move of more than one screen. */
    Viewpoint blendedFrom(Viewpoint from, double fraction, double aspect) {
        double height = heightAtTarget();
        boolean cut = from.orthographic != orthographic
                || Math.abs(targetX - from.targetX) > height * aspect
                || Math.abs(targetY - from.targetY) > height
                || Math.abs(targetZ - from.targetZ) > height * aspect;
        if (cut || from == this) {
            return this;
        }
        return new Viewpoint(
                Blend.linear(from.x, x, fraction),
                Blend.linear(from.y, y, fraction),
                Blend.linear(from.z, z, fraction),
                Blend.linear(from.targetX, targetX, fraction),
                Blend.linear(from.targetY, targetY, fraction),
                Blend.linear(from.targetZ, targetZ, fraction),
                orthographic,
                Blend.linear(from.fov, fov, fraction),
                orthographic ? 1 / Blend.linear(1 / from.size, 1 / size, fraction) : size,
                near,
                far);
    }
}
