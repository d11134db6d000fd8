package dev.moonbrew.engine.kinds;

import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.base.Suggestions;
import dev.moonbrew.engine.boxes.BoxBody;
import dev.moonbrew.engine.clip.Clip;
import dev.moonbrew.engine.clip.Playhead;
import dev.moonbrew.engine.grid.Blocking;
import dev.moonbrew.engine.math.Floats;
import dev.moonbrew.engine.math.Rotations;
import dev.moonbrew.engine.mesh.Appearance;
import dev.moonbrew.engine.mesh.MeshPart;
import dev.moonbrew.engine.mesh.MeshScene;
import dev.moonbrew.engine.mesh.PartSorter;
import dev.moonbrew.engine.mesh.rig.MotionPlayer;
import dev.moonbrew.engine.state.StateNode;
import dev.moonbrew.engine.state.Stateful;
import dev.moonbrew.engine.world.Entity;
import dev.moonbrew.engine.world.Poses;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An entity as kinds see it. In a game with a main script every entity has one, actors included. Its pose is the
 * entity's row of the world; once the entity has ended it keeps a copy, so that a script may still hold and read it.
 */
public final class KindEntity implements Stateful, Entity.View, MeshScene.Shown {
    public final Entity entity;
    public final int id;
    public Kind kind;
    public boolean visible = true;
    public int layer;
    public int frame;

    /** The script's own values, and its value for this entity. */
    private @Nullable Object state;

    public @Nullable Object handle;

    Appearance appearance;

    @Nullable
    BoxBody body;

    /** The tick in which a script spawned it, and which it therefore sits out. */
    int bornIn = -1;

    /** Its index in the mirror of {@link KindUpdates}, if it has one. */
    int updatePlace = -1;

    boolean toldOfEnd;
    boolean takesChildren;

    /** Whether the lists of bodies and of playing clips hold it. */
    boolean listedAsBody;

    boolean listedAsPlaying;

    private final Kinds kinds;
    private final Poses poses;

    /** The entity's row while it lives. Having it here saves a visit to the entity for each move. */
    private int row;

    private List<String> tags = List.of();
    private float @Nullable [] hitbox;
    private String anim = "";
    /** Null until the clip has been looked up in its appearance, which may change while it plays. */
    private @Nullable Playhead<Integer> playhead;

    /** Null until it has played a clip of a glTF model. */
    private @Nullable MotionPlayer player;

    private @Nullable Remains remains;

    /** What an ended entity was last. */
    private static final class Remains {
        final float[] position = new float[3];
        final float[] scale = new float[3];
        final float[] worldPosition = new float[3];
        float[] rotation = new float[4];
        float @Nullable [] bounds;
    }

    KindEntity(Kinds kinds, Entity entity, int id, Kind kind) {
        this.kinds = kinds;
        this.entity = entity;
        this.id = id;
        row = entity.row;
        this.kind = kind;
        poses = kinds.game.world.poses;
        appearance = kinds.appearances.nothing;
    }

    /** Any entity of a game with kinds has one. */
    public static KindEntity of(Entity entity) {
        if (entity.kindEntity instanceof KindEntity kindEntity) {
            return kindEntity;
        }
        throw new GameError("actor '" + entity.name + "' is not in the world");
    }

    @Override
    public void writeState(StateNode out) {
        if (state != null) {
            out.at("state").setScripted(state);
        }
        float[] degrees = rotation();
        for (int axis = 0; axis < 3; axis++) {
            String name = axis == 0 ? "x" : axis == 1 ? "y" : "z";
            out.at("position").put(name, position(axis), 0);
            out.at("rotation_deg").put(name, degrees[axis], 0);
            out.at("scale").put(name, scale(axis), 1);
        }
        for (int i = 0; hitbox != null && i < hitbox.length; i++) {
            out.at("hitbox").at(i + 1).set(hitbox[i]);
        }
        if (body != null) {
            body.writeState(out.at("body"));
        }
        if (player != null) {
            player.writeState(out.at("motion"));
        }
        out.put("kind", kind.name)
                .put("hidden", !visible)
                .put("layer", layer, 0)
                .put("frame", frame, 0)
                .put("model", model())
                .put("material", material())
                .put("anim", anim)
                .put("tags", String.join(" ", tags));
    }

    @Override
    public void writeReference(StateNode out) {
        entity.writeState(out);
    }

    @Override
    public Appearance appearance() {
        return appearance;
    }

    @Override
    public @Nullable MotionPlayer player() {
        return player;
    }

    @Override
    public void addPart(PartSorter sorter, MeshPart part, int matrix, boolean mirrored, double depth) {
        sorter.add(part, matrix, mirrored, frame, !anim.isEmpty(), layer, depth);
    }

