package dev.moonbrew.lua.api.physics;

import static dev.moonbrew.lua.bind.Type.BOOLEAN;
import static dev.moonbrew.lua.bind.Type.INTEGER;
import static dev.moonbrew.lua.bind.Type.NUMBER;
import static dev.moonbrew.lua.bind.Type.STRING;
import static dev.moonbrew.lua.bind.Type.TABLE;
import static dev.moonbrew.lua.bind.Type.TRUTHY;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.physics.CharacterMover;
import dev.moonbrew.engine.physics.Joint;
import dev.moonbrew.engine.physics.Joint.Kind;
import dev.moonbrew.engine.physics.PathFinder;
import dev.moonbrew.engine.physics.Physics;
import dev.moonbrew.engine.physics.Queries;
import dev.moonbrew.engine.physics.Rigidbody;
import dev.moonbrew.lua.bind.Call;
import dev.moonbrew.lua.bind.FunctionDeclaration;
import dev.moonbrew.lua.bind.Module;
import dev.moonbrew.lua.bind.Type;
import dev.moonbrew.lua.bind.UserClass;
import dev.moonbrew.lua.script.LuaGame;
import dev.moonbrew.lua.script.Vectors;
import dev.moonbrew.lua.vm.LuaValue;
import dev.moonbrew.lua.vm.Tables;
import dev.moonbrew.lua.vm.Values;
import java.util.ArrayList;
import java.util.List;
import org.jbox2d.common.Vec2;

/** {@code Physics} and its joints. */
public final class PhysicsApi {
    private static final String HIT = "{actor: Actor, point: Vector2, normal: Vector2, is_trigger: boolean}";

    private final LuaGame host;
    private final Game game;
    private final Type vector;
    private final Module module;
    private final UserClass<Rigidbody> body;
    private final UserClass<Joint> joint;

    private PhysicsApi(LuaGame host) {
        this.host = host;
        game = host.game();
        vector = host.vectors.type();
        module = host.api()
                .module("Physics", "Gravity, queries, paths and joints. Points and directions are in world units.");
        body = host.api().userClass(Rigidbody.NAME);
        joint = host.api()
                .userClass("Joint", "A link between two bodies, which then do not collide. It ends with either.");
    }

    public static void declare(LuaGame host) {
        RigidbodyApi.declare(host);
        CharacterApi.declare(host);
        host.messageWriters.add(new CollisionWriter(host));
        PhysicsApi api = new PhysicsApi(host);
        api.declareCasts();
        api.declareOverlaps();
        api.declareMovement();
        api.declareConnections();
        api.declareJoint();
    }

    private void declareCasts() {
        ray("Raycast", "The nearest collider or trigger along a ray. Shapes around its start are skipped.")
                .returnsOptional(TABLE.named(HIT), "")
                .body(call -> {
                    List<Queries.Hit> hits = raycast(call);
                    call.result(hits.isEmpty() ? null : hit(hits.get(0)));
                });
        ray("RaycastAll", "Every shape along a ray, nearest first.")
                .returns(TABLE.named(HIT + "[]"))
                .body(call -> {
                    LuaValue list = host.lua().newTable();
                    for (Queries.Hit hit : raycast(call)) {
                        Tables.append(list, hit(hit));
                    }
                    call.result(list);
                });
        module.function("CircleCast")
                .doc("The first collider that a moving circle meets.")
                .param("from", vector)
                .param("radius", NUMBER)
                .param("direction", vector)
                .param("distance", NUMBER)
                .returnsOptional(TABLE.named(HIT), "")
                .body(call -> {
                    Queries.Hit hit =
                            Queries.circleCast(game, at(call, 1), call.number(2), at(call, 3), call.number(4));
                    call.result(hit == null ? null : hit(hit));
                });
    }

