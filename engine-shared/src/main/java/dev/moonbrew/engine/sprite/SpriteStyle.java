package dev.moonbrew.engine.sprite;

import dev.moonbrew.engine.component.BuiltInType;
import dev.moonbrew.engine.draw.QuadStyle;
import dev.moonbrew.engine.draw.Shaders;
import dev.moonbrew.engine.json.Json;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The fields of a SpriteRenderer that few sprites set, and that make its {@link QuadStyle}. */
final class SpriteStyle {
    /** For reading only. */
    static final SpriteStyle NONE = new SpriteStyle();

    boolean multiplies;

    @Nullable
    Supplier<Json> uniforms;

    private String filter = "";
    private String shader = "";
    private double parallax = 1;
    private boolean repeatX;
    private boolean repeatY;

    static void declare(BuiltInType<SpriteRenderer> type, Shaders shaders) {
        type.text(
                        "filter",
                        "\"nearest\" or \"linear\"; empty for that of rendering.config.",
                        s -> s.style().filter,
                        editing((style, value) -> style.filter = value))
                .oneOf("", "nearest", "linear")
                .unlistedAt(Json.of(""));
        type.text("shader", "A file in shaders/, or empty.", s -> s.style().shader, editing((style, name) -> {
                    shaders.check(name);
                    style.shader = name;
                }))
                .unlistedAt(Json.of(""));
        type.table(
                        "uniforms",
                        "The shader's values, by name.",
                        s -> s.style().values(),
                        (s, values) -> s.setUniforms(values.keys().isEmpty() ? null : () -> values))
                .unlistedAt(Json.object());
        type.number(
                        "parallax",
                        "How much of the camera's movement shows on it: 0 stays on screen, 1 is the world.",
                        s -> s.style().parallax,
                        (s, value) -> s.restyle(style -> style.parallax = value))
                .unlistedAt(Json.of(1.0));
        type.flag(
                        "repeat_x",
                        "Repeats without end from side to side.",
                        s -> s.style().repeatX,
                        editing((style, on) -> style.repeatX = on))
                .unlistedAt(Json.of(false));
        type.flag(
                        "repeat_y",
                        "Repeats without end up and down.",
                        s -> s.style().repeatY,
                        editing((style, on) -> style.repeatY = on))
                .unlistedAt(Json.of(false));
    }

    /** Null if it is drawn like any other sprite. */
    @Nullable
    QuadStyle material(boolean usuallyLinear) {
        boolean linear = filter.isEmpty() ? usuallyLinear : filter.equals("linear");
        if (!multiplies && linear == usuallyLinear && shader.isEmpty() && parallax == 1 && !repeatX && !repeatY)
            return null;
        return new QuadStyle(
                QuadStyle.Form.IMAGE,
                multiplies,
                linear,
                shader,
                shader.isEmpty() ? null : uniforms,
                parallax,
                repeatX,
                repeatY);
    }

    Json values() {
        return uniforms == null ? Json.object() : uniforms.get();
    }

    private static <V> BiConsumer<SpriteRenderer, V> editing(BiConsumer<SpriteStyle, V> edit) {
        return (sprite, value) -> sprite.restyle(style -> edit.accept(style, value));
    }
}
