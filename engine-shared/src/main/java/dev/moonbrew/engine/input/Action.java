package dev.moonbrew.engine.input;

import java.util.ArrayList;
import java.util.List;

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

    private double x;
    private double y;
    private boolean wasHeld;
    private boolean tapped;

    Action(String name, Type type) {
        this.name = name;
        this.type = type;
    }

    public double x() {
        return x;
    }

    /** Down is positive. */
    public double y() {
        return y;
    }

    public boolean held() {
        return x != 0 || y != 0;
    }

    public boolean pressed() {
        return !wasHeld && (held() || tapped);
    }

    public boolean released() {
        return !held() && (wasHeld || tapped);
    }

    void add(double dx, double dy) {
        x += dx;
        y += dy;
    }

    /** A source went down in this tick. It may be up again already, and must not be missed. */
    void tap() {
        tapped = true;
    }

    void latch(Input input, InputRecord record) {
        double[] given = record.actions.get(name);
        x = given == null ? 0 : given[0];
        y = given == null || given.length < 2 || type != Type.AXIS_2D ? 0 : given[1];
        for (int i = 0; i < bindings.size(); i++) {
            bindings.get(i).apply(input, this);
        }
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
