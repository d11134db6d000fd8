package dev.moonbrew.importers.sprite;

import dev.moonbrew.engine.asset.SpriteSheet;
import dev.moonbrew.engine.base.ProjectError;
import dev.moonbrew.engine.files.FileKind;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.json.JsonReader;
import dev.moonbrew.importers.Conversion;
import dev.moonbrew.importers.Importer;
import java.nio.charset.StandardCharsets;
import java.util.Collection;

/** Finds the JSON atlases among a game's images: those of TexturePacker, Aseprite and their like. */
public final class AtlasImporter implements Importer {
    /** A file shorter than this may have been cut before its first key. */
    private static final int FIRST_KEY_BYTES = 24;

    @Override
    public boolean matches(String lowerPath) {
        return lowerPath.startsWith(FileKind.IMAGE.root)
                && lowerPath.endsWith(".json")
                && !lowerPath.endsWith(SpriteSheet.SUFFIX);
    }

    @Override
    public void convert(Conversion conversion) {
        byte[] bytes = conversion.read(conversion.path());
        Json root;
        try {
            root = JsonReader.read(conversion.path(), bytes);
        } catch (ProjectError e) {
            String raw = new String(bytes, StandardCharsets.ISO_8859_1);
            if (bytes.length < FIRST_KEY_BYTES || raw.contains("\"frames\"") || raw.contains("\"textures\"")) throw e;
            return;
        }
        if (isAtlas(root)) new AtlasReader(conversion).convert(root);
    }

    private static boolean isAtlas(Json root) {
        if (!root.is(Json.Kind.OBJECT)) return false;
        Json textures = root.get("textures");
        if (textures != null && textures.is(Json.Kind.ARRAY))
            return textures.items().stream().anyMatch(AtlasImporter::isAtlas);
        Json frames = root.get("frames");
        if (frames == null || !(frames.is(Json.Kind.ARRAY) || frames.is(Json.Kind.OBJECT))) return false;
        Collection<Json> entries =
                frames.is(Json.Kind.ARRAY) ? frames.items() : frames.members().values();
        return entries.stream()
                .anyMatch(entry -> entry.is(Json.Kind.OBJECT)
                        && entry.has("frame")
                        && entry.require("frame").is(Json.Kind.OBJECT));
    }
}
