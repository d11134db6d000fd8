package dev.moonbrew.engine.scene;

import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.base.ProjectError;
import dev.moonbrew.engine.files.FileKind;
import dev.moonbrew.engine.files.FileLookup;
import dev.moonbrew.engine.files.ImportProblem;
import dev.moonbrew.engine.files.Paths;
import dev.moonbrew.engine.json.Json;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The converted maps, which are scenes too. One goes by its file's name, with or without the extension, or by its level's. */
public final class MapScenes {
    public static final String ROOT = "maps/";
    public static final String SUFFIX = ".tilemap.json";

    private MapScenes() {}

    /** The path of the scene of that name, or else of the map; null if there is neither. */
    public static @Nullable String find(FileLookup lookup, String name) {
        String scene = lookup.find(FileKind.SCENE, name);
        if (scene != null) {
            return scene;
        }
        String best = null;
        for (String path : lookup.files().under(ROOT)) {
            boolean named = isMap(path) && names(path.substring(0, path.length() - SUFFIX.length()), name);
            if (named && (best == null || path.length() < best.length())) {
                best = path;
            }
        }
        return best;
    }

    /** As {@link #find}, but throws. */
    public static String require(FileLookup lookup, String name) {
        String path = find(lookup, name);
        if (path == null) {
            explain(lookup, name);
            throw new GameError(lookup.missing(FileKind.SCENE, name));
        }
        return path;
    }

    /** Throws if the name may be that of an editor's file that has not been converted. */
    public static void explain(FileLookup lookup, String name) {
        String file = name.contains("#") ? name.substring(0, name.indexOf('#')) : name;
        ImportProblem.throwIfFailed(lookup.files(), source -> names(source, file));
        for (String path : lookup.files().under(ROOT)) {
            for (String extension : List.of(".tmx", ".tmj", ".world", ".ldtk")) {
                if (path.endsWith(extension) && names(path, file)) {
                    throw new ProjectError(
                            path, "a page cannot read an editor's file; run `moonbrew export`, which converts it");
                }
            }
        }
        // The names of a project's levels are lost with it.
        ImportProblem.throwIfFailed(lookup.files(), source -> source.endsWith(".ldtk") && !name.contains("."));
    }

    /** Whether the file was made from an editor's, whose extension it keeps. */
    public static boolean isMap(String path) {
        return path.startsWith(ROOT)
                && path.endsWith(SUFFIX)
                && Paths.fileName(path).indexOf('.') < Paths.fileName(path).length() - SUFFIX.length();
    }

    /** A scene of one actor, named as the map is, at the origin. */
    static Json sceneOf(String path) {
        String source = path.substring(0, path.length() - SUFFIX.length());
        Json tilemap = Json.object().put("type", "Tilemap").put("map_resource", source);
        Json components =
                Json.object().put("map", tilemap).put("transform", Json.object().put("type", "Transform"));
        Json actor = Json.object().put("name", shortName(source)).put("components", components);
        return Json.object().put("actors", Json.array().add(actor));
    }

    private static boolean names(String source, String name) {

        boolean byStem = !source.contains("#") && (Paths.folder(source) + Paths.stem(source)).endsWith("/" + name);
        return source.endsWith("/" + name) || byStem || shortName(source).equals(name);
    }

    private static String shortName(String source) {
        return source.contains("#") ? source.substring(source.lastIndexOf('#') + 1) : Paths.stem(source);
    }
}
