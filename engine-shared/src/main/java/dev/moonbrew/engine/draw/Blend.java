package dev.moonbrew.engine.draw;

/** The rules for a frame that falls between two ticks. The renderer's {@code QuadPainter} has those for a pose in GLSL too. */
public final class Blend {
    private Blend() {}

    static double linear(double from, double to, double fraction) {
        return from + (to - from) * fraction;
    }

    /** The turn from one angle to another by the shorter way, -180 to 180 degrees. */
    public static double turn(double from, double to) {
        double degrees = to - from;
        return degrees - 360 * Math.floor(degrees / 360 + 0.5);
    }

    static boolean mirrors(double fromScaleX, double fromScaleY, double toScaleX, double toScaleY) {
        return fromScaleX < 0 != toScaleX < 0 || fromScaleY < 0 != toScaleY < 0;
    }

    /**
     * Blends a quad's pose, which holds the latest tick's, and its scale. A move of more than one screen snaps; a
     * mirror flip or a turn above 90 degrees takes the latest angle and scale.
     */
    public static void quad(
            Quads quads,
            int quad,
            float[] from,
            int fromAt,
            double fromScaleX,
            double fromScaleY,
            double t,
            View view) {
        float[] poses = quads.poses;
        int at = quad * Quads.POSE;
        if (jumps(poses, at, from, fromAt, view)) return;
        for (int axis = 0; axis < 3; axis++) {
            poses[at + axis] = (float) linear(from[fromAt + axis], poses[at + axis], t);
        }
        double turn = turn(from[fromAt + 3], poses[at + 3]);
        if (scale(quads, quad, turn, fromScaleX, fromScaleY, t))
            poses[at + 3] = (float) (poses[at + 3] - turn * (1 - t));
    }

    /** As {@link #quad}, for one whose pose the GPU blends from {@link Quads#before}. */
    public static void rescaled(Quads quads, int quad, double fromScaleX, double fromScaleY, double t, View view) {
        float[] from = quads.before.poses;
        int at = quad * Quads.POSE;
        if (jumps(quads.poses, at, from, at, view)) return;
        double turn = turn(from[at + 3], quads.poses[at + 3]);
        if (!scale(quads, quad, turn, fromScaleX, fromScaleY, t) && turn != 0 && Math.abs(turn) <= 90) {
            from[at + 3] = quads.poses[at + 3];
            quads.before.changed();
        }
    }

    private static boolean jumps(float[] poses, int at, float[] from, int fromAt, View view) {
        return Math.abs(poses[at] - from[fromAt]) > view.width
                || Math.abs(poses[at + 1] - from[fromAt + 1]) > view.height;
    }

    /** Returns false, leaving the scale, where the angle too must be the latest. */
    private static boolean scale(Quads quads, int quad, double turn, double fromX, double fromY, double t) {
        double x = quads.looks[quad * Quads.LOOK];
        double y = quads.looks[quad * Quads.LOOK + 1];
        if (!(Math.abs(turn) <= 90) || mirrors(fromX, fromY, x, y)) return false;
        quads.setScale(quad, linear(fromX, x, t), linear(fromY, y, t));
        return true;
    }
}
