package dev.moonbrew.engine.kinds;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.asset.Assets;
import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.base.ProjectError;
import dev.moonbrew.engine.base.Suggestions;
import dev.moonbrew.engine.files.Fields;
import dev.moonbrew.engine.files.Paths;
import dev.moonbrew.engine.files.Problems;
import dev.moonbrew.engine.format.veduta.Prefab;
import dev.moonbrew.engine.format.veduta.SceneFile;
import dev.moonbrew.engine.format.veduta.VmapFile;
import dev.moonbrew.engine.json.JsonReader;
import dev.moonbrew.engine.mesh.Appearance;
import dev.moonbrew.engine.mesh.Material;
import dev.moonbrew.engine.mesh.TexturedMaterial;
import dev.moonbrew.engine.mesh.model.Model;
import dev.moonbrew.engine.mesh.texture.LayeredTexture;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * The files under a game's assets folder, by name. Each is read on first use, so a broken one that nothing uses stops
 * nothing; asking for a broken one throws a {@link ProjectError} that lists all its faults.
 */
public final class Library {
    /** The model that every project has unless it brings its own. */
    private static final String QUAD = "{\"pivot\":\"center\",\"parts\":[{\"shape\":\"box\",\"size\":[1,1,0.02]}]}";

    final Shelf<SceneFile> scenes = new Shelf<>("scene", "scene", this::readScene);
    final Shelf<Prefab> prefabs = new Shelf<>("prefab", "prefab", (name, fields) -> Prefab.read(fields));
    final Shelf<VmapFile> maps = new Shelf<>("map", "map", (name, fields) -> new VmapFile(fields));
    final Shelf<LayeredTexture> textures = new Shelf<>("texture", "tex", this::readTexture);
    final Appearance nothing;
    private final Shelf<Material> materials = new Shelf<>("material", "mat", (name, fields) -> Material.read(fields));
    private final Shelf<Model> models = new Shelf<>("model", "model", Model::new);
    private final List<Shelf<?>> shelves = List.of(scenes, prefabs, maps, textures, materials, models);
    private final Map<String, TexturedMaterial> surfaces = new HashMap<>();
    private final Map<String, Map<String, Appearance>> appearances = new HashMap<>();
    private final Game game;
    private int batches;
    private boolean anyModel;

    /** The assets of one type. */
    final class Shelf<T> {
        private final String type;
        private final List<String> suffixes;
        private final BiFunction<String, Fields, T> reader;
        private final Map<String, List<String>> paths = new TreeMap<>();
        private final Map<String, T> loaded = new HashMap<>();

        Shelf(String type, String shortType, BiFunction<String, Fields, T> reader) {
            this.type = type;
            this.suffixes = List.of(".v" + shortType, "." + shortType + ".json");
            this.reader = reader;
        }

        boolean has(String name) {
            return paths.containsKey(name);
        }

        T require(String name) {
            Problems problems = new Problems(game.log);
            T asset = find(name, problems);
            problems.finish();
            if (asset == null) {
                throw new GameError(missing(name));
            }
            return asset;
        }

        /** Null, with a warning, for a name that no file has. */
        @Nullable
        T optional(String name) {
            if (has(name) || loaded.containsKey(name)) {
                return require(name);
            }
            game.log.warnOnce("render", missing(name));
            return null;
        }

        /** Null for a name that no file has. A file with faults adds them, and gives as much as could be read. */
        @Nullable
        T find(String name, Problems all) {
            T asset = loaded.get(name);
            List<String> files = paths.get(name);
            if (asset != null || files == null) {
                return asset;
            }
            Problems own = new Problems(game.log);
            String path = files.get(0);
            if (files.size() > 1) {
                own.add(new ProjectError(files.get(1), "the name '" + name + "' is already that of " + path));
            }
            if (!Paths.fileName(path).startsWith(name)) {
                game.log.warnOnce("config", "'" + name + "' differs in letter case from the file " + path);
            }
            try {
                asset = reader.apply(name, own.open(game.lookup.json(path), type));
                own.warnOfUnknownKeys();
            } catch (ProjectError unreadable) {
                own.add(unreadable);
            }
            if (asset != null && own.errors().isEmpty()) {
                loaded.put(name, asset);
            }
            own.errors().forEach(all::add);
            return asset;
        }

        String missing(String name) {
            return type + " '" + name + "' is missing from " + folder() + Suggestions.didYouMean(name, paths.keySet());
        }

