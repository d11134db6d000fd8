package dev.moonbrew.engine.time;

import dev.moonbrew.engine.base.GameError;
import java.util.List;
import java.util.function.DoubleUnaryOperator;

/** Takes numeric fields along an easing curve, from where they are when it begins to their goals. */
public final class FieldTween implements Tween.Target {
    /** One number of a script's. */
    public interface Field {
        double read();

        double goal();

        /** Whether it would refuse a fraction. Asked once, with the first {@link #read}. */
        boolean takesOnlyIntegers();

        void write(double value);

        void writeInteger(long value);

        /** Writes the goal exactly as it was given, an integer as an integer. */
        void writeGoal();
    }

    private final List<? extends Field> fields;
    private final DoubleUnaryOperator ease;
    private final Runnable onDone;
    private final double[] starts;
    private final boolean[] whole;
    private boolean begun;

    public FieldTween(List<? extends Field> fields, DoubleUnaryOperator ease, Runnable onDone) {
        this.fields = fields;
        this.ease = ease;
        this.onDone = onDone;
        for (Field field : fields) {
            finite("a tween's goal", field.goal());
        }
        starts = new double[fields.size()];
        whole = new boolean[fields.size()];
    }

    @Override
    public boolean show(double fraction) {
        double eased = fraction == 1 ? 1 : finite("what a tween's ease returns", ease.applyAsDouble(fraction));
        for (int i = 0; i < starts.length; i++) {
            Field field = fields.get(i);
            if (!begun) {
                starts[i] = finite("the field that a tween moves", field.read());
                whole[i] = field.takesOnlyIntegers();
            }
            double value = finite("a tweened value", starts[i] + (field.goal() - starts[i]) * eased);
            if (whole[i]) {
                field.writeInteger(Math.round(Math.max(-0x1p53, Math.min(0x1p53, value))));
            } else if (fraction == 1) {
                field.writeGoal();
            } else {
                field.write(value);
            }
        }
        begun = true;
        return true;
    }

    @Override
    public void arrived() {
        onDone.run();
    }

    private static double finite(String what, double value) {
        if (!Double.isFinite(value)) {
            throw new GameError(what + " must be a finite number");
        }
        return value;
    }
}
