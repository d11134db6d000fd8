package dev.moonbrew.engine.sprite;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.Phase;
import dev.moonbrew.engine.asset.Assets;
import dev.moonbrew.engine.asset.Region;
import dev.moonbrew.engine.asset.SpriteSheet;
import dev.moonbrew.engine.clip.Clip;
import dev.moonbrew.engine.component.ComponentList;
import dev.moonbrew.engine.files.ExactResource;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What a game's animators share: the files that have been read, and their step of the tick. */
final class Animations {
    static final String ALL = "all";

    private record Tagged(SpriteSheet sheet, Map<String, Clip<Region>> clips) {}

    private final Game game;
    private final Map<String, Tagged> bySheet = new HashMap<>();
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

    /** A sheet's tags as clips. Unless a tag has its name, {@link #ALL} loops over every frame. */
    Map<String, Clip<Region>> clips(SpriteSheet sheet) {
        Tagged known = bySheet.get(sheet.source);
        if (known == null || known.sheet != sheet) {
            Map<String, Clip<Region>> clips = new LinkedHashMap<>();
            sheet.tags.forEach((name, tag) -> clips.put(name, clip(sheet, name, tag.frames(), tag.loops())));
            List<Integer> every = new ArrayList<>();
            while (every.size() < sheet.frames.size()) {
                every.add(every.size());
            }
            clips.putIfAbsent(ALL, clip(sheet, ALL, every, true));
            known = new Tagged(sheet, clips);
            bySheet.put(sheet.source, known);
        }
        return known.clips;
    }

    private Clip<Region> clip(SpriteSheet sheet, String name, List<Integer> order, boolean loops) {
        List<Clip.Frame<Region>> frames = new ArrayList<>();
        for (int number : order) {
            frames.add(new Clip.Frame<>(
                    Assets.of(game).frame(sheet, number).whole(), sheet.frames.get(number).milliseconds, ""));
        }
        return new Clip<>(name, frames, 1000, loops, "");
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
