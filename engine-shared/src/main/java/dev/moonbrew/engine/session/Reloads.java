package dev.moonbrew.engine.session;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.asset.Assets;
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
import dev.moonbrew.engine.mesh.rig.Rig;
import dev.moonbrew.engine.scene.MapScenes;
import dev.moonbrew.engine.tilemap.Tilemaps;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;

/** Brings changed files into a running game, for the protocol's reload commands and for hot reload alike. */
public final class Reloads {
    private final Session session;

    /** Files that differ from what the running game has read. */
    private final Set<String> changed = new TreeSet<>();

    public Reloads(Session session) {
        this.session = session;
    }

    /** Notes that a file has been replaced, added or removed. */
    public void changed(String path) {
        changed.add(path);
    }

    /** The game has read everything afresh. */
    public void forgetChanges() {
        changed.clear();
    }

    /**
     * Applies all changes to the running game if it can take them, and otherwise restarts it. A broken file does
     * neither. The result has an {@code outcome} and a {@code message}, and for a failure the {@code file} and {@code line}.
     */
    public Json applyChanges() {
        changed.removeIf(path -> path.endsWith(".md"));
        if (changed.isEmpty()) return outcome("unchanged", "");
        String names = String.join(", ", changed);
        Run run = session.run();
        if (run == null || !run.game.running()) return restart("the game had stopped");
        List<String> scripts = new ArrayList<>();
        for (String path : changed) {
            if (isMap(path) || path.endsWith(SpriteSheet.PAGE_SUFFIX)) continue;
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
            if (names.contains(MapScenes.SUFFIX)) run.journal.abandon("a map has been reloaded");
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
        RequestError error = session.replaceRun(new Setup());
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
        return kind.extensions.contains(lower(path).substring(Math.max(0, path.lastIndexOf('.'))));
    }

    private static String lower(String path) {
        return path.toLowerCase(Locale.ROOT);
    }
}
