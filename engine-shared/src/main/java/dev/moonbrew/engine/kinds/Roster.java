package dev.moonbrew.engine.kinds;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/**
 * The entities by id, and the shorter lists that each phase walks. A list may hold dead entries, and is never shortened
 * in place, so it is safe to walk while entities come and go.
 */
final class Roster {
    private List<Figure> all = new ArrayList<>();
    private List<Figure> scripted = new ArrayList<>();
    private List<Figure> bodies = new ArrayList<>();
    private List<Figure> playing = new ArrayList<>();
    private final Set<Integer> keptIds = new HashSet<>();
    private int nextId = 1;
    private int ended;
    private boolean bodiesInOrder = true;

    /** The id that the next entity will have. */
    int nextId() {
        while (!keptIds.isEmpty() && keptIds.contains(nextId)) {
            nextId++;
        }
        return nextId;
    }

    void add(Figure figure) {
        nextId = figure.id + 1;
        insert(all, figure);
    }

    void listScripted(Figure figure) {
        insert(scripted, figure);
    }

    void listBody(Figure figure) {
        if (figure.body != null && !figure.listedAsBody) {
            figure.listedAsBody = true;
            bodiesInOrder &= bodies.isEmpty() || bodies.get(bodies.size() - 1).id < figure.id;
            bodies.add(figure);
        }
    }

    void listPlaying(Figure figure) {
        if (!figure.listedAsPlaying) {
            figure.listedAsPlaying = true;
            playing.add(figure);
        }
    }

    void noteEnd() {
        if (++ended > 16 + all.size() / 4) {
            sweep();
        }
    }

    /** Starts the ids again at 1, leaving out those of the entities that outlived their scene. */
    void restart() {
        sweep();
        keptIds.clear();
        all.forEach(figure -> keptIds.add(figure.id));
        nextId = 1;
    }

    boolean hasKept() {
        return !keptIds.isEmpty();
    }

    List<Figure> all() {
        return all;
    }

    /** A fresh list. */
    List<Figure> live(Predicate<Figure> wanted) {
        return filter(all, wanted);
    }

    /** Those whose kind is not built in. */
    List<Figure> scripted() {
        return scripted;
    }

    /** Those that have or once had a body, by id. */
    List<Figure> bodies() {
        if (!bodiesInOrder) {
            bodiesInOrder = true;
            bodies.sort((a, b) -> a.id - b.id);
        }
        return bodies;
    }

    /** Those that play or once played a clip. */
    List<Figure> playing() {
        return playing;
    }

    private void sweep() {
        ended = 0;
        all = filter(all, figure -> true);
        scripted = filter(scripted, figure -> true);
        bodies = filter(bodies, figure -> true);
        playing = filter(playing, figure -> true);
    }

    private static List<Figure> filter(List<Figure> figures, Predicate<Figure> wanted) {
        List<Figure> found = new ArrayList<>();
        for (int i = 0; i < figures.size(); i++) {
            Figure figure = figures.get(i);
            if (figure.alive() && wanted.test(figure)) {
                found.add(figure);
            }
        }
        return found;
    }

    /** Only entities kept from an earlier scene can have a higher id than a new one. */
    private static void insert(List<Figure> figures, Figure figure) {
        int at = figures.size();
        while (at > 0 && figures.get(at - 1).id > figure.id) {
            at--;
        }
        figures.add(at, figure);
    }
}
