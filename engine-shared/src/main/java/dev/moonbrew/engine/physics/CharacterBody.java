package dev.moonbrew.engine.physics;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.component.Component;
import dev.moonbrew.engine.component.ComponentType;
import dev.moonbrew.engine.component.Components;
import dev.moonbrew.engine.component.Message;
import dev.moonbrew.engine.component.Transform;
import dev.moonbrew.engine.math.Elementary;
import dev.moonbrew.engine.math.Floats;
import dev.moonbrew.engine.physics.character.Obstacles;
import dev.moonbrew.engine.physics.character.Polygon;
import dev.moonbrew.engine.physics.character.Support;
import dev.moonbrew.engine.physics.character.Sweep;
import dev.moonbrew.engine.physics.character.Walker;
import dev.moonbrew.engine.world.Entity;
import dev.moonbrew.engine.world.WorldTransform;
import org.jbox2d.common.Vec2;
import org.jspecify.annotations.Nullable;

/** A hero or a walker, which the engine moves after each tick's updates. Its entity's position is the centre of its shape. */
public final class CharacterBody extends Component {
    public static final String NAME = "CharacterBody";

    /** One character as another sees it. */
    record AsSupport(Entity entity) implements Support {
        @Override
        public boolean locate(double[] out) {
            return false;
        }
    }

    boolean capsule;
    double width = 1;
    double height = 1;
    int layer = 1;
    int mask = Integer.MAX_VALUE;
    double gravity;
    double maxFall = CharacterType.MAX_SPEED;
    double maxSlope = 46;
    double airTime;

    /** Whether a field of its shape or its layers has changed since its last step. */
    boolean reshaped = true;

    final Walker walker;
    final Support asSupport;
    final CharacterContacts contacts = new CharacterContacts(this);

    private final Characters characters;
    private final WorldTransform pose;

    /** Where its floor was at the end of its last step, and room for where it is now. */
    private final double[] floorPose = new double[3];

    private final double[] floorNow = new double[3];
    private @Nullable CharacterProxy proxy;

    /** Its world position as it was read back from the entity, whose floats are coarser than its own. */
    private double shownX = Double.NaN;

    private double shownY;
    private double shapedHeight;
    private double arrivalX;
    private double arrivalY;
    private boolean dropping;
    private boolean squashed;
    private boolean squashIsNews;

    CharacterBody(ComponentType type, Entity entity, String key, Game game) {
        super(type, entity, key);
        characters = Characters.of(game);
        walker = new Walker(characters.nearby.solid, characters.physics.up);
        walker.snap = Floats.round(0.05);
        asSupport = new AsSupport(entity);
        pose = new WorldTransform(game.world);
    }

    /** Zero while it is in the air. */
    public Vec2 floorNormal() {
        return walker.floor == null ? new Vec2() : new Vec2((float) (walker.floorX + 0.0), (float) walker.floorY);
    }

    public @Nullable Entity floorEntity() {
        return walker.floor == null ? null : walker.floor.entity();
    }

    /** Leaves a one-way floor in its next move. Returns false if it stands on none. */
    public boolean dropThrough() {
        dropping = walker.floor != null && walker.floorIsOneWay;
        return dropping;
    }

    int layerBit() {
        return 1 << (layer - 1);
    }

    /** Its shape in the world, as it stands. */
    void outline(Polygon out) {
        shape(out, walker.x, walker.y);
    }

    Vec2 sideToward(double x, double y) {
        return new Vec2((float) (walker.x + x * width / 2), (float) (walker.y + y * height / 2));
    }

    /** What it had before anything stopped it. */
    Vec2 arrivalVelocity() {
        return new Vec2((float) arrivalX, (float) arrivalY);
    }

    void step(double seconds) {
        if (!active()) {
            leaveWorld();
            return;
        }
        pose.of(entity);
        if (!(Math.abs(pose.x) + Math.abs(pose.y) <= Physics.MAX_MAGNITUDE)) {
            return;
        }
        boolean placed = takeUpChanges();
        int up = characters.physics.up;
        walker.vy = -up * Math.min(-up * walker.vy + gravity * seconds, maxFall);
        arrivalX = walker.vx;
        arrivalY = walker.vy;
        double fromX = walker.x;
        double fromY = walker.y;
        boolean carried = walker.floor != null && walker.floor.locate(floorNow);
        double carryX = carried ? carried(0) : 0;
        double carryY = carried ? carried(1) : 0;
        lookAround(carryX, carryY, seconds, placed);
        if (carried) {
            walker.carry(carryX, carryY);
        } else {
            walker.floor = null;
        }
        boolean free = walker.separate() || (placed && walker.escape(Math.max(width, height)));
        squashIsNews = !free && !squashed;
        squashed = !free;
        if (dropping) {
            walker.dropThrough();
            dropping = false;
        }
        walker.move(seconds, gravity > 0);
        if (walker.floor != null) {
            walker.floor.locate(floorPose);
        }
        airTime = walker.floor != null ? 0 : airTime + seconds;
        noteContacts(fromX, fromY);
        show();
    }

    void tell() {
        if (!removed()) {
            contacts.deliver();
        }
        if (squashIsNews) {
            squashIsNews = false;
            new Message(Message.Name.SQUASH).deliver(entity);
        }
    }

