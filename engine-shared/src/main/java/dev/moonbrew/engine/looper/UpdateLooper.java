package dev.moonbrew.engine.looper;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.component.BuiltInType;
import dev.moonbrew.engine.component.Component;
import dev.moonbrew.engine.component.ComponentType;
import dev.moonbrew.engine.world.Entity;

/** Runs lists of callbacks at points of the tick. It joins a pass with its first callback and leaves after its last. */
public final class UpdateLooper extends Component {
    public static final String NAME = "UpdateLooper";

    /** When a list runs. {@code LONG} runs only when a script asks. */
    public enum When {
        UPDATE,
        LONG,
        WALL,
        POST
    }

    private final Game game;
    private final Callbacks[] lists = {
        new Callbacks(true), new Callbacks(true), new Callbacks(true), new Callbacks(false)
    };

    private UpdateLooper(ComponentType type, Entity entity, String key, Game game) {
        super(type, entity, key);
        this.game = game;
    }

    static BuiltInType<UpdateLooper> type(Game game) {
        return new BuiltInType<>(
                NAME, UpdateLooper.class, (self, entity, key) -> new UpdateLooper(self, entity, key, game));
    }

    public Callbacks list(When when) {
        return lists[when.ordinal()];
    }

    public void add(When when, Callbacks.Callback callback) {
        list(when).add(callback);
        if (list(when).size() == 1 && !removed()) {
            attend(when, true);
        }
    }

    public void remove(When when, Callbacks.Callback callback) {
        list(when).remove(callback);
        leaveIfIdle(when);
    }

    /** One pass of a list. A pause holds it, and so does the end of this component, also halfway through. */
    public void run(When when, double seconds) {
        if (!game.held()) {
            list(when).run(seconds, () -> !removed() && !game.paused());
            leaveIfIdle(when);
        }
    }

    @Override
    protected void onUpdate() {
        run(When.UPDATE, game.scaledDeltaTime());
    }

    @Override
    public void onWallUpdate() {
        run(When.WALL, game.scaledDeltaTime());
    }

    @Override
    protected boolean minds(Component sibling) {
        return false;
    }

    @Override
    protected void onRemove() {
        if (list(When.POST).size() > 0) {
            attend(When.POST, false);
        }
    }

    private void leaveIfIdle(When when) {
        if (list(when).size() == 0) {
            attend(when, false);
        }
    }

    private void attend(When when, boolean on) {
        switch (when) {
            case UPDATE -> game.lifecycle.setUpdating(this, on);
            case WALL -> LatePasses.of(game).setWallUpdating(this, on);
            case POST -> LatePasses.of(game).setPostUpdating(this, on);
            case LONG -> {}
        }
    }
}
