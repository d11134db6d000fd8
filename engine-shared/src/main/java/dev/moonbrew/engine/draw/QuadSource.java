package dev.moonbrew.engine.draw;

/** Many quads that need no sorting among themselves, such as particles. They follow all images of equal order. */
public non-sealed interface QuadSource extends Drawable {
    /** Appends the quads to show now; called once for each drawn frame, and must change nothing else. */
    void emit(Quads quads);
}
