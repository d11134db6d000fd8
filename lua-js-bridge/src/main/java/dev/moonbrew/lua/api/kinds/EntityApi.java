package dev.moonbrew.lua.api.kinds;

import static dev.moonbrew.lua.bind.Type.ANY;
import static dev.moonbrew.lua.bind.Type.BOOLEAN;
import static dev.moonbrew.lua.bind.Type.COORDINATE;
import static dev.moonbrew.lua.bind.Type.EXACT_INTEGER;
import static dev.moonbrew.lua.bind.Type.INTEGER;
import static dev.moonbrew.lua.bind.Type.NUMBER;
import static dev.moonbrew.lua.bind.Type.STRICT_COORDINATE;
import static dev.moonbrew.lua.bind.Type.STRICT_STRING;
import static dev.moonbrew.lua.bind.Type.STRING;
import static dev.moonbrew.lua.bind.Type.TABLE;
import static dev.moonbrew.lua.bind.Type.TRUTHY;

import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.base.Suggestions;
import dev.moonbrew.engine.kinds.KindEntity;
import dev.moonbrew.engine.mesh.rig.MotionPlayer;
import dev.moonbrew.lua.bind.Call;
import dev.moonbrew.lua.bind.LuaRef;
import dev.moonbrew.lua.bind.MethodDeclaration;
import dev.moonbrew.lua.bind.Options;
import dev.moonbrew.lua.bind.UserClass;
import dev.moonbrew.lua.vm.LuaType;
import dev.moonbrew.lua.vm.LuaValue;
import dev.moonbrew.lua.vm.Tables;
import dev.moonbrew.lua.vm.Values;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The fields and methods of an entity, and the ways between it and its actor. */
final class EntityApi {
    private final LuaKinds script;
    private final UserClass<KindEntity> type;

    /** Reads one axis of one of an entity's vectors. */
    private interface Axes {
        double get(KindEntity kindEntity, int axis);
    }

    private EntityApi(LuaKinds script) {
        this.script = script;
        type = script.entity;
    }

    static void declare(LuaKinds script) {
        EntityApi api = new EntityApi(script);
        api.declareIdentity();
        api.declarePose();
        api.declareLook();
        api.declareRelations();
    }

    /** From an entity, an entity's name, or nil. */
    static @Nullable KindEntity parent(LuaKinds script, @Nullable LuaValue value) {
        KindEntity parent = Values.type(value) == LuaType.STRING
                ? script.kinds.find(Values.toText(value))
                : script.entity.unwrap(value);
        if (parent == null && value != null) {
            throw Values.type(value) == LuaType.STRING
                    ? new GameError("no entity is named '" + Values.toText(value) + "', so it cannot be a parent")
                    : Options.wrongType("parent", "an entity or its name", value);
        }
        return parent;
    }

    /** From two corners, or nil. */
    static float @Nullable [] hitbox(@Nullable LuaValue corners) {
        if (corners == null) {
            return null;
        }
        if (!Values.isTable(corners) || Tables.length(corners) != 2) {
            throw new GameError("hitbox must be two corners, as in {{-1, -1, -1}, {1, 1, 1}}");
        }
        float[] low = Options.asNumbers("a hitbox's corner", Tables.get(corners, 1), 3);
        float[] high = Options.asNumbers("a hitbox's corner", Tables.get(corners, 2), 3);
        if (!(low[0] <= high[0] && low[1] <= high[1] && low[2] <= high[2])) {
            throw new GameError("a hitbox must have its least corner first");
        }
        return new float[] {low[0], low[1], low[2], high[0], high[1], high[2]};
    }

