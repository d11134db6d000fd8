package dev.moonbrew.engine.timeline;

import dev.moonbrew.engine.Storage;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.session.Journal;
import dev.moonbrew.engine.session.Reloads;
import dev.moonbrew.engine.session.RequestError;
import dev.moonbrew.engine.session.Run;
import dev.moonbrew.engine.session.Session;
import dev.moonbrew.engine.session.Setup;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Moves a played game to any tick of its recording. Lua's state cannot be copied, so going back plays the input again on
 * a hidden {@link Take}, which replaces the game when it gets there. Until then a seek can be given up at no cost.
 */
public final class Timeline {
    /** A spare take keeps this far behind, so that going back a minute costs the same however long the play is. */
    private static final int TRAIL_SECONDS = 65;

    private final Session session;
    private final Reloads reloads;
    /** The game on the page, if that has been played again. */
    private @Nullable Take shown;

    private @Nullable Take seeking;
    private @Nullable Take spare;
    /** The game that the spare follows. */
    private @Nullable Run followed;

    private int target;
    /** The revision of the files on which no spare would start. */
    private int unstartable = -1;

    /** Whether the seek is one that cannot be given up, since the game that it replaces has old files or none. */
    private boolean replacing;

    private boolean watching;
    /** Whether the recording is a player's, whose saves are never the maker's. */
    private boolean foreign;
    /** The marks of the recorded ticks that lie ahead. */
    private List<Marks.Mark> later = List.of();

    /** Make it before the session's first run. From then on, a restart for changed files comes back to the same tick. */
    public static Timeline of(Session session, Reloads reloads) {
        Timeline timeline = new Timeline(session, reloads);
        session.onRun = run -> Marks.of(run.game);
        reloads.restarter = timeline::restart;
        return timeline;
    }

    private Timeline(Session session, Reloads reloads) {
        this.session = session;
        this.reloads = reloads;
    }

    /** Runs the tick that the frame loop has due: a recorded one while watching, and otherwise the player's. */
    public void play() {
        Take take = shown();
        if (seeking != null) return;
        if (take == null) {
            session.play();
            return;
        }
        if (watching) {
            take.surroundings.setHeard(true);
            if (take.canAdvance()) take.advance();
            return;
        }
        if (!take.live) playOn(take);
        session.play();
    }

    /** Chooses between the recorded input and the player's, for the ticks that the frame loop runs. */
    public void setWatching(boolean on) {
        Take take = shown();
        watching = on && take != null && !take.live;
    }

    /**
     * Begins a seek, for {@link #work} to carry out.
     *
     * @param afresh whether to play from the start even to go forward, as changed files call for
     * @throws RequestError if the game no longer starts
     */
    public void seek(int tick, boolean afresh) {
        cancel();
        Run run = session.requireRun();
        Take take = shown();
        target = Math.max(0, Math.min(tick, length()));
        watching = false;
        if (!afresh && target == run.game.frame()) return;
        if (!afresh && take != null && target > take.tick()) {
            take.hush();
            seeking = take;
            return;
        }
        Take start = spare();
        if (start != null && start.tick() <= target) {
            start.setFuture(since(start.tick()));
            spare = null;
        } else {
            start = new Take(session, run.setup, since(-1));
        }
        seeking = start;
    }

    /** Begins a seek to the end of another recording, which replaces this one. */
    public void open(Setup setup, List<Json> requests) {
        cancel();
        Take take = new Take(session, setup, requests);
        seeking = take;
        target = take.ticksLeft();
        replacing = true;
        foreign = true;
        spare = null;
        later = List.of();
    }

    /** Goes on with the seek, or else brings the spare along, for a tick and then for as long as there is time. */
    public void work(BooleanSupplier timeLeft) {
        Take take = seeking;
        if (take == null) {
            trail(timeLeft);
            return;
        }
        if (advance(take, target, timeLeft)) finish(take);
    }

    /** Leaves the game as it was before the seek if it can, and otherwise where the seek has got to. */
    public void cancel() {
        if (seeking != null && (replacing || seeking == shown)) finish(seeking);
        seeking = null;
    }

    public boolean isSeeking() {
        return seeking != null;
    }

    public Json status() {
        Run run = session.requireRun();
        Take take = shown();
        Json status = Json.object()
                .put("tick", run.game.frame())
                .put("length", length())
                .put("rate", run.game.settings.tickRate)
                .put("running", run.game.running())
                .put("watching", watching)
                .put("edited", run.journal.gap() != null)
                .put("full", run.journal.full())
                .put("savesApart", take != null && take.surroundings.lasting == null && !sameSaves(take));
        return seeking == null
                ? status
                : status.put(
                        "seek", Json.object().put("reached", seeking.tick()).put("target", target));
    }

