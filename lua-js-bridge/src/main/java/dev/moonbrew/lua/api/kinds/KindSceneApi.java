package dev.moonbrew.lua.api.kinds;

import static dev.moonbrew.lua.bind.Type.NUMBER;
import static dev.moonbrew.lua.bind.Type.STRING;
import static dev.moonbrew.lua.bind.Type.TABLE;

import dev.moonbrew.engine.format.veduta.EntitySpec;
import dev.moonbrew.engine.kinds.KindEntity;
import dev.moonbrew.engine.kinds.Kinds;
import dev.moonbrew.engine.scene.Scenes;
import dev.moonbrew.lua.bind.LuaRef;
import dev.moonbrew.lua.bind.Module;
import dev.moonbrew.lua.bind.Options;
import dev.moonbrew.lua.vm.LuaValue;
import dev.moonbrew.lua.vm.Tables;
import dev.moonbrew.lua.vm.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** {@code scene}. */
final class KindSceneApi {
    private KindSceneApi() {}

    static void declare(LuaKinds script) {
        Module module = script.host.api().module("scene", "The entities, and the scene that they are in.");
        declareQueries(module, script, script.kinds);
        module.function("spawn")
                .doc("Makes an entity and runs its kind's init. It first updates in the next tick.")
                .optional(
                        "fields",
                        TABLE,
                        "kind, name, model, material, position, rotation, scale, tags, visible, layer, frame, anim, parent, hitbox, state.")
                .returns(script.entity.type())
                .writes()
                .body(call -> {
                    script.kinds.checkScene();
                    call.result(script.value(spawn(script, new Options(call, 1))));
                });
        module.function("spawn_prefab")
                .doc("Spawns a prefab's entities, with the corner of its footprint at a point.")
                .param("name", STRING)
                .param("x", NUMBER)
                .param("y", NUMBER)
                .param("z", NUMBER)
                .optional("rotation", NUMBER, "Degrees about y, a multiple of 90.")
                .optional("prefix", STRING, "Entities are named prefix_name; the prefab's name by default.")
                .returns(TABLE, "The entities in the file's order, and also under their names in the file.")
                .writes()
                .body(call -> {
                    script.kinds.checkScene();
                    Map<String, KindEntity> made = script.kinds.spawner.spawnPrefab(
                            call.string(1),
                            call.number(2),
                            call.number(3),
                            call.number(4),
                            call.number(5, 0),
                            call.string(6, call.string(1)));
                    LuaValue table = script.list(new ArrayList<>(made.values()));
                    made.forEach((name, kindEntity) -> Tables.set(table, name, script.value(kindEntity)));
                    call.result(table);
                });
        module.function("load")
                .doc("Replaces the scene at once, with its camera and map. Lua's variables carry on.")
                .param("name", STRING)
                .writes()
                .body(call -> {
                    script.kinds.checkScene();
                    script.kinds.scenes.load(call.string(1));
                });
    }

    private static void declareQueries(Module module, LuaKinds script, Kinds kinds) {
        module.function("name").doc("The name of the scene.").returns(STRING).body(call -> {
            kinds.checkScene();
            call.resultString(Scenes.of(kinds.game).current());
        });
        module.function("find")
                .doc("The live entity of that name.")
                .param("name", STRING)
                .returnsOptional(script.entity.type(), "")
                .body(call -> {
                    kinds.checkScene();
                    call.result(script.value(kinds.find(call.string(1))));
                });
        module.function("tagged")
                .doc("The live entities with that tag, by id.")
                .param("tag", STRING)
                .returns(TABLE.named("Entity[]"))
                .body(call -> {
                    kinds.checkScene();
                    call.result(script.list(kinds.tagged(call.string(1))));
                });
        module.function("entities")
                .doc("All live entities, by id.")
                .returns(TABLE.named("Entity[]"))
                .body(call -> {
                    kinds.checkScene();
                    call.result(script.list(kinds.entities()));
                });
    }

    private static KindEntity spawn(LuaKinds script, Options fields) {
        EntitySpec spec = new EntitySpec();
        spec.kind = fields.text("kind", "").isEmpty() ? spec.kind : fields.text("kind", "");
        spec.name = fields.text("name", "");
        spec.model = fields.text("model", "");
        spec.material = fields.text("material", "");
        spec.anim = fields.text("anim", "");
        spec.position = fields.numbers("position", spec.position);
        spec.rotation = fields.numbers("rotation", spec.rotation);
        spec.scale = fields.numbers("scale", spec.scale);
        spec.visible = fields.flag("visible", true);
        spec.layer = fields.integer("layer", 0);
        spec.frame = fields.integer("frame", 0);
        spec.hitbox = EntityApi.hitbox(fields.value("hitbox"));
        spec.tags = tags(table(fields, "tags"));
        LuaValue state = table(fields, "state");
        KindEntity kindEntity = script.kinds.spawner.spawn(spec, EntityApi.parent(script, fields.value("parent")));
        if (state != null && kindEntity.state() instanceof LuaRef own) {
            Tables.forEach(state, (key, value) -> Tables.set(own.value, key, value));
        } else if (state != null) {
            kindEntity.setState(new LuaRef(state));
        }
        return kindEntity;
    }

    private static List<String> tags(@Nullable LuaValue list) {
        List<String> tags = new ArrayList<>();
        for (int i = 1; list != null && i <= Tables.length(list); i++) {
            tags.add(Options.asText("a tag", Tables.get(list, i)));
        }
        return tags;
    }

    private static @Nullable LuaValue table(Options fields, String key) {
        LuaValue value = fields.value(key);
        if (value != null && !Values.isTable(value)) {
            throw Options.wrongType(key, "a table", value);
        }
        return value;
    }
}
