package dev.moonbrew.engine.draw;

import dev.moonbrew.engine.base.GameError;

/** Stretches a picture but not its border: corners keep their size while there is room. */
public final class NineSlice {
    private final ImagePart source;
    private final int[] across;
    private final int[] down;

    /** {@code border} is left, top, right and bottom, in texels. */
    public NineSlice(ImagePart source, int[] border) {
        this.source = source;
        across = cuts(source.width(), border[0], border[2]);
        down = cuts(source.height(), border[1], border[3]);
    }

    public void draw(Canvas canvas, double x, double y, double width, double height, int color, int order) {
        double[] columns = stretched(across, width);
        double[] rows = stretched(down, height);
        for (int row = 0; row < 3; row++) {
            for (int column = 0; column < 3; column++) {
                int texelsAcross = across[column + 1] - across[column];
                int texelsDown = down[row + 1] - down[row];
                if (texelsAcross > 0 && texelsDown > 0) {
                    new ImagePart(
                                    source.image(),
                                    source.x() + across[column],
                                    source.y() + down[row],
                                    texelsAcross,
                                    texelsDown)
                            .draw(
                                    canvas,
                                    x + columns[column],
                                    y + rows[row],
                                    columns[column + 1] - columns[column],
                                    rows[row + 1] - rows[row],
                                    color,
                                    order,
                                    false,
                                    false);
                }
            }
        }
    }

    private static int[] cuts(int size, int first, int last) {
        if (first < 0 || last < 0 || first > size - last) {
            throw new GameError("a panel's border must be 0 or more, and fit inside its image");
        }
        return new int[] {0, first, size - last, size};
    }

    private static double[] stretched(int[] cuts, double size) {
        int last = cuts[3] - cuts[2];
        double shrink = size < cuts[1] + last ? Math.max(0, size) / Math.max(1, cuts[1] + last) : 1;
        return new double[] {0, cuts[1] * shrink, size - last * shrink, size};
    }
}
