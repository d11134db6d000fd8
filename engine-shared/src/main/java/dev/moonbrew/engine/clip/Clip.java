package dev.moonbrew.engine.clip;

import java.util.Arrays;
import java.util.List;

/** A named run of pictures, each shown for a number of steps. A step is a tick, or one over the clip's own rate. */
public final class Clip<P> {
    /** In place of a rate: one step in each tick, whatever the tick rate is. */
    public static final double EVERY_TICK = 0;

    /** The marker is empty when the frame has no event. */
    public record Frame<P>(P picture, int steps, String marker) {}

    public final String name;
    public final List<Frame<P>> frames;
    public final boolean loops;

    /** The clip that follows one that does not loop, or "". */
    public final String next;

    private final double stepsPerSecond;

    /** The step at which each frame begins, then the clip's length. */
    private final double[] starts;

    public Clip(String name, List<Frame<P>> frames, double stepsPerSecond, boolean loops, String next) {
        this.name = name;
        this.frames = frames;
        this.stepsPerSecond = stepsPerSecond;
        this.loops = loops;
        this.next = next;
        starts = new double[frames.size() + 1];
        for (int i = 0; i < frames.size(); i++) {
            starts[i + 1] = starts[i] + frames.get(i).steps;
        }
    }

    /** The ticks that one pass takes, at least 1. */
    public double ticks(int tickRate) {
        return stepsPerSecond == EVERY_TICK ? length() : Math.max(1, Math.ceil(length() * tickRate / stepsPerSecond));
    }

    /** Whether it does not loop, and that many ticks use up its time. */
    public boolean isOver(double ticks, int tickRate) {
        return !loops && stepAt(ticks, tickRate) >= length();
    }

    public P pictureAt(double ticks, int tickRate) {
        return frames.get(frameAt(stepAt(ticks, tickRate))).picture;
    }

    double stepAt(double ticks, int tickRate) {
        return stepsPerSecond == EVERY_TICK ? ticks : Math.floor(ticks * stepsPerSecond / tickRate);
    }

    /** The first tick that has reached that step. */
    double tickOf(double step, int tickRate) {
        return stepsPerSecond == EVERY_TICK ? step : Math.ceil(step * tickRate / stepsPerSecond);
    }

    /** One that is over stays on its last frame. */
    int frameAt(double step) {
        int found = Arrays.binarySearch(starts, loops ? step % length() : Math.min(step, length() - 1));
        return found < 0 ? -found - 2 : found;
    }

    /** The step at which that frame began, in the pass that holds the given step. */
    double startOf(int frame, double step) {
        return starts[frame] + (loops ? step - step % length() : 0);
    }

    private double length() {
        return starts[frames.size()];
    }
}
