package dev.moonbrew.engine.kinds;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.Phase;
import dev.moonbrew.engine.ScriptHost;
import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.boxes.Bounds;
import dev.moonbrew.engine.boxes.BoxMover;
import dev.moonbrew.engine.boxes.Solids;
import dev.moonbrew.engine.draw.Canvas;
import dev.moonbrew.engine.draw.ImagePart;
import dev.moonbrew.engine.draw.Stage;
import dev.moonbrew.engine.draw.Visibility;
import dev.moonbrew.engine.input.Input;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.kinds.KindScripts.GameHook;
import dev.moonbrew.engine.mesh.Appearances;
import dev.moonbrew.engine.particle.Bursts;
import dev.moonbrew.engine.save.SaveTables;
import dev.moonbrew.engine.scene.Placers;
import dev.moonbrew.engine.state.StateNode;
import dev.moonbrew.engine.state.Stateful;
import dev.moonbrew.engine.trace.Trace;
import dev.moonbrew.engine.world.Entity;
import dev.moonbrew.engine.world.WorldTransform;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Entities and kinds: the way of scripting the world that a game gets by naming a main script. It has no store or loop of
 * its own. It adds columns to the world's rows, and its steps to the phases of the game's tick.
 */
public final class Kinds implements Stateful {
    public final Game game;
    final KindFiles files;
    final Appearances appearances;
    public final Trace trace;
    public final ErrorPolicy errors;

    public final KindSpawner spawner;
    public final KindScenes scenes;
    public final SaveTables saves;

    public final Bursts bursts;

    final KindIndex index = new KindIndex();
    final KindUpdates updates = new KindUpdates(this);
    final Bounds bounds;
    final BoxMover mover;
    final WorldTransform transform;
    final Solids solids;
    final OverlapEvents overlaps;
    final KindScenery scenery;

    @SuppressWarnings("NullAway.Init") // Set before the game starts, by whoever supplies the language.
    public KindScripts scripts;

    private final Map<String, Kind> kindsByName = new LinkedHashMap<>();
    private final Canvas canvas;
    private int tick;
    private boolean hasScene;

    @SuppressWarnings("NullAway") // The parts keep this object, and read only the fields that are set before them.
    Kinds(Game game) {
        this.game = game;
        files = new KindFiles(game);
        appearances = Appearances.of(game);
        bounds = Bounds.of(game);
        transform = new WorldTransform(game.world);
        solids = Solids.of(game);
        errors = new ErrorPolicy(game);
        trace = Trace.of(game);
        trace.format = new KindTraceFormat(this);
        overlaps = new OverlapEvents(this);
        scenery = new KindScenery(this);

        mover = BoxMover.of(game);
        spawner = new KindSpawner(this);
        scenes = new KindScenes(this);
        saves = new SaveTables(game, trace::event);
        canvas = Stage.of(game).screen;
        bursts = Bursts.of(game);
        Stage.of(game).setScenery(scenery);
        Placers.of(game).placer = new KindPlacer(this);
        Visibility.of(game).boxes = entity -> KindEntity.of(entity).bounds();
        game.on(Phase.BEGIN, () -> scripts.beginTick(++tick));
        game.on(Phase.INPUT, Input.of(game)::latchPad);
        game.on(Phase.SPRITE_ANIMATION, this::advanceMotions);
        game.on(Phase.GAME_UPDATE, () -> scripts.call(GameHook.UPDATE));
        game.on(Phase.KINDS, updates::run);
        game.on(Phase.KIND_BODIES, () -> {
            if (game.pace.rate() > 0) moveBodies();
        });
        game.onSteps(Phase.KIND_CLIPS, this::advanceClips);
        game.on(Phase.BOUNDS, bounds::refreshAll);
        game.on(Phase.BOUNDS, overlaps::detect);
        game.on(Phase.OVERLAPS, overlaps::deliver);
    }

    public static Kinds of(Game game) {
        return game.part(Kinds.class);
    }

    public void setScripts(KindScripts language) {
        scripts = language;
    }

    /** Runs the scripts, loads the first scene and calls {@code game.init}. */
    void start(ScriptHost components) {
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

        game.lifecycle.finishDestruction();
        game.lifecycle.enrolNewcomers();
        bounds.refreshAll();
        overlaps.takeBaseline();
        advanceClips();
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
        return index.live(kindEntity -> true);
    }

    public List<KindEntity> tagged(String tag) {
        return index.live(kindEntity -> kindEntity.hasTag(tag));
    }

    public @Nullable KindMap map() {
        return scenes.map;
    }

    /** The canvas, for {@code game.draw} alone. */
    public Canvas hud() {
        if (!game.world.readOnly()) {
            throw new GameError("the HUD can only be drawn in game.draw");
        }
        return canvas;
    }

    /** The whole of a texture, for the HUD; throws if there is none of that name. */
    public ImagePart hudTexture(String name) {
        hud();
        return ImagePart.whole(appearances.textures.require(name).image);
    }

    @Override
    public void writeState(StateNode state) {
        for (KindEntity each : entities()) {
            each.writeState(state.at("entities").at(each.entity.label()));
        }
        KindMap map = map();
        if (map != null) {
            map.grid.writeState(state.at("map"));
        }
    }

    Kind kind(String name) {
        return kindsByName.computeIfAbsent(name, Kind::new);
    }

    Collection<Kind> allKinds() {
        return kindsByName.values();
    }

    void drawHud() {
        if (game.failure() == null && hasScene) {
            game.world.setReadOnly(true);

            try {
                scripts.call(GameHook.DRAW);
            } finally {

                game.world.setReadOnly(false);
            }
        }
    }

    void report(String event, KindEntity kindEntity) {
        if (trace.wants(event)) {
            trace.event(
                    event,
                    Json.object()
                            .put("id", kindEntity.id)
                            .put("name", kindEntity.entity.name)
                            .put("kind", kindEntity.kind.name));
        }
    }

    private void moveBodies() {
        for (KindEntity kindEntity : index.bodies()) {
            if (kindEntity.body != null && kindEntity.alive() && kindEntity.entity.active()) {
                kindEntity.body.step(kindEntity.entity, mover, game.scaledDeltaTime(), game.settings.yUp);
            }
        }
    }

    private void advanceMotions() {
        if (appearances.anyRig()) index.playing().forEach(KindEntity::advanceMotion);
    }

    private void advanceClips() {
        for (KindEntity kindEntity : index.playing()) {
            if (kindEntity.alive()) {
                kindEntity.advanceClip();
            }
        }
    }
}
