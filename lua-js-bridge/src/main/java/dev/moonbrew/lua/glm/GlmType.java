package dev.moonbrew.lua.glm;

import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.state.StateNode;
import dev.moonbrew.engine.state.Stateful;
import dev.moonbrew.lua.bind.Api;
import dev.moonbrew.lua.bind.Call;
import dev.moonbrew.lua.bind.Declaration;
import dev.moonbrew.lua.bind.FunctionDeclaration;
import dev.moonbrew.lua.bind.Module;
import dev.moonbrew.lua.bind.Type;
import dev.moonbrew.lua.bind.UserClass;
import dev.moonbrew.lua.script.LuaSlots;
import dev.moonbrew.lua.vm.LuaValue;
import dev.moonbrew.lua.vm.Values;
import java.util.Arrays;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One of the glm types: userdata that holds a fixed number of doubles, and the global of the same name. */
public final class GlmType {
    /** What such userdata holds. */
    public static final class Numbers implements Stateful, LuaSlots.Parts {
        public final GlmType type;
        public final double[] parts;

        Numbers(GlmType type, double[] parts) {
            this.type = type;
            this.parts = parts;
        }

        @Override
        public double[] parts() {
            return parts;
        }

        @Override
        public void writeState(StateNode state) {
            for (int i = 0; i < parts.length; i++) {
                state.at(i + 1).set(parts[i]);
            }
        }
    }

    /** A function whose first argument is of the type. {@code next} is the position of the second. */
    @FunctionalInterface
    interface Operation {
        void run(double[] self, Call call, int next);
    }

    public final String name;
    public final int size;
    final UserClass<Numbers> userClass;
    final Module module;
    final Type type;

    GlmType(Api api, String name, int size, String doc) {
        this.name = name;
        this.size = size;
        userClass = api.userClass(name, doc);
        module = api.module(name, "Makes a " + name + ". Each method is also a function here.");
        type = userClass.type();
        operator("__eq", Type.ANY, Type.BOOLEAN)
                .body(call -> call.result(same(partsOf(call.value(1)), partsOf(call.value(2)))));
        userClass.operator("__unm").param("a", type).returns(type).body(call -> {
            double[] negated = at(call, 1).clone();
            Arrays.setAll(negated, i -> 0 - negated[i]);
            give(call, negated);
        });
        userClass
                .operator("__tostring")
                .param("a", type)
                .returns(Type.STRING)
                .body(call -> call.resultString(text(at(call, 1))));
        define(
                "copy",
                "A value of its own: assigning one only shares it.",
                type,
                d -> {},
                (v, call, next) -> give(call, v.clone()));
    }

    /** Takes the array as its own. */
    public LuaValue of(double[] parts) {
        return userClass.wrap(new Numbers(this, parts));
    }

    void give(Call call, double[] parts) {
        call.result(of(parts));
    }

    double[] at(Call call, int position) {
        return call.object(position, userClass).parts;
    }

    double @Nullable [] partsOf(@Nullable LuaValue value) {
        Numbers numbers = userClass.unwrap(value);
        return numbers == null ? null : numbers.parts;
    }

    /** A value of this type, or a number as an array of one. */
    double[] orNumber(Call call, int position) {
        LuaValue value = call.value(position);
        double[] parts = partsOf(value);
        if (parts == null && !Values.type(value).isNumber()) {
            throw new GameError(name + " or number expected, got " + Values.typeName(value));
        }
        return parts != null ? parts : new double[] {Values.toDouble(value)};
    }

    void part(String field, int index) {
        userClass
                .property(field, Type.NUMBER, "")
                .getFloat(v -> v.parts[index])
                .set((v, call) -> v.parts[index] = call.number(1));
    }

    FunctionDeclaration operator(String event, Type operand, Type result) {
        return userClass.operator(event).param("a", operand).param("b", operand).returns(result);
    }

    /** An operator between two of this type, or one and a number. */
    void arithmetic(String event, BinaryOperator<double[]> apply) {
        operator(event, Type.ANY.named(name + "|number"), type)
                .body(call -> give(call, apply.apply(orNumber(call, 1), orNumber(call, 2))));
    }

    /** Declares both {@code v:name(...)} and {@code Type.name(v, ...)}. */
    void define(String function, String doc, Type result, Consumer<Declaration<?>> parameters, Operation operation) {
        var method = userClass.method(function).doc(doc).returns(result);
        parameters.accept(method);
        method.body((self, call) -> operation.run(self.parts, call, 1));
        FunctionDeclaration free =
                module.function(function).doc(doc).param("a", type).returns(result);
        parameters.accept(free);
        free.body(call -> operation.run(at(call, 1), call, 2));
    }

    private static boolean same(double @Nullable [] a, double @Nullable [] b) {
        boolean same = a != null && b != null;
        for (int i = 0; same && a != null && b != null && i < a.length; i++) {
            same = a[i] == b[i];
        }
        return same;
    }

    /** As its constructor would be called. */
    private String text(double[] parts) {
        int first = name.equals("Quaternion") ? 3 : 0;
        StringBuilder text = new StringBuilder(name);
        for (int i = 0; i < size; i++) {
            text.append(i == 0 ? "(" : ", ").append(Values.toText(Values.ofFloat(parts[(first + i) % size])));
        }
        return text.append(')').toString();
    }
}
