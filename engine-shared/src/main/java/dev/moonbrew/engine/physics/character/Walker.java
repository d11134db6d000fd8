package dev.moonbrew.engine.physics.character;

import dev.moonbrew.engine.physics.character.Obstacles.Obstacle;
import org.jspecify.annotations.Nullable;

/** The moves of one character among its obstacles. Its place is the centre of its shape, and y is the world's. */
public final class Walker {
    private static final int MAX_SLIDES = 6;
    /** The squared sine of the narrowest wedge that a character slips out of. A narrower one crushes it. */
    private static final double LEAST_WEDGE = 0.03;

    private static final double TINY = 1e-9;

    public final Polygon shape = new Polygon();
    public double x;
    public double y;
    public double vx;
    public double vy;

    /** The cosine of the steepest floor. */
    public double floorCosine;

    public double stepHeight;
    public double snap;

    /** What it stands on, and that floor's normal. */
    public @Nullable Support floor;

    public double floorX;
    public double floorY;
    public boolean floorIsOneWay;
    public boolean onCeiling;

    /** -1 for a wall on its left, 1 on its right. */
    public int onWall;

    /** The y of the direction that is up on the screen. */
    private final int up;

    private final Obstacles near;
    private final Sweep sweep = new Sweep();

    /** What stopped the last {@link #advance}, and the normal there. */
    private @Nullable Obstacle hit;

    private double hitX;
    private double hitY;
    private @Nullable Support ignored;
    private boolean dropping;

    /** The obstacles may be shared by walkers that move one after another. */
    public Walker(Obstacles near, int up) {
        this.near = near;
        this.up = up;
    }

    /** Moves as its floor has, as far as other things allow. */
    public void carry(double dx, double dy) {
        ignored = floor;
        slide(dx, dy);
        ignored = null;
    }

    /** Sinks just below the top of the one-way floors under it, which then no longer hold it. */
    public void dropThrough() {
        dropping = true;
        advance(0, -up * 4 * Sweep.SKIN);
        dropping = false;
        floor = null;
    }

    /** Gets out of what has moved into it, never through anything else. Returns false if it is still inside a solid. */
    public boolean separate() {
        for (int pass = 0; pass < MAX_SLIDES; pass++) {
            boolean moved = false;
            for (int i = 0; i < near.size(); i++) {
                Obstacle obstacle = near.get(i);
                double depth = Sweep.SKIN - sweep.measure(shape, x, y, obstacle.shape);
                boolean lifts = isFloor(sweep.normalY);
                boolean pushes = obstacle.oneWay
                        ? lifts && obstacle.rise > 0 && depth <= obstacle.rise + 2 * Sweep.SKIN
                        : lifts || !obstacle.support.yields();
                if (sweep.gap < Sweep.LEAST_GAP && pushes) {
                    pushOut(sweep.normalX, sweep.normalY, depth);
                    moved = true;
                }
            }
            if (!moved) {
                return true;
            }
        }
        return !isBuried();
    }

    /** Jumps to the nearest free place up to that far above, beside or below it. Returns false if there is none. */
    public boolean escape(double reach) {
        double fromX = x;
        double fromY = y;
        for (int step = 1; step <= 16; step++) {
            for (int side = 0; side < 4; side++) {
                double distance = reach * step / 16;
                x = fromX + (side == 1 ? -distance : side == 2 ? distance : 0);
                y = fromY + (side == 0 ? distance : side == 3 ? -distance : 0) * up;
                if (!isBuried()) {
                    slide(fromX - x, fromY - y);
                    return true;
                }
            }
        }
        x = fromX;
        y = fromY;
        return false;
    }

    /** Moves by its velocity, which a floor, wall or ceiling may stop. {@code pulled} says whether gravity acts on it. */
    public void move(double seconds, boolean pulled) {
        onWall = 0;
        onCeiling = false;
        boolean grounded = floor != null && vy * up <= 0 && (pulled || vy != 0);
        double steepness = grounded ? Math.abs(floorX / floorY) : 0;
        double distance = vx * seconds;
        walk(distance, grounded);
        floor = null;
        if (grounded && settle(Math.abs(distance), steepness)) {
            vy = 0;
        } else {
            fall(vy * seconds);
        }
    }

    /** Whether it is deeper than rounding in anything that blocks from all sides and does not yield. */
    public boolean isBuried() {
        for (int i = 0; i < near.size(); i++) {
            Obstacle obstacle = near.get(i);
            if (!obstacle.oneWay
                    && !obstacle.support.yields()
                    && sweep.measure(shape, x, y, obstacle.shape) < -Sweep.SKIN) {
                return true;
            }
        }
        return false;
    }

    /** Goes that far to the right, along floors. */
    private void walk(double distance, boolean grounded) {
        double sign = distance > 0 ? 1 : -1;
        double left = Math.abs(distance);
        double normalX = grounded ? floorX : 0;
        double normalY = grounded ? floorY : up;
        for (int pass = 0; pass < MAX_SLIDES && left > TINY; pass++) {
            double alongX = sign * Math.abs(normalY);
            double alongY = -sign * normalX * Math.signum(normalY);
            left *= 1 - advance(alongX * left, alongY * left);
            Obstacle met = hit;
            if (met == null) {
                return;
            }
            if (isFloor(hitY) || (!grounded && isFloor(-hitY))) {
                normalX = hitX;
                normalY = hitY;
            } else {
                if (!grounded || !stepUp(sign * left)) {
                    stopAt(met, sign);
                }
                return;
            }
        }
    }

