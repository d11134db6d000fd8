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
final class KindIndex {
    private List<KindEntity> all = new ArrayList<>();
    private List<KindEntity> scripted = new ArrayList<>();
    private List<KindEntity> bodies = new ArrayList<>();
    private List<KindEntity> playing = new ArrayList<>();
    private final Set<Integer> keptIds = new HashSet<>();
    private int nextId = 1;
    private int ended;
    private int firstMoved;
    private boolean bodiesInOrder = true;

    /** The id that the next entity will have. */
    int nextId() {
        while (!keptIds.isEmpty() && keptIds.contains(nextId)) {
            nextId++;
        }
        return nextId;
    }

    void add(KindEntity kindEntity) {
        nextId = kindEntity.id + 1;
        insert(all, kindEntity);
    }

    void listScripted(KindEntity kindEntity) {
        firstMoved = Math.min(firstMoved, insert(scripted, kindEntity));
    }

    void listBody(KindEntity kindEntity) {
        if (kindEntity.body != null && !kindEntity.listedAsBody) {
            kindEntity.listedAsBody = true;
            bodiesInOrder &= bodies.isEmpty() || bodies.get(bodies.size() - 1).id < kindEntity.id;
            bodies.add(kindEntity);
        }
    }

    void listPlaying(KindEntity kindEntity) {
        if (!kindEntity.listedAsPlaying) {
            kindEntity.listedAsPlaying = true;
            playing.add(kindEntity);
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
        all.forEach(kindEntity -> keptIds.add(kindEntity.id));
        nextId = 1;
    }

    boolean hasKept() {
        return !keptIds.isEmpty();
    }

    List<KindEntity> all() {
        return all;
    }

    /** A fresh list. */
    List<KindEntity> live(Predicate<KindEntity> wanted) {
        return filter(all, wanted);
    }

    /** Those whose kind is not built in. */
    List<KindEntity> scripted() {
        return scripted;
    }

    /** The lowest index of {@link #scripted} whose entity may have changed since the last call. */
    int takeFirstMoved() {
        int first = firstMoved;
        firstMoved = scripted.size();
        return first;
    }

    /** Those that have or once had a body, by id. */
    List<KindEntity> bodies() {
        if (!bodiesInOrder) {
            bodiesInOrder = true;
            bodies.sort((a, b) -> a.id - b.id);
        }
        return bodies;
    }

    /** Those that play or once played a clip. */
    List<KindEntity> playing() {
        return playing;
    }

    private void sweep() {
        ended = 0;
        all = filter(all, kindEntity -> true);
        scripted = filter(scripted, kindEntity -> true);
        firstMoved = 0;
        bodies = filter(bodies, kindEntity -> true);
        playing = filter(playing, kindEntity -> true);
    }

    private static List<KindEntity> filter(List<KindEntity> kindEntities, Predicate<KindEntity> wanted) {
        List<KindEntity> found = new ArrayList<>();
        for (int i = 0; i < kindEntities.size(); i++) {
            KindEntity kindEntity = kindEntities.get(i);
            if (kindEntity.alive() && wanted.test(kindEntity)) {
                found.add(kindEntity);
            }
        }
        return found;
    }

    /** Only entities kept from an earlier scene can have a higher id than a new one. */
    private static int insert(List<KindEntity> kindEntities, KindEntity kindEntity) {
        int at = kindEntities.size();
        while (at > 0 && kindEntities.get(at - 1).id > kindEntity.id) {
            at--;
        }
        kindEntities.add(at, kindEntity);
        return at;
    }
}
