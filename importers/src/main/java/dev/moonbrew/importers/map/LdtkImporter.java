package dev.moonbrew.importers.map;

import dev.moonbrew.engine.base.ProjectError;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.json.JsonReader;
import dev.moonbrew.engine.scene.MapScenes;
import dev.moonbrew.importers.Conversion;
import dev.moonbrew.importers.Importer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Converts an LDtk project under {@code maps/} to a map for each level, one for each world, and one of the first world. */
public final class LdtkImporter implements Importer {
    /** How far apart the sorting orders of two storeys are. */
    private static final int STOREY = 100;

    @Override
    public boolean matches(String lowerPath) {
        return lowerPath.endsWith(".ldtkl") || (lowerPath.startsWith(MapScenes.ROOT) && lowerPath.endsWith(".ldtk"));
    }

    @Override
    public void convert(Conversion conversion) {
        String path = conversion.path();
        conversion.omit(path);
        if (path.toLowerCase(Locale.ROOT).endsWith(".ldtkl") || path.contains("/backups/")) return;
        Json project = JsonReader.read(path, conversion.read(path));
        LdtkDefinitions definitions = new LdtkDefinitions(conversion, project.require("defs"));
        List<Json> worlds =
                Members.list(project, "worlds").isEmpty() ? List.of(project) : Members.list(project, "worlds");
        Set<String> names = new HashSet<>();
        for (int i = 0; i < worlds.size(); i++) {
            Json world = worlds.get(i);
            String worldName = Members.text(world, "identifier", "");
            List<MapDraft.Placed> levels = new ArrayList<>();
            double along = 0;
            String layout = Members.text(world, "worldLayout", "Free");
            for (Json entry : Members.list(world, "levels")) {
                MapDraft level = new LdtkLevel(conversion, definitions, whole(conversion, entry)).convert();
                String name = identifier(entry);
                if (names.add(name)) level.write(conversion, "#" + name);
                if (worlds.size() > 1) level.write(conversion, "#" + identifier(world) + "." + name);
                boolean linear = layout.startsWith("Linear");
                boolean across = layout.equals("LinearHorizontal");
                levels.add(new MapDraft.Placed(
                        level,
                        !linear ? Members.number(entry, "worldX", 0) : across ? along : 0,
                        !linear ? Members.number(entry, "worldY", 0) : across ? 0 : along,
                        "",
                        STOREY * Members.integer(entry, "worldDepth", 0)));
                along += across ? level.width : level.height;
            }
            if (levels.isEmpty()) continue;
            try {
                MapDraft all = MapDraft.world(levels, world);
                if (i == 0) all.write(conversion, "");
                if (worlds.size() > 1 && names.add(worldName)) all.write(conversion, "#" + worldName);
            } catch (ProjectError tooLarge) {
                conversion.warn(world.errorHere("the levels can be loaded only one by one: " + tooLarge.problem));
            }
        }
    }

    private static String identifier(Json owner) {
        Json name = owner.require("identifier");
        if (!name.asString().matches("[\\p{L}\\p{N}_ -]+")) throw name.error("must be letters, digits and '_'");
        return name.asString();
    }

    private static Json whole(Conversion conversion, Json level) {
        Json name = Members.optional(level, "externalRelPath");
        if (name == null || Members.optional(level, "layerInstances") != null) return level;
        String path = conversion.resolve(conversion.path(), name.asString(), name::errorHere);
        Json whole = JsonReader.read(path, conversion.read(path));
        if (Members.optional(whole, "layerInstances") == null)
            throw name.errorHere(path + " is not a level, or leads to another one");
        return whole;
    }
}
