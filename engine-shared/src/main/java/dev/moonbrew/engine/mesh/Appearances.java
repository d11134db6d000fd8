package dev.moonbrew.engine.mesh;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.asset.Assets;
import dev.moonbrew.engine.asset.ImageAsset;
import dev.moonbrew.engine.asset.Shelf;
import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.base.Suggestions;
import dev.moonbrew.engine.files.Fields;
import dev.moonbrew.engine.files.Paths;
import dev.moonbrew.engine.files.Problems;
import dev.moonbrew.engine.json.JsonReader;
import dev.moonbrew.engine.mesh.model.Model;
import dev.moonbrew.engine.mesh.texture.LayeredTexture;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The models, materials and textures of a game's {@link Assets}, joined into what entities and maps show. */
public final class Appearances {
    /** The model that every project has unless it brings its own. */
    private static final String QUAD = "{\"pivot\":\"center\",\"parts\":[{\"shape\":\"box\",\"size\":[1,1,0.02]}]}";

    public final Shelf<LayeredTexture> textures;
    public final Appearance nothing;

    private final Game game;
    private final Assets assets;
    private final Shelf<Material> materials;
    private final Shelf<Model> models;
    private final RigFiles rigs;
    private final Map<String, TexturedMaterial> texturedMaterials = new HashMap<>();
    private final Map<String, Map<String, Appearance>> appearances = new HashMap<>();

    /** The images of the textures that have been read. */
    private final List<ImageAsset> painted = new ArrayList<>();

    private int batches;
    private boolean anyModel;

    Appearances(Game game) {
        this.game = game;
        assets = Assets.of(game);
        textures = assets.addShelf("texture", "tex", this::readTexture);
        materials = assets.addShelf("material", "mat", (name, fields) -> Material.read(fields));
        models = assets.addShelf("model", "model", Model::new);
        rigs = new RigFiles(game);
        assets.onReload(this::startAfresh);
        startAfresh();
        nothing = new Appearance(this, "", "");
    }

    public static Appearances of(Game game) {
        return game.part(Appearances.class);
    }

    /** Null, with a warning, if there is no such model. */
    public @Nullable Model model(String name) {
        if (isRig(name)) return rigs.model(name);
        if (hasModel(name)) return models.optional(name);
        game.log.warnOnce("render", missingModel(name));
        return null;
    }

    /** Whether a file, sound or not, or the engine has a model of that name. */
    public boolean hasModel(String name) {
        return models.has(name) || name.equals("quad") || rigs.has(name);
    }

    /** Says why there is no model of that name, or why it cannot be used. */
    public String missingModel(String name) {
        String fault = rigs.fault(name);
        if (fault != null) return fault;
        List<String> known = new ArrayList<>();
        rigs.sources().forEach(path -> known.add(Paths.stem(path)));
        String hint = Suggestions.didYouMean(name, known);
        if (hint.isEmpty() && !game.settings.script.isEmpty()) return models.missing(name);
        return "model '" + name + "' is missing from models/" + hint;
    }

    /** A {@code .vmodel} comes before a glTF file of its name. */
    private boolean isRig(String name) {
        return !models.has(name) && rigs.has(name);
    }

    /** False in a game that has shown no glTF model. */
    public boolean anyRig() {
        return !rigs.loaded().isEmpty();
    }

    /** Frees a model's meshes, here and on the GPU. They are built again if it is drawn. */
    public void forgetModel(String name) {
        Model model = isRig(name) ? rigs.model(name) : models.loaded(name);
        if (model != null) {
            forget(model);
        }
    }

    public void forgetModels() {
        models.loaded().forEach(this::forget);
        rigs.loaded().forEach(this::forget);
    }

    public Appearance appearance(String model, String material) {
        Map<String, Appearance> byMaterial = appearances.computeIfAbsent(model, key -> new HashMap<>());
        Appearance appearance = byMaterial.get(material);
        if (appearance == null) {
            appearance = new Appearance(this, model, material);
            byMaterial.put(material, appearance);
            anyModel |= appearance.model != null;
        }
        return appearance;
    }

    /** Adds the faults of all the files that an entity with this model and material would use. */
    public void check(String modelName, String material, Problems problems) {
        checkMaterial(material, problems);
        Model model = models.find(modelName, problems);
        for (int part = 0; model != null && part < model.partCount(); part++) {
            checkMaterial(model.materialOf(part), problems);
        }
    }

    public void checkMaterial(String name, Problems problems) {
        Material material = materials.find(name, problems);
        if (material != null) {
            textures.find(material.texture(), problems);
        }
    }

    /** That of the default material for "" and for an unknown name. */
    public TexturedMaterial textured(String name) {
        TexturedMaterial textured = texturedMaterials.get(name);
        if (textured == null) {
            Material material = name.isEmpty() ? null : materials.optional(name);
            textured = textured(material == null ? Material.DEFAULT : material);
            texturedMaterials.put(name, textured);
        }
        return textured;
    }

    public TexturedMaterial textured(Material material) {
        return TexturedMaterial.of(
                material, material.texture().isEmpty() ? null : textures.optional(material.texture()));
    }

    /** False in a game whose entities have only ever shown sprites, which need not be searched for models. */
    public boolean anyModel() {
        return anyModel;
    }

    int nextBatch() {
        return ++batches;
    }

    private void forget(Model model) {
        model.forgetMeshes();
        appearances.values().forEach(byMaterial -> byMaterial.values().forEach(Appearance::forgetParts));
        assets.markChanged();
    }

    private void startAfresh() {
        painted.forEach(assets::forget);
        painted.clear();
        rigs.clear();
        texturedMaterials.clear();
        appearances.clear();
        models.supply("quad", new Model("quad", new Problems(game.log).open(JsonReader.read("", QUAD), "model")));
    }

    private LayeredTexture readTexture(String name, Fields fields) {
        LayeredTexture texture = new LayeredTexture("texture '" + name + "'", fields, assets, path -> {
            String found = game.lookup.exact(game.settings.assets + "/" + path);
            byte[] bytes = found == null ? null : game.files.bytes(found);
            if (bytes == null) {
                throw new GameError("it is missing from " + game.settings.assets + "/");
            }
            return bytes;
        });
        painted.add(texture.image);
        return texture;
    }
}
