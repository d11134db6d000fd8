package dev.moonbrew.lua.glm;

import static dev.moonbrew.lua.bind.Type.ANY;
import static dev.moonbrew.lua.bind.Type.NUMBER;

import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.math.glm.Vec;
import dev.moonbrew.lua.bind.Type;
import dev.moonbrew.lua.vm.Values;
import java.util.Arrays;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;

/** {@code Vec3} and {@code Vec4}. */
final class VectorApi {
    private final GlmType vec;
    private final Type orNumber;

    private VectorApi(GlmType vec) {
        this.vec = vec;
        orNumber = ANY.named(vec.name + "|number");
    }

    static void declare(GlmType vec) {
        VectorApi api = new VectorApi(vec);
        api.declareParts();
        api.declarePartwise();
        declareMeasures(vec);
        api.declareGeometry();
    }

    /** Those that a quaternion has too. */
    static void declareMeasures(GlmType vec) {
        vec.define(
                "length",
                "The distance from the origin.",
                NUMBER,
                d -> {},
                (v, call, next) -> call.resultFloat(Vec.length(v)));
        vec.define(
                "normalize",
                "A copy of length 1. Zero stays zero.",
                vec.type,
                d -> {},
                (v, call, next) -> vec.give(call, Vec.normalize(v)));
        vec.define(
                "dot",
                "The dot product.",
                NUMBER,
                d -> d.param("b", vec.type),
                (v, call, next) -> call.resultFloat(Vec.dot(v, vec.at(call, next))));
    }

    private void declareParts() {
        vec.module
                .constructor()
                .doc("Zero; one number for every part; or numbers and vectors that give all the parts.")
                .rest("")
                .returns(vec.type)
                .body(call -> {
                    double[] given = GlmApi.flatten(call);
                    boolean fits = given.length == vec.size
                            || (given.length == 4 && Values.hostOf(GlmApi.first(call)) != null);
                    if (given.length > 1 && !fits) {
                        throw new GameError(vec.name + " takes 0, 1 or " + vec.size + " numbers, not " + given.length);
                    }
                    double[] parts = Arrays.copyOf(given, vec.size);
                    if (given.length == 1) {
                        Arrays.fill(parts, given[0]);
                    }
                    vec.give(call, parts);
                });
        for (int i = 0; i < vec.size; i++) {
            vec.part("xyzw".substring(i, i + 1), i);
            vec.part("rgba".substring(i, i + 1), i);
        }
        vec.userClass.otherGet((v, call) -> call.resultFloat(v.parts[GlmApi.index(call, vec, vec.size)]));
        vec.userClass.otherSet((v, call) -> {
            if (!Values.type(call.value(2)).isNumber()) {
                throw new GameError(
                        "a part of a " + vec.name + " must be a number, not " + Values.typeName(call.value(2)));
            }
            v.parts[GlmApi.index(call, vec, vec.size)] = Values.toDouble(call.value(2));
        });
    }

    private void declarePartwise() {
        vec.arithmetic("__add", (a, b) -> Vec.zip(a, b, Double::sum));
        vec.arithmetic("__sub", (a, b) -> Vec.zip(a, b, (x, y) -> x - y));
        vec.arithmetic("__mul", (a, b) -> Vec.zip(a, b, (x, y) -> x * y));
        vec.arithmetic("__div", (a, b) -> Vec.zip(a, b, (x, y) -> x / y));
        each("abs", Math::abs);
        each("floor", Math::floor);
        each("ceil", Math::ceil);
        each("sign", Math::signum);
        pairs("min", Math::min);
        pairs("max", Math::max);
        vec.define(
                "clamp",
                "Each part kept within the bounds.",
                vec.type,
                d -> d.param("low", orNumber).param("high", orNumber),
                (v, call, next) -> vec.give(
                        call,
                        Vec.zip(
                                Vec.zip(v, vec.orNumber(call, next), Math::max),
                                vec.orNumber(call, next + 1),
                                Math::min)));
        vec.define(
                "mix",
                "The point that is the fraction t of the way to b.",
                vec.type,
                d -> d.param("b", vec.type).param("t", NUMBER),
                (v, call, next) -> vec.give(
                        call, Vec.blend(v, 1 - call.number(next + 1), vec.at(call, next), call.number(next + 1))));
    }

    private void each(String name, DoubleUnaryOperator function) {
        vec.define(
                name,
                "Part by part.",
                vec.type,
                d -> {},
                (v, call, next) -> vec.give(call, Vec.zip(v, v, (x, same) -> function.applyAsDouble(x))));
    }

    private void pairs(String name, DoubleBinaryOperator function) {
        vec.define(
                name,
                "Part by part.",
                vec.type,
                d -> d.param("b", orNumber),
                (v, call, next) -> vec.give(call, Vec.zip(v, vec.orNumber(call, next), function)));
    }

    private void declareGeometry() {
        vec.define(
                "length2", "The length, squared.", NUMBER, d -> {}, (v, call, next) -> call.resultFloat(Vec.dot(v, v)));
        vec.define(
                "distance",
                "The distance to b.",
                NUMBER,
                d -> d.param("b", vec.type),
                (v, call, next) -> call.resultFloat(Vec.length(Vec.blend(v, 1, vec.at(call, next), -1))));
        vec.define(
                "reflect",
                "The direction after bouncing off a surface.",
                vec.type,
                d -> d.param("normal", vec.type),
                (v, call, next) -> vec.give(call, Vec.reflect(v, vec.at(call, next))));
        vec.define(
                "refract",
                "The direction after passing through a surface.",
                vec.type,
                d -> d.param("normal", vec.type).param("eta", NUMBER),
                (v, call, next) -> vec.give(call, Vec.refract(v, vec.at(call, next), call.number(next + 1))));
        if (vec.size == 3) {
            vec.define(
                    "cross",
                    "The cross product.",
                    vec.type,
                    d -> d.param("b", vec.type),
                    (v, call, next) -> vec.give(call, Vec.cross(v, vec.at(call, next))));
        }
    }
}
