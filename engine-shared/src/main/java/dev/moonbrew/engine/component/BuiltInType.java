package dev.moonbrew.engine.component;

import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.world.Entity;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.ObjDoubleConsumer;
import java.util.function.ObjIntConsumer;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * A component type written in Java, with its fields declared once. A setter gets a value that has
 * passed the field's checks; a null setter makes the field read-only.
 */
public final class BuiltInType<C extends Component> extends ComponentType {
    /** A built-in component's constructor. */
    public interface Factory<C> {
        C create(ComponentType type, Entity entity, String key);
    }

    public final Class<C> javaClass;

    private final Factory<C> factory;

    public BuiltInType(String name, Class<C> javaClass, Factory<C> factory) {
        super(name);
        this.javaClass = javaClass;
        this.factory = factory;
        flag("enabled", "False switches the component off.", Component::enabled, Component::setEnabled);
    }

    @Override
    public C create(Entity entity, String key) {
        return factory.create(this, entity, key);
    }

    @Override
    public boolean builtIn() {
        return true;
    }

    /** A finite number, rounded to a float before the setter sees it. */
    public Property number(String field, String doc, ToDoubleFunction<C> get, @Nullable ObjDoubleConsumer<C> set) {
        return numeric(add(field, Property.Kind.NUMBER, doc), get, set);
    }

    public Property integer(String field, String doc, ToIntFunction<C> get, @Nullable ObjIntConsumer<C> set) {
        return numeric(
                add(field, Property.Kind.INTEGER, doc),
                get::applyAsInt,
                set == null ? null : (component, value) -> set.accept(component, (int) value));
    }

    public Property flag(String field, String doc, Predicate<C> get, @Nullable BiConsumer<C, Boolean> set) {
        return boxed(
                add(field, Property.Kind.BOOLEAN, doc),
                component -> Json.of(get.test(component)),
                set == null ? null : (component, value) -> set.accept(component, value.asBoolean()));
    }

    public Property text(String field, String doc, Function<C, String> get, @Nullable BiConsumer<C, String> set) {
        return boxed(
                add(field, Property.Kind.STRING, doc),
                component -> Json.of(get.apply(component)),
                set == null ? null : (component, value) -> set.accept(component, value.asString()));
    }

    public Property numbers(String field, String doc, Function<C, float[]> get, BiConsumer<C, float[]> set) {
        return boxed(
                add(field, Property.Kind.NUMBERS, doc),
                component -> toJson(get.apply(component)),
                (component, value) -> set.accept(component, toFloats(value)));
    }

    /** 0xRRGGBBAA, which reads as {@code "#rrggbb"}. */
    public Property color(String field, String doc, ToIntFunction<C> get, ObjIntConsumer<C> set) {
        return boxed(
                add(field, Property.Kind.COLOR, doc),
                component -> Json.of("#"
                        + Integer.toHexString(get.applyAsInt(component) >>> 8 | 1 << 24)
                                .substring(1)),
                (component, value) -> set.accept(component, Objects.requireNonNull(Property.colorOf(value))));
    }

    /** Named values of any plain kind. */
    public Property table(String field, String doc, Function<C, Json> get, BiConsumer<C, Json> set) {
        return boxed(
                add(field, Property.Kind.TABLE, doc),
                get,
                (component, value) -> set.accept(component, value.is(Json.Kind.OBJECT) ? value : Json.object()));
    }

    private Property add(String field, Property.Kind kind, String doc) {
        Property property = new Property(name, field, kind, doc);
        declare(property);
        return property;
    }

    // A property is only ever given components of its own type; a checked cast would slow each access.
    @SuppressWarnings("unchecked")
    private Property numeric(Property property, ToDoubleFunction<C> get, @Nullable ObjDoubleConsumer<C> set) {
        property.numberGetter = (ToDoubleFunction<Component>) get;
        property.numberSetter = (ObjDoubleConsumer<Component>) set;
        return property;
    }

    @SuppressWarnings("unchecked")
    private Property boxed(Property property, Function<C, Json> get, @Nullable BiConsumer<C, Json> set) {
        property.getter = (Function<Component, Json>) get;
        property.setter = (BiConsumer<Component, Json>) set;
        return property;
    }

    private static Json toJson(float[] values) {
        Json array = Json.array();
        for (float value : values) {
            array.add(Json.of((double) value));
        }
        return array;
    }

    private static float[] toFloats(Json array) {
        float[] values = new float[array.items().size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = (float) array.items().get(i).asDouble();
        }
        return values;
    }
}