    private void declareOverlaps() {
        module.function("OverlapCircle")
                .doc("The actors that a circle touches, by uid.")
                .param("centre", vector)
                .param("radius", NUMBER)
                .optional("include_triggers", TRUTHY, "")
                .returns(TABLE.named("Actor[]"))
                .body(call -> call.result(host.actors.fill(
                        host.lua().newTable(),
                        Queries.overlapCircle(game, at(call, 1), call.number(2), call.truthy(3)))));
        module.function("OverlapBox")
                .doc("The actors that an upright box touches, by uid.")
                .param("centre", vector)
                .param("width", NUMBER)
                .param("height", NUMBER)
                .optional("include_triggers", TRUTHY, "")
                .returns(TABLE.named("Actor[]"))
                .body(call -> call.result(host.actors.fill(
                        host.lua().newTable(),
                        Queries.overlapBox(game, at(call, 1), call.number(2), call.number(3), call.truthy(4)))));
    }

    private void declareMovement() {
        module.function("GetGravity")
                .doc("At first 9.8 down the screen.")
                .returns(vector)
                .body(call -> call.result(of(Physics.gravity(game))));
        module.function("SetGravity")
                .doc("Sets gravity, which carries over scene changes.")
                .param("gravity", vector)
                .writes()
                .body(call -> Physics.setGravity(game, at(call, 1).x, at(call, 1).y));
        module.function("SetBounceThreshold")
                .doc("A body that meets another more slowly than this does not bounce. It is 1 at first.")
                .param("speed", NUMBER, "Units a second.")
                .writes()
                .body(call -> Physics.setBounceThreshold(game, call.number(1)));
        module.function("MoveCharacter")
                .doc("Moves a started kinematic body now, sliding along what it meets.")
                .param("body", body.type())
                .param("delta", vector)
                .returns(vector, "The movement made.")
                .writes()
                .body(call -> call.result(of(CharacterMover.move(game, call.object(1, body), at(call, 2)))));
        grid(module.function("FindPath")
                        .doc("A way around solid tiles and static colliders, or as near as one gets.")
                        .param("from", vector)
                        .param("to", vector))
                .returns(TABLE.named("Vector2[]"), "Waypoints, without the start.")
                .body(call -> {
                    LuaValue list = host.lua().newTable();
                    for (Vec2 point : finder(call, 3).path(at(call, 1), at(call, 2))) {
                        Tables.append(list, of(point));
                    }
                    call.result(list);
                });
        grid(module.function("PathRegions")
                        .doc("Which of up to 1024 points a path could join.")
                        .param("points", TABLE.named("Vector2[]")))
                .returns(TABLE.named("integer[]"), "Equal labels are connected.")
                .body(call -> {
                    LuaValue list = host.lua().newTable();
                    for (int label : finder(call, 2).regions(points(call.required(1)))) {
                        Tables.append(list, Values.ofInteger(label));
                    }
                    call.result(list);
                });
    }

    private void declareConnections() {
        Vec2 anyAxis = new Vec2(1, 0);
        connect("Distance", "Holds two anchors at their present distance.")
                .param("anchor_a", vector)
                .param("anchor_b", vector)
                .body(call -> connect(call, Kind.DISTANCE, at(call, 3), at(call, 4), anyAxis));
        connect("Revolute", "A hinge.")
                .param("anchor", vector)
                .body(call -> connect(call, Kind.REVOLUTE, at(call, 3), at(call, 3), anyAxis));
        connect("Weld", "Holds two bodies as one.")
                .param("anchor", vector)
                .body(call -> connect(call, Kind.WELD, at(call, 3), at(call, 3), anyAxis));
        connect("Prismatic", "A slider.")
                .param("anchor", vector)
                .param("axis", vector)
                .body(call -> connect(call, Kind.PRISMATIC, at(call, 3), at(call, 3), at(call, 4)));
        connect("Wheel", "A wheel on a sprung slider.")
                .param("anchor", vector)
                .param("axis", vector)
                .body(call -> connect(call, Kind.WHEEL, at(call, 3), at(call, 3), at(call, 4)));
        connect("Motor", "Drives b to keep its present pose relative to a.").body(call -> {
            Vec2 anchor = call.object(2, body).position();
            connect(call, Kind.MOTOR, anchor, anchor, anyAxis);
        });
    }

