package dev.moonbrew.lua.glm;

import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.lua.bind.Call;
import dev.moonbrew.lua.script.LuaGame;
import dev.moonbrew.lua.vm.LuaValue;
import dev.moonbrew.lua.vm.Tables;
import dev.moonbrew.lua.vm.Values;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code Vec3}, {@code Vec4}, {@code Quaternion} and {@code Mat4}, with glm's names and conventions, in doubles. */
public final class GlmApi {
    final GlmType vec3;
    final GlmType vec4;
    final GlmType quaternion;
    final GlmType mat4;

    public GlmApi(LuaGame host) {
        vec3 = new GlmType(host.api(), "Vec3", 3, "Three numbers. Operators work part by part, also with a number.");
        vec4 = new GlmType(host.api(), "Vec4", 4, "Four numbers. Operators work part by part, also with a number.");
        quaternion = new GlmType(host.api(), "Quaternion", 4, "A rotation. Angles are in radians.");
        mat4 = new GlmType(
                host.api(), "Mat4", 16, "A matrix of four columns: m[1] to m[4] give and take copies of them.");
        VectorApi.declare(vec3);
        VectorApi.declare(vec4);
        QuaternionApi.declare(this);
        MatrixApi.declare(this);
        host.types.addCopier(
                value -> Values.hostOf(value) instanceof GlmType.Numbers v ? v.type.of(v.parts.clone()) : null);
    }

    /** The type of that name, or null. */
    public @Nullable GlmType named(String name) {
        for (GlmType type : List.of(vec3, vec4, quaternion, mat4)) {
            if (type.name.equals(name)) {
                return type;
            }
        }
        return null;
    }

    /** The numbers of a constructor's arguments, each of which is a number or gives all its parts. */
    static double[] flatten(Call call) {
        LuaValue arguments = call.required(1);
        double[] all = {};
        for (int i = 1, count = (int) Values.toDouble(Tables.get(arguments, "n")); i <= count; i++) {
            LuaValue argument = Tables.get(arguments, i);
            double[] parts = Values.hostOf(argument) instanceof GlmType.Numbers v
                    ? v.parts
                    : new double[] {Values.toDouble(argument)};
            if (parts.length == 1 && !Values.type(argument).isNumber()) {
                throw new GameError(
                        "bad argument #" + i + " (number or vector expected, got " + Values.typeName(argument) + ")");
            }
            all = Arrays.copyOf(all, all.length + parts.length);
            System.arraycopy(parts, 0, all, all.length - parts.length, parts.length);
        }
        return all;
    }

    /** A constructor's first argument. */
    static @Nullable LuaValue first(Call call) {
        return Tables.get(call.required(1), 1);
    }

    /** A key that counts from 1, as an index from 0. */
    static int index(Call call, GlmType type, int count) {
        double key = Values.toDouble(call.value(1));
        if (!(key >= 1 && key <= count) || key != Math.floor(key)) {
            throw new GameError(type.name + " has no field '" + Values.toText(call.value(1)) + "'");
        }
        return (int) key - 1;
    }
}
