package dev.moonbrew.engine.scene;

import dev.moonbrew.engine.base.Text;
import dev.moonbrew.engine.json.Json;
import java.util.Map;
import java.util.TreeMap;

/** An actor as a scene or template describes it, with its template merged in. */
public final class ActorSpec {
    public final Json source;

    /** In key order. */
    public final Map<String, ComponentSpec> components = new TreeMap<>(Text::compareBytewise);

    public String name = "";

    /** Unsigned; 0 when none is written. */
    public long uid;

    public long parentUid;

    ActorSpec(Json source) {
        this.source = source;
    }
}
