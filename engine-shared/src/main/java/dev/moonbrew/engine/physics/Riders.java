package dev.moonbrew.engine.physics;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jbox2d.collision.WorldManifold;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.BodyType;
import org.jbox2d.dynamics.contacts.Contact;
import org.jbox2d.dynamics.contacts.ContactEdge;

/** Takes along what stands on a body that is moved by hand, which has no speed for friction to pass on. */
final class Riders {
    /** A longer move, in units, is a jump to another place and leaves them behind. */
    static final double LONGEST_CARRY = 1;

    private Riders() {}

    /** {@link Physics#teleport}, for a body that the solver does not move. */
    static void move(Body floor, Vec2 position, float radians) {
        if (floor.getType() == BodyType.DYNAMIC
                || !nearsDynamicBody(floor)
                || position.sub(floor.getPosition()).length() > LONGEST_CARRY) {
            Physics.teleport(floor, position, radians);
            return;
        }
        Set<Body> riders = new LinkedHashSet<>();
        gather(floor, riders);
        List<Vec2> places = new ArrayList<>();
        riders.forEach(rider -> places.add(floor.getLocalPoint(rider.getPosition())));
        Physics.teleport(floor, position, radians);
        int next = 0;
        for (Body rider : riders) {
            Vec2 place = floor.getWorldPoint(places.get(next++));
            if (place.sub(rider.getPosition()).length() <= 2 * LONGEST_CARRY) {
                Physics.teleport(rider, place, rider.getAngle());
            }
        }
    }

    private static boolean nearsDynamicBody(Body floor) {
        ContactEdge edge = floor.getContactList();
        while (edge != null && edge.other.getType() != BodyType.DYNAMIC) edge = edge.next;
        return edge != null;
    }

    /** What weighs on the floor, and what weighs on that. */
    private static void gather(Body floor, Set<Body> riders) {
        WorldManifold manifold = new WorldManifold();
        List<Body> supports = new ArrayList<>(List.of(floor));
        for (int i = 0; i < supports.size(); i++) {
            for (ContactEdge edge = supports.get(i).getContactList(); edge != null; edge = edge.next) {
                if (edge.other.getType() == BodyType.DYNAMIC && weighsOn(edge, manifold) && riders.add(edge.other)) {
                    supports.add(edge.other);
                }
            }
        }
    }

    private static boolean weighsOn(ContactEdge edge, WorldManifold manifold) {
        Contact contact = edge.contact;
        Vec2 weight = edge.other.getWorld().getGravity().mul(edge.other.getGravityScale());
        if (!contact.isTouching() || !contact.isEnabled() || contact.m_fixtureA.isSensor() || weight.normalize() == 0) {
            return false;
        }
        contact.getWorldManifold(manifold);
        // The normal points from the first fixture to the second.
        float along = Vec2.dot(manifold.normal, weight);
        return (contact.m_fixtureA.getBody() == edge.other ? along : -along) >= OneWayFilter.TOP_COSINE;
    }
}