        private String folder() {
            return game.settings.assets + "/" + type + "s/";
        }

        private void scan() {
            paths.clear();
            loaded.clear();
            String folder = folder().toLowerCase(Locale.ROOT);
            for (String path : game.files.under("")) {
                String lower = path.toLowerCase(Locale.ROOT);
                for (String suffix : suffixes) {
                    if (lower.startsWith(folder)
                            && lower.endsWith(suffix)
                            && lower.indexOf("/.", folder.length() - 1) < 0) {
                        String name = Paths.fileName(lower.substring(0, lower.length() - suffix.length()));
                        paths.computeIfAbsent(name, key -> new ArrayList<>()).add(path);
                    }
                }
            }
        }
    }

    private Library(Game game) {
        this.game = game;
        scan();
        nothing = new Appearance(this, "", "");
    }

    public static Library of(Game game) {
        return game.part(Library.class, Library::new);
    }

    /** Null, with a warning, if there is no such model. */
    public @Nullable Model model(String name) {
        return models.optional(name);
    }

    /** Frees a model's meshes, here and on the GPU. They are built again if it is drawn. */
    public void forgetModel(String name) {
        Model model = models.loaded.get(name);
        if (model != null) {
            model.forgetMeshes();
            appearances.values().forEach(byMaterial -> byMaterial.values().forEach(Appearance::forgetParts));
            Assets.of(game).markChanged();
        }
    }

    public void forgetModels() {
        models.loaded.keySet().forEach(this::forgetModel);
    }

    /** The faults of every asset file, used or not. */
    public List<ProjectError> checkAll() {
        Problems problems = new Problems(game.log);
        for (Shelf<?> shelf : shelves) {
            shelf.paths.keySet().forEach(name -> shelf.find(name, problems));
        }
        return problems.errors();
    }

    Appearance appearance(String model, String material) {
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
    void check(String modelName, String material, Problems problems) {
        checkMaterial(material, problems);
        Model model = models.find(modelName, problems);
        for (int part = 0; model != null && part < model.partCount(); part++) {
            checkMaterial(model.materialOf(part), problems);
        }
    }

    void check(VmapFile map, Problems problems) {
        for (VmapFile.Terrain terrain : map.terrains) {
            textures.find(terrain.texture(), problems);
            checkMaterial(terrain.material(), problems);
        }
    }

    /** That of the default material for "" and for an unknown name. */
    public TexturedMaterial textured(String name) {
        TexturedMaterial textured = surfaces.get(name);
        if (textured == null) {
            Material material = name.isEmpty() ? null : materials.optional(name);
            textured = textured(material == null ? Material.DEFAULT : material);
            surfaces.put(name, textured);
        }
        return textured;
    }

    TexturedMaterial surfaceOf(VmapFile.Terrain terrain) {
        return terrain.texture().isEmpty()
                ? textured(terrain.material())
                : textured(Material.ofTile(terrain.texture()));
    }

    /** False in a game whose entities have only ever shown sprites, which need not be searched for models. */
    boolean anyModel() {
        return anyModel;
    }

    public int nextBatch() {
        return ++batches;
    }

    /** Forgets all that was read, and looks at the game's files again. */
    void reload() {
        textures.loaded.values().forEach(texture -> Assets.of(game).forget(texture.image));
        surfaces.clear();
        appearances.clear();
        scan();
    }

    private void scan() {
        shelves.forEach(Shelf::scan);
        if (!models.has("quad")) {
            models.loaded.put(
                    "quad", new Model("quad", new Problems(game.log).open(JsonReader.read("", QUAD), "model")));
        }
    }

    private void checkMaterial(String name, Problems problems) {
        Material material = materials.find(name, problems);
        if (material != null) {
            textures.find(material.texture(), problems);
        }
    }

    private TexturedMaterial textured(Material material) {
        return TexturedMaterial.of(
                material, material.texture().isEmpty() ? null : textures.optional(material.texture()));
    }

    private SceneFile readScene(String name, Fields fields) {
        return SceneFile.read(fields, game.settings.yUp);
    }

    private LayeredTexture readTexture(String name, Fields fields) {
        return new LayeredTexture("texture '" + name + "'", fields, Assets.of(game), path -> {
            String found = game.lookup.exact(game.settings.assets + "/" + path);
            byte[] bytes = found == null ? null : game.files.bytes(found);
            if (bytes == null) {
                throw new GameError("it is missing from " + game.settings.assets + "/");
            }
            return bytes;
        });
    }
}
