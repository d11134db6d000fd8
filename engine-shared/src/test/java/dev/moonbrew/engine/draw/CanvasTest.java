package dev.moonbrew.engine.draw;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CanvasTest {
    @ParameterizedTest
    @CsvSource({"60.4, 12.6, 13", "60, 12.6, 12.6", "60.9, 5, 5", "0.7, 0.1, 0.1", "60.4, -3, -3"})
    void aSpanReachesTheWholePixelAtWhichItsNeighbourBegins(double start, double length, double span) {
        assertEquals(span, Canvas.spanFromWholePixel(start, length));
    }
}