    @Override
    protected void check() {
        for (Component sibling : Components.of(entity)) {
            if (sibling != this && sibling instanceof CharacterBody) {
                throw new GameError("an actor cannot have two CharacterBodies");
            }
        }
    }

    @Override
    protected void onAttach() {
        if (Transform.of(entity) == null) entity.markPlaced();
        characters.all.add(this);
    }

    @Override
    protected void onDestroy() {
        leaveWorld();
    }

    /** Takes up what scripts have changed, and returns whether it has been put somewhere or reshaped. */
    private boolean takeUpChanges() {
        boolean moved = pose.x != shownX || pose.y != shownY;
        boolean changed = moved || reshaped;
        if (moved) { // A nudge leaves it on its floor, and a jump to another place does not.
            walker.floor = Math.abs(pose.x - shownX) + Math.abs(pose.y - shownY) < Math.min(width, height)
                            && entity.parent() == null
                    ? walker.floor
                    : null;
            walker.x = pose.x;
            walker.y = pose.y;
        } else if (walker.floor != null) { // Its feet stay where they are.
            walker.y += characters.physics.up * (height - shapedHeight) / 2;
        }
        if (reshaped) {
            reshaped = false;
            shapedHeight = height;
            shape(walker.shape, 0, 0);
            walker.floorCosine = Elementary.cos(Math.toRadians(maxSlope));
            dropProxy();
        }
        return changed;
    }

    /** How far the floor has taken the point under its feet, along x or y. */
    private double carried(int axis) {
        double shift = floorNow[axis] - floorPose[axis];
        double turn = floorNow[2] - floorPose[2];
        if (turn == 0) {
            return shift;
        }
        double x = walker.x - floorPose[0];
        double y = walker.y - characters.physics.up * height / 2 - floorPose[1];
        double cos = Elementary.cos(turn) - 1;
        double sin = Elementary.sin(turn);
        return shift + (axis == 0 ? x * cos - y * sin : x * sin + y * cos);
    }

    /** Gathers all that this step could meet. */
    private void lookAround(double carryX, double carryY, double seconds, boolean placed) {
        double walk = Math.abs(walker.vx) * seconds;
        double fall = Math.abs(walker.vy) * seconds;
        double margin = (placed ? 1 : 0.25) * Math.max(width, height);
        double across = width / 2 + walk + fall + margin;
        double steepest = Math.sqrt(1 - walker.floorCosine * walker.floorCosine) / walker.floorCosine;
        double along =
                height / 2 + fall + walk * (1 + 2 * steepest) + Math.max(walker.snap, walker.stepHeight) + margin;
        double[] area = characters.nearby.area;
        area[0] = walker.x + Math.min(0, carryX) - across;
        area[1] = walker.y + Math.min(0, carryY) - along;
        area[2] = walker.x + Math.max(0, carryX) + across;
        area[3] = walker.y + Math.max(0, carryY) + along;
        characters.nearby.gather(this);
    }

    private void noteContacts(double fromX, double fromY) {
        Sweep sweep = characters.sweep;
        Obstacles solid = characters.nearby.solid;
        Obstacles passable = characters.nearby.passable;
        if (walker.floor != null) {
            contacts.note(walker.floor, false, walker.floorX, walker.floorY);
        }
        for (int i = 0; i < solid.size(); i++) {
            Obstacles.Obstacle other = solid.get(i);
            // A body that it pushes runs a little ahead of it.
            double reach = other.support.yields() ? 0.02 : 2 * Sweep.SKIN;
            if (other.support != walker.floor
                    && !other.oneWay
                    && sweep.measure(walker.shape, walker.x, walker.y, other.shape) < reach) {
                // A move that ends just short of a floor or a ceiling meets it in the next tick.
                boolean arriving = !other.support.yields()
                        && walker.vy * sweep.normalY < 0
                        && Math.abs(sweep.normalY) >= walker.floorCosine;
                if (!arriving) contacts.note(other.support, false, sweep.normalX, sweep.normalY);
            }
        }
        for (int i = 0; i < passable.size(); i++) {
            Polygon shape = passable.get(i).shape;
            boolean crossed = sweep.until(walker.shape, fromX, fromY, walker.x - fromX, walker.y - fromY, shape) <= 1
                    && sweep.gap >= Sweep.LEAST_GAP;
            if (crossed || sweep.measure(walker.shape, walker.x, walker.y, shape) < Sweep.LEAST_GAP) {
                contacts.note(passable.get(i).support, true, 0, 0);
            }
        }
    }

    private void show() {
        if (Floats.round(walker.x) != pose.x || Floats.round(walker.y) != pose.y) {
            pose.place(entity, walker.x, walker.y, pose.roll);
        }
        shownX = pose.of(entity).x;
        shownY = pose.y;
        if (proxy == null) {
            proxy = new CharacterProxy(characters.physics, this, walker.x, walker.y);
        }
        proxy.moveTo(walker.x, walker.y);
    }

    private void shape(Polygon out, double x, double y) {
        if (capsule) {
            double radius = Math.min(width, height) / 2;
            out.setCapsule(x, y, radius, height / 2 - radius);
        } else {
            out.setBox(x - width / 2, y - height / 2, x + width / 2, y + height / 2);
        }
    }

    private void leaveWorld() {
        walker.floor = null;
        dropProxy();
    }

    private void dropProxy() {
        if (proxy != null) {
            proxy.destroy();
            proxy = null;
        }
    }
}
