package dev.moonbrew.engine.physics;

/** One of the two places at which a {@link ContactRow} pushes. */
final class ContactPoint {
    /** From each body's centre of mass to the point. */
    float armAx;

    float armAy;
    float armBx;
    float armBy;

    /** The impulses so far in this step, along the normal and along the surface. */
    float push;

    float rub;

    /** The impulse that changes the speed in each of those directions by one. */
    float pushMass;

    float rubMass;

    /** The speed at which the bodies should part. */
    float bounce;
}
