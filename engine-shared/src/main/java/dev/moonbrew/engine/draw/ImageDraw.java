package dev.moonbrew.engine.draw;

import dev.moonbrew.engine.asset.Region;
import dev.moonbrew.engine.base.GameError;
import org.jspecify.annotations.Nullable;

/** One draw of an image with every option, in the world or on the screen. */
public final class ImageDraw {
    public double degrees;
    public double scaleX = 1;
    public double scaleY = 1;
    public double pivotX;
    public double pivotY;

    /** 0xRRGGBBAA. */
    public int color = Colors.WHITE;

    public int order;
    public boolean additive;
    public @Nullable QuadStyle material;

    /** The width and height to cover before scaling, in the list's units; null for the image's own. */
    public double @Nullable [] size;

    /** Left, top, right and bottom: the pixels of the image that keep their size while the middle stretches. */
    public double @Nullable [] border;

    private final QuadList list;
    private final double pixelsPerUnit;

    public ImageDraw(QuadList list, double pixelsPerUnit) {
        this.list = list;
        this.pixelsPerUnit = pixelsPerUnit;
    }

    /** Returns the index of the first quad; the others follow it. */
    public int add(Region region, double x, double y) {
        int first = list.quads().count;
        double width = size == null ? region.width() : size[0] * pixelsPerUnit;
        double height = size == null ? region.height() : size[1] * pixelsPerUnit;
        if (border == null) {
            piece(region, x, y, width, height, pivotX, pivotY);
            return first;
        }
        double[] fromX = cuts(region.width(), border[0], border[2]);
        double[] fromY = cuts(region.height(), border[1], border[3]);
        if (fromX[1] >= fromX[2] || fromY[1] >= fromY[2]) {
            throw new GameError("the border leaves no middle in an image of " + region.width() + " by "
                    + region.height() + " pixels");
        }
        double[] toX = cuts(width, border[0], border[2]);
        double[] toY = cuts(height, border[1], border[3]);
        for (int row = 0; row < 3; row++) {
            for (int column = 0; column < 3; column++) {
                double across = toX[column + 1] - toX[column];
                double down = toY[row + 1] - toY[row];
                if (across <= 0 || down <= 0) continue;
                Region part = region.image.part(
                        region.x() + (int) fromX[column],
                        region.y() + (int) fromY[row],
                        (int) (fromX[column + 1] - fromX[column]),
                        (int) (fromY[row + 1] - fromY[row]));
                double left = scaleX < 0 ? width - toX[column + 1] : toX[column];
                double top = scaleY < 0 ? height - toY[row + 1] : toY[row];
                // Every piece turns about the one pivot, wherever that lies from it.
                piece(part, x, y, across, down, (pivotX * width - left) / across, (pivotY * height - top) / down);
            }
        }
        return first;
    }

    /** The two borders shrink where the length cannot hold them. */
    private static double[] cuts(double length, double before, double after) {
        double fit = before + after > length ? length / (before + after) : 1;
        return new double[] {0, before * fit, length - after * fit, length};
    }

    private void piece(Region region, double x, double y, double width, double height, double anchorX, double anchorY) {
        int quad = list.add(region, color, order);
        Quads quads = list.quads();
        quads.setPose(quad, x, y, 0, degrees);
        quads.setLook(
                quad,
                region,
                scaleX * width / region.width(),
                scaleY * height / region.height(),
                anchorX,
                anchorY,
                color >>> 8,
                Quads.effects(color & 0xFF, 0, additive));
        if (material != null) quads.setMaterial(quad, material);
    }
}
