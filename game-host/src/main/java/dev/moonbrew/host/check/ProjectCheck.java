package dev.moonbrew.host.check;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.Platform;
import dev.moonbrew.engine.asset.Assets;
import dev.moonbrew.engine.asset.AudioHeaders;
import dev.moonbrew.engine.asset.DamagedFileException;
import dev.moonbrew.engine.asset.ImageHeader;
import dev.moonbrew.engine.asset.SheetGrids;
import dev.moonbrew.engine.asset.SoundAsset;
import dev.moonbrew.engine.base.ProblemKind;
import dev.moonbrew.engine.base.ProjectError;
import dev.moonbrew.engine.files.FileKind;
import dev.moonbrew.engine.files.GameFiles;
import dev.moonbrew.engine.files.ImportProblem;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.log.Log;
import dev.moonbrew.engine.log.LogRecord;
import dev.moonbrew.engine.scene.ActorSpec;
import dev.moonbrew.engine.scene.ComponentSpec;
import dev.moonbrew.engine.scene.SceneReader;
import dev.moonbrew.engine.scene.Spawner;
import dev.moonbrew.engine.session.GameFactory;
import dev.moonbrew.engine.sprite.ClipReader;
import dev.moonbrew.engine.tilemap.Tilemaps;
import dev.moonbrew.host.GameFolder;
import dev.moonbrew.host.Manifest;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** Finds what is wrong in a game's files without running Lua, by the engine's own readers. Unlike a start, it reads every file. */
public final class ProjectCheck {
    private static final Map<String, String> BLANK_SETTINGS =
            Map.of("game.config", "{}", "rendering.config", "{}", "actions.json", "{\"version\":1,\"actions\":{}}");

    private final Game game;
    private final Findings findings;
    private final Names names;

    private ProjectCheck(Game game, Findings findings, Set<String> loadedTypes) {
        this.game = game;
        this.findings = findings;
        names = new Names(game, findings, loadedTypes);
    }

    /** {@code description} is the protocol's reply to {@code describe}, after an attempt to start the game. */
    public static void run(GameFolder folder, Json description, Findings findings) {
        GameFiles files = Manifest.load(folder);
        for (ImportProblem problem : ImportProblem.read(files)) findings.add(problem.fault, problem.failed);
        Log log = new Log().listen(record -> {
            // What the engine says of letter case has no place; the names are checked where they stand instead.
            if (record.kind != ProblemKind.LETTER_CASE)
                findings.addMessage("game.config", record.level == LogRecord.Level.ERROR, record.message);
        });
        // A broken settings file is set aside, so that it does not hide the faults of all the others.
        for (int tries = 0; tries <= BLANK_SETTINGS.size(); tries++) {
            Game[] game = new Game[1];
            if (findings.attempt(
                    "game.config",
                    () -> game[0] = GameFactory.withAllFeatures().newGame(files, 0, new Platform() {}, log))) {
                Set<String> types = description.require("component_types").items().stream()
                        .map(type -> type.require("type").asString())
                        .collect(Collectors.toSet());
                new ProjectCheck(game[0], findings, types).checkFiles(description.require("script_api"));
                return;
            }
            BLANK_SETTINGS.forEach((path, blank) -> {
                if (findings.hasErrorIn(path)) files.put(path, blank);
            });
        }
    }

    /** The paths of a game's scripts. */
    public static List<String> scripts(Collection<String> paths) {
        return paths.stream()
                .filter(path -> path.toLowerCase(Locale.ROOT).endsWith(".lua"))
                .toList();
    }

    private void checkFiles(Json scriptApi) {
        Json config = game.lookup.jsonIfPresent("game.config");
        if (config != null && !game.settings.initialScene.isEmpty() && config.has("initial_scene")) {
            names.scene(game.settings.initialScene, config.require("initial_scene")::errorHere);
        }
        for (String path : game.files.under("")) findings.attempt(path, () -> checkFile(path));
        Assets.of(game).checkAll().forEach(error -> findings.add(error, true));
        ScriptCheck.run(game, names, findings, scriptApi, scripts(game.files.under("")));
    }

