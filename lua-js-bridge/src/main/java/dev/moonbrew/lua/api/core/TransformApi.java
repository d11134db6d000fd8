package dev.moonbrew.lua.api.core;

import static dev.moonbrew.lua.bind.Type.COORDINATE;

import dev.moonbrew.engine.component.Transform;
import dev.moonbrew.lua.bind.UserClass;
import dev.moonbrew.lua.script.LuaGame;

/** {@code Transform}. Its fields are the most used of all, so they skip the general property code. */
public final class TransformApi {
    private TransformApi() {}

    public static void declare(LuaGame host) {
        UserClass<Transform> type = host.components.declare(
                Transform.NAME, "An actor's pose, relative to its parent.", "x", "y", "rotation");
        type.property("x", COORDINATE, "In units, to the right.")
                .getFloat(Transform::x)
                .writes()
                .set((t, call) -> t.setPosition(call.number(1), t.y()), (t, x, b, c) -> t.tryPosition(x, t.y()));
        type.property("y", COORDINATE, "In units, downward.")
                .getFloat(Transform::y)
                .writes()
                .set((t, call) -> t.setPosition(t.x(), call.number(1)), (t, y, b, c) -> t.tryPosition(t.x(), y));
        type.property("rotation", COORDINATE, "In degrees, clockwise.")
                .getFloat(Transform::rotation)
                .writes()
                .set((t, call) -> t.setRotation(call.number(1)), (t, degrees, b, c) -> t.tryRotation(degrees));
        type.method("SetLocalPosition")
                .doc("Sets x and y in one call.")
                .param("x", COORDINATE)
                .param("y", COORDINATE)
                .writes()
                .body((t, call) -> t.setPosition(call.number(1), call.number(2)), (t, x, y, c) -> t.tryPosition(x, y));
    }
}
