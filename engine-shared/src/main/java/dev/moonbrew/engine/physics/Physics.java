package dev.moonbrew.engine.physics;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.Phase;
import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.base.Lists;
import dev.moonbrew.engine.base.TickLimit;
import dev.moonbrew.engine.grid.Grids;
import dev.moonbrew.engine.grid.TileGrid;
import dev.moonbrew.engine.math.Floats;
import dev.moonbrew.engine.world.WorldTransform;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jbox2d.callbacks.ContactFilter;
import org.jbox2d.common.Settings;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.Fixture;
import org.jbox2d.dynamics.World;
import org.jbox2d.dynamics.contacts.ContactEdge;
import org.jbox2d.pooling.normal.DefaultWorldPool;
import org.jspecify.annotations.Nullable;

/** A game's JBox2D world and its step. It comes into being with the first body, solid map or change of gravity. */
public final class Physics {
    /** Positions, speeds and forces past this would overflow the solver's floats. */
    static final double MAX_MAGNITUDE = 1e8;

    private static final float GRAVITY = 9.8f;
    private static final int VELOCITY_ITERATIONS = 8;
    private static final int POSITION_ITERATIONS = 3;

    /** How far JBox2D lets a body move in a step, and some more. */
    private static final double REACH_PER_STEP = 2.5;

    final World world;
    final Probe.Workspace probing = new Probe.Workspace();
    final SharedBoxes boxes = new SharedBoxes();
    final Contacts contacts;
    final List<TileColliders> maps = new ArrayList<>();
    final WorldTransform pose;

    /** The y of the direction that is up on the screen. */
    final int up;

    private final Game game;
    private final Supplier<String> crowding = this::describeCrowding;
    private final FastTriggers fastTriggers = new FastTriggers();
    private float bounceThreshold = Settings.velocityThreshold;
    private final List<Rigidbody> bodies = new ArrayList<>();
    private final List<Joint> joints = new ArrayList<>();

    Physics(Game game) {
        this.game = game;
        // The table's steps of 0.0001 radians show at the ends of long bodies.
        Settings.SINCOS_LUT_ENABLED = false;
        up = game.settings.yUp ? 1 : -1;
        pose = new WorldTransform(game.world);
        world = new World(
                gravity(game),
                new DefaultWorldPool(World.WORLD_POOL_SIZE, World.WORLD_POOL_CONTAINER_SIZE),
                new LazyTree(this::spend));
        contacts = new Contacts(game.lifecycle, up, game.deltaTime(), this::spend);
        world.setContactListener(contacts);
        world.setContactFilter(new ContactFilter() {
            @Override
            public boolean shouldCollide(Fixture a, Fixture b) {
                spend();
                return a.isSensor() == b.isSensor() && super.shouldCollide(a, b);
            }
        });
        game.on(Phase.BODY_CHANGES, this::applyChanges);
        game.on(Phase.PHYSICS, this::advance);
        Grids.of(game).bodies = new BodyOccluders(bodies);
        Grids.of(game).all().forEach(grid -> setOutlined(grid, true));
    }

    public static Physics of(Game game) {
        return game.part(Physics.class);
    }

    /** Null until something has needed the world. */
    public static @Nullable Physics existing(Game game) {
        return game.existingPart(Physics.class);
    }

    /** As {@link #existing}, but a map is enough: a query must meet its cells. */
    static @Nullable Physics forQuery(Game game) {
        Physics physics = existing(game);
        List<TileGrid> grids = physics == null ? Grids.of(game).all() : List.of();
        for (int i = 0; i < grids.size(); i++) {
            if (grids.get(i).stopsRigidbodies) {
                return of(game);
            }
        }
        return physics;
    }

    /** A map on an actor can move, and is followed from its start. Any other costs nothing until physics is used. */
    static void gridChanged(Game game, TileGrid grid, boolean blocks) {
        Physics physics = existing(game);
        if (physics != null) {
            physics.setOutlined(grid, blocks);
        } else if (blocks && grid.anchor.entity().alive()) {
            of(game);
        }
    }

    /** A copy. Asking does not make the world. */
    public static Vec2 gravity(Game game) {
        Physics physics = existing(game);
        return physics != null
                ? new Vec2(physics.world.getGravity())
                : new Vec2(0, Floats.round(game.settings.yUp ? -GRAVITY : GRAVITY));
    }

