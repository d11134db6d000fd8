package dev.moonbrew.engine.mesh;

import dev.moonbrew.engine.clip.Clip;
import dev.moonbrew.engine.draw.Mesh;
import dev.moonbrew.engine.mesh.model.Model;
import dev.moonbrew.engine.mesh.rig.Rig;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A model with a material, shared by all the entities that name the two. */
public final class Appearance {
    public final String modelName;
    public final String materialName;
    public final @Nullable Model model;
    /** That of a glTF model. */
    public final @Nullable Rig rig;

    /** By name, sorted: the clips of its material's texture, then of those that its parts name. */
    public final Map<String, Clip<Integer>> clips = new TreeMap<>();

    private final Appearances all;

    /** The model itself, then what stands in for it at each greater distance. */
    private final List<Level> levels = new ArrayList<>();

    private static final class Level {
        public final Model model;
        final int halvings;
        final List<TexturedMaterial> texturedMaterials = new ArrayList<>();
        MeshPart @Nullable [] parts;

        Level(Model model, int halvings) {
            this.model = model;
            this.halvings = halvings;
        }
    }

    /** Reads every file that it needs now, so that a fault shows whether or not anything is drawn. */
    Appearance(Appearances all, String modelName, String materialName) {
        this.all = all;
        this.modelName = modelName;
        this.materialName = materialName;
        Model found = modelName.isEmpty() ? null : all.model(modelName);
        model = found;
        rig = found == null ? null : found.rig;
        addClips(all.textured(materialName));
        if (found != null) {
            addLevel(found, 0).texturedMaterials.forEach(this::addClips);
            for (Model.Detail detail : found.details) {
                Model other = detail.model().isEmpty() ? null : all.model(detail.model());
                addLevel(other == null ? found : other, other == null ? levels.size() : 0);
            }
        }
    }

    /** Level 0 is the model itself. */
    public MeshPart[] parts(int levelIndex) {
        Level level = levels.get(levelIndex);
        MeshPart[] parts = level.parts;
        if (parts == null) {
            parts = new MeshPart[level.texturedMaterials.size()];
            for (int index = 0; index < parts.length; index++) {
                Mesh mesh = level.model.rig == null
                        ? level.model.mesh(index, level.halvings)
                        : level.model.rig.parts.get(index).mesh();
                parts[index] = new MeshPart(mesh, level.texturedMaterials.get(index), all.nextBatch());
            }
            level.parts = parts;
        }
        return parts;
    }

    /** The glTF model that shows at that level, if one does. */
    @Nullable
    Rig rigAt(int levelIndex) {
        return levels.get(levelIndex).model.rig;
    }

    /** The names of its texture's clips and of its model's, sorted. */
    public List<String> clipNames() {
        List<String> names = new ArrayList<>(clips.keySet());
        if (rig != null) names.addAll(rig.motions.keySet());
        names.sort(String::compareTo);
        return names;
    }

    /** Whether its model has a clip of that name. */
    public boolean hasMotion(String clip) {
        return rig != null && rig.motion(clip) != null;
    }

    void forgetParts() {
        levels.forEach(level -> level.parts = null);
    }

    private Level addLevel(Model shown, int halvings) {
        Level level = new Level(shown, halvings);
        for (int index = 0; index < shown.partCount(); index++) {
            level.texturedMaterials.add(
                    all.textured(shown.materialOf(index).isEmpty() ? materialName : shown.materialOf(index)));
        }
        for (Rig.Part part : shown.rig == null ? List.<Rig.Part>of() : shown.rig.parts) {
            level.texturedMaterials.add(
                    part.surface == null ? all.textured(materialName) : new TexturedMaterial(part.surface, null));
        }
        levels.add(level);
        return level;
    }

    private void addClips(TexturedMaterial textured) {
        if (textured.texture() != null) {
            textured.texture().clips.forEach(clips::putIfAbsent);
        }
    }
}
