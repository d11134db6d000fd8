package dev.moonbrew.engine.physics;

import dev.moonbrew.engine.math.Floats;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.BodyDef;
import org.jbox2d.dynamics.BodyType;
import org.jbox2d.dynamics.FixtureDef;

/** The kinematic body by which dynamic bodies, rays and overlap queries meet a character. */
final class CharacterProxy {
    /** JBox2D keeps two polygons this far apart, and would push away a crate that the character only stands on. */
    private static final double INSET = 0.02;

    private final Body body;
    private final Vec2 place = new Vec2();

    CharacterProxy(Physics physics, CharacterBody owner, double x, double y) {
        BodyDef def = new BodyDef();
        def.type = BodyType.KINEMATIC;
        def.position.set(Floats.round(x), Floats.round(y));
        body = physics.world.createBody(def);
        FixtureDef fixture = new FixtureDef();
        fixture.shape = BodyConfig.box(inset(owner.width), inset(owner.height));
        fixture.filter.categoryBits = owner.layerBit();
        fixture.filter.maskBits = owner.mask;
        fixture.userData = new Collider(owner);
        body.createFixture(fixture);
    }

    void moveTo(double x, double y) {
        place.set(Floats.round(x), Floats.round(y));
        if (place.x == body.getPosition().x && place.y == body.getPosition().y) {
            return;
        }
        if (body.getContactList() == null) {
            body.setTransform(place, 0);
        } else {
            Riders.move(body, place, 0);
        }
    }

    void destroy() {
        body.getWorld().destroyBody(body);
    }

    private static double inset(double size) {
        return Math.max(size / 2, size - 2 * INSET);
    }
}
