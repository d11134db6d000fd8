package dev.moonbrew.engine.looper;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.Phase;
import dev.moonbrew.engine.component.Component;
import dev.moonbrew.engine.component.ComponentList;
import dev.moonbrew.engine.draw.Visibility;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** The wall-update and post-update passes, which visit only the components that asked, in actor then key order. */
public final class LatePasses {
    /** Told when a looper gains its first post-update or loses its last. */
    public BiConsumer<UpdateLooper, Boolean> onPostChange = (looper, on) -> {};

    private final Game game;
    private final Pass<Component> wall = new Pass<>();
    private final Pass<UpdateLooper> post = new Pass<>();

    LatePasses(Game game) {
        this.game = game;
        Visibility visibility = Visibility.of(game);
        game.on(
                Phase.WALL_UPDATE,
                () -> wall.run(component -> {
                    if (visibility.isInView(component.entity)) {
                        component.onWallUpdate();
                    }
                }));
        game.on(Phase.POST_UPDATE, () -> post.run(looper -> looper.run(UpdateLooper.When.POST, Double.NaN)));
    }

    public static LatePasses of(Game game) {
        return game.part(LatePasses.class);
    }

    /** A stop holds at once, and a start from the next pass. */
    public void setWallUpdating(Component component, boolean on) {
        wall.set(component, on);
    }

    public boolean isWallUpdating(Component component) {
        return wall.members.contains(component);
    }

    void setPostUpdating(UpdateLooper looper, boolean on) {
        post.set(looper, on);
        onPostChange.accept(looper, on);
    }

    private final class Pass<C extends Component> {
        private final Set<C> members = new LinkedHashSet<>();
        private List<C> ordered = List.of();
        private boolean changed;

        void set(C component, boolean on) {
            changed |= on ? members.add(component) : members.remove(component);
        }

        void run(Consumer<C> visit) {
            if (changed) {
                changed = false;
                ordered = new ArrayList<>(members);
                ordered.sort(ComponentList::compare);
            }
            for (int i = 0; i < ordered.size() && !game.paused(); i++) {
                C component = ordered.get(i);
                if (component.removed()) {
                    set(component, false);
                } else if (component.active() && (!changed || members.contains(component))) {
                    visit.accept(component);
                }
            }
        }
    }
}
