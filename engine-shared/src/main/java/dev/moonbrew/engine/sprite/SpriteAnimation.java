package dev.moonbrew.engine.sprite;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.asset.Region;
import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.base.Suggestions;
import dev.moonbrew.engine.clip.Clip;
import dev.moonbrew.engine.clip.Playhead;
import dev.moonbrew.engine.component.BuiltInType;
import dev.moonbrew.engine.component.Component;
import dev.moonbrew.engine.component.ComponentType;
import dev.moonbrew.engine.component.Components;
import dev.moonbrew.engine.component.Message;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.world.Entity;
import java.util.ArrayDeque;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Plays clips on one of its actor's SpriteRenderers, whose own fields it leaves alone. */
public final class SpriteAnimation extends Component {
    public static final String NAME = "SpriteAnimation";

    private final Game game;
    private final ArrayDeque<Event> events = new ArrayDeque<>(2);
    private String resource = "";
    private String rendererKey = "sprite";
    private String firstClip = "";
    private Map<String, Clip<Region>> clips = Map.of();
    private @Nullable SpriteRenderer renderer;
    private @Nullable Playhead<Region> playhead;
    private boolean paused;
    private boolean completed;

    /** Counts stops and restarts, each of which cancels the events of the playback before. */
    private int playback;

    /** Set by a restart, whose events wait for the next step. */
    private boolean fresh;

    private final class Event extends Message {
        private final int ofPlayback = playback;

        Event(Json fields) {
            super(Name.ANIMATION_EVENT, fields);
        }

        @Override
        protected boolean stands() {
            return ofPlayback == playback && !removed();
        }
    }

    private SpriteAnimation(ComponentType type, Entity entity, String key, Game game) {
        super(type, entity, key);
        this.game = game;
    }

    static BuiltInType<SpriteAnimation> type(Game game) {
        BuiltInType<SpriteAnimation> type = new BuiltInType<>(
                NAME, SpriteAnimation.class, (self, entity, key) -> new SpriteAnimation(self, entity, key, game));
        type.text(
                        "animation_resource",
                        "A path under animations/; empty does nothing.",
                        a -> a.resource,
                        (a, v) -> a.resource = v)
                .loadOnly();
        type.text(
                        "renderer_key",
                        "The key of the SpriteRenderer to animate.",
                        a -> a.rendererKey,
                        (a, v) -> a.rendererKey = v)
                .loadOnly();
        type.text("clip", "The clip to begin with; empty is none.", a -> a.firstClip, (a, v) -> a.firstClip = v)
                .loadOnly();
        type.text("current_clip", "Empty when stopped.", a -> a.playhead == null ? "" : a.playhead.clip().name, null);
        type.integer(
                "frame",
                "The frame of the clip, from 1; 0 when stopped.",
                a -> a.playhead == null ? 0 : a.playhead.frameIndex() + 1,
                null);
        type.integer(
                "elapsed_ticks",
                "Ticks spent in this frame.",
                a -> a.playhead == null ? 0 : a.playhead.stepsInFrame(),
                null);
        type.flag(
                "playing",
                "A clip is selected and enabled, and neither paused nor completed.",
                SpriteAnimation::playing,
                null);
        type.flag("paused", "Whether Pause is holding it.", a -> a.paused, null);
        type.flag("completed", "A clip that does not loop has used up its last frame.", a -> a.completed, null);
        return type;
    }

    /** Returns false, changing nothing, when that clip is already selected. */
    public boolean play(String name) {
        if (playhead != null && playhead.clip().name.equals(name)) {
            return false;
        }
        restart(name);
        return true;
    }

    public void restart(String name) {
        Playhead<Region> wanted = new Playhead<>(require(name), game.settings.tickRate);
        stop();
        playhead = wanted;
        fresh = true;
        enterFrame(wanted);
    }

    public void setPaused(boolean hold) {
        paused = hold && playhead != null;
    }

    /** The renderer's own sprite returns. */
    public void stop() {
        playhead = null;
        paused = false;
        completed = false;
        playback++;
        events.clear();
        show();
    }

    void advance() {
        Playhead<Region> current = playhead;
        fresh = false;
        if (current == null || !playing() || !active() || !current.advance()) {
            return;
        }
        if (current.isOver()) {
            completed = true;
            queue("completed", current, "");
        } else {
            enterFrame(current);
        }
    }

    void deliverEvents() {
        while (!events.isEmpty() && !fresh && !paused && active()) {
            events.removeFirst().deliver(entity);
        }
    }

    @Override
    protected void check() {
        if (resource.isEmpty()) {
            if (!firstClip.isEmpty()) {
                require(firstClip);
            }
            return;
        }
        if (renderer != null) {
            return;
        }
        clips = Animations.of(game).clips(resource);
        if (!firstClip.isEmpty()) {
            require(firstClip);
        }
        if (playhead == null && !started() && !(Components.byKey(entity, rendererKey) instanceof SpriteRenderer)) {
            throw new GameError("SpriteAnimation needs a SpriteRenderer keyed '" + rendererKey + "'; see renderer_key");
        }
        for (Component sibling : Components.of(entity)) {
            if (sibling != this
                    && sibling instanceof SpriteAnimation other
                    && !other.resource.isEmpty()
                    && other.rendererKey.equals(rendererKey)) {
                throw new GameError("the SpriteRenderer '" + rendererKey + "' has two SpriteAnimations");
            }
        }
    }

    @Override
    protected void onAttach() {
        if (!resource.isEmpty()) {
            Animations.of(game).add(this);
            onSiblingsChange();
            if (!firstClip.isEmpty()) {
                restart(firstClip);
            }
        }
    }

    @Override
    protected void onSiblingsChange() {
        if (!resource.isEmpty() && (renderer == null || renderer.removed())) {
            renderer = Components.byKey(entity, rendererKey) instanceof SpriteRenderer found ? found : null;
            show();
        }
    }

    @Override
    protected void onRemove() {
        stop();
    }

    private boolean playing() {
        return playhead != null && enabled() && !paused && !completed;
    }

    private Clip<Region> require(String name) {
        Clip<Region> found = clips.get(name);
        if (found == null) {
            throw new GameError(
                    resource.isEmpty()
                            ? "SpriteAnimation has no animation_resource to play '" + name + "' from"
                            : resource + " has no clip '" + name + "'" + Suggestions.didYouMean(name, clips.keySet()));
        }
        return found;
    }

    private void enterFrame(Playhead<Region> current) {
        show();
        queue("frame", current, current.frame().marker());
    }

    private void queue(String kind, Playhead<Region> current, String marker) {
        events.add(new Event(Json.object()
                .put("type", kind)
                .put("clip", current.clip().name)
                .put("frame", current.frameIndex() + 1)
                .put("marker", marker)
                .put("component_key", key())));
    }

    private void show() {
        if (renderer != null) {
            renderer.showFrame(
                    playhead == null || removed() ? null : playhead.frame().picture());
        }
    }
}
