package dev.moonbrew.engine.session;

import dev.moonbrew.engine.input.Actions;
import dev.moonbrew.engine.input.InputRecord;
import dev.moonbrew.engine.input.InputSnapshot;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.json.JsonReader;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The requests that lead from the start of a run to now. With the run's {@link Setup}, they rebuild its state. Every game
 * keeps one, so it makes no JSON until it is asked for them.
 */
public final class Journal {
    /** The most ticks that one step request may run. */
    public static final int MAX_STEP = 3600;

    /** What is kept of a played game: an hour at 60 ticks a second, and about this many characters of input. */
    static final int MAX_TICKS = 216_000;

    static final int MAX_TEXT = 16 << 20;

    /** A request, or a step of some ticks. */
    private static final class Entry {
        /** Null for a step. */
        @Nullable
        String request;

        /** Null for a step that changes no input but perhaps the mouse's place. */
        @Nullable
        InputSnapshot input;

        double mouseX;
        double mouseY;
        int frames;
    }

    private final List<Entry> entries = new ArrayList<>();
    private final Actions actions;

    /** The input as the last step left it; null before the first tick. */
    private @Nullable InputSnapshot last;

    private double mouseX;
    private double mouseY;

    /** The last entry, while further ticks may be added to it. */
    private @Nullable Entry open;

    private int ticks;
    private int textLength;
    private boolean full;
    private @Nullable String gap;
    private @Nullable String flaw;

    public Journal(Actions actions) {
        this.actions = actions;
    }

    /** Notes a tick of a played game. Past the limits, it keeps what it has and notes no more. */
    void played(InputRecord input) {
        full |= ticks >= MAX_TICKS || textLength >= MAX_TEXT;
        tick(input);
    }

    /** Notes a tick whose input may differ from the last one's. */
    public void tick(InputRecord input) {
        if (full) return;
        boolean held = last != null && last.isHeldBy(input);
        if (held && input.mouseX == mouseX && input.mouseY == mouseY) {
            repeat();
            return;
        }
        mouseX = input.mouseX;
        mouseY = input.mouseY;
        Entry step = begin();
        if (!held) {
            last = new InputSnapshot(input);
            step.input = last;
            textLength += last.size();
        }
    }

    /** Notes a tick with the input held as it was. */
    public void repeat() {
        if (full) return;
        if (open == null || open.frames == MAX_STEP) {
            begin();
        } else {
            open.frames++;
            ticks++;
        }
    }

    public void add(Json request) {
        close();
        if (full) return;
        String text = request.toString();
        keep().request = text;
        textLength += text.length();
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
        InputSnapshot held = null;
        Entry before = null;
        for (Entry entry : entries) {
            int begun = reached;
            reached += entry.frames;
            if (reached > tick && entry.request != null) {
                requests.add(JsonReader.readStrict("", entry.request));
            }
            for (int from = Math.max(begun, tick); from < reached; from += longestStep) {
                Json step = Json.object().put("cmd", "step");
                if (from == begun) stateChanges(step, entry, before, held);
                requests.add(step.put("frames", Math.min(reached - from, longestStep)));
            }
            if (entry.request == null) before = entry;
            if (entry.input != null) held = entry.input;
        }
        return requests;
    }

    /** Gives a step the members by which its input differs from what the step before it left held. */
    private void stateChanges(Json step, Entry entry, @Nullable Entry before, @Nullable InputSnapshot held) {
        if (entry.input == null) {
            if (before != null && (entry.mouseX != before.mouseX || entry.mouseY != before.mouseY))
                step.put("mouse", Json.object().put("x", entry.mouseX).put("y", entry.mouseY));
            return;
        }
        Json was = Json.object();
        if (before != null && held != null) {
            InputRecord record = held.restore(before.mouseX, before.mouseY);
            record.clearMomentary();
            was = InputChange.write(record, actions);
        }
        Json now = InputChange.write(entry.input.restore(entry.mouseX, entry.mouseY), actions);
        for (String member : now.keys()) {
            if (!now.require(member).equals(was.get(member))) step.put(member, now.require(member));
        }
    }

    private Entry begin() {
        Entry step = keep();
        open = step;
        step.mouseX = mouseX;
        step.mouseY = mouseY;
        step.frames = 1;
        ticks++;
        return step;
    }

    private Entry keep() {
        Entry entry = new Entry();
        entries.add(entry);
        return entry;
    }
}
