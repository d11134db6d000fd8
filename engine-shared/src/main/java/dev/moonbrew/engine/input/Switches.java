package dev.moonbrew.engine.input;

import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Named things that are held or not, such as keys, with this tick's presses and releases. */
public final class Switches {
    private final Set<String> held = new HashSet<>();
    private final Set<String> pressed = new HashSet<>();
    private final Set<String> released = new HashSet<>();

    Switches() {}

    public boolean held(String name) {
        return held.contains(name);
    }

    public boolean pressed(String name) {
        return pressed.contains(name);
    }

    public boolean released(String name) {
        return released.contains(name);
    }

    /** Whether it went both down and up in this tick. */
    boolean tapped(String name) {
        return pressed(name) && released(name);
    }

    /** The first by name of those pressed in this tick, or null. */
    public @Nullable String firstPressed() {
        String first = null;
        for (String name : pressed) {
            if (first == null || name.compareTo(first) < 0) first = name;
        }
        return first;
    }

    boolean anyPressed() {
        return !pressed.isEmpty();
    }

    void latch(Set<String> now, Set<String> taps) {
        if (taps.isEmpty() && (held.isEmpty() ? now.isEmpty() : held.equals(now))) {
            return;
        }
        pressed.addAll(now);
        pressed.removeAll(held);
        pressed.addAll(taps);
        released.addAll(held);
        released.removeAll(now);
        released.addAll(taps);
        held.clear();
        held.addAll(now);
    }

    void endTick() {
        pressed.clear();
        released.clear();
    }
}
