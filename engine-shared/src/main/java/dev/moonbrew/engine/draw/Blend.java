package dev.moonbrew.engine.draw;

/** The rules for a frame that falls between two ticks. */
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
        if (Math.abs(poses[at] - from[fromAt]) > view.width
                || Math.abs(poses[at + 1] - from[fromAt + 1]) > view.height) {
            return;
        }
        for (int axis = 0; axis < 3; axis++) {
            poses[at + axis] = (float) linear(from[fromAt + axis], poses[at + axis], t);
        }
        double turn = turn(from[fromAt + 3], poses[at + 3]);
        double scaleX = quads.looks[quad * Quads.LOOK];
        double scaleY = quads.looks[quad * Quads.LOOK + 1];
        if (Math.abs(turn) <= 90 && !mirrors(fromScaleX, fromScaleY, scaleX, scaleY)) {
            poses[at + 3] = (float) (poses[at + 3] - turn * (1 - t));
            quads.setScale(quad, linear(fromScaleX, scaleX, t), linear(fromScaleY, scaleY, t));
        }
    }
}
