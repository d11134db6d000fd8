package dev.moonbrew.host.check;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.asset.Assets;
import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.base.ProjectError;
import dev.moonbrew.engine.base.Suggestions;
import dev.moonbrew.engine.component.Component;
import dev.moonbrew.engine.component.ComponentType;
import dev.moonbrew.engine.files.FileKind;
import dev.moonbrew.engine.files.FileLookup;
import dev.moonbrew.engine.files.Paths;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.log.Log;
import dev.moonbrew.engine.mesh.Appearances;
import dev.moonbrew.engine.scene.MapScenes;
import dev.moonbrew.engine.world.Entity;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Checks the names by which a game refers to its files and types. */
final class Names {
    /** Makes the error for a message, at the place where the name stands. */
    interface Place extends Function<String, ProjectError> {}

    private final Game game;
    private final Findings findings;
    private final FileLookup quiet;
    /** Whether a missing file is an error. */
    private final boolean strict;

    /** Types that have a file which loads without defining them. */
    private final Set<String> undefined = new HashSet<>();

    /** {@code loaded} has the types that the scripts defined when they ran; it is empty if the game did not start. */
    Names(Game game, Findings findings, Set<String> loaded) {
        this.game = game;
        this.findings = findings;
        strict = true;
        quiet = new FileLookup(game.files, new Log());
        Set<String> scripted = new TreeSet<>(loaded);
        scripted.removeIf(name -> game.types.get(name) != null);
        for (String path : quiet.ranked(FileKind.COMPONENT_TYPE)) {
            String name = Paths.stem(path);
            boolean known = loaded.stream().anyMatch(name::equalsIgnoreCase);
            if (!known || loaded.contains(name)) scripted.add(name);
            if (!known && !loaded.isEmpty() && !findings.hasErrorIn(path)) undefined.add(name);
        }
        scripted.removeAll(List.of("Rigidbody", "ParticleSystem"));
        scripted.forEach(name -> game.types.register(new AnyType(name)));
    }

    private Names(Names other) {
        game = other.game;
        findings = other.findings;
        quiet = other.quiet;
        strict = false;
    }

    /** The same, for which a missing file is a warning. */
    Names asWarnings() {
        return new Names(this);
    }

    /** Returns whether the name resolves. */
    boolean file(FileKind kind, String name, Place place) {
        String path = quiet.find(kind, name);
        boolean image = kind == FileKind.IMAGE;
        if (path == null && image && Assets.of(game).hasImage(name)) return true;
        if (path == null)
            findings.add(place.apply(image ? Assets.of(game).missingImage(name) : quiet.missing(kind, name)), strict);
        else if (!path.contains(Paths.fileName(name)))
            findings.add(place.apply("'" + name + "' differs in letter case from the file " + path), false);
        return path != null;
    }

    void type(String name, Place place) {
        try {
            String found = game.types.require(name, new Log()).name;
            if (!found.equals(name))
                findings.add(place.apply("'" + name + "' differs in letter case from the type " + found), false);
            if (undefined.contains(found))
                findings.add(place.apply(found + ".lua must define a global table named " + found), true);
        } catch (GameError unknown) {
            findings.add(place.apply(unknown.getMessage()), true);
        }
    }

    /** A name among those of one type of the kinds' assets, such as {@code prefab}, whose files end in {@code .vprefab}. */
    void asset(String type, String suffix, String name, Place place) {
        List<String> known = kindAssets(type, suffix);
        if (known.contains(name)
                || (type.equals("model") && Appearances.of(game).hasModel(name))) return;
        String missing = type + " '" + name + "' is missing from " + game.settings.assets + "/" + type + "s/";
        findings.add(place.apply(missing + Suggestions.didYouMean(name, known)), strict);
    }

    void model(String name, Place place) {
        if (!Appearances.of(game).hasModel(name))
            findings.add(place.apply(Appearances.of(game).missingModel(name)), strict);
    }

    /** A scene of either format. */
    void scene(String name, Place place) {
        String map = MapScenes.find(quiet, name);
        if (map != null && MapScenes.isMap(map)) return;
        if (map == null && !findings.attempt("game.config", () -> MapScenes.explain(quiet, name))) return;
        boolean ofKinds = game.settings.prefersKindScenes
                || kindAssets("scene", "scene").contains(name)
                || quiet.ranked(FileKind.SCENE).isEmpty();
        if (!game.settings.script.isEmpty() && ofKinds && quiet.find(FileKind.SCENE, name) == null)
            asset("scene", "scene", name, place);
        else file(FileKind.SCENE, name, place);
    }

    private List<String> kindAssets(String type, String suffix) {
        Pattern file = Pattern.compile("(?i)" + Pattern.quote(game.settings.assets + "/" + type + "s/")
                + "(?:.*/)?(.*)\\.(?:v" + suffix + "|" + suffix + "\\.json)");
        return game.files.under("").stream()
                .map(file::matcher)
                .filter(Matcher::matches)
                .map(match -> match.group(1).toLowerCase(Locale.ROOT))
                .toList();
    }

    /** Stands for a Lua type, which takes any field. */
    private static final class AnyType extends ComponentType {
        AnyType(String name) {
            super(name);
        }

        @Override
        public Component create(Entity entity, String key) {
            return new Component(this, entity, key) {
                @Override
                protected void setProperty(String property, Json value) {}
            };
        }

        @Override
        public boolean builtIn() {
            return false;
        }
    }
}
