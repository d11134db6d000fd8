package dev.moonbrew.engine.physics;

import dev.moonbrew.engine.grid.TileGrid;
import dev.moonbrew.engine.world.Entity;
import org.jbox2d.collision.shapes.EdgeShape;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.Fixture;
import org.jspecify.annotations.Nullable;

/** One shape as a game knows it, and the user data of its fixtures: a capsule has three, anything else one. */
final class Collider {
    /** Null for a tile and for a character. */
    final @Nullable Rigidbody body;

    /** Set for the shape by which bodies and queries meet a character. */
    @Nullable
    CharacterBody character;

    final Entity entity;
    final boolean trigger;
    boolean compound;
    boolean oneWay;

    /** The outward normal of a tile outline's edge; zero for any other shape. */
    int normalX;

    int normalY;

    private final TileGrid.@Nullable Anchor map;

    Collider(Rigidbody body, boolean trigger) {
        this.body = body;
        this.trigger = trigger;
        entity = body.entity;
        map = null;
    }

    Collider(TileGrid.Anchor map) {
        this.map = map;
        entity = map.entity();
        body = null;
        trigger = false;
    }

    Collider(CharacterBody character) {
        this.character = character;
        entity = character.entity;
        body = null;
        map = null;
        trigger = false;
    }

    /** Null for the fixture that only gives mass. */
    static @Nullable Collider of(Fixture fixture) {
        return (Collider) fixture.getUserData();
    }

    boolean isEdge() {
        return normalX != 0 || normalY != 0;
    }

    /** Whether queries should see it. A change of {@code enabled} counts here before the world has taken it up. */
    boolean present() {
        if (character != null) {
            return character.active();
        }
        return body != null ? body.enabled() && entity.active() && !body.removed() : map != null && map.present();
    }

    /** For an edge: whether that world point is on its open side. Maps never turn, so its space is only shifted. */
    boolean faces(Fixture edge, double x, double y) {
        Vec2 corner = ((EdgeShape) edge.getShape()).m_vertex1;
        Vec2 origin = edge.getBody().getPosition();
        return (x - origin.x - corner.x) * normalX + (y - origin.y - corner.y) * normalY >= 0;
    }
}
