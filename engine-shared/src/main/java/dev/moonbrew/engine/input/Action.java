package dev.moonbrew.engine.input;

import dev.moonbrew.engine.json.Json;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One named input: the sum of its bindings and of any value that the record sets for it. */
public final class Action {
    /** The form of its value. */
    public enum Type {
        BUTTON("button"),
        AXIS("axis"),
        AXIS_2D("axis2d");

        public final String label;

        Type(String label) {
            this.label = label;
        }
    }

    /** Looks at one source of input, and adds what it finds to the action. */
    interface Binding {
        void apply(Input input, Action action);
    }

    public final String name;
    public final Type type;

    final List<Binding> bindings = new ArrayList<>();

    /** Its entry in {@code actions.json}, and the same with what has been rebound since. */
    Json declared = Json.NULL;

    Json entry = Json.NULL;

    /** Whether a tap is a press and a release even while something else holds the action, as on the pad. */
    private final boolean countsEveryTap;

    private double x;
    private double y;
    private boolean held;

    /** The direction of the keys that went both down and up in this tick. */
    private int tapX;

    private int tapY;
    private boolean wasHeld;
    private boolean tapped;

    Action(String name, Type type, boolean countsEveryTap) {
        this.name = name;
        this.type = type;
        this.countsEveryTap = countsEveryTap;
    }

    public double x() {
        return x;
    }

    /** Down is positive. */
    public double y() {
        return y;
    }

    public boolean held() {
        return held;
    }

    public boolean pressed() {
        return (countsEveryTap && tapped) || (!wasHeld && (held() || tapped));
    }

    public boolean released() {
        return (countsEveryTap && tapped) || (!held() && (wasHeld || tapped));
    }

    void add(double dx, double dy) {
        x += dx;
        y += dy;
    }

    /** Takes the state of a key or button. One that went both down and up in this tick must not be missed. */
    void feed(boolean held, boolean tap, int dx, int dy) {
        if (held) {
            add(dx, dy);
        } else if (tap && type != Type.BUTTON) {
            tapX += dx;
            tapY += dy;
        }
        tapped |= tap && (countsEveryTap || !held);
    }

    void latch(Input input, double @Nullable [] given) {
        x = given == null ? 0 : given[0];
        y = given == null || given.length < 2 || type != Type.AXIS_2D ? 0 : given[1];
        tapX = 0;
        tapY = 0;
        for (int i = 0; i < bindings.size(); i++) {
            bindings.get(i).apply(input, this);
        }
        held = x != 0 || y != 0;
        add(tapX, tapY);
        double length = Math.sqrt(x * x + y * y);
        if (type == Type.BUTTON) {
            x = length > 0 ? 1 : 0;
        } else if (length > 1) {
            x /= length;
            y /= length;
        }
    }

    void endTick() {
        wasHeld = held();
        tapped = false;
    }
}
