package dev.moonbrew.lua.api.physics;

import static dev.moonbrew.lua.bind.Type.NUMBER;
import static dev.moonbrew.lua.bind.Type.STRICT_NUMBER;

import dev.moonbrew.engine.math.Elementary;
import dev.moonbrew.engine.physics.Rigidbody;
import dev.moonbrew.lua.bind.UserClass;
import dev.moonbrew.lua.script.LuaGame;
import dev.moonbrew.lua.script.Vectors;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.jbox2d.common.Vec2;

/** The methods of {@code Rigidbody}. */
final class RigidbodyApi {
    private interface VectorSetter {
        void set(Rigidbody body, double x, double y);
    }

    private interface NumberSetter {
        void set(Rigidbody body, double value);
    }

    private final Vectors vectors;
    private final UserClass<Rigidbody> type;

    private RigidbodyApi(LuaGame host) {

        vectors = host.vectors;
        type = host.components.declare(
                Rigidbody.NAME, "A body in the physics world. Its fields are read once, when it starts.");
    }

    static void declare(LuaGame host) {
        RigidbodyApi api = new RigidbodyApi(host);
        api.declarePose();
        api.declareMotion();
        host.components.declareDestroy(api.type);
    }

    private void declarePose() {
        getVector("GetPosition", "Where it is in the world.", Rigidbody::position);
        setVector("SetPosition", "Teleports it, and its Transform.", Rigidbody::setPosition);
        getNumber("GetRotation", "Degrees clockwise, from -180 to 180.", Rigidbody::rotation);
        setNumber("SetRotation", "Turns it to that many degrees.", Rigidbody::setRotation);
        getVector(
                "GetUpDirection",
                "Where its top points.",
                body -> right(body).skew().negateLocal());
        setVector("SetUpDirection", "Turns its top that way.", (body, x, y) -> body.face(x, y, 0));
        getVector("GetRightDirection", "Where its right side points.", RigidbodyApi::right);
        setVector("SetRightDirection", "Turns its right side that way.", (body, x, y) -> body.face(x, y, 90));
    }

    private void declareMotion() {
        getVector("GetVelocity", "Units a second.", Rigidbody::velocity);
        setVector("SetVelocity", "Units a second. Dropped before it has started.", Rigidbody::setVelocity);
        getNumber("GetAngularVelocity", "Degrees a second.", Rigidbody::angularVelocity);
        setNumber(
                "SetAngularVelocity",
                "Degrees a second. Dropped before it has started.",
                Rigidbody::setAngularVelocity);
        setVector("AddForce", "Pushes at its centre for one step.", Rigidbody::addForce);
        setNumber("AddTorque", "Twists it for one step.", Rigidbody::addTorque);
        setVector("ApplyImpulse", "Changes its momentum at once.", Rigidbody::applyImpulse);
        getNumber("GetGravityScale", "How strongly gravity pulls it.", Rigidbody::gravityScale);
        setNumber("SetGravityScale", "Sets how strongly gravity pulls it.", Rigidbody::setGravityScale);
        getNumber("GetMass", "That of collider and trigger together; 0 before it has started.", Rigidbody::mass);
    }

    private static Vec2 right(Rigidbody body) {
        double radians = Math.toRadians(body.rotation());
        return new Vec2((float) Elementary.cos(radians), (float) Elementary.sin(radians));
    }

    private void getVector(String name, String doc, Function<Rigidbody, Vec2> getter) {
        type.method(name).doc(doc).returns(vectors.type()).body((body, call) -> {
            Vec2 value = getter.apply(body);
            call.result(vectors.of(value.x, value.y));
        });
    }

    private void setVector(String name, String doc, VectorSetter setter) {
        type.method(name).doc(doc).param("value", vectors.type()).writes().body((body, call) -> {
            Vectors.Vector value = vectors.at(call, 1);
            setter.set(body, value.x, value.y);
        });
    }

    private void getNumber(String name, String doc, ToDoubleFunction<Rigidbody> getter) {
        type.method(name).doc(doc).returns(NUMBER).body((body, call) -> call.resultFloat(getter.applyAsDouble(body)));
    }

    private void setNumber(String name, String doc, NumberSetter setter) {
        type.method(name)
                .doc(doc)
                .param("value", STRICT_NUMBER)
                .writes()
                .body((body, call) -> setter.set(body, call.number(1)));
    }
}
