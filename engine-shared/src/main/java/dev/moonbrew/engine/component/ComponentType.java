package dev.moonbrew.engine.component;

import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.base.Suggestions;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.world.Entity;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A named kind of component, and the maker of its instances. */
public abstract class ComponentType {
    public final String name;

    /** The part that its instances work on, if there may be too many of them for each to hold it. */
    public @Nullable Object part;

    private final Map<String, Property> properties = new LinkedHashMap<>();

    protected ComponentType(String name) {
        this.name = name;
    }

    /**
     * Makes an instance with its defaults. It must leave no trace until it is attached.
     *
     * @throws GameError when the defaults cannot be made
     */
    public abstract Component create(Entity entity, String key);

    /** Built-in components start before scripted ones. */
    public abstract boolean builtIn();

    /** What runs in place of its instances' own updates, if anything. */
    protected @Nullable UpdateBatch updateBatch() {
        return null;
    }

    /** For a list that has just been given one of its instances. */
    protected @Nullable UpdateMirror newUpdateMirror() {
        return null;
    }

    /** The declared fields of a built-in type. Scripted types have none. */
    public final Collection<Property> properties() {
        return properties.values();
    }

    public final Property requireProperty(String propertyName) {
        Property property = properties.get(propertyName);
        if (property == null) {
            throw new GameError(name + " has no field '" + propertyName + "'"
                    + Suggestions.didYouMean(propertyName, properties.keySet()));
        }
        return property;
    }

    /** Each property's name and type ({@code integer}, {@code string[]} and so on), for tools. */
    public Json describeProperties() {
        Json described = Json.object();
        for (Property property : properties()) {
            if (property.inFiles()) {
                described.put(property.name, property.kind.label);
            }
        }
        return described;
    }

    final void declare(Property property) {
        properties.put(property.name, property);
    }
}
