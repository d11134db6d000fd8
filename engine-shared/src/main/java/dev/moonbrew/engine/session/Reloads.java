package dev.moonbrew.engine.session;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.asset.Assets;
import dev.moonbrew.engine.asset.DamagedFileException;
import dev.moonbrew.engine.asset.ImageHeader;
import dev.moonbrew.engine.asset.SheetGrids;
import dev.moonbrew.engine.asset.SpriteSheet;
import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.base.ProjectError;
import dev.moonbrew.engine.component.ComponentType;
import dev.moonbrew.engine.draw.Stage;
import dev.moonbrew.engine.files.FileKind;
import dev.moonbrew.engine.files.ImportProblem;
import dev.moonbrew.engine.files.Paths;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.kinds.Kinds;
import dev.moonbrew.engine.mesh.rig.Rig;
import dev.moonbrew.engine.scene.MapScenes;
import dev.moonbrew.engine.tilemap.Tilemaps;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Brings changed files into a running game, for the protocol's reload commands and for hot reload alike. */
public final class Reloads {
    /** A file with any other ending is the game's own affair, and matters only once a script has read it. */
    private static final List<String> ENGINE_FILES = List.of(
            ".lua",
            ".json",
            ".config",
            ".scene",
            ".template",
            ".vscene",
            ".vprefab",
            ".vmap",
            ".vmat",
            ".vmodel",
            ".vtex");

    /** Restarts the game in place of the session, and returns why it could not, or null. */
    public @Nullable Supplier<@Nullable RequestError> restarter;

    private final Session session;
    /** What each changed image held before. */
    private final Map<String, byte[]> formerImages = new HashMap<>();

    /** Files that differ from what the running game has read. */
    private final Set<String> changed = new TreeSet<>();

    public Reloads(Session session) {
        this.session = session;
    }

    /** Notes that a file has been replaced, added or removed. */
    public void changed(String path) {
        changed.add(path);
    }

    /** Puts a file among the game's, and notes the change. */
    public void put(String path, byte[] bytes) {
        byte[] former = hasExtension(path, FileKind.IMAGE) ? session.files.bytes(path) : null;
        if (former != null) formerImages.putIfAbsent(path, former);
        session.files.put(path, bytes);
        changed(path);
    }

    /** Whether a file that matters to the game has changed. */
    public boolean pending() {
        changed.removeIf(
                path -> !session.files.wasRead(path) && !isAsset(path) && !ENGINE_FILES.contains(extensionOf(path)));
        return !changed.isEmpty();
    }

    /** The game has read everything afresh. */
    public void forgetChanges() {
        formerImages.clear();
        changed.clear();
    }

    /**
     * Applies all changes to the running game if it can take them, and otherwise restarts it. A broken file does
     * neither. The result has an {@code outcome} and a {@code message}, and for a failure the {@code file} and {@code line}.
     */
    public Json applyChanges() {
        String damage = keepSoundImages();
        Json result = pending() ? apply() : outcome("unchanged", "");
        return damage == null || result.require("outcome").asString().equals("failed")
                ? result
                : outcome("failed", damage);
    }

    /** Puts back each image whose new file is damaged, so that it outlasts a restart too. Returns the last fault, or null. */
    private @Nullable String keepSoundImages() {
        String fault = null;
        for (Map.Entry<String, byte[]> former : formerImages.entrySet()) {
            byte[] bytes = session.files.bytes(former.getKey());
            try {
                if (bytes != null) ImageHeader.checkWhole(bytes);
            } catch (DamagedFileException damage) {
                session.files.put(former.getKey(), former.getValue());
                changed.remove(former.getKey());
                fault = former.getKey() + " cannot be used: " + damage.reason();
            }
        }
        formerImages.clear();
        return fault;
    }

    private Json apply() {
        String names = String.join(", ", changed);
        Run run = session.run();
        if (run == null || !run.game.running()) return restart("the game had stopped");
        List<String> scripts = new ArrayList<>();
        for (String path : changed) {
            if (isMap(path) || isKindMap(path) || path.endsWith(SpriteSheet.PAGE_SUFFIX)) continue;
            if (!session.files.exists(path)) return restart(path + " was removed");
            if (lower(path).endsWith(".lua")) scripts.add(path);
            else if (!isAsset(path)) return restart(path + " is read when the game or a scene starts");
        }
        try {
            if (!scripts.isEmpty()) swap(run, scripts);
        } catch (ReloadRefused e) {
            if (!e.stage.equals(ReloadRefused.LOAD)) return restart(e.getMessage());
            return outcome("failed", e.getMessage()).put("file", e.file).put("line", e.line);
        }
        String unfinished = run.game.unfinished();
        if (!scripts.isEmpty() && unfinished != null) return restart(unfinished + " had failed, and runs only once");
        if (!changed.isEmpty()) assets(run);
        try {
            if (changed.removeIf(Reloads::isMap)) Tilemaps.of(run.game).reload();
            Kinds kinds = run.game.existingPart(Kinds.class);
            boolean kindMaps = false;
            for (String path : changed) {
                kindMaps |= isKindMap(path);
                if (kinds != null && isKindMap(path)) kinds.scenes.reloadMap(path);
            }
            changed.removeIf(Reloads::isKindMap);
            if (kindMaps || names.contains(MapScenes.SUFFIX)) run.journal.abandon("a map has been reloaded");
            ImportProblem.warn(session.files, run.game.log);
            for (ImportProblem problem : ImportProblem.read(session.files)) {
                if (problem.stale) throw problem.fault;
            }
        } catch (ProjectError e) {
            return outcome("failed", e.getMessage()).put("file", e.file).put("line", e.line);
        } catch (GameError e) {
            return restart(e.getMessage());
        }
        return outcome("applied", "Reloaded " + names);
    }

