package dev.moonbrew.engine.mesh.texture;

import java.util.List;

/**
 * An animation over the frames of a sheet.
 *
 * @param next the clip that follows one that does not loop, or ""
 */
public record Clip(List<Integer> frames, double fps, boolean loop, String next) {
    /** How many frames have passed after that many ticks. */
    public double stepAt(int ticks, int tickRate) {
        return Math.floor(ticks * fps / tickRate);
    }

    /** Whether it does not loop, and its time is used up. */
    public boolean isOver(int ticks, int tickRate) {
        return !loop && stepAt(ticks, tickRate) >= frames.size();
    }

    public int frameAt(int ticks, int tickRate) {
        double step = stepAt(ticks, tickRate);
        return frames.get((int) (loop ? step % frames.size() : Math.min(step, frames.size() - 1)));
    }
}
