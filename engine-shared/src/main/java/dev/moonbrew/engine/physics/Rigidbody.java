package dev.moonbrew.engine.physics;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.component.Component;
import dev.moonbrew.engine.component.ComponentType;
import dev.moonbrew.engine.component.Components;
import dev.moonbrew.engine.component.PoseOwner;
import dev.moonbrew.engine.component.Transform;
import dev.moonbrew.engine.math.Elementary;
import dev.moonbrew.engine.math.Floats;
import dev.moonbrew.engine.physics.character.Support;
import dev.moonbrew.engine.state.StateNode;
import dev.moonbrew.engine.world.Entity;
import dev.moonbrew.engine.world.WorldTransform;
import java.util.ArrayList;
import java.util.List;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.BodyType;
import org.jspecify.annotations.Nullable;

/**
 * A JBox2D body. A dynamic one leads its actor's Transform, and any other follows it. Until it has started, position and
 * rotation are its fields, and changes of velocity are dropped. Angles are degrees, clockwise.
 */
public final class Rigidbody extends Component implements PoseOwner {
    public static final String NAME = "Rigidbody";

    final BodyConfig config = new BodyConfig();
    final List<Joint> joints = new ArrayList<>(0);

    /** Where it was before the last step. */
    final Vec2 start = new Vec2();

    /** Its y when characters last moved. */
    double lastY;

    private @Nullable Support support;

    /** What MoveCharacter last stood it on. */
    @Nullable
    Footing footing;

    private final Game game;
    private @Nullable Physics physics;
    private @Nullable Body body;
    private double extent;

    /** Whether it is its entity's first Rigidbody, and that entity has a pose. */
    private boolean posed;

    /** Whether the Transform placed the body before this step. */
    private boolean steered;

    /**
     * The Transform that a template gained was never the author's idea, so it follows even a kinematic or static body
     * for as long as nothing else moves it. These are its world x, y and roll as the body last saw them.
     */
    private double @Nullable [] implicitPose;

    Rigidbody(ComponentType type, Entity entity, String key, Game game) {
        super(type, entity, key);
        this.game = game;
    }

    @Override
    public void writeState(StateNode state) {
        Vec2 at = position();
        Vec2 speed = velocity();
        // A body that leads a Transform is seen there.
        if (!posed) state.at("position").put("x", at.x, 0).put("y", at.y, 0).put("rotation", rotation(), 0);
        state.at("velocity").put("x", speed.x, 0).put("y", speed.y, 0).put("angular", angularVelocity(), 0);
        state.put("joints", joints.size(), 0);
    }

    public Vec2 position() {
        return body != null ? new Vec2(body.getPosition()) : new Vec2((float) config.x, (float) config.y);
    }

    /** Teleports it, and its Transform with it. */
    public void setPosition(double x, double y) {
        Vec2 position = Physics.vector("a position", x, y);
        if (body != null) {
            Riders.move(body, position, body.getAngle());
        } else {
            config.x = position.x;
            config.y = position.y;
        }
        if (!removed() && ownsPose()) {
            WorldTransform pose = (physics != null ? physics.pose : new WorldTransform(game.world)).of(entity);
            pose.place(entity, position.x, position.y, pose.roll);
            if (implicitPose != null) {
                notePose(pose.of(entity));
            }
        }
    }

    /** From -180 to 180 once started. */
    public double rotation() {
        if (body == null) {
            return config.rotation;
        }
        double degrees = Math.toDegrees(body.getAngle());
        return Floats.round(Math.abs(degrees) <= 180 ? degrees : degrees - 360 * Math.rint(degrees / 360));
    }

    public void setRotation(double degrees) {
        float checked = Physics.checked("a rotation", degrees);
        if (body != null) {
            Physics.teleport(body, new Vec2(body.getPosition()), (float) Math.toRadians(checked % 360));
        } else {
            config.rotation = checked;
        }
    }

    /** Turns it so that its up direction, less that many degrees, is this one. A zero vector is ignored. */
    public void face(double x, double y, double lessDegrees) {
        if (x != 0 || y != 0) {
            setRotation(Math.toDegrees(Elementary.atan2(x, -y)) - lessDegrees);
        }
    }

    public Vec2 velocity() {
        return body != null ? new Vec2(body.getLinearVelocity()) : new Vec2();
    }

