package dev.moonbrew.engine.physics;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.Phase;
import dev.moonbrew.engine.component.ComponentList;
import dev.moonbrew.engine.physics.character.Sweep;

/** A game's characters, and their step of the tick. All move before any script hears of it. */
final class Characters {
    final Physics physics;
    final NearbyShapes nearby;
    final Sweep sweep = new Sweep();
    final ComponentList<CharacterBody> all;

    private final Game game;

    private Characters(Game game) {
        this.game = game;
        physics = Physics.of(game);
        nearby = new NearbyShapes(game, physics);
        all = new ComponentList<>(game.lifecycle);
        game.on(Phase.CHARACTERS, this::step);
    }

    static Characters of(Game game) {
        return game.part(Characters.class, Characters::new);
    }

    private void step() {
        if (game.pace.rate() == 0) return;
        all.refresh();
        for (int i = 0; i < all.size(); i++) {
            all.get(i).step(game.pace.rate() / game.settings.tickRate);
        }
        physics.noteHeights();
        game.lifecycle.inContact = true;
        try {
            for (int i = 0; i < all.size(); i++) {
                all.get(i).tell();
            }
        } finally {
            game.lifecycle.inContact = false;
        }
    }
}
