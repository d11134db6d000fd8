package dev.moonbrew.engine.kinds;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.log.Profile;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The pass that calls each entity's {@code update}, by id. */
final class KindUpdates {
    private static final int NO_TICK = -2;

    private final Kinds kinds;
    private KindScripts.@Nullable Mirror mirror;

    /** The mirror is true up to here. It ends before the first entity that had to sit a tick out. */
    private int mirrored;

    KindUpdates(Kinds kinds) {
        this.kinds = kinds;
    }

    void run() {
        Game game = kinds.game;
        int sittingOut = game.settings.spawnedUpdateAtOnce ? NO_TICK : kinds.tick();
        int loads = kinds.scenes.loads;
        // A new entity can be listed before one that was kept from an earlier scene, which would shift the list.
        List<KindEntity> list = kinds.index.hasKept() ? List.copyOf(kinds.index.scripted()) : kinds.index.scripted();
        synchronise(list, sittingOut);
        for (int i = 0, count = list.size(); i < count && loads == kinds.scenes.loads && game.failure() == null; ) {
            KindEntity kindEntity = list.get(i);
            boolean anyDeactivated = game.world.anyDeactivated;
            Profile profile = game.lifecycle.profile;
            if (!kindEntity.alive()
                    || kindEntity.bornIn == sittingOut
                    || (anyDeactivated && !kindEntity.entity.active())) {
                i++;
            } else if (mirror != null && i < mirrored && !anyDeactivated && profile == null) {
                i = mirror.update(list, i, mirrored);
            } else {
                if (profile != null) profile.enter(kindEntity.kind.name);
                kinds.scripts.update(kindEntity);
                i++;
            }
        }
    }

    void ended(KindEntity kindEntity) {
        if (mirror != null && kindEntity.updatePlace >= 0 && kindEntity.updatePlace < mirrored)
            mirror.put(kindEntity.updatePlace, null);
    }

    private void synchronise(List<KindEntity> list, int sittingOut) {
        if (mirror == null) mirror = kinds.scripts.newMirror();
        if (mirror == null) return;
        int from = Math.min(mirrored, kinds.index.takeFirstMoved());
        mirror.resize(list.size());
        mirrored = list.size();
        for (int i = from; i < list.size(); i++) {
            KindEntity kindEntity = list.get(i);
            if (kindEntity.bornIn == sittingOut) mirrored = Math.min(mirrored, i);
            kindEntity.updatePlace = i;
            mirror.put(i, kindEntity.alive() ? kindEntity : null);
        }
    }
}
