package dev.moonbrew.engine;

/** The steps of one tick, in order. A phase that nothing has joined costs nothing. */
public enum Phase {
    /** Before anything has changed: the last tick's picture becomes history. */
    BEGIN(false),
    SCENE_LOAD(false),
    INPUT(false),
    /** Rigidbodies take up changes of {@code enabled} and {@code body_type}. */
    BODY_CHANGES(false),
    START(false),
    SPRITE_ANIMATION(true),
    TIMERS(true),
    /** Tweens and the like that were asked to run through a pause. */
    UNPAUSED_TIMERS(false),
    GAME_UPDATE(false),
    KINDS(true),
    UPDATE(false),
    /** A pause holds each system but those that ask to go on. */
    SYSTEMS(false),
    LATE_UPDATE(false),
    WALL_UPDATE(true),
    POST_UPDATE(true),
    KIND_BODIES(true),
    DESTROY(false),
    KIND_CLIPS(true),
    TILE_COMMIT(false),
    SUBSCRIPTIONS(false),
    PHYSICS(true),
    /** After physics, when every floor has made its move. */
    CHARACTERS(true),
    PARTICLES(true),
    DESTROY_AGAIN(false),
    BOUNDS(false),
    OVERLAPS(true),
    INVARIANTS(false),
    TRACE(false),
    /** The world is final, and the frame number has not yet moved on. */
    END(false);

    final boolean heldByPause;

    Phase(boolean heldByPause) {
        this.heldByPause = heldByPause;
    }
}
