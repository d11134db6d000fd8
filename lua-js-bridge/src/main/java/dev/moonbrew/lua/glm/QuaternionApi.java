package dev.moonbrew.lua.glm;

import static dev.moonbrew.lua.bind.Type.ANY;
import static dev.moonbrew.lua.bind.Type.NUMBER;

import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.math.glm.Quat;
import dev.moonbrew.engine.math.glm.Vec;
import dev.moonbrew.lua.bind.Call;
import dev.moonbrew.lua.vm.Values;

/** {@code Quaternion}. */
final class QuaternionApi {
    private QuaternionApi() {}

    static void declare(GlmApi glm) {
        GlmType quat = glm.quaternion;
        GlmType vec3 = glm.vec3;
        quat.module
                .constructor()
                .doc("No rotation; w, x, y, z; a Vec3 of Euler angles; or the rotation of a Mat4.")
                .rest("")
                .returns(quat.type)
                .body(call -> quat.give(call, construct(quat, call)));
        quat.module
                .function("angleAxis")
                .doc("A turn about an axis.")
                .param("angle", NUMBER)
                .param("axis", vec3.type)
                .returns(quat.type)
                .body(call -> quat.give(call, Quat.angleAxis(call.number(1), vec3.at(call, 2))));
        for (int i = 0; i < 4; i++) {
            quat.part("xyzw".substring(i, i + 1), i);
        }
        quat.operator("__add", quat.type, quat.type)
                .body(call -> quat.give(call, Vec.blend(quat.at(call, 1), 1, quat.at(call, 2), 1)));
        quat.operator("__sub", quat.type, quat.type)
                .body(call -> quat.give(call, Vec.blend(quat.at(call, 1), 1, quat.at(call, 2), -1)));
        quat.userClass
                .operator("__div")
                .param("a", quat.type)
                .param("b", NUMBER)
                .returns(quat.type)
                .body(call -> quat.give(call, Vec.scale(quat.at(call, 1), 1 / call.number(2))));
        quat.operator("__mul", ANY.named("Quaternion|Vec3|Vec4|number"), ANY.named("Quaternion|Vec3|Vec4"))
                .body(call -> multiply(glm, call));
        VectorApi.declareMeasures(quat);
        quat.define(
                "conjugate",
                "The opposite turn, for length 1.",
                quat.type,
                d -> {},
                (q, call, next) -> quat.give(call, Quat.conjugate(q)));
        quat.define(
                "inverse",
                "The opposite turn.",
                quat.type,
                d -> {},
                (q, call, next) -> quat.give(call, Quat.inverse(q)));
        quat.define("angle", "How far it turns.", NUMBER, d -> {}, (q, call, next) -> call.resultFloat(Quat.angle(q)));
        quat.define(
                "axis", "What it turns about.", vec3.type, d -> {}, (q, call, next) -> vec3.give(call, Quat.axis(q)));
        quat.define(
                "eulerAngles",
                "Pitch, yaw and roll.",
                vec3.type,
                d -> {},
                (q, call, next) -> vec3.give(call, Quat.euler(q)));
        quat.define(
                "toMat4",
                "The same rotation as a matrix.",
                glm.mat4.type,
                d -> {},
                (q, call, next) -> glm.mat4.give(call, Quat.toMatrix(q)));
        quat.define(
                "rotate",
                "This rotation, after a turn about an axis.",
                quat.type,
                d -> d.param("angle", NUMBER).param("axis", vec3.type),
                (q, call, next) ->
                        quat.give(call, Quat.multiply(q, Quat.angleAxis(call.number(next), vec3.at(call, next + 1)))));
        quat.define(
                "slerp",
                "The rotation that is the fraction t of the shorter way to b.",
                quat.type,
                d -> d.param("b", quat.type).param("t", NUMBER),
                (q, call, next) -> quat.give(call, Quat.slerp(q, quat.at(call, next), call.number(next + 1))));
    }

    private static double[] construct(GlmType quat, Call call) {
        double[] given = GlmApi.flatten(call);
        return switch (given.length) {
            case 0 -> Quat.identity();
            case 3 -> Quat.ofEuler(given);
            case 4 ->
                quat.partsOf(GlmApi.first(call)) != null
                        ? given
                        : new double[] {given[1], given[2], given[3], given[0]};
            case 16 -> Quat.ofMatrix(given);
            default -> throw new GameError("Quaternion takes nothing, or w, x, y and z, or a Vec3, or a Mat4");
        };
    }

    private static void multiply(GlmApi glm, Call call) {
        GlmType quat = glm.quaternion;
        if (Values.hostOf(call.value(2)) instanceof GlmType.Numbers v && (v.type == glm.vec3 || v.type == glm.vec4)) {
            v.type.give(call, Quat.rotate(quat.at(call, 1), v.parts));
            return;
        }
        double[] a = quat.orNumber(call, 1);
        double[] b = quat.orNumber(call, 2);
        quat.give(call, a.length == b.length ? Quat.multiply(a, b) : Vec.zip(a, b, (x, y) -> x * y));
    }
}
