package dev.moonbrew.engine.sprite;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.asset.Region;
import dev.moonbrew.engine.asset.SheetPart;
import dev.moonbrew.engine.asset.SpriteSheet;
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
import java.util.List;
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

    /** Whose tags are the clips, when there is no resource. */
    private @Nullable SpriteSheet sheet;

    private boolean attached;
    private boolean showing;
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
                        "A path under animations/; empty plays the tags of the sprite.",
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
                a -> a.playhead == null ? 0 : a.playhead.ticksInFrame(),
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
        if (current == null || !playing() || !active()) {
            return;
        }
        int before = current.frameIndex();
        if (!current.advance()) {
            return;
        }
        // A tag's frames may be shorter than a tick, and their events are still due.
        int count = current.clip().frames.size();
        int passed = (current.frameIndex() - before + count) % count;
        for (int i = 1; i < passed; i++) {
            queueFrame(current, (before + i) % count);
        }
        if (current.isOver() && passed > 0) {
            enterFrame(current);
        }
        if (current.isOver()) {
            completed = true;
            queue("completed", current, current.frameIndex(), "");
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
            if (!attached && !firstClip.isEmpty()) {
                SpriteRenderer found = findRenderer();
                takeTags(found);
                if (found != null && sheet == null) {
                    found.checkImage();
                }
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
        attached = true;
        Animations.of(game).add(this);
        onSiblingsChange();
        if (!firstClip.isEmpty()) {
            restart(firstClip);
        }
    }

    @Override
    protected void onSiblingsChange() {
        if (renderer == null || renderer.removed()) {
            renderer = findRenderer();
            followSprite();
            show();
        }
    }

    /** Takes up the tags of a sprite that was changed or saved. A clip goes on in the tag of its name, or else stops. */
    void followSprite() {
        SpriteSheet before = sheet;
        if (!resource.isEmpty() || !attached || removed() || renderer == null) {
            return;
        }
        takeTags(renderer);
        if (sheet == before && playhead != null) {
            return;
        }
        Playhead<Region> current = playhead;
        Clip<Region> same = current == null ? null : clips.get(current.clip().name);
        if (current != null && same != null) {
            current.setClip(same);
            completed &= current.isOver();
            show();
            return;
        }
        if (current != null) {
            stop();
        }
        boolean untagged = sheet != null && sheet.tags.isEmpty() && sheet.timed;
        boolean another = sheet != null && (before == null || !before.source.equals(sheet.source));
        if (untagged && another && firstClip.isEmpty()) {
            restart(Animations.ALL);
        }
    }

    private void takeTags(@Nullable SpriteRenderer from) {
        sheet = from == null ? null : from.sheet();
        clips = sheet == null ? Map.of() : Animations.of(game).clips(sheet);
    }

    /** Tags need no file, and so no key either where the actor has no renderer of the usual one. */
    private @Nullable SpriteRenderer findRenderer() {
        if (Components.byKey(entity, rendererKey) instanceof SpriteRenderer found) {
            return found;
        }
        return resource.isEmpty() && rendererKey.equals("sprite")
                ? Components.first(entity, SpriteRenderer.class)
                : null;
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
                    resource.isEmpty() && sheet == null
                            ? "SpriteAnimation has no animation_resource to play '" + name
                                    + "' from, and its sprite has no tags"
                            : (sheet == null ? resource : sheet.source) + " has no clip '" + name + "'"
                                    + Suggestions.didYouMean(name, clips.keySet()));
        }
        return found;
    }

    private void enterFrame(Playhead<Region> current) {
        show();
        queueFrame(current, current.frameIndex());
    }

    /** One event, or in a tag one for each cel that has a text. */
    private void queueFrame(Playhead<Region> current, int index) {
        Clip.Frame<Region> frame = current.clip().frames.get(index);
        SheetPart part = sheet == null ? null : frame.picture().image.sheetPart();
        List<String> texts = part == null ? List.of() : part.sheet.frames.get(part.frame).events;
        for (String marker : texts.isEmpty() ? List.of(frame.marker()) : texts) {
            queue("frame", current, index, marker);
        }
    }

    private void queue(String kind, Playhead<Region> current, int index, String marker) {
        events.add(new Event(Json.object()
                .put("type", kind)
                .put("clip", current.clip().name)
                .put("frame", index + 1)
                .put("marker", marker)
                .put("component_key", key())));
    }

    private void show() {
        // One that has never played leaves the renderer to any other.
        showing |= playhead != null;
        if (renderer != null && showing) {
            renderer.showFrame(
                    playhead == null || removed() ? null : playhead.frame().picture());
        }
    }
}