    private void checkFile(String path) {
        String lower = path.toLowerCase(Locale.ROOT);
        byte[] bytes = Objects.requireNonNull(game.files.bytes(path));
        try {
            if (is(FileKind.IMAGE, lower)) ImageHeader.read(bytes);
        } catch (DamagedFileException e) {
            throw new ProjectError(path, e.reason());
        }
        if (is(FileKind.AUDIO, lower) && Double.isNaN(AudioHeaders.seconds(bytes)))
            throw new ProjectError(path, "this is not WAV, Ogg or MP3 sound, or it is damaged");
        if (is(FileKind.AUDIO, lower)) checkCodec(path, bytes);
        if (is(FileKind.FONT, lower)) Assets.of(game).requireFont(path.substring(FileKind.FONT.root.length()));
        if (is(FileKind.SCENE, lower)) checkScene(path);
        if (is(FileKind.TEMPLATE, lower) && !game.lookup.isBlank(path)) {
            checkRecord(game.lookup.json(path));
            checkActor(path, new SceneReader(game.lookup, game.log).template(path));
        }
        if (lower.startsWith("animations/") && lower.endsWith(".animation.json")) ClipReader.check(game, path);
        if (lower.startsWith("maps/") && lower.endsWith(".tilemap.json"))
            Tilemaps.of(game).check(path);
        if (SheetGrids.PATHS.contains(lower)) game.lookup.json(path);
        if (!game.settings.script.isEmpty() && lower.matches(".*\\.(vscene|vprefab|vmat|(scene|prefab|mat)\\.json)"))
            checkKindNames(game.lookup.json(path));
    }

    static boolean is(FileKind kind, String path) {
        return path.startsWith(kind.root) && kind.extensions.stream().anyMatch(path::endsWith);
    }

    private void checkCodec(String path, byte[] bytes) {
        String gap = AudioHeaders.whereUnplayable(bytes);
        boolean covered = SoundAsset.withSiblings(path, game.files).stream()
                .anyMatch(
                        other -> AudioHeaders.whereUnplayable(Objects.requireNonNull(game.files.bytes(other))) == null);
        if (!covered) findings.add(path, 1, 1, false, gap + "; put an MP3 of the same name beside it");
    }

    private void checkScene(String path) {
        Json actors = game.lookup.json(path).get("actors");
        // The reader stops at its first fault, so the names are gone through before it.
        for (Json record : actors == null ? List.<Json>of() : actors.items())
            findings.attempt(path, () -> checkRecord(record));
        for (ActorSpec actor : new SceneReader(game.lookup, game.log).scene(path))
            findings.attempt(path, () -> checkActor(path, actor));
    }

    private void checkRecord(Json record) {
        Json template = record.get("template");
        if (template != null && !template.asString().isEmpty())
            names.file(FileKind.TEMPLATE, template.asString(), template::errorHere);
        Json components = record.get("components");
        for (Json component :
                components == null ? List.<Json>of() : components.members().values()) {
            Json type = component.get("type");
            if (type != null && !type.asString().equals("__editor_deleted__"))
                names.type(type.asString(), type::errorHere);
        }
    }

    private void checkActor(String path, ActorSpec actor) {
        for (ComponentSpec component : actor.components.values()) {
            for (ComponentSpec.Field field : component.fields) {
                String where = component.typeName + "." + field.name;
                boolean image = (where.equals("SpriteRenderer.sprite") || where.equals("ParticleSystem.image"))
                        && field.value.is(Json.Kind.STRING);
                if (image && !field.value.asString().isEmpty())
                    names.file(FileKind.IMAGE, field.value.asString(), field.source::errorHere);
                if (where.equals("Model.model")
                        && game.types.require("Model", game.log).builtIn()
                        && field.value.is(Json.Kind.STRING)
                        && !field.value.asString().isEmpty())
                    names.model(field.value.asString(), field.source::errorHere);
            }
        }
        findings.attempt(path, () -> Spawner.of(game).build(actor, 1));
    }

    /** The engine draws without these, so its own readers do not insist on them. */
    private void checkKindNames(Json file) {
        Json entities = file.get("entities");
        for (Json holder : entities == null ? List.of(file) : entities.items()) {
            Map.of("model", "model", "material", "mat", "texture", "tex").forEach((type, suffix) -> {
                Json name = holder.get(type);
                if (name != null && !name.asString().isEmpty())
                    names.asset(type, suffix, name.asString(), name::errorHere);
            });
        }
    }
}