    public Json scripts(Run run, Json request) {
        Json types = request.require("types");
        List<String> names = Arguments.strings(types, 64);
        if (names.isEmpty() || new HashSet<>(names).size() < names.size())
            throw types.error("must be 1 to 64 different names");
        run.checkRunning();
        try {
            List<String> paths = new ArrayList<>();
            for (String name : names) paths.add(sourceOf(run.game, name));
            int instances = swap(run, paths);
            return Json.object()
                    .put(
                            "reload",
                            Json.object()
                                    .put("types", types)
                                    .put("instances_updated", instances)
                                    .put("diagnostics", Json.array()));
        } catch (ReloadRefused e) {
            Json diagnostic = Json.object()
                    .put("type", Paths.stem(e.file))
                    .put("resource", e.file)
                    .put("stage", e.stage)
                    .put("message", e.getMessage())
                    .put("line", e.line);
            throw new RequestError("script_reload_failed", e.getMessage())
                    .with("types", types)
                    .with("diagnostics", Json.array().add(diagnostic));
        }
    }

    public Json assets(Run run) {
        ImportProblem.warn(run.game.files, run.game.log);
        Assets.Reloaded reloaded = Stage.of(run.game).reloadAssets();
        Json result = Json.object().put("images", reloaded.images()).put("spritesheet_metadata", reloaded.sheets());
        for (String path : changed) {
            // Its tags and slices are part of the simulation.
            if (path.endsWith(SpriteSheet.SUFFIX)) run.journal.abandon("a sprite has been reloaded");
            if (path.endsWith(Rig.SUFFIX)) run.journal.abandon("a model has been reloaded");
        }
        changed.removeIf(Reloads::isAsset);
        return Json.object().put("reload_assets", result);
    }

    private int swap(Run run, List<String> paths) {
        int instances = run.scripts.reload(paths);
        run.journal.abandon("scripts have been reloaded");
        changed.removeAll(paths);
        return instances;
    }

    private static String sourceOf(Game game, String name) {
        ComponentType type = game.types.get(name);
        String path = game.lookup.find(FileKind.COMPONENT_TYPE, name);
        if (type != null && !type.builtIn() && path != null) return path;
        String why = type == null
                ? "is not a component type of this game"
                : type.builtIn() ? "is built in" : "has no file of its own";
        throw new ReloadRefused(
                FileKind.COMPONENT_TYPE.root + name + ".lua", ReloadRefused.VALIDATE, 0, "'" + name + "' " + why);
    }

    private Json restart(String reason) {
        RequestError error = restarter != null ? restarter.get() : session.replaceRun(new Setup());
        if (error != null) {
            Json failed = outcome("failed", error.reply.require("error").asString());
            return error.reply.has("file")
                    ? failed.put("file", error.reply.require("file")).put("line", error.reply.require("line"))
                    : failed;
        }
        changed.clear();
        return outcome("restarted", "Restarted: " + reason);
    }

    private static Json outcome(String outcome, String message) {
        return Json.object().put("outcome", outcome).put("message", message);
    }

    private static boolean isAsset(String path) {
        return SheetGrids.PATHS.contains(path)
                || path.endsWith(SpriteSheet.SUFFIX)
                || (lower(path).startsWith(FileKind.IMAGE.root) && lower(path).endsWith(".json"))
                || path.endsWith(Rig.SUFFIX)
                || path.equals(ImportProblem.FILE)
                || hasExtension(path, FileKind.IMAGE)
                || hasExtension(path, FileKind.AUDIO)
                || hasExtension(path, FileKind.SHADER)
                || hasExtension(path, FileKind.FONT);
    }

    private static boolean isMap(String path) {
        return path.equals(ImportProblem.FILE) || (path.startsWith(MapScenes.ROOT) && path.endsWith(MapScenes.SUFFIX));
    }

    private static boolean hasExtension(String path, FileKind kind) {
        return kind.extensions.contains(extensionOf(path));
    }

    private static boolean isKindMap(String path) {
        return extensionOf(path).equals(".vmap");
    }

    private static String extensionOf(String path) {
        return lower(path.substring(Math.max(0, path.lastIndexOf('.'))));
    }

    private static String lower(String path) {
        return path.toLowerCase(Locale.ROOT);
    }
}
