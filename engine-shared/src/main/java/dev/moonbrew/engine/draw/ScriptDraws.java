package dev.moonbrew.engine.draw;

import dev.moonbrew.engine.asset.Region;
import java.util.Arrays;

/** The world images that scripts drew in this tick, and those of the tick before, which keyed ones blend from. */
public final class ScriptDraws implements QuadList {
    /** The key of a draw that is never blended. */
    public static final double NO_KEY = Double.NaN;

    private Quads latest = new Quads();
    private Quads previous = new Quads();
    private double[] latestKeys = {};
    private double[] previousKeys = {};
    private boolean anyKey;

    /** For each of the latest draws, its partner among the previous, or -1. */
    private int[] partners = {};

    private boolean paired;

    /** A hash table over the previous keys: the first draw of each bucket, and each draw's next, in call order. */
    private int[] buckets = {};

    private int[] nextInBucket = {};

    /** A number to stand for a string key. A clash would only blend the wrong two pictures for one tick. */
    public static double keyOf(String text) {
        int second = 0;
        for (int i = 0; i < text.length(); i++) {
            second = second * 131 + text.charAt(i);
        }
        return text.hashCode() + 0.5 + (second & 0xFFFFF) * 0x1p32;
    }

    /**
     * Queues a draw, for {@link #place} and {@link #stretch} to complete. They are apart because a browser boxes each
     * number that it passes to a method too long to inline.
     *
     * @param color 0xRRGGBBAA
     * @return its index
     */
    @Override
    public int add(Region region, int color, int sortingOrder) {
        Quads quads = latest;
        int quad = quads.append();
        quads.setPaint(quad, region, color >>> 8, color & 0xFF);
        quads.sortingOrders[quad] = sortingOrder;
        if (quad >= latestKeys.length) {
            latestKeys = Arrays.copyOf(latestKeys, quads.regions.length);
        }
        latestKeys[quad] = NO_KEY;
        paired = false;
        return quad;
    }

    @Override
    public Quads quads() {
        return latest;
    }

    public void place(int draw, double x, double y, double degrees) {
        latest.setPose(draw, x, y, 0, degrees);
    }

    /** With the geometry of {@link Quads#setLook}. */
    public void stretch(int draw, double scaleX, double scaleY, double pivotX, double pivotY) {
        latest.setGeometry(draw, scaleX, scaleY, pivotX, pivotY);
    }

    /** Pairs it with the last tick's draw of that key. */
    public void setKey(int draw, double key) {
        latestKeys[draw] = key;
        anyKey |= !Double.isNaN(key);
    }

    int count() {
        return latest.count;
    }

    /** Keeps only the first of this tick's draws. */
    void truncate(int kept) {
        latest.count = kept;
    }

    void beginTick() {
        Quads quads = previous;
        previous = latest;
        latest = quads;
        latest.count = 0;
        double[] keys = previousKeys;
        previousKeys = latestKeys;
        latestKeys = keys;
        anyKey = false;
    }

    /** Appends this tick's draws, with the keyed ones a fraction of the way from their partners. */
    void emit(Quads out, double fraction, View view) {
        int first = out.count;
        out.addAll(latest);
        if (!anyKey || fraction >= 1 || previous.count == 0) {
            return;
        }
        if (!paired) {
            pair();
        }
        float[] looks = previous.looks;
        for (int i = 0; i < latest.count; i++) {
            int partner = partners[i];
            if (partner >= 0) {
                int look = partner * Quads.LOOK;
                Blend.quad(
                        out,
                        first + i,
                        previous.poses,
                        partner * Quads.POSE,
                        looks[look],
                        looks[look + 1],
                        fraction,
                        view);
            }
        }
    }

    /** Pairs by key, then by call order among draws that share one. */
    private void pair() {
        paired = true;
        if (partners.length < latest.count) {
            partners = new int[latestKeys.length];
        }
        if (nextInBucket.length < previousKeys.length) {
            buckets = new int[Integer.highestOneBit(previousKeys.length)];
            nextInBucket = new int[previousKeys.length];
        }
        Arrays.fill(buckets, -1);
        for (int i = previous.count - 1; i >= 0; i--) {
            if (!Double.isNaN(previousKeys[i])) {
                int bucket = bucketOf(previousKeys[i]);
                nextInBucket[i] = buckets[bucket];
                buckets[bucket] = i;
            }
        }
        for (int i = 0; i < latest.count; i++) {
            partners[i] = Double.isNaN(latestKeys[i]) ? -1 : takePartner(latestKeys[i]);
        }
    }

    private int takePartner(double key) {
        int bucket = bucketOf(key);
        int before = -1;
        for (int draw = buckets[bucket]; draw >= 0; before = draw, draw = nextInBucket[draw]) {
            if (previousKeys[draw] == key) {
                if (before < 0) {
                    buckets[bucket] = nextInBucket[draw];
                } else {
                    nextInBucket[before] = nextInBucket[draw];
                }
                return draw;
            }
        }
        return -1;
    }

    private int bucketOf(double key) {
        int whole = (int) (key % 0x1p30);
        int hash = (whole + (int) (key % 1 * 0x1p20)) * 0x9E3779B1;
        return (hash >>> 10) & (buckets.length - 1);
    }
}
