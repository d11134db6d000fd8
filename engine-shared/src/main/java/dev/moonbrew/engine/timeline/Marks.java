package dev.moonbrew.engine.timeline;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.Phase;
import dev.moonbrew.engine.event.Events;
import dev.moonbrew.engine.event.Payload;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.log.LogRecord;
import dev.moonbrew.engine.scene.Scenes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The errors, traces and scene changes of one run, by tick. */
final class Marks implements Events.Observer {
    /** Of each kind, so that a flood of traces hides no error. */
    private static final int MAX_MARKS = 2000;
    /** What happens again within this many ticks is counted in the same mark. */
    private static final int SAME_MARK = 30;

    private static final int MAX_TEXT = 200;
    /** The engine's own events, which say little about a play, and some of which cost time to find. */
    private static final Set<String> ROUTINE = new HashSet<>(List.of(
            "audio.play",
            "music.play",
            "music.halt",
            "spawn",
            "despawn",
            "collision",
            "map_set",
            "scene_load",
            "error"));

    /** Something that first showed at a tick. */
    static final class Mark {
        final int tick;
        final String kind;
        final String text;
        int count = 1;
        int lastTick;

        Mark(int tick, String kind, String text) {
            this.tick = tick;
            this.kind = kind;
            this.text = text;
            lastTick = tick;
        }

        Json toJson() {
            return Json.object()
                    .put("tick", tick)
                    .put("kind", kind)
                    .put("text", text)
                    .put("count", count);
        }
    }

    final List<Mark> all = new ArrayList<>();
    private final Game game;
    private final Map<String, Mark> latest = new HashMap<>();
    private final Map<String, Integer> counts = new HashMap<>();
    private boolean sceneChanged;

    /** Call it before the run starts. */
    static Marks of(Game game) {
        return game.part(Marks.class, newGame -> {
            Marks marks = new Marks(newGame);
            newGame.events.observe(marks);
            newGame.log.listen(marks::hear);
            Scenes.of(newGame).onChange(() -> marks.sceneChanged = newGame.ticking() && newGame.running());
            // Only then is the new scene's name known.
            newGame.on(Phase.END, marks::noteScene);
            return marks;
        });
    }

    private Marks(Game game) {
        this.game = game;
    }

    @Override
    public boolean wants(String type) {
        return !ROUTINE.contains(type);
    }

    @Override
    public void observe(int frame, String type, Payload payload) {
        if (wants(type)) add("trace", type, type);
    }

    private void hear(LogRecord record) {
        if (record.level == LogRecord.Level.ERROR) add("error", record.place(), record.message);
    }

    private void noteScene() {
        if (sceneChanged)
            add("scene", Scenes.of(game).current(), Scenes.of(game).current());
        sceneChanged = false;
    }

    private void add(String kind, String key, String text) {
        int tick = game.frame() + (game.ticking() ? 1 : 0);
        Mark last = latest.get(kind + key);
        if (last != null && tick - last.lastTick <= SAME_MARK) {
            last.count++;
            last.lastTick = tick;
        } else if (counts.getOrDefault(kind, 0) < MAX_MARKS) {
            Mark mark = new Mark(tick, kind, text.substring(0, Math.min(text.length(), MAX_TEXT)));
            counts.put(kind, counts.getOrDefault(kind, 0) + 1);
            latest.put(kind + key, mark);
            all.add(mark);
        }
    }
}
