package dev.moonbrew.engine.physics;

import dev.moonbrew.engine.component.Message;
import dev.moonbrew.engine.physics.character.Support;
import dev.moonbrew.engine.world.Entity;
import java.util.ArrayList;
import java.util.List;
import org.jbox2d.common.Vec2;

/** What one character touches and is inside, and the messages for each beginning and end of that. */
final class CharacterContacts {
    private static final Vec2 NOWHERE = new Vec2(Collision.NOWHERE, Collision.NOWHERE);

    private final CharacterBody owner;
    private List<Touch> before = new ArrayList<>();
    private List<Touch> now = new ArrayList<>();

    /** The normal points from the other toward the character. */
    private record Touch(Support other, boolean trigger, double normalX, double normalY) {}

    CharacterContacts(CharacterBody owner) {
        this.owner = owner;
    }

    void note(Support other, boolean trigger, double normalX, double normalY) {
        if (!has(now, other, trigger)) {
            now.add(new Touch(other, trigger, normalX, normalY));
        }
    }

    /** Tells of what has changed since the last call. */
    void deliver() {
        List<Touch> old = before;
        List<Touch> current = now;
        before = current;
        now = new ArrayList<>(2);
        for (int i = 0; i < current.size(); i++) {
            if (!has(old, current.get(i).other, current.get(i).trigger)) {
                tell(current.get(i), true);
            }
        }
        for (int i = 0; i < old.size(); i++) {
            if (!has(current, old.get(i).other, old.get(i).trigger)) {
                tell(old.get(i), false);
            }
        }
    }

    private void tell(Touch touch, boolean began) {
        Message.Name name = touch.trigger
                ? (began ? Message.Name.TRIGGER_ENTER : Message.Name.TRIGGER_EXIT)
                : began ? Message.Name.COLLISION_ENTER : Message.Name.COLLISION_EXIT;
        boolean placed = began && !touch.trigger;
        Vec2 normal = placed ? new Vec2((float) touch.normalX, (float) touch.normalY) : NOWHERE;
        Vec2 point = placed ? owner.sideToward(-touch.normalX, -touch.normalY) : NOWHERE;
        Vec2 velocity = owner.arrivalVelocity();
        if (touch.other instanceof BodySupport body) {
            velocity.subLocal(body.owner().velocity());
        }
        Entity self = owner.entity;
        boolean wasAlive = self.alive();
        new Collision(name, touch.other.entity(), point, normal, velocity).deliver(self);
        // Another character finds the same contact, and tells its own actor.
        if (!(touch.other instanceof CharacterBody.AsSupport)) {
            self.setLingering(wasAlive && !self.alive());
            new Collision(name, self, point, normal, velocity.negate()).deliver(touch.other.entity());
            self.setLingering(false);
        }
    }

    private static boolean has(List<Touch> touches, Support other, boolean trigger) {
        for (int i = 0; i < touches.size(); i++) {
            if (touches.get(i).other == other && touches.get(i).trigger == trigger) {
                return true;
            }
        }
        return false;
    }
}
