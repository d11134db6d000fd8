package dev.moonbrew.testkit.suite;

import dev.moonbrew.testkit.suite.RandomPlayer.Hold;
import java.util.ArrayList;
import java.util.List;

/** Cuts failing play down to what the failure needs: first fewer holds, by delta debugging, then less waiting. */
final class Shrinker {
    private static final int MAX_RUNS = 400;

    /** Plays holds for at most that many ticks, and gives the tick of the same failure, or -1. */
    interface Oracle {
        int failsAt(List<Hold> holds, int ticks);
    }

    List<Hold> holds;
    int ticks;
    int runs;

    private final Oracle oracle;

    Shrinker(List<Hold> holds, int ticks, Oracle oracle) {
        this.oracle = oracle;
        this.holds = holds.stream().filter(hold -> hold.from() <= ticks).toList();
        this.ticks = ticks;
    }

    Shrinker shrink() {
        dropHolds();
        closeGaps();
        dropHolds();
        return this;
    }

    private void dropHolds() {
        for (int chunk = holds.size(); chunk >= 1; chunk = chunk == 1 ? 0 : (chunk + 1) / 2) {
            for (int from = 0; from < holds.size(); ) {
                List<Hold> fewer = new ArrayList<>(holds);
                fewer.subList(from, Math.min(fewer.size(), from + chunk)).clear();
                if (!accept(fewer)) from += chunk;
            }
        }
    }

    /** Moves each press or release, with all after it, as close to the one before as the failure allows. */
    private void closeGaps() {
        for (int i = 0; i < eventTicks().size(); i++) {
            for (int shift = gapBefore(i); shift > 0 && i < eventTicks().size(); ) {
                int edge = eventTicks().get(i);
                int by = shift;
                List<Hold> earlier = holds.stream()
                        .map(hold -> new Hold(
                                hold.button(),
                                moved(hold.from(), edge, by),
                                moved(hold.to(), edge, by),
                                hold.x(),
                                hold.y()))
                        .toList();
                shift = accept(earlier) ? Math.min(shift, gapBefore(i)) : shift / 2;
            }
        }
    }

    private static int moved(int tick, int edge, int by) {
        return tick >= edge && tick != Integer.MAX_VALUE ? tick - by : tick;
    }

    private int gapBefore(int index) {
        List<Integer> at = eventTicks();
        return index < at.size() ? at.get(index) - (index == 0 ? 0 : at.get(index - 1)) - 1 : 0;
    }

    private List<Integer> eventTicks() {
        return RandomPlayer.script(holds, ticks).events().stream()
                .map(InputScript.Event::tick)
                .toList();
    }

    private boolean accept(List<Hold> candidate) {
        if (runs == MAX_RUNS) return false;
        runs++;
        int tick = oracle.failsAt(candidate, ticks);
        if (tick < 0) return false;
        ticks = tick;
        holds = candidate.stream().filter(hold -> hold.from() <= tick).toList();
        return true;
    }
}