    private void declareIdentity() {
        type.property("id", INTEGER, "Counts from 1 in each scene.").get((e, call) -> call.resultInteger(e.id));
        type.property("name", STRING, "What scene.find knows it by.")
                .get((e, call) -> call.resultString(e.entity.name));
        type.property("kind", STRING, "The name of its behaviour.").get((e, call) -> call.resultString(e.kind.name));
        type.property("alive", BOOLEAN, "False once it has been despawned.").get((e, call) -> call.result(e.alive()));
        type.property("state", TABLE, "Its own values, which the trace records.")
                .orNil()
                .getHeld((e, call) -> call.result(LuaKinds.stateOf(e)))
                .writes()
                .set((e, call) -> e.setState(call.has(1) ? new LuaRef(call.required(1)) : null));
        type.property("properties", TABLE, "What a level editor gave it, if it was an object of a map.")
                .orNil()
                .get((e, call) -> call.result(script.host.json.placedProperties(e.entity)));
        type.property("actor", script.host.actors.type(), "The same entity as an actor, which can take components.")
                .get((e, call) -> call.result(script.host.actors.handle(e.entity)));
        script.host
                .actors
                .actor
                .property("entity", type.type(), "The same actor as an entity, in a game with a main script.")
                .get((actor, call) -> call.result(actor.isStandIn() ? null : script.value(KindEntity.of(actor))));
        type.method("despawn")
                .doc("Ends it at once, and then its children.")
                .writes()
                .body((e, call) -> script.kinds.spawner.despawn(e));
        type.operator("__tostring").param("self", type.type()).returns(STRING).body(call -> {
            KindEntity e = call.object(1, type);
            call.resultString("entity " + e.id + " \"" + e.entity.name + "\" (" + e.kind.name + ")");
        });
        type.otherGet((e, call) -> refuse(call));
        type.otherSet((e, call) -> refuse(call));
    }

    private void declarePose() {
        for (int i = 0; i < 3; i++) {
            int axis = i;
            type.property("xyz".substring(i, i + 1), STRICT_COORDINATE, "Its position, relative to its parent.")
                    .getFloat(e -> e.position(axis))
                    .writes()
                    .set(
                            (e, call) -> e.setPosition(axis, call.number(1)),
                            (e, value, b, c) -> e.tryPosition(axis, value));
        }
        reader("position", "Its position, relative to its parent.", KindEntity::position);
        reader("scale", "Its scale, relative to its parent.", KindEntity::scale);
        reader("rotation", "Degrees about x (-90..90), y and z (-180..180).", (e, axis) -> e.rotation()[axis]);
        reader("world_position", "Where it was in the world at the end of the last tick.", KindEntity::worldPosition);
        writer("set_position", "Sets its position, relative to its parent.")
                .body(
                        (e, call) -> {
                            for (int axis = 0; axis < 3; axis++) {
                                e.setPosition(axis, call.number(axis + 1));
                            }
                        },
                        KindEntity::tryPosition);
        writer("move", "Adds to its position, through anything in the way.")
                .body(
                        (e, call) -> {
                            for (int axis = 0; axis < 3; axis++) {
                                e.move(axis, call.number(axis + 1));
                            }
                        },
                        KindEntity::tryMove);
        writer("set_scale", "Sets its scale; a negative one mirrors.")
                .body((e, call) -> e.setScale(call.number(1), call.number(2), call.number(3)));
        writer("set_rotation", "Sets degrees about each axis: z is applied first, then x, then y.")
                .body((e, call) -> e.setRotation(call.number(1), call.number(2), call.number(3)));
    }

    private void declareLook() {
        type.property("visible", TRUTHY, "A hidden entity still updates and collides.")
                .get((e, call) -> call.result(e.visible))
                .writes()
                .set((e, call) -> e.visible = call.truthy(1));
        type.property("model", STRICT_STRING, "Its shape, and without a hitbox its box.")
                .orNil()
                .get((e, call) -> resultName(call, e.model()))
                .writes()
                .set((e, call) -> e.setAppearance(call.string(1, ""), e.material()));
        type.property("material", STRICT_STRING, "For the parts of its model that name none.")
                .orNil()
                .get((e, call) -> resultName(call, e.material()))
                .writes()
                .set((e, call) -> e.setAppearance(e.model(), call.string(1, "")));
        type.property("layer", EXACT_INTEGER, "Higher layers are drawn later.")
                .get((e, call) -> call.resultInteger(e.layer))
                .writes()
                .set((e, call) -> e.layer = call.integer(1));
        type.property("frame", EXACT_INTEGER, "The cell of its sheet, from 0; it wraps.")
                .get((e, call) -> call.resultInteger(e.frame))
                .writes()
                .set((e, call) -> e.frame = call.integer(1));
        type.property("anim", STRICT_STRING, "The clip that is playing. Setting the same one again changes nothing.")
                .orNil()
                .get((e, call) -> resultName(call, e.anim()))
                .writes()
                .set((e, call) -> e.setAnim(call.string(1, "")));
        type.property("anim_done", BOOLEAN, "Whether a clip that neither loops nor leads on has finished.")
                .get((e, call) -> call.result(e.animDone()));
        type.method("play")
                .doc("Starts a clip from its beginning.")
                .param("clip", STRING)
                .optional(
                        "o",
                        TABLE,
                        "For a glTF model: fade (0), in seconds from the pose before; loop (true); speed (1).")
                .writes()
                .body((e, call) -> {
                    Options o =
                            new Options(call, 2).only(script.kinds.game.log, "play", List.of("fade", "loop", "speed"));
                    e.play(
                            call.string(1),
                            new MotionPlayer.Start(o.number("fade", 0), o.flag("loop", true)),
                            o.number("speed", 1));
                });
        type.method("clips")
                .doc("The names of the clips that it can play, sorted.")
                .returns(TABLE.named("string[]"))
                .body((e, call) -> call.result(script.strings(e.clips())));
    }

