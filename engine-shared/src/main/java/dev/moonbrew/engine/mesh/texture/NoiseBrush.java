package dev.moonbrew.engine.mesh.texture;

/** Value noise in octaves, as the alpha of one colour. */
final class NoiseBrush implements Brush {
    private static final long GOLDEN = 0x9E3779B97F4A7C15L;

    private final int color;
    private final Octave[] octaves;

    /** One octave. It keeps the two lattice rows around the current pixel row, since 64-bit hashing is slow in a page. */
    private static final class Octave {
        private final long seed;
        private final double across;
        private final double down;
        private final int columns;
        private final int rows;
        private final double[] above;
        private final double[] below;
        private int row = -1;

        /** {@code columns} and {@code rows} are where the lattice wraps. */
        Octave(long seed, double across, double down, int columns, int rows, int width) {
            this.seed = seed;
            this.across = across;
            this.down = down;
            this.columns = columns;
            this.rows = rows;
            above = new double[width];
            below = new double[width];
        }

        double at(int x, int y) {
            double v = (y + 0.5) * down;
            if (row != (int) v) {
                row = (int) v;
                fill(above, row % rows);
                fill(below, (row + 1) % rows);
            }
            return ease(above[x], below[x], v - row);
        }

        private void fill(double[] line, int latticeRow) {
            int column = -1;
            double left = 0;
            double right = 0;
            for (int x = 0; x < line.length; x++) {
                double u = (x + 0.5) * across;
                if (column != (int) u) {
                    column = (int) u;
                    left = lattice(column % columns, latticeRow);
                    right = lattice((column + 1) % columns, latticeRow);
                }
                line[x] = ease(left, right, u - column);
            }
        }

        private double lattice(int i, int j) {
            return (double) (mix(mix(seed ^ i) ^ j) >>> 11) * 0x1p-53;
        }
    }

    NoiseBrush(int color, long seed, double scale, int count, int width, int height, boolean tiling) {
        this.color = color;
        octaves = new Octave[count];
        int columns = (int) Math.max(1, Math.floor(scale + 0.5));
        int rows = (int) Math.max(1, Math.min(1 << 23, Math.floor((double) height * columns / width + 0.5)));
        for (int o = 0; o < count; o++) {
            long octaveSeed = mix(seed ^ (GOLDEN * (o + 1)));
            double density = Math.min(scale * (1 << o) / width, 1e9 / height);
            octaves[o] = tiling
                    ? new Octave(
                            octaveSeed,
                            (columns << o) / (double) width,
                            (rows << o) / (double) height,
                            columns << o,
                            rows << o,
                            width)
                    : new Octave(octaveSeed, density, density, Integer.MAX_VALUE, Integer.MAX_VALUE, width);
        }
    }

    @Override
    public void colorAt(int x, int y, double[] out) {
        double sum = 0;
        double total = 0;
        double weight = 1;
        for (Octave octave : octaves) {
            sum += octave.at(x, y) * weight;
            total += weight;
            weight /= 2;
        }
        Brush.unpack(color, sum / total, out);
    }

    private static double ease(double from, double to, double t) {
        return from + (to - from) * t * t * (3 - 2 * t);
    }

    /** The finaliser of SplitMix64. */
    private static long mix(long value) {
        long z = (value ^ (value >>> 30)) * 0xBF58476D1CE4E5B9L;
        z = (z ^ (z >>> 27)) * 0x94D049BB133111EBL;
        return z ^ (z >>> 31);
    }
}
