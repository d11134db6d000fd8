package dev.moonbrew.lua.api.kinds;

import static dev.moonbrew.lua.bind.Type.ANY;
import static dev.moonbrew.lua.bind.Type.BOOLEAN;
import static dev.moonbrew.lua.bind.Type.NUMBER;
import static dev.moonbrew.lua.bind.Type.STRICT_NUMBER;
import static dev.moonbrew.lua.bind.Type.TABLE;

import dev.moonbrew.engine.boxes.BoxBody;
import dev.moonbrew.engine.boxes.BoxMover;
import dev.moonbrew.engine.particle.Bursts;
import dev.moonbrew.lua.bind.Call;
import dev.moonbrew.lua.bind.LuaRef;
import dev.moonbrew.lua.bind.Options;
import dev.moonbrew.lua.bind.UserClass;
import dev.moonbrew.lua.vm.Key;
import dev.moonbrew.lua.vm.LuaValue;
import dev.moonbrew.lua.vm.Tables;
import dev.moonbrew.lua.vm.Values;
import java.util.function.ObjDoubleConsumer;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** {@code e.body}, {@code e:move_and_slide} and {@code particles}. */
final class BodyApi {
    private final LuaKinds script;
    private final UserClass<BoxBody> type;

    private BodyApi(LuaKinds script) {
        this.script = script;
        type = script.host
                .api()
                .userClass("Body", "Has the engine move an entity each tick. Other keys are yours to use.");
    }

    static void declare(LuaKinds script) {
        BodyApi api = new BodyApi(script);
        api.declareBody();
        api.declareSlide();
        api.declareParticles();
    }

    private void declareBody() {
        number("vx", "Metres a second, to the right.", BoxBody::vx, BoxBody::setVx);
        number("vy", "Metres a second, up the screen.", BoxBody::vy, BoxBody::setVy);
        number("vz", "Metres a second, along z.", BoxBody::vz, BoxBody::setVz);
        number("gravity", "Metres a second squared, down the screen.", BoxBody::gravity, BoxBody::setGravity);
        type.property("max_fall", STRICT_NUMBER, "The fastest that it falls; nil for no limit.")
                .orNil()
                .writes()
                .get((body, call) ->
                        call.result(Double.isFinite(body.maxFall()) ? Values.ofFloat(body.maxFall()) : null))
                .set((body, call) -> body.setMaxFall(call.number(1, Double.POSITIVE_INFINITY)));
        type.property("on_ground", BOOLEAN, "Whether its last move was stopped from below.")
                .get((body, call) -> call.result(body.onGround))
                .writes()
                .set((body, call) -> body.onGround = call.truthy(1));
        type.otherGet((body, call) ->
                call.result(body.extras instanceof LuaRef extras ? Tables.get(extras.value, call.value(1)) : null));
        type.otherWrite((body, call) -> {
            LuaRef extras = body.extras instanceof LuaRef known
                    ? known
                    : new LuaRef(script.host.lua().newTable());
            body.extras = extras;
            script.host.lua().assign(extras.value, call.value(1), call.value(2));
        });
        script.entity
                .property(
                        "body",
                        ANY.named("Body|table"),
                        "Assign a table of a Body's fields to start one, and nil to stop it.")
                .orNil()
                .get((e, call) -> {
                    BoxBody body = e.body();
                    call.result(body != null && body.handle instanceof LuaRef handle ? handle.value : null);
                })
                .writes()
                .set((e, call) -> e.setBody(toBody(call.value(1))));
    }

    private void declareSlide() {
        Key[] sides = {new Key("left"), new Key("right"), new Key("up"), new Key("down")};
        int[] bits = {BoxMover.LEFT, BoxMover.RIGHT, BoxMover.UP, BoxMover.DOWN};
        script.entity
                .method("move_and_slide")
                .doc("Moves by a distance in the world, stopping at entities and map cells tagged solid or one_way.")
                .param("dx", NUMBER)
                .param("dy", NUMBER)
                .optional("dz", NUMBER, "0 by default.")
                .returns(TABLE, "Whether it was stopped on the left, right, up or down, as seen on screen.")
                .writes()
                .body((e, call) -> {
                    int stopped = e.slide(call.number(1), call.number(2), call.number(3, 0));
                    LuaValue result = script.host.lua().newTable();
                    for (int i = 0; i < sides.length; i++) {
                        sides[i].set(result, Values.of((stopped & bits[i]) != 0));
                    }
                    call.result(result);
                });
    }

    private void declareParticles() {
        script.host
                .api()
                .module("particles", "Effects for the eye alone: they are not entities, and are not traced.")
                .function("burst")
                .doc("Sprays coloured squares from a point.")
                .param("options", TABLE, "x, y, z, color, count, speed, size, life (seconds), gravity.")
                .writes()
                .body(this::burst);
    }

    private void burst(Call call) {
        script.kinds.checkScene();
        Options options = new Options(call, 1);
        Bursts.Burst burst = script.kinds.bursts.usual();
        burst.x = options.number("x", 0);
        burst.y = options.number("y", 0);
        burst.z = options.number("z", burst.z);
        burst.color = HudApi.color(options.value("color"));
        burst.count = (int) Math.min(Integer.MAX_VALUE, lenient(options, "count", burst.count));
        burst.speed = lenient(options, "speed", burst.speed);
        burst.size = lenient(options, "size", burst.size);
        burst.life = lenient(options, "life", burst.life);
        burst.gravity = lenient(options, "gravity", burst.gravity);
        script.kinds.bursts.add(burst);
    }

    /** Other engines take ranges and more under these names; an effect is not worth stopping a game for. */
    private static double lenient(Options options, String key, double fallback) {
        return Values.type(options.value(key)).isNumber() ? options.number(key, fallback) : fallback;
    }

    /** A table is copied, so that many entities can start from one. */
    private @Nullable BoxBody toBody(@Nullable LuaValue value) {
        BoxBody given = type.unwrap(value);
        if (value == null || given != null) {
            return given;
        }
        if (!Values.isTable(value)) {
            throw Options.wrongType("body", "a table or nil", value);
        }
        BoxBody body = new BoxBody();
        LuaValue handle = type.wrap(body);
        body.handle = new LuaRef(handle);
        Tables.forEach(value, (key, item) -> script.host.lua().assign(handle, key, item));
        return body;
    }

    private void number(String name, String doc, ToDoubleFunction<BoxBody> get, ObjDoubleConsumer<BoxBody> set) {
        type.property(name, STRICT_NUMBER, doc)
                .get((body, call) -> call.resultFloat(get.applyAsDouble(body)))
                .writes()
                .set((body, call) -> set.accept(body, call.number(1)));
    }
}
