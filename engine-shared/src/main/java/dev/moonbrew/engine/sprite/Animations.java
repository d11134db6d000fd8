package dev.moonbrew.engine.sprite;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.Phase;
import dev.moonbrew.engine.asset.Region;
import dev.moonbrew.engine.clip.Clip;
import dev.moonbrew.engine.component.ComponentList;
import dev.moonbrew.engine.files.ExactResource;
import java.util.HashMap;
import java.util.Map;

/** What a game's animators share: the files that have been read, and their step of the tick. */
final class Animations {
    private final Game game;
    private final ComponentList<SpriteAnimation> all;
    private final Map<String, Map<String, Clip<Region>>> byResource = new HashMap<>();
    private int filesRevision;

    private Animations(Game game) {
        this.game = game;
        all = new ComponentList<>(game.lifecycle);
        game.onSteps(Phase.SPRITE_ANIMATION, this::step);
    }

    static Animations of(Game game) {
        return game.part(Animations.class, Animations::new);
    }

    Map<String, Clip<Region>> clips(String resource) {
        if (filesRevision != game.files.revision()) {
            filesRevision = game.files.revision();
            byResource.clear();
        }
        return byResource.computeIfAbsent(
                resource,
                name -> ClipReader.read(
                        game, ExactResource.require(game.lookup, "animations/", name, ".animation.json")));
    }

    void add(SpriteAnimation animator) {
        all.add(animator);
    }

    /** Every animator advances before any handler runs, so a clip that a handler starts keeps its whole first frame. */
    private void step() {
        all.refresh();
        for (int i = 0; i < all.size(); i++) {
            all.get(i).advance();
        }
        for (int i = 0; i < all.size(); i++) {
            all.get(i).deliverEvents();
        }
    }
}
