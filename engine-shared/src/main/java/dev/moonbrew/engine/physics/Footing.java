package dev.moonbrew.engine.physics;

import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.Fixture;

/** The floor that a character landed on, and how far above it the character then was. */
final class Footing {
    private final Fixture floor;
    private final Vec2 spot;
    private final double floorY;
    private final double characterY;

    Footing(Fixture floor, double x, double y, double feetY) {
        this.floor = floor;
        spot = floor.getBody().getLocalPoint(new Vec2((float) x, (float) feetY));
        floorY = floorY();
        characterY = y;
    }

    /** How far the floor has since come up into a character that is now at that y; 0 if it has not. */
    double rise(double y, int up) {
        // JBox2D takes the body from a fixture that has gone.
        if (floor.getBody() == null || floorY() == floorY) {
            return 0;
        }
        double rise = (floorY() - floorY - (y - characterY)) * up;
        return rise > 0 && rise <= Riders.LONGEST_CARRY && (floorY() - floorY) * up >= rise - Probe.TOUCH ? rise : 0;
    }

    /** The same footing after the character has been lifted to that y. */
    Footing at(double y) {
        Vec2 feet = floor.getBody().getWorldPoint(spot);
        return new Footing(floor, feet.x, y, feet.y);
    }

    private double floorY() {
        return floor.getBody().getWorldPoint(spot).y;
    }
}