    public static void setGravity(Game game, double x, double y) {
        Vec2 gravity = vector("gravity", x, y);
        World world = of(game).world;
        world.setGravity(gravity);
        for (Body body = world.getBodyList(); body != null; body = body.getNext()) {
            body.setAwake(true);
        }
    }

    /** The speed, in units a second, below which a body does not bounce. */
    public static void setBounceThreshold(Game game, double speed) {
        if (!(speed >= 0)) {
            throw new GameError("the bounce threshold must be 0 or more, not " + speed);
        }
        of(game).bounceThreshold = checked("the bounce threshold", speed);
    }

    /** The first of the world's bodies, for tools that draw their outlines. */
    public @Nullable Body firstBody() {
        return world.getBodyList();
    }

    /** Refuses what is not finite or would overflow the solver. */
    static float checked(String what, double value) {
        if (!(Math.abs(value) <= MAX_MAGNITUDE)) {
            throw new GameError(what + " must be a finite number within 1e8 of 0, not " + value);
        }
        return Floats.round(value);
    }

    static Vec2 vector(String what, double x, double y) {
        return new Vec2(checked(what, x), checked(what, y));
    }

    TickLimit limit() {
        return game.limit;
    }

    void add(Rigidbody body) {
        bodies.add(body);
    }

    /** Notes where each body is, for characters to tell which floors have risen by their next move. */
    void noteHeights() {
        for (int i = 0; i < bodies.size(); i++) {
            Body body = bodies.get(i).body();
            bodies.get(i).lastY = body == null ? 0 : body.getPosition().y;
        }
    }

    void add(Joint joint) {
        joints.add(joint);
    }

    /** Makes sure that the solid tiles in this part of the world have their outlines. */
    void prepare(double minX, double minY, double maxX, double maxY) {
        for (int i = 0; i < maps.size(); i++) {
            maps.get(i).prepare(minX, minY, maxX, maxY);
        }
    }

    /** Teleports a body and wakes it and all that it touched, which would otherwise sleep on in the air. */
    static void teleport(Body body, Vec2 position, float radians) {
        body.setAwake(true);
        body.setTransform(position, radians);
        for (ContactEdge edge = body.getContactList(); edge != null; edge = edge.next) {
            edge.other.setAwake(true);
        }
    }

    private void setOutlined(TileGrid grid, boolean outlined) {
        if (outlined && grid.stopsRigidbodies) {
            maps.add(new TileColliders(this, grid));
        } else if (grid.watcher instanceof TileColliders colliders) {
            maps.remove(colliders);
            colliders.destroy();
        }
    }

    /** One step of JBox2D's, which may walk all the bodies or contacts. */
    private void spend() {
        game.limit.spend(1 + (world.getContactCount() + world.getBodyCount()) / 256, crowding);
    }

    private String describeCrowding() {
        return "physics, with " + world.getContactCount() + " contacts among " + world.getBodyCount()
                + " bodies (spread them out, or set precise = false),";
    }

    private void applyChanges() {
        Lists.removeIf(bodies, Rigidbody::removed);
        for (int i = 0; i < bodies.size(); i++) {
            bodies.get(i).applyChanges();
        }
    }

    /** Takes no step longer than a tick, so that a fast game is as stable as any. A force lasts for them all. */
    private void advance() {
        int steps = (int) Math.ceil(game.pace.rate());
        for (int step = 1; step <= steps; step++) {
            world.setAutoClearForces(step == steps);
            step(game.scaledDeltaTime() / steps);
        }
    }

    private void step(float seconds) {
        game.lifecycle.finishDestruction();
        applyChanges();
        for (int i = 0; i < maps.size(); i++) {
            maps.get(i).follow();
        }
        for (int i = 0; i < bodies.size(); i++) {
            Rigidbody body = bodies.get(i);
            body.followTransform();
            body.noteStart();
            if (!maps.isEmpty()) {
                body.prepareSurroundings(REACH_PER_STEP);
            }
        }
        Lists.removeIf(joints, joint -> !joint.linked());
        for (int i = 0; i < joints.size(); i++) {
            joints.get(i).beginStep();
        }
        ContactRow.bounceThreshold = bounceThreshold;
        // A game with a map and no bodies has a world too.
        if (world.getBodyCount() > 0) world.step(seconds, VELOCITY_ITERATIONS, POSITION_ITERATIONS);
        fastTriggers.sweep(world, bodies, contacts);
        contacts.deliver();
        for (int i = 0; i < bodies.size(); i++) {
            bodies.get(i).leadTransform();
        }
    }
}
