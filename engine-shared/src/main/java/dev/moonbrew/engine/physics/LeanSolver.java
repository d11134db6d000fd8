package dev.moonbrew.engine.physics;

import java.util.Arrays;
import org.jbox2d.collision.WorldManifold;
import org.jbox2d.common.Settings;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.TimeStep;
import org.jbox2d.dynamics.contacts.Contact;
import org.jbox2d.dynamics.contacts.ContactSolver.ContactSolverDef;

/**
 * Stands in for JBox2D's {@code ContactSolver} in the bundles, so it has that class's methods, and its results to the
 * last bit. A contact is three objects here and over twenty there, which a browser spends its time fetching.
 */
public final class LeanSolver {
    private final WorldManifold scratch = new WorldManifold();
    private final Overlaps overlaps = new Overlaps();
    private TimeStep step = new TimeStep();
    private SolverBody[] bodies = new SolverBody[0];
    private ContactRow[] rows = new ContactRow[0];
    private int count;

    /** Takes up an island. Its positions and velocities must be the same objects, index for index, every time. */
    public void init(ContactSolverDef island) {
        step = island.step;
        count = island.count;
        if (rows.length < count) {
            rows = Arrays.copyOf(rows, 2 * count);
        }
        if (bodies.length < island.positions.length) {
            bodies = Arrays.copyOf(bodies, 2 * island.positions.length);
        }
        for (int i = 0; i < count; i++) {
            Contact contact = island.contacts[i];
            SolverBody a = bodyFor(contact.m_fixtureA.m_body, island);
            SolverBody b = bodyFor(contact.m_fixtureB.m_body, island);
            ContactRow row = rows[i];
            if (row == null) {
                rows[i] = new ContactRow(contact, a, b);
            } else {
                row.contact = contact;
                row.a = a;
                row.b = b;
            }
        }
    }

    public void initializeVelocityConstraints() {
        for (int i = 0; i < count; i++) {
            rows[i].prepare(step, scratch);
        }
    }

    public void warmStart() {
        for (int i = 0; i < count; i++) {
            rows[i].warmStart();
        }
    }

    public void solveVelocityConstraints() {
        for (int i = 0; i < count; i++) {
            rows[i].solve();
        }
    }

    public void storeImpulses() {
        for (int i = 0; i < count; i++) {
            rows[i].store();
        }
    }

    /** One pass. Returns whether every overlap was small enough already. */
    public boolean solvePositionConstraints() {
        overlaps.deepest = 0;
        overlaps.rate = Settings.baumgarte;
        for (int i = 0; i < count; i++) {
            overlaps.reduce(rows[i], true, true);
        }
        return overlaps.deepest >= -3 * Settings.linearSlop;
    }

    /** The same at a moment of impact, when only the two bodies at those indices may move. */
    public boolean solveTOIPositionConstraints(int indexA, int indexB) {
        overlaps.deepest = 0;
        overlaps.rate = Settings.toiBaugarte;
        SolverBody one = bodies[indexA];
        SolverBody other = bodies[indexB];
        for (int i = 0; i < count; i++) {
            ContactRow row = rows[i];
            overlaps.reduce(row, row.a == one || row.a == other, row.b == one || row.b == other);
        }
        return overlaps.deepest >= -1.5f * Settings.linearSlop;
    }

    private SolverBody bodyFor(Body body, ContactSolverDef island) {
        int index = body.m_islandIndex;
        if (bodies[index] == null) {
            bodies[index] = new SolverBody(island.positions[index], island.velocities[index]);
        }
        bodies[index].standFor(body);
        return bodies[index];
    }
}
