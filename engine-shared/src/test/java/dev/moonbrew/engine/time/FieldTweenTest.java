package dev.moonbrew.engine.time;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class FieldTweenTest {
    private static final class Slot implements FieldTween.Field {
        final List<String> written = new ArrayList<>();
        private final boolean whole;
        double value;

        Slot(boolean whole) {
            this.whole = whole;
        }

        @Override
        public double read() {
            return value;
        }

        @Override
        public double goal() {
            return 10;
        }

        @Override
        public boolean takesOnlyIntegers() {
            return whole;
        }

        @Override
        public void write(double next) {
            value = next;
            written.add("" + next);
        }

        @Override
        public void writeInteger(long next) {
            value = (double) next;
            written.add("" + next);
        }

        @Override
        public void writeGoal() {
            written.add("goal");
        }
    }

    @Test
    void fieldsStartFromWhereTheyAreAtTheFirstStepAndEndOnTheGoalWhateverTheCurveGives() {
        Slot free = new Slot(false);
        Slot whole = new Slot(true);
        FieldTween tween = new FieldTween(List.of(free, whole), t -> t / 2, () -> {});
        free.value = 2;
        tween.show(0.25);
        tween.show(0.5);
        tween.show(1);
        assertEquals(List.of("3.0", "4.0", "goal"), free.written);
        assertEquals(List.of("1", "3", "10"), whole.written);
    }
}
