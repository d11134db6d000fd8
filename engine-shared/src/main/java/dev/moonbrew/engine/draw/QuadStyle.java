package dev.moonbrew.engine.draw;

import dev.moonbrew.engine.json.Json;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * How a quad is drawn, if not plainly. Neighbours with equal materials share a batch.
 *
 * @param shader a name in {@code shaders/}, or empty
 * @param uniforms gives the shader's values when a frame is drawn
 * @param parallax how much of the camera's movement shows on it; 1 for the world itself
 */
public record QuadStyle(
        Form form,
        boolean multiplies,
        boolean linear,
        String shader,
        @Nullable Supplier<Json> uniforms,
        double parallax,
        boolean repeatX,
        boolean repeatY) {
    /** What a quad's geometry means. See {@link ShapeDraw} for the last two. */
    public enum Form {
        IMAGE,
        ROUNDED_BOX,
        TRIANGLE
    }

    public static final QuadStyle PLAIN = of(Form.IMAGE, false);
    public static final QuadStyle LINEAR = of(Form.IMAGE, true);
    static final QuadStyle ROUNDED_BOX = of(Form.ROUNDED_BOX, false);
    static final QuadStyle TRIANGLE = of(Form.TRIANGLE, false);

    private static QuadStyle of(Form form, boolean linear) {
        return new QuadStyle(form, false, linear, "", null, 1, false, false);
    }
}
