package dev.moonbrew.engine.mesh;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.component.BuiltInType;
import dev.moonbrew.engine.component.Component;
import dev.moonbrew.engine.component.ComponentType;
import dev.moonbrew.engine.math.Affine;
import dev.moonbrew.engine.math.Floats;
import dev.moonbrew.engine.mesh.rig.MotionPlayer;
import dev.moonbrew.engine.mesh.rig.Rig;
import dev.moonbrew.engine.state.StateNode;
import dev.moonbrew.engine.world.Entity;
import org.jspecify.annotations.Nullable;

/** The built-in {@code Model}: shows a model at its actor's pose, and plays its clips. */
public final class ModelRenderer extends Component implements MeshScene.Shown {
    public static final String NAME = "Model";

    final MotionPlayer player = new MotionPlayer();
    /** Its matrix when this tick began; the first float is NaN if it had none. */
    final float[] before = new float[Affine.SIZE];

    double scale = 1;
    double pitch;
    double yaw;
    double z;

    private final Game game;
    private String model = "";
    private String material = "";
    private @Nullable Appearance appearance;

    private ModelRenderer(ComponentType type, Entity entity, String key, Game game) {
        super(type, entity, key);
        this.game = game;
        before[0] = Float.NaN;
    }

    static BuiltInType<ModelRenderer> type(Game game) {
        BuiltInType<ModelRenderer> type = new BuiltInType<>(
                NAME, ModelRenderer.class, (self, entity, key) -> new ModelRenderer(self, entity, key, game));
        type.text(
                "model",
                "A .glb or .gltf in models/, or a .vmodel.",
                m -> m.model,
                (m, name) -> m.show(name, m.material));
        type.text(
                "material",
                "A .vmat for the parts that have no material.",
                m -> m.material,
                (m, name) -> m.show(m.model, name));
        type.text(
                "clip",
                "The clip that plays, or empty. Setting another starts it at once.",
                m -> m.player.clip(),
                ModelRenderer::setClip);
        type.flag("loop", "False holds the clip's last pose.", m -> m.player.loops(), (m, on) -> m.player.setLoops(on));
        type.number(
                "speed",
                "1 plays clips as they were made, and below 0 backwards.",
                m -> m.player.speed,
                (m, value) -> m.player.speed = value);
        type.number("time", "Seconds into the clip.", m -> Floats.round(m.player.time()), null);
        type.flag("done", "Whether a clip that does not loop has ended.", m -> m.player.done(m.appearance().rig), null);
        type.number("scale", "Units for each metre of the model.", m -> m.scale, (m, value) -> m.scale = value);
        type.number(
                "yaw",
                "Degrees about its upright: 0 faces the viewer, and 90 right.",
                m -> m.yaw,
                (m, value) -> m.yaw = value);
        type.number(
                "pitch",
                "Degrees by which its top leans toward the viewer.",
                m -> m.pitch,
                (m, value) -> m.pitch = value);
        type.number(
                "z",
                "Units toward the viewer from its actor. What is behind a sprite's z is covered by it.",
                m -> m.z,
                (m, value) -> m.z = value);
        return type;
    }

    /** Starts a clip, or for "" the rest pose. Returns false, with no change, if it is playing already. */
    public boolean play(String clip, MotionPlayer.Start start) {
        String fault = unknown(clip);
        if (fault != null) throw new GameError(fault);
        Rig rig = appearance().rig;
        if (clip.equals(player.clip()) && !player.done(rig) && start.loops() == player.loops()) return false;
        player.play(rig, clip, start);
        return true;
    }

    @Override
    public Appearance appearance() {
        if (appearance == null) appearance = Appearances.of(game).appearance(model, material);
        return appearance;
    }

    @Override
    public MotionPlayer player() {
        return player;
    }

    @Override
    public void addPart(PartSorter sorter, MeshPart part, int matrix, boolean mirrored, double depth) {
        sorter.add(part, matrix, mirrored, 0, false, 0, depth);
    }

    @Override
    public void writeState(StateNode state) {
        player.writeState(state.at("motion"));
    }

    @Override
    protected void check() {
        appearance();
    }

    @Override
    protected void onAttach() {
        game.part(ModelRenderers.class, ModelRenderers::new).all.add(this);
    }

    /** The model and the clip may be set in either order, so a clip that is not there is told of only now. */
    void advance() {
        Rig rig = appearance().rig;
        String fault = unknown(player.clip());
        if (fault != null) game.log.warnOnce("render", fault);
        if (rig != null) player.advance(rig, game);
    }

    /** A file that is now broken is reported, and the model stays as it was. */
    void reload() {
        try {
            appearance = Appearances.of(game).appearance(model, material);
        } catch (GameError broken) {
            game.log.error("render", broken);
        }
    }

    private void show(String newModel, String newMaterial) {
        appearance = Appearances.of(game).appearance(newModel, newMaterial);
        model = newModel;
        material = newMaterial;
    }

    private void setClip(String clip) {
        if (!clip.equals(player.clip())) player.play(appearance().rig, clip, new MotionPlayer.Start(0, player.loops()));
    }

    /** Null too without a model, whose own absence has been reported. */
    private @Nullable String unknown(String clip) {
        Appearance shown = appearance();
        if (clip.isEmpty() || shown.model == null || shown.hasMotion(clip)) return null;
        String known = shown.rig == null ? "" : String.join(", ", shown.rig.motions.keySet());
        return "model '" + model + "' has no clip '" + clip + "'; it has " + (known.isEmpty() ? "none" : known);
    }
}
