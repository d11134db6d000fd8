package dev.moonbrew.engine.clip;

/** A place in a clip, counted in whole ticks since it began so that nothing drifts. */
public final class Playhead<P> {
    private final int tickRate;
    private Clip<P> clip;
    private double ticks;
    private int frame;

    /** The steps at which the frame began, and at which it ends. */
    private double frameStart;

    private double frameEnd;

    /** At the beginning of the clip. */
    public Playhead(Clip<P> clip, int tickRate) {
        this.clip = clip;
        this.tickRate = tickRate;
        seek(0);
    }

    public Clip<P> clip() {
        return clip;
    }

    /** Goes on in another clip, at the same time since the beginning. */
    public void setClip(Clip<P> other) {
        if (other != clip) {
            clip = other;
            seek(step());
        }
    }

    /** From 0. */
    public int frameIndex() {
        return frame;
    }

    public Clip.Frame<P> frame() {
        return clip.frames.get(frame);
    }

    public int ticksInFrame() {
        return (int) (ticks - clip.tickOf(frameStart, tickRate));
    }

    public boolean isOver() {
        return clip.isOver(ticks, tickRate);
    }

    /** Moves on by a tick, and returns whether the frame's time was used up: another has begun, or the clip is over. */
    public boolean advance() {
        ticks++;
        double step = step();
        if (step < frameEnd) {
            return false;
        }
        seek(step);
        return true;
    }

    private double step() {
        return clip.stepAt(ticks, tickRate);
    }

    private void seek(double step) {
        frame = clip.frameAt(step);
        frameStart = clip.startOf(frame, step);
        frameEnd = frameStart + frame().steps();
    }
}
