package dev.moonbrew.engine.ui;

import dev.moonbrew.engine.Feature;
import dev.moonbrew.engine.Game;

/** Menus. */
public final class UiFeature implements Feature {
    @Override
    public void install(Game game) {
        game.provide(Ui.class, Ui::new);
    }
}
