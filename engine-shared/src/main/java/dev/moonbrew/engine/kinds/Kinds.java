package dev.moonbrew.engine.kinds;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.Phase;
import dev.moonbrew.engine.ScriptHost;
import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.boxes.BoxMover;
import dev.moonbrew.engine.boxes.Solids;
import dev.moonbrew.engine.draw.ScreenList;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.kinds.KindScripts.GameHook;
import dev.moonbrew.engine.particle.Bursts;
import dev.moonbrew.engine.trace.Invariants;
import dev.moonbrew.engine.trace.Trace;
import dev.moonbrew.engine.world.Entity;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Entities and kinds: the way of scripting the world that a game gets by naming a main script. It has no store or loop of
 * its own. It adds columns to the world's rows, and its steps to the phases of the game's tick.
 */
public final class Kinds {
    public final Game game;
    public final Library library;
    public final Trace trace;
    public final Invariants invariants;
    public final BoxMover slider;
    public final KindSpawner births;
    public final KindScenes scenes;
    public final KindSaves saves;
    public final Pad pad;
    public final Hud hud;
    public final Bursts bursts;

    final KindIndex roster = new KindIndex();
    public final Placement placement;
    public final Solids solids;
    final OverlapEvents touches;
    final KindScenery scenery;

    @SuppressWarnings("NullAway.Init") // Set before the game starts, by whoever supplies the language.
    public KindScripts scripts;

    private final Map<String, Kind> kindsByName = new LinkedHashMap<>();
    private int tick;
    private boolean hasScene;

    @SuppressWarnings("NullAway") // The parts keep this object, and read only the fields that are set before them.
    private Kinds(Game game) {
        this.game = game;
        library = Library.of(game);
        placement = new Placement(game.world.poses);
        solids = new Solids(game, placement);
        trace = new Trace(this);
        touches = new OverlapEvents(this);
        scenery = new KindScenery(this);
        invariants = new Invariants(this);
        slider = new BoxMover(this);
        births = new KindSpawner(this);
        scenes = new KindScenes(this);
        saves = new KindSaves(game, trace);
        pad = new Pad(game.input);
        hud = new Hud(game, name -> library.textures.require(name).image);
        bursts = new Bursts(game);
        game.stage().setScenery(scenery);
        game.on(Phase.BEGIN, () -> scripts.beginTick(++tick));
        game.on(Phase.INPUT, pad::latch);
        game.on(Phase.GAME_UPDATE, () -> scripts.call(GameHook.UPDATE));
        game.on(Phase.KINDS, this::updateKinds);
        game.on(Phase.KIND_BODIES, this::moveBodies);
        game.on(Phase.KIND_CLIPS, this::advanceClips);
        game.on(Phase.BOUNDS, this::refresh);
        game.on(Phase.BOUNDS, touches::detect);
        game.on(Phase.TOUCHES, touches::deliver);
        game.on(Phase.INVARIANTS, invariants::check);
        game.on(Phase.TRACE, trace::endTick);
    }

    public static Kinds of(Game game) {
        return game.part(Kinds.class, Kinds::new);
    }

    public void setScripts(KindScripts language) {
        scripts = language;
    }

    /** Runs the scripts, loads the first scene, calls {@code game.init} and records tick 0. */
    public void start(ScriptHost components) {
        scenes.begin(new ScriptHost() {
            @Override
            public void load() {
                components.load();
                scripts.runMain();
                hasScene = true;
            }

            @Override
            public void selectTypes(String sceneFolder) {
                components.selectTypes(sceneFolder);
            }
        });
        scripts.call(GameHook.INIT);
        if (game.failure() != null) {
            return;
        }
        invariants.resolve();
        game.lifecycle.finishDestruction();
        game.lifecycle.enrolNewcomers();
        refresh();
        touches.takeBaseline();
        advanceClips();
        invariants.check();
        trace.endTick();
    }

    /** 0 until the first tick begins, then the number of the tick under way or last finished. */
    public int tick() {
        return tick;
    }

    /** Throws while the main script's top level is running, when there is no scene yet. */
    public void checkScene() {
        if (!hasScene) {
            throw new GameError("there is no scene yet; do this in game.init or later");
        }
    }

    /** The live entity of that name, or the first of them. */
    public @Nullable KindEntity find(String name) {
        Entity entity = game.world.find(name);
        return entity == null ? null : KindEntity.of(entity);
    }

    /** A fresh list of the live entities, by id. */
    public List<KindEntity> entities() {
        return roster.live(figure -> true);
    }

    public List<KindEntity> tagged(String tag) {
        return roster.live(figure -> figure.hasTag(tag));
    }

    public @Nullable GridMap map() {
        return scenes.map;
    }

    Kind kind(String name) {
        return kindsByName.computeIfAbsent(name, Kind::new);
    }

    Collection<Kind> allKinds() {
        return kindsByName.values();
    }

    void drawHud(ScreenList list) {
        if (game.failure() == null && hasScene) {
            game.world.setReadOnly(true);
            hud.begin(list);
            try {
                scripts.call(GameHook.DRAW);
            } finally {
                hud.end();
                game.world.setReadOnly(false);
            }
        }
    }

    void report(String event, KindEntity figure) {
        if (trace.wants(event)) {
            trace.event(
                    event,
                    Json.object()
                            .put("id", figure.id)
                            .put("name", figure.entity.name)
                            .put("kind", figure.kind.name));
        }
    }

    private void updateKinds() {
        // Recorded traces of the first API level have what game.update spawned updating in the same tick.
        int sittingOut = game.settings.veduta && game.settings.api == 1 ? -2 : tick;
        int loads = scenes.loads;
        List<KindEntity> figures = roster.scripted();
        // A new entity can be listed before one that was kept from an earlier scene, which would shift the list.
        List<KindEntity> fixed = roster.hasKept() ? List.copyOf(figures) : figures;
        for (int i = 0, count = fixed.size(); i < count && loads == scenes.loads && game.failure() == null; i++) {
            KindEntity figure = fixed.get(i);
            if (figure.alive()
                    && figure.bornIn != sittingOut
                    && (!game.world.anyDeactivated || figure.entity.active())) {
                if (game.lifecycle.profile != null) {
                    game.lifecycle.profile.enter(figure.kind.name);
                }
                scripts.update(figure);
            }
        }
    }

    private void moveBodies() {
        for (KindEntity figure : roster.bodies()) {
            if (figure.body != null && figure.alive() && figure.entity.active()) {
                figure.body.step(figure, slider, game.deltaTime(), game.settings.yUp);
            }
        }
    }

    private void advanceClips() {
        for (KindEntity figure : roster.playing()) {
            if (figure.alive()) {
                figure.advanceClip(game.settings.tickRate);
            }
        }
    }

    private void refresh() {
        placement.refreshAll();
        solids.endTick();
    }
}
