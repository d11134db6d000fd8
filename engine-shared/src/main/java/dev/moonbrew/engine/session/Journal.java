package dev.moonbrew.engine.session;

import dev.moonbrew.engine.json.Json;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The requests that lead from the start of a run to now. With the run's {@link Setup}, they rebuild its state. */
public final class Journal {
    /** The most ticks that one step request may run. */
    public static final int MAX_STEP = 3600;

    private final List<Json> requests = new ArrayList<>();

    /** The input members as the last step left them, so that a step states only what changed. */
    private final Map<String, Json> held = new HashMap<>();

    /** The last request, while further ticks may be added to it. */
    private @Nullable Json open;

    private int openFrames;

    private @Nullable String gap;

    /** Notes a tick whose input may differ from the last one's. */
    public void tick(Json input) {
        Json step = Json.object().put("cmd", "step").put("frames", 1);
        for (String member : input.keys()) {
            Json value = input.require(member);
            boolean momentary = member.endsWith("taps")
                    || member.equals("publish")
                    || (member.equals("mouse") && (value.has("taps") || value.has("wheel")));
            if (!value.equals(held.put(member, value)) || momentary) step.put(member, value);
        }
        if (step.keys().size() == 2 && open != null) {
            repeat();
        } else {
            begin(step);
        }
    }

    /** Notes a tick with the input held as it was. */
    public void repeat() {
        if (open == null || openFrames == MAX_STEP) {
            begin(Json.object().put("cmd", "step"));
        } else {
            openFrames++;
        }
    }

    private void begin(Json step) {
        add(step);
        open = step;
        openFrames = 1;
    }

    public void add(Json request) {
        close();
        if (gap == null) requests.add(request);
    }

    /** Makes the next tick begin a request of its own. */
    public void close() {
        if (open != null) open.put("frames", openFrames);
        open = null;
    }

    /** Something has happened that the requests would not repeat. */
    public void abandon(String reason) {
        if (gap == null) gap = reason;
        requests.clear();
    }

    /** Why the journal no longer leads to the present state, or null. */
    @Nullable
    public String gap() {
        return gap;
    }

    public List<Json> snapshot() {
        close();
        return new ArrayList<>(requests);
    }
}
