package dev.moonbrew.engine.particle;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.Phase;
import dev.moonbrew.engine.asset.Assets;
import dev.moonbrew.engine.asset.Bitmap;
import dev.moonbrew.engine.asset.Region;
import dev.moonbrew.engine.component.ComponentList;

/** What a game's emitters share: their step of the tick, and the default image. */
final class Emitters {
    private static final int SQUARE_SIDE = 8;

    final Region whiteSquare;

    private final ComponentList<ParticleSystem> all;

    private Emitters(Game game) {
        all = new ComponentList<>(game.lifecycle);
        whiteSquare = Assets.of(game)
                .painted("particle", SQUARE_SIDE, SQUARE_SIDE, Emitters::paintSquare)
                .whole();
        game.onSteps(Phase.PARTICLES, this::step);
    }

    static Emitters of(Game game) {
        return game.part(Emitters.class, Emitters::new);
    }

    void add(ParticleSystem emitter) {
        all.add(emitter);
    }

    private void step() {
        all.refresh();
        for (int i = 0; i < all.size(); i++) {
            all.get(i).step();
        }
    }

    private static Bitmap paintSquare() {
        Bitmap bitmap = new Bitmap(SQUARE_SIDE, SQUARE_SIDE);
        for (int i = 0; i < SQUARE_SIDE * SQUARE_SIDE; i++) {
            bitmap.set(i % SQUARE_SIDE, i / SQUARE_SIDE, 255, 255, 255, 255);
        }
        return bitmap;
    }
}
