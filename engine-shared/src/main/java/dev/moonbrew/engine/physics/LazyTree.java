package dev.moonbrew.engine.physics;

import org.jbox2d.callbacks.DebugDraw;
import org.jbox2d.callbacks.TreeCallback;
import org.jbox2d.callbacks.TreeRayCastCallback;
import org.jbox2d.collision.AABB;
import org.jbox2d.collision.RayCastInput;
import org.jbox2d.collision.broadphase.BroadPhaseStrategy;
import org.jbox2d.collision.broadphase.DynamicTree;
import org.jbox2d.common.Vec2;

/**
 * JBox2D's tree, moving a shape only when it has left its padded box. Version 2.2.1.1 has that test backwards: it
 * reinserts every awake shape in every step, and misses one that outgrows its box on all sides at once.
 */
final class LazyTree implements BroadPhaseStrategy {
    private final DynamicTree tree = new DynamicTree();
    private final Runnable onQuery;

    LazyTree(Runnable onQuery) {
        this.onQuery = onQuery;
    }

    @Override
    public boolean moveProxy(int proxy, AABB box, Vec2 displacement) {
        AABB padded = tree.getFatAABB(proxy);
        if (padded.lowerBound.x <= box.lowerBound.x
                && padded.lowerBound.y <= box.lowerBound.y
                && box.upperBound.x <= padded.upperBound.x
                && box.upperBound.y <= padded.upperBound.y) {
            return false;
        }
        // The tree's own test cannot pass with this, and it replaces the box straight after.
        padded.lowerBound.x = box.lowerBound.x;
        return tree.moveProxy(proxy, box, displacement);
    }

    @Override
    public int createProxy(AABB box, Object userData) {
        return tree.createProxy(box, userData);
    }

    @Override
    public void destroyProxy(int proxy) {
        tree.destroyProxy(proxy);
    }

    @Override
    public Object getUserData(int proxy) {
        return tree.getUserData(proxy);
    }

    @Override
    public AABB getFatAABB(int proxy) {
        return tree.getFatAABB(proxy);
    }

    @Override
    public void query(TreeCallback callback, AABB box) {
        onQuery.run();
        tree.query(callback, box);
    }

    @Override
    public void raycast(TreeRayCastCallback callback, RayCastInput input) {
        tree.raycast(callback, input);
    }

    @Override
    public int computeHeight() {
        return tree.computeHeight();
    }

    @Override
    public int getHeight() {
        return tree.getHeight();
    }

    @Override
    public int getMaxBalance() {
        return tree.getMaxBalance();
    }

    @Override
    public float getAreaRatio() {
        return tree.getAreaRatio();
    }

    @Override
    public int getInsertionCount() {
        return tree.getInsertionCount();
    }

    @Override
    public void drawTree(DebugDraw draw) {
        tree.drawTree(draw);
    }
}
