package dev.moonbrew.engine.session;

import dev.moonbrew.engine.input.Actions;
import dev.moonbrew.engine.input.InputRecord;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.json.JsonReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The requests that lead from the start of a run to now. With the run's {@link Setup}, they rebuild its state. Every game
 * keeps one, so a tick whose input is held, or in which only the mouse moved, makes no JSON.
 */
public final class Journal {
    /** The most ticks that one step request may run. */
    public static final int MAX_STEP = 3600;

    /** What is kept of a played game: an hour at 60 ticks a second, and this many characters of input. */
    static final int MAX_TICKS = 216_000;

    static final int MAX_TEXT = 16 << 20;

    /** A request, or a step of some ticks. */
    private static final class Entry {
        /** Without its {@code frames}. Null for a step that only moves the mouse. */
        final @Nullable String text;

        double mouseX;
        double mouseY;
        int frames;

        Entry(@Nullable String text) {
            this.text = text;
        }
    }

    private static final String STEP = "{\"cmd\":\"step\"}";

    private final List<Entry> entries = new ArrayList<>();

    /** The input members as the last step left them, so that a step states only what changed. */
    private final Map<String, Json> held = new HashMap<>();

    /** The same as a record; null before the first tick. */
    private @Nullable InputRecord last;

    /** The last entry, while further ticks may be added to it. */
    private @Nullable Entry open;

    private int ticks;
    private int textLength;
    private boolean full;
    private @Nullable String gap;
    private @Nullable String flaw;

    /** Notes a tick of a played game. Past the limits, it keeps what it has and notes no more. */
    void played(InputRecord input, Actions actions) {
        full |= ticks >= MAX_TICKS || textLength >= MAX_TEXT;
        tick(input, actions);
    }

    /** Notes a tick whose input may differ from the last one's. */
    public void tick(InputRecord input, Actions actions) {
        if (full) return;
        InputRecord before = last;
        if (before == null || !input.onlyHolds(before)) {
            begin(new Entry(changes(InputChange.write(input, actions))));
            last = input.copyHeld();
        } else if (input.mouseX != before.mouseX || input.mouseY != before.mouseY) {
            Entry move = new Entry(null);
            move.mouseX = input.mouseX;
            move.mouseY = input.mouseY;
            before.mouseX = input.mouseX;
            before.mouseY = input.mouseY;
            held.remove("mouse");
            begin(move);
        } else {
            repeat();
        }
    }

    /** Notes a tick with the input held as it was. */
    public void repeat() {
        if (full) return;
        if (open == null || open.frames == MAX_STEP) {
            begin(new Entry(STEP));
        } else {
            open.frames++;
            ticks++;
        }
    }

    public void add(Json request) {
        close();
        keep(new Entry(request.toString()));
    }

    /** Makes the next tick begin a request of its own. */
    public void close() {
        open = null;
    }

    /** Something has happened that the requests would not repeat. They are still noted, to be tried on the changed game. */
    public void abandon(String reason) {
        if (gap == null) gap = reason;
    }

    /** Something has happened that is worth a replay, but is no place to come back to. */
    public void refuseCheckpoints(String reason) {
        close();
        if (flaw == null) flaw = reason;
    }

    /** Why the journal does not lead to the present state, or null. */
    public @Nullable String gap() {
        return gap;
    }

    /** Why there can be no checkpoint, or null. */
    public @Nullable String checkpointRefusal() {
        return gap != null ? gap : full ? "the game has been played for longer than is recorded" : flaw;
    }

    /** How many ticks it holds. */
    public int ticks() {
        return ticks;
    }

    /** Whether it holds only the start of the play. */
    public boolean full() {
        return full;
    }

    /** The requests so far, with no step longer than that. */
    public List<Json> snapshot(int longestStep) {
        close();
        return since(-1, longestStep);
    }

    /** The requests that lead on from a tick and the edits made at it. From -1, that is all of them. */
    public List<Json> since(int tick, int longestStep) {
        List<Json> requests = new ArrayList<>();
        int reached = 0;
        for (Entry entry : entries) {
            int begun = reached;
            reached += entry.frames;
            if (reached <= tick) continue;
            if (begun < tick) {
                for (int left = reached - tick; left > 0; left -= longestStep)
                    requests.add(Json.object().put("cmd", "step").put("frames", Math.min(left, longestStep)));
                continue;
            }
            Json request = JsonReader.readStrict("", entry.text == null ? STEP : entry.text);
            if (entry.text == null)
                request.put("mouse", Json.object().put("x", entry.mouseX).put("y", entry.mouseY));
            if (entry.frames == 0) requests.add(request);
            for (int left = entry.frames; left > 0; left -= longestStep) {
                requests.add(request.put("frames", Math.min(left, longestStep)));
                request = Json.object().put("cmd", "step");
            }
        }
        return requests;
    }

    private String changes(Json input) {
        Json step = Json.object().put("cmd", "step");
        for (String member : input.keys()) {
            Json value = input.require(member);
            boolean momentary = member.endsWith("taps")
                    || member.equals("publish")
                    || member.equals("text")
                    || member.equals("widgets")
                    || (member.equals("mouse") && (value.has("taps") || value.has("wheel")));
            if (!value.equals(held.put(member, value)) || momentary) step.put(member, value);
        }
        return step.toString();
    }

    private void begin(Entry step) {
        keep(step);
        open = full ? null : step;
        step.frames = 1;
        ticks++;
    }

    private void keep(Entry entry) {
        if (full) return;
        entries.add(entry);
        if (entry.text != null) textLength += entry.text.length();
    }
}