    private void declareJoint() {
        joint.method("IsValid")
                .doc("False once it or either body has gone.")
                .returns(BOOLEAN)
                .body((self, call) -> call.result(self.valid()));
        joint.method("Destroy").doc("Lets the bodies go.").writes().body((self, call) -> self.destroy());
        joint.method("GetKind")
                .doc("distance, revolute, weld, prismatic, wheel or motor.")
                .returns(STRING)
                .body((self, call) -> call.resultString(self.kind.label()));
        joint.method("SetMotor")
                .doc("Drives it. A weld has no motor.")
                .param("on", BOOLEAN)
                .param("speed", NUMBER, "Degrees a second if it turns, otherwise units a second.")
                .param("max_force", NUMBER)
                .writes()
                .body((self, call) -> self.setMotor(call.truthy(1), call.number(2), call.number(3)));
        joint.method("SetLimits")
                .doc("Bounds it: degrees for a revolute joint, otherwise units. Weld and motor joints have none.")
                .param("on", BOOLEAN)
                .param("lower", NUMBER)
                .param("upper", NUMBER)
                .writes()
                .body((self, call) -> self.setLimits(call.truthy(1), call.number(2), call.number(3)));
        joint.method("SetSpring")
                .doc("Makes it springy. A motor joint has no spring.")
                .param("on", BOOLEAN)
                .param("hertz", NUMBER)
                .param("damping_ratio", NUMBER)
                .writes()
                .body((self, call) -> self.setSpring(call.truthy(1), call.number(2), call.number(3)));
    }

    private FunctionDeclaration ray(String name, String doc) {
        return module.function(name)
                .doc(doc)
                .param("from", vector)
                .param("direction", vector)
                .param("distance", NUMBER)
                .optional(
                        "options",
                        TABLE.named("{mask: integer?, triggers: boolean?}"),
                        "Which layers to see, as in collision_mask, and whether to see triggers.");
    }

    private List<Queries.Hit> raycast(Call call) {
        LuaValue mask = call.has(4) ? Tables.get(call.required(4), "mask") : null;
        LuaValue triggers = call.has(4) ? Tables.get(call.required(4), "triggers") : null;
        if (mask != null && !Values.type(mask).isNumber()) {
            throw new GameError("mask must be an integer, not a " + Values.typeName(mask));
        }
        return Queries.raycast(
                game,
                at(call, 1),
                at(call, 2),
                call.number(3),
                mask == null ? -1 : (int) Values.toLong(mask),
                triggers == null || Values.truthy(triggers));
    }

    private LuaValue hit(Queries.Hit hit) {
        LuaValue table = host.lua().newTable();
        Tables.set(table, "actor", host.actors.handle(hit.entity));
        Tables.set(table, "point", of(hit.point));
        Tables.set(table, "normal", of(hit.normal));
        Tables.set(table, "is_trigger", Values.of(hit.trigger));
        return table;
    }

    private static FunctionDeclaration grid(FunctionDeclaration function) {
        return function.param("cell", NUMBER, "The side of the search's squares.")
                .param("radius", NUMBER, "The room that the walker needs.")
                .param("max_nodes", INTEGER, "Squares to expand at most, up to a million.");
    }

    private PathFinder finder(Call call, int first) {
        return new PathFinder(game, call.number(first), call.number(first + 1), call.number(first + 2));
    }

    private List<Vec2> points(LuaValue list) {
        List<Vec2> points = new ArrayList<>();
        for (int i = 1; i <= Tables.length(list); i++) {
            Vectors.Vector point = host.vectors.vector2.unwrap(Tables.get(list, i));
            if (point == null) {
                throw new GameError("points[" + i + "] must be a Vector2");
            }
            points.add(new Vec2(point.x, point.y));
        }
        return points;
    }

    private FunctionDeclaration connect(String kind, String doc) {
        return module.function("Connect" + kind)
                .doc(doc)
                .param("a", body.type())
                .param("b", body.type())
                .returns(joint.type())
                .writes();
    }

    private void connect(Call call, Kind kind, Vec2 anchorA, Vec2 anchorB, Vec2 axis) {
        call.result(
                joint.wrap(new Joint(game, kind, call.object(1, body), call.object(2, body), anchorA, anchorB, axis)));
    }

    private Vec2 at(Call call, int position) {
        Vectors.Vector value = host.vectors.at(call, position);
        return new Vec2(value.x, value.y);
    }

    private LuaValue of(Vec2 value) {
        return host.vectors.of(value.x, value.y);
    }
}
