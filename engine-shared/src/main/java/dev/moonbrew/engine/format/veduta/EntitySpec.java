package dev.moonbrew.engine.format.veduta;

import dev.moonbrew.engine.files.Fields;
import dev.moonbrew.engine.files.ValueReaders;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What an entity starts as, from a scene, a prefab or a script. An empty string means none. */
public final class EntitySpec {
    public String name = "";
    public String kind = "static";
    public String model = "";
    public String material = "";
    public float[] position = {0, 0, 0};
    public float[] rotation = {0, 0, 0};
    public float[] scale = {1, 1, 1};
    public List<String> tags = List.of();
    public boolean visible = true;
    public int layer;
    public int frame;
    public String anim = "";

    /** Six floats: the least corner, then the greatest. */
    public float @Nullable [] hitbox;

    /** In a file, the index of its parent among that file's entities, or -1. */
    public int parent = -1;

    /** Where it was read from, for errors. */
    public @Nullable Fields source;

    /** Reads the {@code entities} of a scene or a prefab. */
    static List<EntitySpec> readAll(Fields file) {
        List<Fields> sources = file.objects("entities", 0, Integer.MAX_VALUE);
        List<EntitySpec> specs = new ArrayList<>();
        Map<String, Integer> byName = new HashMap<>();
        for (Fields fields : sources) {
            EntitySpec spec = read(fields);
            boolean fresh = byName.putIfAbsent(spec.name, specs.size()) == null;
            fields.check(fresh || spec.name.isEmpty(), "name", "'" + spec.name + "' is already the name of an entity");
            specs.add(spec);
        }
        for (int i = 0; i < specs.size(); i++) {
            String parent = sources.get(i).name("parent");
            if (!parent.isEmpty()
                    && sources.get(i)
                            .check(byName.containsKey(parent), "parent", "no entity is named '" + parent + "'")) {
                specs.get(i).parent = byName.getOrDefault(parent, -1);
            }
        }
        Set<Integer> seen = new HashSet<>();
        for (int i = 0; i < specs.size(); i++) {
            Set<Integer> chain = new HashSet<>();
            int up = i;
            for (; up >= 0 && seen.add(up); up = specs.get(up).parent) {
                chain.add(up);
            }
            if (chain.contains(up)) {
                sources.get(up).check(false, "parent", "makes a cycle of parents");
            }
        }
        return specs;
    }

    private static EntitySpec read(Fields fields) {
        EntitySpec spec = new EntitySpec();
        spec.source = fields;
        spec.name = fields.requiredName("name");
        spec.kind = fields.requiredName("kind");
        spec.model = fields.name("model");
        spec.material = fields.name("material");
        spec.position = fields.vector("position", spec.position);
        spec.rotation = fields.vector("rotation_deg", spec.rotation);
        spec.scale = fields.get("scale", spec.scale, ValueReaders::scale);
        spec.tags = fields.names("tags");
        spec.visible = fields.flag("visible", true);
        spec.layer = fields.integer("layer", 0, -1000, 1000);
        spec.frame = fields.integer("frame", 0, 0, 65535);
        spec.anim = fields.name("anim");
        if (fields.has("hitbox")) {
            spec.hitbox = fields.get("hitbox", new float[6], ValueReaders::box);
        }
        return spec;
    }
}