    @Override
    public Entity entity() {
        return entity;
    }

    public boolean alive() {
        return remains == null;
    }

    /** A coordinate of the local position: axis 0, 1 or 2. */
    public double position(int axis) {
        return remains == null ? poses.position[3 * row + axis] : remains.position[axis];
    }

    public void setPosition(int axis, double value) {
        if (remains != null) {
            remains.position[axis] = (float) value;
            return;
        }
        poses.position[3 * row + axis] = (float) value;
        kinds.solids.moved(entity);
    }

    /** The usual case of {@link #setPosition}. Returns false, having done nothing, in any other. */
    public boolean tryPosition(int axis, double value) {
        if (!poses.writable() || !Floats.fits(value)) {
            return false;
        }
        setPosition(axis, value);
        return true;
    }

    /** As {@link #tryPosition(int, double)}, for all three axes. */
    public boolean tryPosition(double x, double y, double z) {
        int at = row;
        if (at < 0 || !Floats.fits(z) || !poses.tryMove(at, x, y)) {
            return false;
        }
        poses.position[3 * at + 2] = (float) z;
        kinds.solids.moved(entity);
        return true;
    }

    /** As {@link #tryPosition(double, double, double)}, for {@link #move}. */
    public boolean tryMove(double x, double y, double z) {
        return tryPosition(position(0) + Floats.round(x), position(1) + Floats.round(y), position(2) + Floats.round(z));
    }

    /** The step is rounded to float32 before it is added. */
    public void move(int axis, double step) {
        setPosition(axis, position(axis) + Floats.round(step));
    }

    /** Moves as {@link BoxMover#slide} does, and returns the sides on which it was stopped. */
    public int slide(double dx, double dy, double dz) {
        return kinds.mover.slide(entity, dx, dy, dz);
    }

    public @Nullable Object state() {
        return state;
    }

    public void setState(@Nullable Object newState) {
        state = newState;
        kinds.scripts.stateChanged(this);
    }

    public double scale(int axis) {
        return remains == null ? poses.scale(entity.row, axis) : remains.scale[axis];
    }

    public void setScale(double x, double y, double z) {
        if (remains != null) {
            System.arraycopy(new float[] {(float) x, (float) y, (float) z}, 0, remains.scale, 0, 3);
            return;
        }
        poses.setScale(entity.row, x, y, z);
        kinds.solids.moved(entity);
    }

    /** Pitch, yaw and roll in degrees, recovered from the stored quaternion. */
    public float[] rotation() {
        return Rotations.toEuler(remains == null ? kinds.transform.localRotation(entity.row) : remains.rotation);
    }

    public void setRotation(double pitch, double yaw, double roll) {
        float[] q = Rotations.fromEuler(pitch, yaw, roll);
        if (remains != null) {
            remains.rotation = q;
            return;
        }
        poses.setRotation(entity.row, q[0], q[1], q[2], q[3]);
        kinds.solids.moved(entity);
    }

    /** As of the end of the last tick, or of its spawning. */
    public double worldPosition(int axis) {
        return remains == null ? kinds.bounds.position(entity.row, axis) : remains.worldPosition[axis];
    }

    /** A copy of its world box as of the end of the last tick, or null if it has none. */
    public float @Nullable [] bounds() {
        return remains != null ? remains.bounds : kinds.bounds.box(entity.row);
    }

    public float @Nullable [] hitbox() {
        return hitbox;
    }

    /** The array is kept, and must not change. */
    public void setHitbox(float @Nullable [] box) {
        hitbox = box;
        reshape();
    }

    public String model() {
        return appearance.modelName;
    }

    public String material() {
        return appearance.materialName;
    }

    /** Either may be "" for none. An unknown name is no error; a file with faults is. */
    public void setAppearance(String model, String material) {
        if (!model.equals(model()) || !material.equals(material())) {
            appearance = kinds.appearances.appearance(model, material);
            reshape();
        }
    }

    public @Nullable KindEntity parent() {
        Entity parent = entity.parent();
        return parent == null ? null : of(parent);
    }

    /** Keeps the local pose. */
    public void setParent(@Nullable KindEntity parent) {
        if (parent != null && !parent.alive()) {
            throw new GameError("the parent '" + parent.entity.name + "' has been despawned");
        }
        if (alive() && !kinds.game.lifecycle.setParent(entity, parent == null ? null : parent.entity, false)) {
            throw new GameError("that parent would put '" + entity.name + "' in a cycle");
        }
    }

