package dev.moonbrew.engine.draw;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.Phase;
import dev.moonbrew.engine.Settings;
import dev.moonbrew.engine.asset.Assets;
import dev.moonbrew.engine.scene.Scenes;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ObjDoubleConsumer;
import org.jspecify.annotations.Nullable;

/**
 * All that a game shows, and the camera that sees it. Ticks only record; a {@link Frame} is built when someone asks for
 * one, so a run that nobody watches pays almost nothing. Asking never changes the simulation.
 */
public final class Stage {
    public final Camera camera;

    /** The world images that scripts draw in this tick. */
    public final ScriptDraws draws = new ScriptDraws();

    /** The UI images, text and pixels that scripts draw in this tick. */
    public final Canvas screen;

    public final Lighting lighting;
    public final Shaders shaders;

    private final Assets assets;
    private final Frame frame;
    private final DrawOrder order;
    private final Set<Drawable> drawables = new LinkedHashSet<>();
    private final boolean mayBlend;
    private final double tickSeconds;
    private @Nullable RetainedQuads sprites;
    private @Nullable Scenery scenery;
    private @Nullable ObjDoubleConsumer<Frame> meshes;
    private @Nullable Consumer<Canvas> overlay;
    private final Canvas overlayItems = new Canvas();
    private int veil;
    private int ticks;
    private @Nullable Viewpoint viewpointBefore;

    /** Whether the last frame fell between ticks, so that the next will too and each tick must leave a history. */
    private boolean blending;

    private boolean hudIsStale = true;

    /** How many draws the tick itself made, or -1 until the HUD's script has had its chance to add more. */
    private int tickDraws = -1;

    private int tickScreenItems;

    /** The history and the HUD of a game with kinds. */
    public interface Scenery {
        /** Called before a tick, only while frames are being blended. */
        void remember();

        /** Lets the script draw. The result is kept for the frames that follow, until the next tick. */
        void drawHud();

        void reloadAssets();
    }

    private Stage(Game game) {
        Settings settings = game.settings;
        assets = Assets.of(game);
        camera = new Camera(settings.width, settings.height, settings.zoom, settings.yUp, settings.pixelsPerUnit);
        int clearColor = Colors.clamped(settings.clearRed, settings.clearGreen, settings.clearBlue, 255);
        frame = new Frame(assets, new Shaders(game), camera, settings.pixelPerfect, clearColor);
        screen = frame.screen;
        lighting = frame.lighting;
        shaders = frame.shaders;
        frame.linear = settings.linearFilter;

        order = new DrawOrder(frame);
        mayBlend = settings.frameInterpolation;
        tickSeconds = 1.0 / settings.tickRate;
        game.on(Phase.BEGIN, this::beginTick);
        Scenes.of(game).onChange(this::discardHistory);
    }

    public static Stage of(Game game) {
        return game.part(Stage.class, Stage::new);
    }

    /** Of drawables with equal order, the one added first lies lowest. */
    public void add(Drawable drawable) {
        drawables.add(drawable);
    }

    public void remove(Drawable drawable) {
        drawables.remove(drawable);
    }

    /** The view of the frame being drawn, for a drawable that culls. */
    public View view() {
        return frame.view;
    }

    /** Gives the front of the frame's quads to whatever the factory makes of them. */
    public <R extends RetainedQuads> R retain(Function<Quads, R> factory) {
        R made = factory.apply(frame.quads);
        sprites = made;
        return made;
    }

    /** The source fills in a frame's meshes. A fraction below 1 is how far to go from the tick before. */
    public void setMeshes(ObjDoubleConsumer<Frame> source) {
        meshes = source;
    }

    /** Whether frames fall between ticks, so that each tick must leave a history. */
    public boolean blending() {
        return blending;
    }

    public void setScenery(Scenery newScenery) {
        scenery = newScenery;
    }

    /** The painter keeps a canvas up to date, which goes over all else, whenever a frame shows a new tick. */
    public void setOverlay(Consumer<Canvas> painter) {
        overlay = painter;
    }

    public void setEffects(List<Frame.Effect> effects) {
        for (Frame.Effect effect : effects) {
            if (!Shaders.BUILT_IN.contains(effect.shader())) shaders.check(effect.shader());
        }
        frame.effects = effects;
    }

    /** A colour, 0xRRGGBBAA, that lies over the whole canvas. */
    void setVeil(int color) {
        veil = color;
        hudIsStale = true;
    }

    /** 0xRRGGBBAA. */
    public void setClearColor(int color) {
        frame.clearColor = color;
    }

    /** The picture of the latest tick. */
    public Frame frame() {
        blending = false;
        hudIsStale = true;
        return build(1);
    }

    /** The picture that fraction of the way from the tick before to the latest, for a running frame loop. */
    public Frame frame(double fraction) {
        blending = mayBlend;
        return build(Math.max(0, Math.min(1, fraction)));
    }

    /** Takes up changed assets from the game's files. */
    public Assets.Reloaded reloadAssets() {
        Assets.Reloaded reloaded = assets.reload();
        if (sprites != null) {
            sprites.resolveImages();
        }
        if (scenery != null) {
            scenery.reloadAssets();
        }
        return reloaded;
    }

    private Frame build(double wantedFraction) {
        if (hudIsStale && (scenery != null || overlay != null || veil != 0)) {
            redrawHud();
        }
        Viewpoint from = viewpointBefore;
        double fraction = from == null ? 1 : wantedFraction;
        frame.view = camera.viewFrom(from == null ? camera.viewpoint() : from, fraction);
        frame.quads.count = 0;
        if (sprites != null) {
            sprites.emit(fraction, frame.view);
        }
        int slotCount = frame.quads.count;
        draws.emit(frame.quads, fraction, frame.view);
        order.sortQuads(sprites, slotCount);
        order.makePasses(drawables);
        lighting.gather(fraction);
        frame.seconds = (ticks - 1 + fraction) * tickSeconds;
        if (meshes != null) {
            meshes.accept(frame, fraction);
        }
        return frame;
    }

    private void redrawHud() {
        hudIsStale = false;
        if (tickDraws < 0) {
            tickDraws = draws.count();
            tickScreenItems = screen.count;
        }
        draws.truncate(tickDraws);
        screen.truncate(tickScreenItems);
        if (scenery != null) {
            scenery.drawHud();
        }
        if (overlay != null) {
            overlay.accept(overlayItems);
            screen.addOverlay(overlayItems);
        }
        if ((veil & 0xFF) != 0) screen.addRectangle(0, 0, frame.width, frame.height, veil, Canvas.HUD_ORDER);
    }

    private void beginTick() {
        hudIsStale = true;
        tickDraws = -1;
        ticks++;
        draws.beginTick();
        screen.truncate(0);
        camera.advance(tickSeconds);
        if (!blending) {
            discardHistory();
            return;
        }
        viewpointBefore = camera.viewpoint();
        if (sprites != null) {
            sprites.remember();
        }
        if (scenery != null) {
            scenery.remember();
        }
    }

    private void discardHistory() {
        viewpointBefore = null;
        if (sprites != null) {
            sprites.discardHistory();
        }
    }
}
