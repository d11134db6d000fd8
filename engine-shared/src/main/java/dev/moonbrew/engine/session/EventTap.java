package dev.moonbrew.engine.session;

import dev.moonbrew.engine.event.Payload;
import dev.moonbrew.engine.json.Json;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Hears what a game publishes during one request. */
public final class EventTap {
    private static final int MAX_EVENTS = 256;

    /** Null for every type. */
    private final @Nullable Set<String> types;

    private final boolean wanted;
    private final Json events = Json.array();
    private int dropped;

    /** The types that conditions wait for. */
    public final Set<@Nullable String> awaited = new HashSet<>();

    /** The types published in the current tick. */
    public final Set<String> thisTick = new HashSet<>();

    public EventTap(Json request) {
        Json asked = request.get("events");
        boolean listed = asked != null && !asked.is(Json.Kind.BOOLEAN);
        types = asked != null && listed ? new HashSet<>(Arguments.strings(asked, 64)) : null;
        wanted = asked != null && (listed || asked.asBoolean());
    }

    boolean wants(String type) {
        return awaited.contains(type) || (wanted && (types == null || types.contains(type)));
    }

    void hear(int frame, String type, Payload payload) {
        thisTick.add(type);
        if (!wanted || (types != null && !types.contains(type))) return;
        if (events.items().size() == MAX_EVENTS) dropped++;
        else events.add(Json.object().put("frame", frame).put("type", type).put("payload", payload.toJson()));
    }

    public void addTo(Json reply) {
        if (wanted) reply.put("events", events).put("events_dropped", dropped);
    }
}
