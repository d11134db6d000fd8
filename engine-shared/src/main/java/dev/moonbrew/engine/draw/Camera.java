package dev.moonbrew.engine.draw;

import dev.moonbrew.engine.math.Elementary;
import dev.moonbrew.engine.math.Floats;
import org.jspecify.annotations.Nullable;

/**
 * The game's one camera. It is a 3D {@link Viewpoint}; position and zoom are its 2D view, in which zoom 1 shows a sprite at its own size.
 */
public final class Camera {
    private static final double MIN_ZOOM = 0.1;
    private static final double MAX_ZOOM = 8;

    final double spritePixelsPerUnit;
    private final int screenWidth;
    private final int screenHeight;
    private final boolean yUp;

    /** As scripts asked for it; {@link #viewpoint} is the same kept inside the bounds. */
    private Viewpoint wanted;

    private Viewpoint viewpoint;
    private double zoom;
    private double pixelsPerUnit;
    private double @Nullable [] bounds;
    /** In pixel art, the x and y of what is followed, in the tick before and in this one; then the camera's own before. */
    double @Nullable [] anchor;

    private double shakePixels;
    private double shakeSeconds;
    private double shakeSecondsLeft;
    private int shakeStep;

    public Camera(int screenWidth, int screenHeight, double zoom, boolean yUp, double spritePixelsPerUnit) {
        this.spritePixelsPerUnit = spritePixelsPerUnit;
        this.screenWidth = screenWidth;
        this.screenHeight = screenHeight;
        this.yUp = yUp;
        wanted = Viewpoint.flat(0, 0, 1);
        viewpoint = wanted;
        setZoom(usableZoom(zoom));
    }

    public Viewpoint viewpoint() {
        return viewpoint;
    }

    public void setViewpoint(Viewpoint newViewpoint) {
        pixelsPerUnit = screenHeight / newViewpoint.heightAtTarget();
        zoom = Floats.round(pixelsPerUnit / spritePixelsPerUnit);
        want(newViewpoint);
    }

    /** The world point at the centre of the screen. */
    public double x() {
        return viewpoint.targetX();
    }

    public double y() {
        return viewpoint.targetY();
    }

    /** A place that is not finite would blank the picture, and is ignored. */
    public void setPosition(double x, double y) {
        if (Floats.fits(x) && Floats.fits(y)) {
            want(wanted.aimedAt(Floats.round(x), Floats.round(y)));
        }
    }

    /** As it was given, even outside the 0.1 to 8 that takes effect. */
    public double zoom() {
        return zoom;
    }

    /** Makes the camera orthographic, if it was not. */
    public void setZoom(double newZoom) {
        zoom = Floats.round(newZoom);
        pixelsPerUnit = spritePixelsPerUnit * usableZoom(zoom);
        want(wanted.withSize(screenHeight / pixelsPerUnit));
    }

    public int screenWidth() {
        return screenWidth;
    }

    public int screenHeight() {
        return screenHeight;
    }

    /** What the screen spans, in units. */
    public double viewWidth() {
        return screenWidth / pixelsPerUnit;
    }

    public double viewHeight() {
        return screenHeight / pixelsPerUnit;
    }

    /** Keeps the view inside the rectangle with that least corner, or centred on a side where it is too small. */
    public void setBounds(double x, double y, double width, double height) {
        bounds = new double[] {x, y, width, height};
        want(wanted);
    }

    public void clearBounds() {
        bounds = null;
        want(viewpoint);
    }

    /** The point of the plane z = 0 under a screen pixel, as {x, y}. */
    public double[] screenToWorld(double x, double y) {
        double right = x - screenWidth / 2.0;
        double down = y - screenHeight / 2.0;
        if (viewpoint.isFlat()) {
            return new double[] {x() + right / pixelsPerUnit, y() + (yUp ? -down : down) / pixelsPerUnit};
        }
        return view().unproject(2 * right / screenWidth, -2 * down / screenHeight);
    }

