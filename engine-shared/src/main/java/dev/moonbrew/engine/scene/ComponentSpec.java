package dev.moonbrew.engine.scene;

import dev.moonbrew.engine.json.Json;
import java.util.ArrayList;
import java.util.List;

/** A component as a scene or template describes it. */
public final class ComponentSpec {
    /** One field that the file sets. */
    public static final class Field {
        public final String name;

        /** As a script should see it. */
        public final Json value;

        /** As it was written, for its place. */
        public final Json source;

        Field(String name, Json value, Json source) {
            this.name = name;
            this.value = value;
            this.source = source;
        }
    }

    public final String key;
    public final String typeName;

    /** Where the type is named. */
    public final Json source;

    public final List<Field> fields = new ArrayList<>();

    /** The Transform that a template gained because it had none. */
    boolean implicit;

    ComponentSpec(String key, String typeName, Json source) {
        this.key = key;
        this.typeName = typeName;
        this.source = source;
    }
}
