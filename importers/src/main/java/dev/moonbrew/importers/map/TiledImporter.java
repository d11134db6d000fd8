package dev.moonbrew.importers.map;

import dev.moonbrew.engine.files.Paths;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.scene.MapScenes;
import dev.moonbrew.importers.Conversion;
import dev.moonbrew.importers.Importer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** Converts the maps and worlds of Tiled that lie under {@code maps/}. */
public final class TiledImporter implements Importer {
    private static final Pattern PART =
            Pattern.compile("(?s).*\\.(tiled-project|tiled-session|tsj|tj)|maps/.*\\.(tsx|tx)");
    private static final Pattern MAP = Pattern.compile("(?s)maps/.*\\.(tmx|tmj|world|json)");
    private static final Pattern JSON_MARK = Pattern.compile(
            "\"(tiledversion|compressionlevel|nextobjectid|tilelayer|objectgroup)\"|\"type\"\\s*:\\s*\"(map|tileset|template)\"|\\A\\s*\\z");

    @Override
    public boolean matches(String lowerPath) {
        return PART.matcher(lowerPath).matches()
                || (MAP.matcher(lowerPath).matches() && !lowerPath.endsWith(MapScenes.SUFFIX));
    }

    @Override
    public void convert(Conversion conversion) {
        String path = conversion.path();
        String lower = path.toLowerCase(Locale.ROOT);
        boolean plainJson = lower.endsWith(".json");
        if (plainJson
                && !JSON_MARK
                        .matcher(new String(conversion.read(path), StandardCharsets.ISO_8859_1))
                        .find()) return;
        conversion.omit(path);
        if (PART.matcher(lower).matches()) return;
        Json file = TiledXml.read(path, conversion.read(path));
        if (lower.endsWith(".world")) world(conversion, file).write(conversion, "");
        else if ((!plainJson || (file.has("layers") && file.has("orientation"))) && !holdsRules(file))
            TiledMap.convert(conversion, path, file).write(conversion, "");
    }

    /** A map of automapping rules uses a tileset that is built into the editor, and is no level. */
    private static boolean holdsRules(Json map) {
        return Members.list(map, "tilesets").stream()
                .anyMatch(tileset -> Members.text(tileset, "source", "").endsWith(":/automap-tiles.tsx"));
    }

    private static MapDraft world(Conversion conversion, Json world) {
        Map<String, double[]> places = new LinkedHashMap<>();
        for (Json entry : Members.list(world, "maps")) {
            Json name = entry.require("fileName");
            String path = conversion.resolve(conversion.path(), name.asString(), name::errorHere);
            if (path.toLowerCase(Locale.ROOT).endsWith(".world"))
                throw name.errorHere("a world can hold only maps, and " + path + " is a world");
            places.put(path, new double[] {Members.number(entry, "x", 0), Members.number(entry, "y", 0)});
        }
        for (Json pattern : Members.list(world, "patterns")) addMatches(conversion, pattern, places);
        List<MapDraft.Placed> maps = new ArrayList<>();
        long cells = 0;
        for (Map.Entry<String, double[]> place : places.entrySet()) {
            String path = place.getKey();
            conversion.omit(path);
            MapDraft map = TiledMap.convert(conversion, path, TiledXml.read(path, conversion.read(path)));
            maps.add(new MapDraft.Placed(map, place.getValue()[0], place.getValue()[1], path + "#", 0));
            cells +=
                    map.layers.stream().mapToLong(layer -> layer.cells().length).sum();
            // The world refuses them, so the rest need not be read.
            if (cells > MapDraft.MAX_CELLS) break;
        }
        return MapDraft.world(maps, world);
    }

    private static void addMatches(Conversion conversion, Json pattern, Map<String, double[]> places) {
        Json expression = pattern.require("regexp");
        try {
            Pattern names = Pattern.compile(expression.asString());
            for (String path : conversion.allPaths()) {
                if (!Paths.folder(path).equals(Paths.folder(conversion.path()))
                        || !path.matches("(?is).*\\.(tmx|tmj|json)")) continue;
                Matcher match = names.matcher(new Counted(Paths.fileName(path), expression));
                if (!match.find()) continue;
                places.putIfAbsent(path, new double[] {
                    Integer.parseInt(match.group(1)) * Members.number(pattern, "multiplierX", 1)
                            + Members.number(pattern, "offsetX", 0),
                    Integer.parseInt(match.group(2)) * Members.number(pattern, "multiplierY", 1)
                            + Members.number(pattern, "offsetY", 0)
                });
            }
        } catch (PatternSyntaxException | NumberFormatException | IndexOutOfBoundsException e) {
            throw expression.error("must be a regular expression that captures two whole numbers");
        }
    }

    /** A name that may be looked at only so often, which stops an expression that would backtrack for ever. */
    private static final class Counted implements CharSequence {
        private final String text;
        private final Json expression;
        private int looks;

        Counted(String text, Json expression) {
            this.text = text;
            this.expression = expression;
        }

        @Override
        public char charAt(int index) {
            if (++looks > 1_000_000) throw expression.error("takes too long to match " + text);
            return text.charAt(index);
        }

        @Override
        public int length() {
            return text.length();
        }

        @Override
        public CharSequence subSequence(int start, int end) {
            return text.substring(start, end);
        }

        @Override
        public String toString() {
            return text;
        }
    }
}