    public void setVelocity(double x, double y) {
        Vec2 velocity = Physics.vector("a velocity", x, y);
        if (body != null) {
            body.setLinearVelocity(velocity);
        }
    }

    public double angularVelocity() {
        return body == null ? 0 : Floats.round(Math.toDegrees(body.getAngularVelocity()));
    }

    public void setAngularVelocity(double degreesPerSecond) {
        double radians = Math.toRadians(Physics.checked("an angular velocity", degreesPerSecond));
        if (body != null) {
            body.setAngularVelocity((float) radians);
        }
    }

    /** Acts at the centre of mass, for one step. */
    public void addForce(double x, double y) {
        Vec2 force = Physics.vector("a force", x, y);
        if (body != null) {
            body.applyForceToCenter(force);
        }
    }

    public void addTorque(double torque) {
        float checked = Physics.checked("a torque", torque);
        if (body != null) {
            body.applyTorque(checked);
        }
    }

    public void applyImpulse(double x, double y) {
        Vec2 impulse = Physics.vector("an impulse", x, y);
        if (body != null) {
            body.applyLinearImpulse(impulse, body.getWorldCenter());
        }
    }

    public double gravityScale() {
        return body != null ? body.getGravityScale() : config.gravityScale;
    }

    public void setGravityScale(double scale) {
        config.gravityScale = Physics.checked("a gravity scale", scale);
        if (body != null) {
            body.setGravityScale((float) config.gravityScale);
            body.setAwake(true);
        }
    }

    public double mass() {
        return body == null ? 0 : Floats.round(body.getMass());
    }

    @Override
    public void readPose(WorldTransform out) {
        out.x = body != null ? body.getPosition().x : config.x;
        out.y = body != null ? body.getPosition().y : config.y;
        out.roll = rotation();
    }

    /** The started body, for the use that is named. */
    Body require(String use) {
        if (body == null || removed()) {
            throw new GameError(use + " needs a Rigidbody that has started and is still there");
        }
        return body;
    }

    void applyChanges() {
        if (body != null) {
            body.setActive(enabled() && entity.active());
            body.setType(effectiveType());
        }
    }

    void followTransform() {
        Body follower = body;
        steered = false;
        if (follower == null || !posed || isFree(follower)) {
            return;
        }
        WorldTransform pose = physics().pose.of(entity);
        steered = !isUnmoved(pose);
        boolean sane = Math.abs(pose.x) + Math.abs(pose.y) + Math.abs(pose.roll) <= 2 * Physics.MAX_MAGNITUDE;
        if (steered && sane) {
            notePose(pose);
            if (differ(pose, follower)) {
                Riders.move(
                        follower,
                        new Vec2(Floats.round(pose.x), Floats.round(pose.y)),
                        Floats.round(Math.toRadians(pose.roll)));
            }
        }
    }

    void leadTransform() {
        Body leader = body;
        if (leader == null || !posed || removed()) {
            return;
        }
        WorldTransform pose = physics().pose;
        if (isFree(leader) || (!steered && isUnmoved(pose.of(entity)) && differ(pose, leader))) {
            config.x = Floats.round(leader.getPosition().x);
            config.y = Floats.round(leader.getPosition().y);
            config.rotation = rotation();
            pose.place(entity, config.x, config.y, config.rotation);
            if (implicitPose != null) {
                notePose(pose.of(entity));
            }
        }
    }

    /** Notes where it is before a step. */
    void noteStart() {
        if (body != null) {
            start.set(body.getPosition());
        }
    }

    Support asSupport() {
        if (support == null) {
            support = new BodySupport(this);
        }
        return support;
    }

    /** Null until it has started, and once it has gone. */
    @Nullable
    Body body() {
        return body;
    }

    void prepareSurroundings(double reach) {
        if (body != null && body.getType() == BodyType.DYNAMIC && body.isAwake()) {
            Vec2 at = body.getPosition();
            double margin = extent + reach;
            physics().prepare(at.x - margin, at.y - margin, at.x + margin, at.y + margin);
        }
    }

    @Override
    protected boolean validate() {
        try {
            config.check();
            return true;
        } catch (GameError refusal) {
            game.log.error(
                    "component", entity.name + " : Rigidbody was disabled and did not start: " + refusal.getMessage());
            setEnabled(false);
            return false;
        }
    }

