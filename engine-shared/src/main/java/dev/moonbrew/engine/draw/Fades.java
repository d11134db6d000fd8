package dev.moonbrew.engine.draw;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.Phase;
import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.scene.Scenes;
import dev.moonbrew.engine.state.StateNode;
import dev.moonbrew.engine.state.Stateful;
import org.jspecify.annotations.Nullable;

/** Fades the whole screen, and changes scene behind a fade. It keeps the player's time, through any pause. */
public final class Fades implements Stateful {
    private final Game game;
    private int from;
    private int to;
    private double ticks;
    private double passed;

    /** The scene to load once the screen is covered. */
    private @Nullable String scene;

    private Fades(Game game) {
        this.game = game;
        game.on(Phase.END, this::advance);
    }

    public static Fades of(Game game) {
        return game.part(Fades.class, Fades::new);
    }

    /** Takes the veil over the screen from what it is to that colour, 0xRRGGBBAA. A change of scene that waits is made now. */
    public void fade(int color, double seconds) {
        begin(color, ticksIn(seconds));
        if (scene != null) Scenes.of(game).queue(scene);
        scene = null;
    }

    /** Covers the screen in that time, loads the scene, and uncovers it in that time again. */
    public void load(String name, int color, double seconds) {
        double length = ticksIn(seconds);
        if (scene == null) begin(color, length);
        scene = name;
    }

    /** For a change of scene that has overtaken ours. */
    public void dropLoad() {
        if (scene != null) begin(0, ticks);
        scene = null;
    }

    @Override
    public void writeState(StateNode state) {
        if (scene != null) state.put("fading_to", scene);
    }

    private double ticksIn(double seconds) {
        if (!(seconds >= 0) || Double.isInfinite(seconds))
            throw new GameError("a fade must take a finite number of seconds, 0 or more");
        return Math.max(1, Math.ceil(seconds * game.settings.tickRate - 1e-6));
    }

    /** What is wholly clear takes the other end's hue, so that no third colour shows on the way. */
    private void begin(int color, double length) {
        int now = current();
        from = (now & 0xFF) == 0 ? color & ~0xFF : now;
        to = (color & 0xFF) == 0 ? now & ~0xFF : color;
        ticks = length;
        passed = 0;
    }

    private int current() {
        double share = passed < ticks ? passed / ticks : 1;
        int color = 0;
        for (int shift = 0; shift < 32; shift += 8) {
            int start = from >> shift & 0xFF;
            color |= (int) Math.round(start + ((to >> shift & 0xFF) - start) * share) << shift;
        }
        return color;
    }

    private void advance() {
        if (passed >= ticks) return;
        passed++;
        Stage.of(game).setVeil(current());
        if (scene != null && passed >= ticks) {
            Scenes.of(game).queue(scene);
            dropLoad();
        }
    }
}