    /** The screen pixel of a point of the plane z = 0, as {x, y}. */
    public double[] worldToScreen(double x, double y) {
        if (viewpoint.isFlat()) {
            double down = yUp ? y() - y : y - y();
            return new double[] {
                (x - x()) * pixelsPerUnit + screenWidth / 2.0, down * pixelsPerUnit + screenHeight / 2.0
            };
        }
        double[] point = view().project(x, y);
        return new double[] {(1 + point[0]) * screenWidth / 2, (1 - point[1]) * screenHeight / 2};
    }

    /** What the simulation takes the camera to see: without shake or blending. */
    public View view() {
        return viewThrough(viewpoint);
    }

    /** Shakes the picture, and nothing that a script can read, fading out. A weaker shake never cuts a stronger short. */
    public void shake(double pixels, double seconds) {
        if (seconds > 0 && pixels >= shakeAmplitude()) {
            shakePixels = pixels;
            shakeSeconds = seconds;
            shakeSecondsLeft = seconds;
        }
    }

    void advance(double seconds) {
        if (shakeSecondsLeft > 0) {
            shakeSecondsLeft = shakeSecondsLeft - seconds > 1e-6 ? shakeSecondsLeft - seconds : 0;
            shakeStep++;
        }
    }

    /** The view to draw with, a fraction of the way from an earlier viewpoint to this one, and shaken. */
    View viewFrom(Viewpoint from, double fraction) {
        Viewpoint shown =
                fraction >= 1 ? viewpoint : viewpoint.blendedFrom(from, fraction, screenWidth / (double) screenHeight);
        double[] held = anchor;
        if (held != null && shown.isFlat()) {
            shown = shown.aimedAt(
                    onPixel(shown.targetX(), held[4] != x(), held[0] + (held[2] - held[0]) * fraction),
                    onPixel(shown.targetY(), held[5] != y(), held[1] + (held[3] - held[1]) * fraction));
        }
        double amplitude = shakeAmplitude() / pixelsPerUnit;
        if (amplitude > 0) {
            // Steps of the golden angle look random, and never leave the picture still from one tick to the next.
            double angle = shakeStep * 2.399963;
            shown = shown.aimedAt(
                    shown.targetX() + amplitude * Elementary.cos(angle),
                    shown.targetY() + amplitude * Elementary.sin(angle));
        }
        return viewThrough(shown);
    }

    /**
     * Shows the world from a whole pixel, so that all of it steps together. While the camera moves it steps when the
     * followed thing does, which would otherwise shake by a pixel.
     */
    private double onPixel(double centre, boolean moves, double followed) {
        double pixels = moves
                ? Math.rint(followed * pixelsPerUnit) + Math.rint((centre - followed) * pixelsPerUnit)
                : Math.rint(centre * pixelsPerUnit);
        return pixels / pixelsPerUnit;
    }

    private View viewThrough(Viewpoint through) {
        return new View(through, screenWidth / (double) screenHeight, yUp);
    }

    private double shakeAmplitude() {
        return shakeSecondsLeft > 0 ? shakePixels * shakeSecondsLeft / shakeSeconds : 0;
    }

    private void want(Viewpoint newViewpoint) {
        wanted = newViewpoint;
        double[] box = bounds;
        viewpoint = box == null || !newViewpoint.isFlat()
                ? newViewpoint
                : newViewpoint.aimedAt(
                        confine(newViewpoint.targetX(), box[0], box[2], viewWidth()),
                        confine(newViewpoint.targetY(), box[1], box[3], viewHeight()));
    }

    private static double confine(double centre, double start, double length, double span) {
        double slack = Math.max(0, length - span) / 2;
        double middle = start + length / 2;
        return Floats.round(Math.max(middle - slack, Math.min(middle + slack, centre)));
    }

    private static double usableZoom(double zoom) {
        return zoom > MAX_ZOOM ? MAX_ZOOM : zoom > MIN_ZOOM ? zoom : MIN_ZOOM;
    }
}
