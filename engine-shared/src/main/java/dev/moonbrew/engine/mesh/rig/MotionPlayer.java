package dev.moonbrew.engine.mesh.rig;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.state.StateNode;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Which clip a model plays, and how far it has come. A tick only counts seconds; the pose is worked out for a frame.
 * Clips go by name, so that the model may be swapped or reloaded while they play.
 */
public final class MotionPlayer {
    /** Fades that interrupt each other pile up. Past this many, the oldest clip, which hardly shows, is dropped. */
    private static final int MOST_LAYERS = 4;
    /** Sums of rounded ticks fall just short of a clip's end. */
    private static final double TOLERANCE = 1e-6;

    /** Clip seconds for each second of the game. */
    public double speed = 1;

    /** The game's frame after the last tick that moved it on. One that stood still in a tick is not blended. */
    int playedUntil = -1;

    /** The clip that plays is the last. Each fades in over those before it. */
    private final List<Layer> layers = new ArrayList<>();

    private static final class Layer {
        String clip = "";
        boolean loops = true;
        double time;
        double fade;
        double age;
        /** What the latest step added to the time and to the age. */
        double timeStep;

        double ageStep;
    }

    /** The options of a call that starts a clip. {@code fade} is in seconds. */
    public record Start(double fade, boolean loops) {
        public static final Start AT_ONCE = new Start(0, true);

        public Start {
            if (!(fade >= 0) || Double.isInfinite(fade))
                throw new GameError("fade must be a finite number of seconds, 0 or more");
        }
    }

    public MotionPlayer() {
        layers.add(new Layer());
    }

    /** "" for none. */
    public String clip() {
        return top().clip;
    }

    public double time() {
        return top().time;
    }

    public boolean loops() {
        return top().loops;
    }

    public void setLoops(boolean on) {
        top().loops = on;
    }

    /** Starts a clip, or for "" the rest pose. One that plays backwards and only once starts from its end. */
    public void play(@Nullable Rig rig, String clip, Start start) {
        if (start.fade == 0) layers.clear();
        if (layers.size() == MOST_LAYERS) layers.remove(0);
        Layer layer = new Layer();
        layer.clip = clip;
        layer.loops = start.loops;
        layer.fade = start.fade;
        layer.time = speed < 0 && !start.loops ? length(rig, clip) : 0;
        layers.add(layer);
    }

    /** Whether a clip that does not loop has come to its end. */
    public boolean done(@Nullable Rig rig) {
        Layer top = top();
        return !top.loops && !top.clip.isEmpty() && (speed < 0 ? top.time <= 0 : top.time >= length(rig, top.clip));
    }

    /** Moves on by the tick that is under way. */
    public void advance(Rig rig, Game game) {
        double seconds = game.pace.rate() / game.settings.tickRate;
        playedUntil = game.frame() + 1;
        for (int i = layers.size() - 1; i >= 0; i--) {
            Layer layer = layers.get(i);
            double length = length(rig, layer.clip);
            double time = layer.time + seconds * speed;
            if (!layer.loops)
                time = speed > 0 && time > length - TOLERANCE ? length : speed < 0 && time < TOLERANCE ? 0 : time;
            layer.timeStep = time - layer.time;
            layer.time = layer.loops ? wrapped(time, length) : time;
            if (i > 0 && layer.age >= layer.fade) {
                layers.subList(0, i).clear();
                return;
            }
            layer.ageStep = seconds;
            layer.age += seconds;
        }
    }

    public void writeState(StateNode state) {
        for (int i = 0; i < layers.size(); i++) {
            Layer layer = layers.get(i);
            state.at(layers.size() - i)
                    .put("clip", layer.clip)
                    .put("once", !layer.loops)
                    .put("time", layer.time, 0)
                    .put("weight", i == 0 ? 1 : Math.min(1, layer.age / layer.fade), 1);
        }
        state.put("speed", speed, 1);
    }

    void pose(Rig rig, double back, float[] pose, float[] spare) {
        for (int i = 0; i < layers.size(); i++) {
            Layer layer = layers.get(i);
            float[] own = i == 0 ? pose : spare;
            System.arraycopy(rig.skeleton.rest, 0, own, 0, own.length);
            Motion motion = rig.motion(layer.clip);
            if (motion != null) {
                double time = layer.time - layer.timeStep * back;
                motion.sample(layer.loops ? wrapped(time, motion.seconds()) : time, own);
            }
            if (i > 0) mix(pose, spare, Math.min(1, (layer.age - layer.ageStep * back) / layer.fade));
        }
    }

    private Layer top() {
        return layers.get(layers.size() - 1);
    }

    private static double length(@Nullable Rig rig, String clip) {
        Motion motion = rig == null ? null : rig.motion(clip);
        return motion == null ? 0 : motion.seconds();
    }

    private static double wrapped(double time, double length) {
        return length > 0 ? time - Math.floor(time / length) * length : 0;
    }

    /** Moves a pose toward another, turning each node the shorter way. */
    private static void mix(float[] pose, float[] other, double weight) {
        for (int slot = 0; slot < pose.length; slot += Skeleton.SLOT) {
            double dot = 0;
            for (int i = slot + Skeleton.ROTATION; i < slot + Skeleton.SCALE; i++) dot += (double) pose[i] * other[i];
            for (int i = 0; i < Skeleton.SLOT; i++) {
                boolean opposed = dot < 0 && i >= Skeleton.ROTATION && i < Skeleton.SCALE;
                pose[slot + i] =
                        (float) (pose[slot + i] * (1 - weight) + other[slot + i] * (opposed ? -weight : weight));
            }
        }
    }
}
