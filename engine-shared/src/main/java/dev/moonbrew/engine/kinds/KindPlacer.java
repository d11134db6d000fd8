package dev.moonbrew.engine.kinds;

import dev.moonbrew.engine.component.Components;
import dev.moonbrew.engine.format.veduta.EntitySpec;
import dev.moonbrew.engine.math.Floats;
import dev.moonbrew.engine.scene.Placement;
import dev.moonbrew.engine.scene.Placers;
import dev.moonbrew.engine.world.Entity;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Makes a map's object into the prefab or the kind that its class names, as written or in lower case. */
final class KindPlacer implements Placers.Placer {
    private final Kinds kinds;

    KindPlacer(Kinds kinds) {
        this.kinds = kinds;
    }

    @Override
    public List<Entity> create(Placement placement, String name, double x, double y, double degrees) {
        String lower = placement.className.toLowerCase(Locale.ROOT);
        boolean prefab = kinds.files.prefabs.has(lower);
        List<EntitySpec> specs = prefab ? kinds.files.prefabs.require(lower).entities() : kindOf(placement, lower);
        specs.forEach(spec -> kinds.appearances.appearance(spec.model, spec.material));
        kinds.game.world.checkRoom(specs.size());
        List<KindEntity> made = new ArrayList<>();
        List<Entity> entities = new ArrayList<>();
        for (EntitySpec spec : specs) {
            float[] position = spec.position.clone();
            float[] rotation = spec.rotation.clone();
            if (spec.parent < 0) {
                position[0] = Floats.round(position[0] + x);
                position[1] = Floats.round(position[1] + y);
                rotation[2] = Floats.round(rotation[2] + degrees);
            }
            KindEntity kindEntity =
                    kinds.spawner.create(spec, made.isEmpty() ? name : name + "_" + spec.name, position, rotation);
            kindEntity.entity.setPlacement(placement);
            made.add(kindEntity);
            entities.add(kindEntity.entity);
        }
        kinds.spawner.link(specs, made);
        entities.forEach(kinds.bounds::place);
        return entities;
    }

    @Override
    public void initialise(Entity entity) {
        kinds.spawner.initialise(KindEntity.of(entity));
    }

    @Override
    public boolean wantsPicture(Entity entity) {
        KindEntity kindEntity = KindEntity.of(entity);
        return kindEntity.visible
                && kindEntity.appearance == kinds.appearances.nothing
                && Components.named(entity, "SpriteRenderer") == null;
    }

    /** The object's box is its hitbox. */
    private List<EntitySpec> kindOf(Placement placement, String lower) {
        for (String name : List.of(placement.className, lower)) {
            if (kinds.scripts.defines(kinds.kind(name))) {
                EntitySpec spec = new EntitySpec();
                spec.kind = name;
                float x = Floats.round(placement.width / 2);
                float y = Floats.round(placement.height / 2);
                spec.hitbox = x > 0 && y > 0 ? new float[] {-x, -y, -0.5f, x, y, 0.5f} : null;
                return List.of(spec);
            }
        }
        return List.of();
    }
}
