package dev.moonbrew.importers;

import dev.moonbrew.importers.font.WoffImporter;
import dev.moonbrew.importers.map.LdtkImporter;
import dev.moonbrew.importers.map.TiledImporter;
import dev.moonbrew.importers.model.GltfImporter;
import dev.moonbrew.importers.sprite.AsepriteImporter;
import dev.moonbrew.importers.sprite.AtlasImporter;
import java.util.List;

/** The editors whose files a game may hold. */
public final class Importers {
    private Importers() {}

    /** Each is offered every file that it matches. */
    public static List<Importer> all() {
        return List.of(
                new AsepriteImporter(),
                new AtlasImporter(),
                new TiledImporter(),
                new LdtkImporter(),
                new GltfImporter(),
                new WoffImporter());
    }
}
