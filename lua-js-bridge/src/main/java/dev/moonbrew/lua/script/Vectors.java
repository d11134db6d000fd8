package dev.moonbrew.lua.script;

import static dev.moonbrew.lua.bind.Type.ANY;
import static dev.moonbrew.lua.bind.Type.NUMBER;
import static dev.moonbrew.lua.bind.Type.STRING;

import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.math.Floats;
import dev.moonbrew.engine.state.StateNode;
import dev.moonbrew.engine.state.Stateful;
import dev.moonbrew.lua.bind.Api;
import dev.moonbrew.lua.bind.Call;
import dev.moonbrew.lua.bind.FunctionDeclaration;
import dev.moonbrew.lua.bind.Module;
import dev.moonbrew.lua.bind.Type;
import dev.moonbrew.lua.bind.UserClass;
import dev.moonbrew.lua.vm.LuaValue;
import dev.moonbrew.lua.vm.Values;
import java.util.function.DoubleBinaryOperator;
import org.jspecify.annotations.Nullable;

/** {@code Vector2}, and the {@code vec2} of the mouse position. */
public final class Vectors {
    /** Two floats that scripts may change. */
    public static final class Vector implements Stateful {
        public float x;
        public float y;

        @Override
        public void writeState(StateNode state) {
            state.put("x", x).put("y", y);
        }

        Vector(double x, double y) {
            set(x, y);
        }

        void set(double newX, double newY) {
            x = Floats.round(newX);
            y = Floats.round(newY);
        }
    }

    public final UserClass<Vector> vector2;
    public final UserClass<Vector> vec2;

    Vectors(Api api) {
        vector2 = withFields(api.userClass("Vector2", "A changeable pair of 32-bit floats."));
        vec2 = withFields(api.userClass("vec2", "The mouse position."));
        declareModule(api.module("Vector2", "Makes and measures vectors."));
        declareMethods();
        declareOperators(vector2);
        declareOperators(vec2);
    }

    /** A new {@code Vector2}. */
    public LuaValue of(double x, double y) {
        return vector2.wrap(new Vector(x, y));
    }

    public LuaValue mousePosition(double x, double y) {
        return vec2.wrap(new Vector(x, y));
    }

    /** For parameters and results. */
    public Type type() {
        return vector2.type();
    }

    public Vector at(Call call, int position) {
        return call.object(position, vector2);
    }

    /** A copy of a vector of either class; null for any other value. */
    public @Nullable LuaValue copy(LuaValue value) {
        if (!(Values.hostOf(value) instanceof Vector vector)) {
            return null;
        }
        return vector2.unwrap(value) != null ? of(vector.x, vector.y) : mousePosition(vector.x, vector.y);
    }

    private static UserClass<Vector> withFields(UserClass<Vector> type) {
        type.property("x", NUMBER, "").getFloat(v -> v.x).set((v, call) -> v.set(call.number(1), v.y));
        type.property("y", NUMBER, "").getFloat(v -> v.y).set((v, call) -> v.set(v.x, call.number(1)));
        return type;
    }

    private void declareModule(Module module) {
        module.constructor()
                .doc("Makes a vector.")
                .optional("x", NUMBER, "0 if left out.")
                .optional("y", NUMBER, "0 if left out.")
                .returns(type())
                .body(call -> call.result(of(call.number(1, 0), call.number(2, 0))));
        pair(module.function("Distance").doc("The distance between two points."))
                .returns(NUMBER)
                .body(call -> call.resultFloat(length(at(call, 1).x - at(call, 2).x, at(call, 1).y - at(call, 2).y)));
        pair(module.function("Dot").doc("The dot product."))
                .returns(NUMBER)
                .body(call -> call.resultFloat(
                        Floats.round((double) at(call, 1).x * at(call, 2).x + (double) at(call, 1).y * at(call, 2).y)));
    }

    private void declareMethods() {
        vector2.method("Length")
                .doc("The distance from the origin.")
                .returns(NUMBER)
                .body((v, call) -> call.resultFloat(length(v.x, v.y)));
        vector2.method("Normalize")
                .doc("Scales this vector to length 1. A zero vector stays as it is.")
                .returns(NUMBER, "The length it had.")
                .body((v, call) -> {
                    double length = length(v.x, v.y);
                    if (length > 0) {
                        v.set(v.x / length, v.y / length);
                    }
                    call.resultFloat(length);
                });
    }

    /** There is no {@code __eq}: games tell vectors apart by identity. */
    private void declareOperators(UserClass<Vector> type) {
        arithmetic(type, "__add", "added", false, (a, b) -> a + b);
        arithmetic(type, "__sub", "subtracted", false, (a, b) -> a - b);
        arithmetic(type, "__mul", "multiplied", true, (a, b) -> a * b);
        arithmetic(type, "__div", "divided", true, (a, b) -> a / b);
        type.operator("__unm")
                .param("v", type.type())
                .returns(type())
                .body(call -> call.result(of(-call.object(1, type).x, -call.object(1, type).y)));

        type.operator("__tostring")
                .param("v", type.type())
                .returns(STRING)
                .body(call -> call.resultString(
                        "Vector2(" + text(call.object(1, type).x) + ", " + text(call.object(1, type).y) + ")"));
    }

    /** Part by part, on vectors of either class. A number stands for both parts, where the operator takes one. */
    private void arithmetic(
            UserClass<Vector> type, String event, String done, boolean takesNumber, DoubleBinaryOperator operator) {
        Type operand = ANY.named(takesNumber ? "Vector2|number" : "Vector2");
        type.operator(event)
                .param("a", operand)
                .param("b", operand)
                .returns(type())
                .body(call -> {
                    Vector a = operand(call.value(1), done, takesNumber);
                    Vector b = operand(call.value(2), done, takesNumber);
                    call.result(of(operator.applyAsDouble(a.x, b.x), operator.applyAsDouble(a.y, b.y)));
                });
    }

    private static Vector operand(@Nullable LuaValue value, String done, boolean takesNumber) {
        if (Values.hostOf(value) instanceof Vector vector) {
            return vector;
        }
        if (!takesNumber || !Values.type(value).isNumber()) {
            throw new GameError("a Vector2 can be " + done
                    + (takesNumber ? " by a number or a vector, not by a " : " only with a vector, not with a ")
                    + Values.typeName(value));
        }
        return new Vector(Values.toDouble(value), Values.toDouble(value));
    }

    private FunctionDeclaration pair(FunctionDeclaration function) {
        return function.param("a", type()).param("b", type());
    }

    private static String text(double number) {
        return Values.toText(Values.ofFloat(number));
    }

    private static double length(double x, double y) {
        return Floats.round(Math.sqrt(x * x + y * y));
    }
}
