package dev.moonbrew.engine.physics;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.jbox2d.collision.AABB;
import org.jbox2d.common.Vec2;
import org.junit.jupiter.api.Test;

class LazyTreeTest {
    private static AABB square(float half) {
        return new AABB(new Vec2(-half, -half), new Vec2(half, half));
    }

    @Test
    void aShapeMovesOnlyWhenItLeavesItsPaddedBox() {
        LazyTree tree = new LazyTree(() -> {});
        int proxy = tree.createProxy(square(1), "shape");
        tree.createProxy(square(9), "other");

        assertFalse(tree.moveProxy(proxy, square(1.05f), new Vec2()));
        assertTrue(tree.moveProxy(proxy, square(2), new Vec2()));
        assertEquals(2.1, tree.getFatAABB(proxy).upperBound.y, 1e-6);
    }
}
