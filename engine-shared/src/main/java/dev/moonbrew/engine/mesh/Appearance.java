package dev.moonbrew.engine.mesh;

import dev.moonbrew.engine.kinds.Library;
import dev.moonbrew.engine.mesh.model.Model;
import dev.moonbrew.engine.mesh.texture.Clip;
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

    /** By name, sorted: the clips of its material's texture, then of those that its parts name. */
    public final Map<String, Clip> clips = new TreeMap<>();

    private final Library library;

    /** The model itself, then what stands in for it at each greater distance. */
    private final List<Level> levels = new ArrayList<>();

    private static final class Level {
        public final Model model;
        final int halvings;
        final List<TexturedMaterial> finishes = new ArrayList<>();
        MeshPart @Nullable [] pieces;

        Level(Model model, int halvings) {
            this.model = model;
            this.halvings = halvings;
        }
    }

    /** Reads every file that it needs now, so that a fault shows whether or not anything is drawn. */
    public Appearance(Library library, String modelName, String materialName) {
        this.library = library;
        this.modelName = modelName;
        this.materialName = materialName;
        Model found = modelName.isEmpty() ? null : library.model(modelName);
        model = found;
        addClips(library.finish(materialName));
        if (found != null) {
            addLevel(found, 0).finishes.forEach(this::addClips);
            for (Model.Detail detail : found.details) {
                Model other = detail.model().isEmpty() ? null : library.model(detail.model());
                addLevel(other == null ? found : other, other == null ? levels.size() : 0);
            }
        }
    }

    /** Level 0 is the model itself. */
    public MeshPart[] pieces(int index) {
        Level level = levels.get(index);
        MeshPart[] pieces = level.pieces;
        if (pieces == null) {
            pieces = new MeshPart[level.finishes.size()];
            for (int part = 0; part < pieces.length; part++) {
                pieces[part] = new MeshPart(
                        level.model.mesh(part, level.halvings), level.finishes.get(part), library.nextBatch());
            }
            level.pieces = pieces;
        }
        return pieces;
    }

    public void forgetPieces() {
        levels.forEach(level -> level.pieces = null);
    }

    private Level addLevel(Model shown, int halvings) {
        Level level = new Level(shown, halvings);
        for (int part = 0; part < shown.partCount(); part++) {
            level.finishes.add(
                    library.finish(shown.materialOf(part).isEmpty() ? materialName : shown.materialOf(part)));
        }
        levels.add(level);
        return level;
    }

    private void addClips(TexturedMaterial finish) {
        if (finish.texture() != null) {
            finish.texture().clips.forEach(clips::putIfAbsent);
        }
    }
}
