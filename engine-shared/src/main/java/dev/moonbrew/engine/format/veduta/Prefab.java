package dev.moonbrew.engine.format.veduta;

import dev.moonbrew.engine.files.Fields;
import dev.moonbrew.engine.files.ValueReaders;
import dev.moonbrew.engine.math.Floats;
import java.util.List;

/** A {@code .vprefab}: entities measured from the least corner of a footprint on the XZ plane. */
public record Prefab(float width, float depth, List<EntitySpec> entities) {
    private static final int LARGEST_SIDE = 1024;

    public static Prefab read(Fields fields) {
        float[] footprint =
                fields.require("footprint").get("footprint", new float[2], value -> ValueReaders.sizes(value, 2));
        fields.check(Math.max(footprint[0], footprint[1]) <= LARGEST_SIDE, "footprint", "must be at most 1024 a side");
        List<EntitySpec> entities = EntitySpec.readAll(fields);
        for (EntitySpec spec : entities) {
            if (spec.source != null) {
                spec.source.check(
                        !spec.kind.equals("camera") && !spec.kind.equals("light"), "kind", "cannot be in a prefab");
            }
        }
        // The rest is for streamed worlds: checked, and of no effect.
        fields.names("tags");
        Fields rules = fields.object("rules");
        rules.names("biomes");
        Fields distances = rules.object("min_distance");
        distances.keys().forEach(tag -> distances.number(tag, 0, 0, 4096));
        return new Prefab(footprint[0], footprint[1], entities);
    }

    /** Where a root entity lands when the footprint's corner is at (x, y, z), after 0 to 3 quarter turns about +Y. */
    public float[] place(float[] local, double x, double y, double z, int quarters) {
        float backX = Floats.round(width - local[0]);
        float backZ = Floats.round(depth - local[2]);
        float[] across = {local[0], local[2], backX, backZ};
        float[] along = {local[2], backX, backZ, local[0]};
        return new float[] {
            Floats.round(x) + across[quarters], Floats.round(y) + local[1], Floats.round(z) + along[quarters]
        };
    }
}
