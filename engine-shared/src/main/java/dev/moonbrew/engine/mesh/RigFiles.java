package dev.moonbrew.engine.mesh;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.asset.Assets;
import dev.moonbrew.engine.asset.DamagedFileException;
import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.files.ImportProblem;
import dev.moonbrew.engine.mesh.model.Model;
import dev.moonbrew.engine.mesh.rig.Rig;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds and reads the glTF models of a game. One that cannot be used is named once, and the game plays on without it. */
public final class RigFiles {
    private final Game game;
    private final Map<String, String> pathsByName = new HashMap<>();
    private final Map<String, Model> models = new HashMap<>();
    private final Map<String, String> faults = new HashMap<>();

    RigFiles(Game game) {
        this.game = game;
    }

    /** Whether a path, in lower case, is that of a glTF model which a game could name. */
    public static boolean isSource(String path) {
        return (path.endsWith(".glb") || path.endsWith(".gltf")) && ("/" + path).contains("/models/");
    }

    /** Whether the game has such a file, sound or not. */
    boolean has(String name) {
        return !pathOf(name).isEmpty();
    }

    /** For a name that it {@link #has}. Null, with a warning, if the file cannot be used. */
    @Nullable
    Model model(String name) {
        String path = pathOf(name);
        if (!models.containsKey(path) && !faults.containsKey(path)) {
            try {
                models.put(path, new Model(read(path)));
            } catch (DamagedFileException damage) {
                refuse(path, path + " cannot be used: " + damage.reason());
            } catch (GameError fault) {
                refuse(path, String.valueOf(fault.getMessage()));
            }
        }
        return models.get(path);
    }

    /** Why {@link #model} gave null, if it did. */
    @Nullable
    String fault(String name) {
        return faults.get(pathOf(name));
    }

    Collection<Model> loaded() {
        return models.values();
    }

    void clear() {
        pathsByName.clear();
        models.clear();
        faults.clear();
    }

    /** The makers' files, which players do not have, in order. */
    List<String> sources() {
        List<String> paths = new ArrayList<>();
        for (String path : game.files.under("")) {
            paths.add(path.endsWith(Rig.SUFFIX) ? path.substring(0, path.length() - Rig.SUFFIX.length()) : path);
        }
        ImportProblem.read(game.files).forEach(problem -> paths.add(problem.source));
        paths.removeIf(path -> !isSource(path.toLowerCase(Locale.ROOT)));
        return paths;
    }

    private void refuse(String path, String fault) {
        faults.put(path, fault);
        game.log.warnOnce("import", fault);
    }

    private Rig read(String path) {
        byte[] bytes = game.files.bytes(path + Rig.SUFFIX);
        if (bytes == null) {
            ImportProblem.throwIfFailed(game.files, path::equals);
            throw new GameError(path + " has not been converted; run moonbrew export, or play it with moonbrew serve");
        }
        return new Rig(path + Rig.SUFFIX, bytes, Assets.of(game)::imageAt);
    }

    /** A name is the end of a path, with or without the extension. The shortest path that fits is meant; "" if none. */
    private String pathOf(String name) {
        return pathsByName.computeIfAbsent(name, key -> {
            String ending = "/" + name.replace('\\', '/').toLowerCase(Locale.ROOT);
            String best = "";
            for (String path : sources()) {
                String lower = "/" + path.toLowerCase(Locale.ROOT);
                boolean fits =
                        lower.endsWith(ending) || lower.endsWith(ending + ".glb") || lower.endsWith(ending + ".gltf");
                if (fits && (best.isEmpty() || path.length() < best.length())) best = path;
            }
            return best;
        });
    }
}
