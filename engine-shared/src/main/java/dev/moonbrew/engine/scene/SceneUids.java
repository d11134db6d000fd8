package dev.moonbrew.engine.scene;

import dev.moonbrew.engine.world.Entity;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Gives a scene's actors their uids, and checks the parents that they name. */
public final class SceneUids {
    /** By actor, in file order. */
    final long[] uids;

    /** By actor: the index of its parent, or -1. */
    final int[] parents;

    /** Throws at the place of a duplicate, a clash with a kept actor, a stray parent or a cycle. */
    public SceneUids(List<ActorSpec> actors, List<Entity> kept) {
        uids = new long[actors.size()];
        parents = new int[actors.size()];
        Set<Long> keptUids = new HashSet<>();
        for (Entity entity : kept) {
            keptUids.add(entity.uid());
        }
        Map<Long, Integer> indexByUid = new HashMap<>();
        for (int i = 0; i < uids.length; i++) {
            ActorSpec actor = actors.get(i);
            uids[i] = actor.uid;
            if (actor.uid != 0 && indexByUid.put(actor.uid, i) != null) {
                throw actor.source.require("uid").error("is used by an earlier actor too");
            }
            if (actor.uid != 0 && keptUids.contains(actor.uid)) {
                throw actor.source.require("uid").error("belongs to an actor kept by DontDestroy");
            }
        }
        long next = 1;
        for (int i = 0; i < uids.length; i++) {
            if (uids[i] == 0) {
                while (indexByUid.containsKey(next) || keptUids.contains(next)) {
                    next++;
                }
                uids[i] = next;
                indexByUid.put(next, i);
            }
        }
        for (int i = 0; i < uids.length; i++) {
            ActorSpec actor = actors.get(i);
            parents[i] = indexByUid.getOrDefault(actor.parentUid, -1);
            if (parents[i] < 0 && actor.parentUid != 0) {
                throw actor.source.require("parent_uid").error("names no actor of this scene");
            }
        }
        refuseCycles(actors);
    }

    private void refuseCycles(List<ActorSpec> actors) {
        int[] reachedBy = new int[parents.length];
        for (int start = 0; start < parents.length; start++) {
            int at = start;
            while (at >= 0 && reachedBy[at] == 0) {
                reachedBy[at] = start + 1;
                at = parents[at];
            }
            if (at >= 0 && reachedBy[at] == start + 1) {
                throw actors.get(at).source.require("parent_uid").error("makes a cycle of parents");
            }
        }
    }
}
