package dev.moonbrew.engine.files;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Which files of a folder or an archive make up a game, and where in it the game starts. */
public final class GameLayout {
    public static final int MAX_FILES = 20_000;
    public static final long MAX_BYTES = 1L << 30;

    private static final List<String> GAME_FOLDERS =
            List.of("component_types", "scenes", "actor_templates", "systems", "assets", "images", "fonts", "audio");

    private GameLayout() {}

    /**
     * Turns the names of an archive's files into game paths, without the folders that wrap the game.
     *
     * @return a path for each name, or null for clutter and for what lies beside the game
     * @throws IllegalArgumentException if a name leaves the archive or two names mean one file
     */
    public static List<@Nullable String> paths(List<String> names) {
        List<String> cleaned = new ArrayList<>();
        List<String> kept = new ArrayList<>();
        for (String name : names) {
            String path = clean(name);
            cleaned.add(path);
            if (!isJunk(path)) kept.add(path);
        }
        String root = root(kept);
        Set<String> seen = new HashSet<>();
        List<@Nullable String> paths = new ArrayList<>();
        for (String path : cleaned) {
            boolean inGame = path.startsWith(root) && !isClutter(path.substring(root.length()));
            if (inGame && !seen.add(path))
                throw new IllegalArgumentException(path + ": the archive has this file twice");
            paths.add(inGame ? path.substring(root.length()) : null);
        }
        return paths;
    }

    /** Whether a file of this name marks the top of a game. */
    public static boolean isManifest(String fileName) {
        return fileName.equalsIgnoreCase("game.config") || fileName.equalsIgnoreCase("veduta.json");
    }

    /** Whether a file, or a folder given with a final slash, is no part of the game or of its tests. */
    public static boolean isClutter(String path) {
        if (isJunk(path) || path.startsWith("out/")) return true;
        String visible = path.startsWith(".pocketengine/") ? path.substring(".pocketengine".length()) : "/" + path;
        return visible.contains("/.");
    }

    /** Whether a file belongs to the game's tests, which players do not download. */
    public static boolean isTest(String path) {
        return path.startsWith("tests/")
                || (path.startsWith("scenarios/") && path.endsWith(".scenario.json"))
                || (path.startsWith("replays/") && path.endsWith(".jsonl"));
    }

    /** What systems, editors and package managers leave behind. */
    private static boolean isJunk(String path) {
        String name = fileName(path);
        return ("/" + path).contains("/__MACOSX/")
                || ("/" + path).contains("/node_modules/")
                || name.startsWith("._")
                || name.equals(".DS_Store")
                || name.equalsIgnoreCase("Thumbs.db")
                || name.equalsIgnoreCase("desktop.ini")
                || name.endsWith("Zone.Identifier")
                || name.endsWith("~")
                || name.endsWith(".swp")
                || (name.startsWith("#") && name.endsWith("#"));
    }

    private static String clean(String name) {
        String path = name.replace('\\', '/');
        while (path.startsWith("./")) path = path.substring(2);
        String fenced = "/" + path + "/";
        boolean drive = path.length() > 2 && path.charAt(1) == ':' && path.charAt(2) == '/';
        if (drive
                || fenced.contains("/../")
                || fenced.contains("/./")
                || fenced.contains("//")
                || path.indexOf(0) >= 0) {
            throw new IllegalArgumentException(name + ": this path leaves the game");
        }
        return path;
    }

    /** The folder of the shallowest manifest or, failing that, of the shallowest folder that games have. */
    private static String root(List<String> paths) {
        List<String> roots = new ArrayList<>();
        for (String path : paths) {
            String name = fileName(path);
            if (isManifest(name)) roots.add(path.substring(0, path.length() - name.length()));
        }
        boolean manifests = !roots.isEmpty();
        for (int i = 0; !manifests && i < paths.size(); i++) {
            for (String folder : GAME_FOLDERS) {
                int at = ("/" + paths.get(i)).indexOf("/" + folder + "/");
                if (at >= 0) roots.add(paths.get(i).substring(0, at));
            }
        }
        String best = roots.isEmpty() ? "" : roots.get(0);
        for (String root : roots) {
            if (depth(root) < depth(best)) best = root;
        }
        for (String root : roots) {
            if (manifests && depth(root) == depth(best) && !root.equals(best)) {
                throw new IllegalArgumentException("there is more than one game here: " + best + " and " + root);
            }
        }
        return best;
    }

    private static int depth(String folder) {
        return folder.length() - folder.replace("/", "").length();
    }

    private static String fileName(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }
}