    private void stopAt(Obstacle wall, double sign) {
        onWall = (int) sign;
        if (wall.support.yields()) {
            wall.support.push(vx);
        } else {
            vx = 0;
        }
    }

    /** Goes over a ledge no higher than its step, if there is a floor to come down on. */
    private boolean stepUp(double distance) {
        if (stepHeight <= 0) {
            return false;
        }
        double fromX = x;
        double fromY = y;
        double feet = y * up - shape.reach(0, -up);
        double rise = (stepHeight + Sweep.SKIN) * advance(0, up * (stepHeight + Sweep.SKIN));
        // A rounded foot must get far enough onto the ledge to stand there.
        double least = Math.max(4 * Sweep.SKIN, shape.count > 4 ? shape.reach(1, 0) * 0.4 : 0);
        for (double forward :
                new double[] {Math.max(Math.abs(distance), 4 * Sweep.SKIN), Math.max(Math.abs(distance), least)}) {
            x = fromX;
            y = fromY + up * rise;
            advance(Math.signum(distance) * forward, 0);
            advance(0, -up * (rise + Sweep.SKIN));
            if (hit != null
                    && isFloor(hitY)
                    && Math.abs(x - fromX) > Sweep.SKIN
                    && (shape.count == 4 || hit.shape.reach(0, up) - feet <= stepHeight + Sweep.SKIN)) {
                return true;
            }
        }
        x = fromX;
        y = fromY;
        return false;
    }

    /** Keeps it on a floor that has fallen away by no more than its snap and the slopes explain. */
    private boolean settle(double walked, double steepness) {
        double fromY = y;
        double steepest = Math.sqrt(1 - floorCosine * floorCosine) / floorCosine;
        advance(0, -up * (snap + walked * 2 * steepest + 2 * Sweep.SKIN));
        if (hit != null
                && isFloor(hitY)
                && Math.abs(y - fromY) <= snap + walked * (steepness + Math.abs(hitX / hitY)) + 2 * Sweep.SKIN) {
            land(hit);
            return true;
        }
        y = fromY;
        return false;
    }

    /** Moves up or down, sliding off what is too steep to stop it. */
    private void fall(double distance) {
        double dx = 0;
        double dy = distance;
        double lastSide = 0;
        for (int pass = 0; pass < MAX_SLIDES && Math.abs(dy) > TINY && dy * distance > 0; pass++) {
            double left = 1 - advance(dx, dy);
            Obstacle met = hit;
            if (met == null) {
                return;
            }
            boolean down = distance * up < 0;
            boolean wedged = hitX * lastSide < 0;
            if (wedged || isFloor(down ? hitY : -hitY)) {
                vy = 0;
                onCeiling = !down;
                if (wedged) {
                    hitX = 0;
                    hitY = up;
                }
                if (down) {
                    land(met);
                }
                return;
            }
            lastSide = hitX;
            double into = (dx * hitX + dy * hitY) * left;
            dx = dx * left - hitX * into;
            dy = dy * left - hitY * into;
        }
    }

    /** Gains that depth along a normal. In a wedge it goes along the other side, as far as that takes. */
    private void pushOut(double normalX, double normalY, double depth) {
        double left = depth * (1 - advance(normalX * depth, normalY * depth));
        double into = normalX * hitX + normalY * hitY;
        double gain = 1 - into * into;
        if (hit != null && gain > LEAST_WEDGE) {
            advance((normalX - hitX * into) * left / gain, (normalY - hitY * into) * left / gain);
        }
    }

    private void land(Obstacle on) {
        floor = on.support;
        floorX = hitX;
        floorY = hitY;
        floorIsOneWay = on.oneWay;
    }

    private void slide(double wantedX, double wantedY) {
        double dx = wantedX;
        double dy = wantedY;
        for (int pass = 0; pass < MAX_SLIDES && dx * wantedX + dy * wantedY > TINY * TINY; pass++) {
            double left = 1 - advance(dx, dy);
            if (hit == null) {
                return;
            }
            double into = (dx * hitX + dy * hitY) * left;
            dx = dx * left - hitX * into;
            dy = dy * left - hitY * into;
        }
    }

    /** Moves in a straight line up to the first obstacle, and returns the share of the way that it went. */
    private double advance(double dx, double dy) {
        double share = 1;
        hit = null;
        for (int i = 0; i < near.size(); i++) {
            Obstacle obstacle = near.get(i);
            if (obstacle.support == ignored || (dropping && obstacle.oneWay)) {
                continue;
            }
            double until = sweep.until(shape, x, y, dx, dy, obstacle.shape);
            boolean blocks = !obstacle.oneWay || (isFloor(sweep.normalY) && sweep.gap > -Sweep.SKIN);
            // Of two that it meets at once, a floor counts: a corner that it stands on is no wall.
            if (until <= 1
                    && blocks
                    && (hit == null
                            || until < share - TINY
                            || (until <= share + TINY && sweep.normalY * up > hitY * up))) {
                share = Math.min(share, until);
                hit = obstacle;
                hitX = sweep.normalX;
                hitY = sweep.normalY;
            }
        }
        if (share * (Math.abs(dx) + Math.abs(dy)) > TINY) {
            x += dx * share;
            y += dy * share;
        }
        return share;
    }

    private boolean isFloor(double normalY) {
        return normalY * up >= floorCosine;
    }
}
