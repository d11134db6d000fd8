package dev.moonbrew.engine.physics;

import dev.moonbrew.engine.base.Lists;
import dev.moonbrew.engine.component.Lifecycle;
import dev.moonbrew.engine.component.Message;
import dev.moonbrew.engine.world.Entity;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jbox2d.callbacks.ContactImpulse;
import org.jbox2d.callbacks.ContactListener;
import org.jbox2d.collision.Manifold;
import org.jbox2d.collision.WorldManifold;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.contacts.Contact;
import org.jspecify.annotations.Nullable;

/** Gathers the contacts that begin and end in a step, and tells the actors once the step is over. */
final class Contacts implements ContactListener {
    private static final Vec2 NOWHERE = new Vec2(Collision.NOWHERE, Collision.NOWHERE);
    private static final List<Message.Name> ORDER = List.of(
            Message.Name.COLLISION_ENTER,
            Message.Name.COLLISION_EXIT,
            Message.Name.TRIGGER_ENTER,
            Message.Name.TRIGGER_EXIT);

    /** Two parts that touch. It is equal to any other of the same parts, in either order. */
    private static final class Touch {
        final Collider a;
        final Collider b;
        Vec2 point = NOWHERE;
        Vec2 normal = NOWHERE;
        Vec2 velocity = NOWHERE;
        boolean began;

        /** For compound parts: how many pairs of their fixtures touch. */
        int count;

        Touch(Collider a, Collider b) {
            this.a = a;
            this.b = b;
        }

        Message.Name name() {
            return ORDER.get((a.trigger ? 2 : 0) + (began ? 0 : 1));
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Touch that && ((a == that.a && b == that.b) || (a == that.b && b == that.a));
        }

        @Override
        public int hashCode() {
            return a.hashCode() ^ b.hashCode();
        }
    }

    private final Lifecycle lifecycle;
    private final Runnable onSolve;
    private final OneWayFilter oneWay;
    private final WorldManifold manifold = new WorldManifold();

    /** Contacts that touch but are being passed through, and so have not been announced. */
    private final Set<Contact> passing = new HashSet<>();

    private final Map<Touch, Touch> compounds = new HashMap<>();
    private List<Touch> changes = new ArrayList<>();

    Contacts(Lifecycle lifecycle, int up, double stepSeconds, Runnable onSolve) {
        this.onSolve = onSolve;
        this.lifecycle = lifecycle;
        oneWay = new OneWayFilter(up, stepSeconds);
    }

    @Override
    public void beginContact(Contact contact) {
        if (oneWay.isOpen(contact)) {
            passing.add(contact);
        } else {
            begin(contact);
        }
    }

    @Override
    public void endContact(Contact contact) {
        if (!passing.isEmpty() && passing.remove(contact)) {
            return;
        }
        Touch touch = touchOf(contact);
        Touch whole = touch.a.compound || touch.b.compound ? compounds.get(touch) : null;
        if (whole == null || --whole.count == 0) {
            changes.add(touch);
        }
    }

    @Override
    public void preSolve(Contact contact, Manifold oldManifold) {
        onSolve.run();
        if (!passing.isEmpty() && passing.contains(contact)) {
            if (oneWay.isOpen(contact)) {
                contact.setEnabled(false);
            } else {
                passing.remove(contact);
                begin(contact);
            }
        } else if (OneWayFilter.isBehindEdge(contact)) {
            contact.setEnabled(false);
        }
    }

    @Override
    public void postSolve(Contact contact, ContactImpulse impulse) {}

    /** Two triggers have met and parted within the step. */
    void brush(Collider a, Collider b) {
        Touch enter = new Touch(a, b);
        enter.began = true;
        changes.add(enter);
        changes.add(new Touch(a, b));
    }

    /** Ends caused by the callbacks wait for the next step. */
    void deliver() {
        if (changes.isEmpty()) {
            return;
        }
        List<Touch> batch = changes;
        changes = new ArrayList<>();
        Lists.removeIf(batch, this::isStillTouching);
        for (Touch touch : batch) {
            touch.velocity = velocityOf(touch.a).subLocal(velocityOf(touch.b));
        }
        lifecycle.inContact = true;
        try {
            for (Message.Name name : ORDER) {
                for (Touch touch : batch) {
                    if (touch.name() == name) {
                        tell(touch, name);
                    }
                }
            }
        } finally {
            lifecycle.inContact = false;
        }
    }

    /** One fixture of a capsule often takes over from another within a step, which is no exit. */
    private boolean isStillTouching(Touch touch) {
        if (touch.began || !(touch.a.compound || touch.b.compound)) {
            return false;
        }
        Touch whole = compounds.get(touch);
        if (whole == null || whole.count > 0) {
            return true;
        }
        compounds.remove(touch);
        return false;
    }

    private void begin(Contact contact) {
        Touch touch = touchOf(contact);
        if (touch.a.compound || touch.b.compound) {
            Touch whole = compounds.computeIfAbsent(touch, first -> first);
            whole.count++;
            if (whole.began) {
                return;
            }
        }
        touch.began = true;
        if (!touch.a.trigger) {
            contact.getWorldManifold(manifold);
            touch.point = new Vec2(manifold.points[0]);
            touch.normal = new Vec2(manifold.normal);
        }
        changes.add(touch);
    }

    private static void tell(Touch touch, Message.Name name) {
        // A character tells of its own contacts, but would miss a body that bounces off it within one step.
        CharacterBody character = touch.a.character != null ? touch.a.character : touch.b.character;
        if (character != null) {
            Rigidbody other = touch.a.body != null ? touch.a.body : touch.b.body;
            if (touch.began && other != null) {
                character.contacts.note(
                        other.asSupport(),
                        false,
                        touch.normal.x * (touch.a.body != null ? 1 : -1),
                        touch.normal.y * (touch.a.body != null ? 1 : -1));
            }
            return;
        }
        Entity a = touch.a.entity;
        Entity b = touch.b.entity;
        boolean wasAlive = a.alive();
        new Collision(name, b, touch.point, touch.normal, touch.velocity).deliver(a);
        // Which side hears first is arbitrary, so a bullet that has destroyed itself must still be known to its victim.
        a.setLingering(wasAlive && !a.alive());
        new Collision(name, a, touch.point, touch.normal, touch.a.trigger ? touch.velocity.negate() : touch.velocity)
                .deliver(b);
        a.setLingering(false);
    }

    private static Touch touchOf(Contact contact) {
        return new Touch(
                Objects.requireNonNull(Collider.of(contact.getFixtureA())),
                Objects.requireNonNull(Collider.of(contact.getFixtureB())));
    }

    private static Vec2 velocityOf(Collider collider) {
        return collider.body != null ? collider.body.velocity() : new Vec2();
    }
}