    @Override
    protected void onStart() {
        Physics physics = physics();
        onSiblingsChange();
        boolean hasOwnPose = config.x != 0 || config.y != 0 || config.rotation != 0;
        if (posed && implicitPose != null && hasOwnPose) {
            physics.pose.place(entity, config.x, config.y, config.rotation);
        } else if (posed && (effectiveType() != BodyType.DYNAMIC || (entity.placed() && !hasOwnPose))) {
            WorldTransform pose = physics.pose.of(entity);
            if (Math.abs(pose.x) + Math.abs(pose.y) + Math.abs(pose.roll) <= Physics.MAX_MAGNITUDE) {
                body = config.build(physics, this, effectiveType(), pose.x, pose.y, pose.roll);
            }
        }
        if (body == null) {
            body = config.build(physics, this, effectiveType(), config.x, config.y, config.rotation);
        }
        if (implicitPose != null) {
            notePose(physics.pose.of(entity));
        }
        lastY = body.getPosition().y;
        extent = config.extent();
        physics.add(this);
    }

    /** A script's write to a started body only changes the field, as released games expect. A tool's takes effect. */
    @Override
    protected void onEdited(String name) {
        Body started = body;
        if (started == null) {
            return;
        }
        switch (name) {
            case "x" -> setPosition(config.x, started.getPosition().y);
            case "y" -> setPosition(started.getPosition().x, config.y);
            case "rotation" -> {
                setRotation(config.rotation);
                if (posed) {
                    physics().pose.place(entity, started.getPosition().x, started.getPosition().y, config.rotation);
                }
            }
            case "gravity_scale" -> setGravityScale(config.gravityScale);
            case "enabled", "body_type" -> started.setAwake(true);
            default -> {
                config.refit(physics(), this, started);
                extent = config.extent();
            }
        }
    }

    @Override
    protected void onSiblingsChange() {
        posed = ownsPose();
        Transform transform = Transform.of(entity);
        if (!posed || transform == null || !transform.implicit()) {
            implicitPose = null;
        } else if (implicitPose == null) {
            implicitPose = new double[] {Double.NaN, 0, 0};
        }
    }

    @Override
    protected void onDestroy() {
        Body old = body;
        if (old != null) {
            config.x = Floats.round(old.getPosition().x);
            config.y = Floats.round(old.getPosition().y);
            config.rotation = rotation();
            for (Joint joint : new ArrayList<>(joints)) {
                joint.destroy();
            }
            old.getWorld().destroyBody(old);
            body = null;
        }
    }

    /** Kept, because finding a part of the game takes a hash lookup. */
    private Physics physics() {
        if (physics == null) {
            physics = Physics.of(game);
        }
        return physics;
    }

    private boolean ownsPose() {
        return (entity.placed() || Transform.of(entity) != null) && Components.first(entity, Rigidbody.class) == this;
    }

    private void notePose(WorldTransform pose) {
        double[] known = implicitPose;
        if (known != null) {
            known[0] = pose.x;
            known[1] = pose.y;
            known[2] = pose.roll;
        }
    }

    /** Whether the Transform is an implicit one that nothing else has moved. */
    private boolean isUnmoved(WorldTransform pose) {
        double[] known = implicitPose;
        return known != null && known[0] == pose.x && known[1] == pose.y && known[2] == pose.roll;
    }

    private static boolean isFree(Body body) {
        return body.getType() == BodyType.DYNAMIC && body.isActive();
    }

    /** By more than rounding, or bodies would never sleep and a child's local pose would creep. */
    private static boolean differ(WorldTransform pose, Body body) {
        return Floats.round(pose.x) != Floats.round(body.getPosition().x)
                || Floats.round(pose.y) != Floats.round(body.getPosition().y)
                || (Floats.round(Math.toRadians(pose.roll)) != body.getAngle()
                        && Math.abs(Elementary.sin((Math.toRadians(pose.roll) - body.getAngle()) / 2)) > 1e-6);
    }

    /** A dynamic body below an enabled dynamic one is carried along by it. */
    private BodyType effectiveType() {
        if (!config.bodyType.equals("dynamic")) {
            return config.bodyType.equals("static") ? BodyType.STATIC : BodyType.KINEMATIC;
        }
        for (Entity above = entity.parent(); above != null; above = above.parent()) {
            Rigidbody carrier = Components.first(above, Rigidbody.class);
            if (carrier != null && carrier.enabled() && carrier.config.bodyType.equals("dynamic")) {
                return BodyType.KINEMATIC;
            }
        }
        return BodyType.DYNAMIC;
    }
}