    private void declareRelations() {
        type.property("parent", ANY.named("Entity|string"), "Setting it keeps the local position, rotation and scale.")
                .orNil()
                .get((e, call) -> call.result(script.value(e.parent())))
                .writes()
                .set((e, call) -> e.setParent(parent(script, call.value(1))));
        type.method("children")
                .doc("Its live children, by id.")
                .returns(TABLE.named("Entity[]"))
                .body((e, call) -> call.result(script.list(e.children())));
        type.property("hitbox", TABLE.named("number[][]"), "The least and greatest local corner. Reading gives a copy.")
                .orNil()
                .get((e, call) -> call.result(corners(e.hitbox())))
                .writes()
                .set((e, call) -> e.setHitbox(hitbox(call.has(1) ? call.value(1) : null)));
        type.method("bounds")
                .doc("Its world box at the end of the last tick: the least x, y and z, then the greatest.")
                .returnsOptional(NUMBER, "And five more; nil if it has no box.")
                .body((e, call) -> {
                    float[] box = e.bounds();
                    if (box == null) {
                        call.resultNil();
                    }
                    for (int i = 0; box != null && i < box.length; i++) {
                        call.resultFloat(box[i]);
                    }
                });
        type.method("overlapping")
                .doc("The entities whose boxes overlapped its own at the end of the last tick, by id.")
                .optional("tag", STRING, "Only those with this tag.")
                .returns(TABLE.named("Entity[]"))
                .body((e, call) -> call.result(script.list(e.overlapping(call.has(1) ? call.string(1) : null))));
        type.method("has_tag")
                .doc("Whether it has the tag.")
                .param("tag", STRING)
                .returns(BOOLEAN)
                .body((e, call) -> call.result(e.hasTag(call.string(1))));
        type.method("add_tag")
                .doc("Adds a tag that it does not have yet.")
                .param("tag", STRING)
                .writes()
                .body((e, call) -> e.setTag(call.string(1), true));
        type.method("remove_tag")
                .doc("Removes a tag.")
                .param("tag", STRING)
                .writes()
                .body((e, call) -> e.setTag(call.string(1), false));
        type.method("tags")
                .doc("Its tags, in the order added.")
                .returns(TABLE.named("string[]"))
                .body((e, call) -> call.result(script.strings(e.tags())));
    }

    private void reader(String name, String doc, Axes axes) {
        type.method(name)
                .doc(doc)
                .returns(NUMBER, "x")
                .returns(NUMBER, "y")
                .returns(NUMBER, "z")
                .body((e, call) -> {
                    for (int axis = 0; axis < 3; axis++) {
                        call.resultFloat(axes.get(e, axis));
                    }
                });
    }

    private MethodDeclaration<KindEntity> writer(String name, String doc) {
        return type.method(name)
                .doc(doc)
                .param("x", COORDINATE)
                .param("y", COORDINATE)
                .param("z", COORDINATE)
                .writes();
    }

    private @Nullable LuaValue corners(float @Nullable [] box) {
        if (box == null) {
            return null;
        }
        LuaValue corners = script.host.lua().newTable();
        Tables.append(corners, script.numbers(box[0], box[1], box[2]));
        Tables.append(corners, script.numbers(box[3], box[4], box[5]));
        return corners;
    }

    private void refuse(Call call) {
        String key = Values.toText(call.value(1));
        List<String> known = new ArrayList<>();
        type.properties().forEach(property -> known.add(property.name()));
        type.methods().forEach(method -> known.add(method.name()));
        if (known.contains(key)) {
            throw new GameError("an entity's '" + key + "' cannot be set");
        }
        String hint = Suggestions.didYouMean(key, known);
        throw new GameError("an entity has no field '" + key + "'"
                + (hint.isEmpty() ? "; keep your own values in its state" : hint));
    }

    private static void resultName(Call call, String name) {
        call.resultString(name.isEmpty() ? null : name);
    }
}
