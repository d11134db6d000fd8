package dev.moonbrew.engine.grid;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.Phase;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** The grids whose cells block now. Every mover, query and path finds its tiles here. */
public final class Grids {
    private final List<TileGrid> all = new ArrayList<>();
    private final List<BiConsumer<TileGrid, Boolean>> listeners = new ArrayList<>();

    /** Null until the game has any. */
    public @Nullable SolidEntities solidEntities;

    /** Null until the game has any bodies. */
    public @Nullable Occluders bodies;

    private Grids(Game game) {
        game.on(Phase.BEGIN, () -> all.forEach(TileGrid::remember));
    }

    public static Grids of(Game game) {
        return game.part(Grids.class, Grids::new);
    }

    /** In the order added. Read-only. */
    public List<TileGrid> all() {
        return all;
    }

    /** Puts a grid in the world or takes it out, unless it is so already. */
    public void setBlocking(TileGrid grid, boolean blocks) {
        if (blocks ? !all.contains(grid) && all.add(grid) : all.remove(grid)) {
            grid.forgetMoves();
            listeners.forEach(listener -> listener.accept(grid, blocks));
        }
    }

    /** Hears of each grid that begins or stops blocking. */
    public void onChange(BiConsumer<TileGrid, Boolean> listener) {
        listeners.add(listener);
    }
}