    public Json marks() {
        Json list = Json.array();
        for (Marks.Mark mark : allMarks()) list.add(mark.toJson());
        return list;
    }

    private List<Marks.Mark> allMarks() {
        Run run = session.requireRun();
        List<Marks.Mark> marks = new ArrayList<>(Marks.of(run.game).all);
        int length = length();
        for (Marks.Mark mark : later) {
            if (mark.tick > run.game.frame() && mark.tick <= length) marks.add(mark);
        }
        return marks;
    }

    /** Returns why the changed game does not start, or null with a seek under way. */
    private @Nullable RequestError restart() {
        cancel();
        Run run = session.run();
        if (run == null) return session.replaceRun(new Setup());
        try {
            seeking = new Take(session, run.setup, since(-1));
        } catch (RequestError e) {
            return e;
        }
        target = Math.min(run.game.frame(), length());
        replacing = true;
        return null;
    }

    private void finish(Take take) {
        Run old = session.requireRun();
        // The marks ahead were made by the old files, and may no longer hold.
        boolean changed = replacing || old.journal.gap() != null;
        seeking = null;
        replacing = false;
        if (take.run != old) {
            later = changed ? List.of() : allMarks();
            session.backend.starting();
            reloads.forgetChanges();
            // What the maker holds down goes on being held.
            take.run.input.keys.addAll(old.input.keys);
            take.run.input.mouseX = old.input.mouseX;
            take.run.input.mouseY = old.input.mouseY;
            session.takeOver(take.run);
            shown = take;
            if (spare != null) {
                // What it was given may yet be played otherwise, and what it has played must still lie in the past.
                spare.setFuture(List.of());
                if (followed != old || spare.tick() >= take.tick()) spare = null;
            }
            followed = take.run;
        }
        take.show(changed);
    }

    /** The recorded ticks ahead give way to the player's. Saves last again only if the seek has left them as they really are. */
    private void playOn(Take take) {
        take.live = true;
        take.setFuture(List.of());
        later = List.of();
        take.surroundings.setHeard(true);
        if (sameSaves(take)) take.surroundings.lasting = session.lasting;
    }

    private boolean sameSaves(Take take) {
        Storage lasting = session.lasting;
        return !foreign && (lasting == null || take.run.stored().equals(take.run.storedIn(lasting)));
    }

    private void trail(BooleanSupplier timeLeft) {
        Run run = session.requireRun();
        int wanted = Math.min(run.game.frame(), run.journal.ticks()) - TRAIL_SECONDS * run.game.settings.tickRate;
        Take take = spare();
        if (take != null && take.tick() > Math.max(0, wanted + (TRAIL_SECONDS - 60) * run.game.settings.tickRate))
            take = null;
        spare = take;
        if (wanted <= 0 || session.files.revision() == unstartable) return;
        try {
            if (take == null) take = new Take(session, run.setup, run.journal.since(-1, Journal.MAX_STEP));
        } catch (RequestError e) {
            unstartable = session.files.revision();
            return;
        }
        spare = take;
        followed = run;
        // It never plays the last tick that it was given, since an edit may have been made at that tick since.
        if (take.tick() + take.ticksLeft() <= wanted) take.setFuture(run.journal.since(take.tick(), Journal.MAX_STEP));

        advance(take, wanted, timeLeft);
    }

    /** Null unless it plays the present files, and is behind the present game. */
    private @Nullable Take spare() {
        Take take = spare;
        Run run = session.run();
        boolean usable = take != null
                && run != null
                && run == followed
                && take.revision == session.files.revision()
                && take.tick() < run.game.frame();
        return usable ? take : null;
    }

    /** Returns whether it has come as far as it will. */
    private static boolean advance(Take take, int tick, BooleanSupplier timeLeft) {
        while (take.tick() < tick && take.canAdvance()) {
            take.advance();
            if (!timeLeft.getAsBoolean()) break;
        }
        return take.tick() >= tick || !take.canAdvance();
    }

    private List<Json> since(int tick) {
        Take take = shown();
        return take != null ? take.since(tick) : session.requireRun().journal.since(tick, Journal.MAX_STEP);
    }

    private int length() {
        Take take = shown();
        return session.requireRun().journal.ticks() + (take == null ? 0 : take.ticksLeft());
    }

    /** A reset, or "Play again", ends all that was known of the game before. */
    private @Nullable Take shown() {
        if (shown != null && shown.run != session.run()) {
            shown = null;
            later = List.of();
            watching = false;
            foreign &= seeking != null;
        }
        return shown;
    }
}
