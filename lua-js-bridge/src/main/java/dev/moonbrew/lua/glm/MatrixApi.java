package dev.moonbrew.lua.glm;

import static dev.moonbrew.lua.bind.Type.ANY;
import static dev.moonbrew.lua.bind.Type.NUMBER;

import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.math.glm.Mat;
import dev.moonbrew.engine.math.glm.Quat;
import dev.moonbrew.engine.math.glm.Vec;
import dev.moonbrew.lua.bind.Call;

/** {@code Mat4}. */
final class MatrixApi {
    private MatrixApi() {}

    static void declare(GlmApi glm) {
        GlmType mat = glm.mat4;
        GlmType vec3 = glm.vec3;
        mat.module
                .constructor()
                .doc(
                        "The identity; a diagonal of one number; 16 numbers or four Vec4, column by column; or a Quaternion's rotation.")
                .rest("")
                .returns(mat.type)
                .body(call -> mat.give(call, construct(glm, call)));
        mat.userClass.otherGet((m, call) -> glm.vec4.give(call, Mat.column(m.parts, GlmApi.index(call, mat, 4))));
        mat.userClass.otherSet(
                (m, call) -> System.arraycopy(glm.vec4.at(call, 2), 0, m.parts, 4 * GlmApi.index(call, mat, 4), 4));
        mat.arithmetic("__add", (a, b) -> Vec.zip(a, b, Double::sum));
        mat.arithmetic("__sub", (a, b) -> Vec.zip(a, b, (x, y) -> x - y));
        mat.userClass
                .operator("__div")
                .param("a", mat.type)
                .param("b", NUMBER)
                .returns(mat.type)
                .body(call -> mat.give(call, Vec.scale(mat.at(call, 1), 1 / call.number(2))));
        mat.operator("__mul", ANY.named("Mat4|Vec4|number"), ANY.named("Mat4|Vec4"))
                .body(call -> multiply(glm, call));
        mat.define(
                "determinant",
                "The factor by which it scales volumes.",
                NUMBER,
                d -> {},
                (m, call, next) -> call.resultFloat(Mat.determinant(m)));
        mat.define(
                "inverse",
                "The matrix that undoes it.",
                mat.type,
                d -> {},
                (m, call, next) -> mat.give(call, Mat.inverse(m)));
        mat.define(
                "transpose",
                "With rows for columns.",
                mat.type,
                d -> {},
                (m, call, next) -> mat.give(call, Mat.transpose(m)));
        mat.define(
                "translate",
                "This matrix times a translation.",
                mat.type,
                d -> d.param("offset", vec3.type),
                (m, call, next) -> mat.give(call, Mat.multiply(m, Mat.translation(vec3.at(call, next)))));
        mat.define(
                "scale",
                "This matrix times a scaling.",
                mat.type,
                d -> d.param("factors", vec3.type),
                (m, call, next) -> mat.give(call, Mat.multiply(m, Mat.scaling(vec3.at(call, next)))));
        mat.define(
                "rotate",
                "This matrix times a rotation.",
                mat.type,
                d -> d.param("angle", NUMBER).param("axis", vec3.type),
                (m, call, next) -> mat.give(
                        call,
                        Mat.multiply(m, Quat.toMatrix(Quat.angleAxis(call.number(next), vec3.at(call, next + 1))))));
        declareCameras(mat, vec3);
    }

    private static void declareCameras(GlmType mat, GlmType vec3) {
        mat.module
                .function("perspective")
                .doc("A perspective projection.")
                .param("fovy", NUMBER)
                .param("aspect", NUMBER)
                .param("near", NUMBER)
                .param("far", NUMBER)
                .returns(mat.type)
                .body(call -> mat.give(
                        call, Mat.perspective(call.number(1), call.number(2), call.number(3), call.number(4))));
        mat.module
                .function("ortho")
                .doc("An orthographic projection.")
                .param("left", NUMBER)
                .param("right", NUMBER)
                .param("bottom", NUMBER)
                .param("top", NUMBER)
                .optional("near", NUMBER, "-1 if left out.")
                .optional("far", NUMBER, "1 if left out.")
                .returns(mat.type)
                .body(call -> mat.give(
                        call,
                        Mat.ortho(
                                new double[] {call.number(1), call.number(3), call.number(5, -1)},
                                new double[] {call.number(2), call.number(4), call.number(6, 1)})));
        mat.module
                .function("lookAt")
                .doc("A view matrix.")
                .param("eye", vec3.type)
                .param("center", vec3.type)
                .param("up", vec3.type)
                .returns(mat.type)
                .body(call -> mat.give(call, Mat.lookAt(vec3.at(call, 1), vec3.at(call, 2), vec3.at(call, 3))));
    }

    private static double[] construct(GlmApi glm, Call call) {
        double[] given = GlmApi.flatten(call);
        if (given.length <= 1) {
            return Mat.diagonal(given.length == 0 ? 1 : given[0]);
        }
        if (given.length == 4 && glm.quaternion.partsOf(GlmApi.first(call)) != null) {
            return Quat.toMatrix(given);
        }
        if (given.length != 16) {
            throw new GameError("Mat4 takes 0, 1 or 16 numbers, not " + given.length);
        }
        return given;
    }

    private static void multiply(GlmApi glm, Call call) {
        double[] column = glm.vec4.partsOf(call.value(2));
        if (column != null) {
            glm.vec4.give(call, Mat.multiply(glm.mat4.at(call, 1), column));
            return;
        }
        if (glm.vec3.partsOf(call.value(2)) != null) {
            throw new GameError("a Mat4 multiplies a Vec4; use Vec4(v, 1) for a point or Vec4(v, 0) for a direction");
        }
        double[] a = glm.mat4.orNumber(call, 1);
        double[] b = glm.mat4.orNumber(call, 2);
        glm.mat4.give(call, a.length == b.length ? Mat.multiply(a, b) : Vec.zip(a, b, (x, y) -> x * y));
    }
}