    /** A fresh list, by id. */
    public List<KindEntity> children() {
        List<KindEntity> children = new ArrayList<>();
        entity.children().forEach(child -> children.add(of(child)));
        children.sort((a, b) -> a.id - b.id);
        return children;
    }

    /** In the order added. The list never changes. */
    public List<String> tags() {
        return tags;
    }

    public boolean hasTag(String tag) {
        return tags.contains(tag);
    }

    public void setTag(String tag, boolean on) {
        if (hasTag(tag) != on) {
            List<String> changed = new ArrayList<>(tags);
            if (on) {
                changed.add(tag);
            } else {
                changed.remove(tag);
            }
            tags = changed;
            if (alive()) {
                kinds.solids.setBlocking(entity, Blocking.ofTags(tags));
            }
        }
    }

    public @Nullable BoxBody body() {
        return body;
    }

    public void setBody(@Nullable BoxBody newBody) {
        body = newBody;
        kinds.index.listBody(this);
    }

    /** The clip that is playing, or "". */
    public String anim() {
        return anim;
    }

    /** Starts a clip unless it is the one playing; "" stops, and keeps the frame. */
    public void setAnim(String clip) {
        if (clip.isEmpty()) {
            anim = "";
        } else if (!clip.equals(anim)) {
            play(clip);
        }
    }

    /** Starts a clip from its beginning. */
    public void play(String clip) {
        checkClip(appearance, clip);
        startClip(clip);
    }

    /** As {@link #play(String)}, with what only the clips of a glTF model heed. */
    public void play(String clip, MotionPlayer.Start start, double speed) {
        if (!Double.isFinite(speed)) throw new GameError("speed must be a finite number");
        checkClip(appearance, clip);
        startClip(clip, start, speed);
    }

    public boolean animDone() {
        if (player != null && appearance.hasMotion(anim)) return player.done(appearance.rig);
        Playhead<Integer> playing = playing();
        return playing != null && playing.clip().next.isEmpty() && playing.isOver();
    }

    /** Sorted. */
    public List<String> clips() {
        return appearance.clipNames();
    }

    /** The other live entities whose boxes overlap its own, as of the end of the last tick; by id. */
    public List<KindEntity> overlapping(@Nullable String tag) {
        return kinds.overlaps.of(this, tag);
    }

    static void checkClip(Appearance appearance, String clip) {
        if (!appearance.clips.containsKey(clip) && !appearance.hasMotion(clip)) {
            throw new GameError("unknown clip '" + clip + "'" + Suggestions.didYouMean(clip, appearance.clipNames()));
        }
    }

    void startClip(String clip) {
        startClip(clip, MotionPlayer.Start.AT_ONCE, 1);
    }

    void advanceMotion() {
        if (player != null && appearance.rig != null && !anim.isEmpty() && entity.active())
            player.advance(appearance.rig, kinds.game);
    }

    private void startClip(String clip, MotionPlayer.Start start, double speed) {
        if (appearance.hasMotion(clip)) {
            if (player == null) player = new MotionPlayer();
            player.speed = speed;
            player.play(appearance.rig, clip, start);
        }
        anim = clip;
        playhead = null;
        kinds.index.listPlaying(this);
    }

    void advanceClip() {
        Playhead<Integer> playing = playing();
        if (playing != null && !playing.clip().next.isEmpty() && playing.isOver()) {
            startClip(playing.clip().next);
            playing = playing();
        }
        if (playing != null) {
            frame = playing.frame().picture();
            playing.advance();
        }
    }

    /** Null while its appearance has no clip of that name. */
    private @Nullable Playhead<Integer> playing() {
        Clip<Integer> clip = appearance.clips.get(anim);
        if (clip == null) {
            return null;
        }
        if (playhead == null) {
            playhead = new Playhead<>(clip, kinds.game.settings.tickRate);
        }
        playhead.setClip(clip);
        return playhead;
    }

    /** Its box before any transform: the hitbox, else the model's bounds. */
    private float @Nullable [] localBox() {
        return hitbox != null ? hitbox : appearance.model == null ? null : appearance.model.bounds;
    }

    void reshape() {
        if (alive()) {
            kinds.bounds.setLocalBox(entity.row, localBox());
            kinds.solids.moved(entity);
        }
    }

    /** Copies what it needs out of its row, which is about to be lost. */
    void end() {
        Remains last = new Remains();
        for (int axis = 0; axis < 3; axis++) {
            last.position[axis] = (float) position(axis);
            last.scale[axis] = (float) scale(axis);
            last.worldPosition[axis] = (float) worldPosition(axis);
        }
        last.rotation = kinds.transform.localRotation(entity.row).clone();
        last.bounds = bounds();
        remains = last;
        row = Entity.NO_ROW;
    }
}
