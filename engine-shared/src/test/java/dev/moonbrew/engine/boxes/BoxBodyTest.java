package dev.moonbrew.engine.boxes;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.moonbrew.engine.Bench;
import java.util.List;
import org.junit.jupiter.api.Test;

class BoxBodyTest {
    @Test
    void onlyTheLimitOfAFallMayBeInfinite() {
        BoxBody body = new BoxBody();
        body.setMaxFall(3);
        Bench.assertRefused("vx must be a finite number", () -> body.setVx(Double.NaN));
        Bench.assertRefused("gravity must be a finite number", () -> body.setGravity(1e39));
        Bench.assertRefused("max_fall must be a finite number", () -> body.setMaxFall(Double.NEGATIVE_INFINITY));
        assertEquals(List.of(0.0, 0.0, 3.0), List.of(body.vx(), body.gravity(), body.maxFall()));
        body.setMaxFall(Double.POSITIVE_INFINITY);
        assertEquals(Double.POSITIVE_INFINITY, body.maxFall());
    }
}
