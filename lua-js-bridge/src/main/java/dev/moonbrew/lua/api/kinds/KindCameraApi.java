package dev.moonbrew.lua.api.kinds;

import static dev.moonbrew.lua.bind.Type.NUMBER;
import static dev.moonbrew.lua.bind.Type.TABLE;

import dev.moonbrew.engine.draw.Camera;
import dev.moonbrew.engine.draw.Viewpoint;
import dev.moonbrew.engine.math.Floats;
import dev.moonbrew.lua.bind.Module;
import dev.moonbrew.lua.bind.Options;
import dev.moonbrew.lua.vm.LuaValue;
import dev.moonbrew.lua.vm.Tables;
import dev.moonbrew.lua.vm.Values;

/** {@code camera}, the 3D view of the game's one camera. */
final class KindCameraApi {
    private static final String KEYS = "position, target, ortho, fov, size, near, far.";

    private KindCameraApi() {}

    static void declare(LuaKinds script) {
        Module module = script.host.api().module("camera", "The same camera as Camera, in three dimensions.");
        Camera camera = script.host.game().stage().camera;
        module.function("get")
                .doc("A new table of the camera's settings.")
                .returns(TABLE, KEYS)
                .body(call -> {
                    script.kinds.checkScene();
                    Viewpoint lens = camera.lens();
                    LuaValue table = script.host.lua().newTable();
                    Tables.set(table, "position", script.numbers(lens.x(), lens.y(), lens.z()));
                    Tables.set(table, "target", script.numbers(lens.targetX(), lens.targetY(), lens.targetZ()));
                    Tables.set(table, "ortho", Values.of(lens.orthographic()));
                    Tables.set(table, "fov", Values.ofFloat(lens.fov()));
                    Tables.set(table, "size", Values.ofFloat(Floats.round(lens.size())));
                    Tables.set(table, "near", Values.ofFloat(Floats.round(lens.near())));
                    Tables.set(table, "far", Values.ofFloat(lens.far()));
                    call.result(table);
                });
        module.function("set")
                .doc("Changes the settings that are given.")
                .param("settings", TABLE, KEYS)
                .body(call -> {
                    script.checkWritable();
                    camera.setLens(changed(camera.lens(), new Options(call, 1)));
                });
        module.function("follow2d")
                .doc("Makes the camera a flat one, centred on a point.")
                .param("x", NUMBER)
                .param("y", NUMBER)
                .param("height", NUMBER, "How many metres the screen spans from top to bottom.")
                .body(call -> {
                    script.checkWritable();
                    camera.setLens(Viewpoint.flat(
                            Floats.round(call.number(1)), Floats.round(call.number(2)), Floats.round(call.number(3))));
                });
    }

    private static Viewpoint changed(Viewpoint lens, Options given) {
        float[] eye = given.numbers("position", (float) lens.x(), (float) lens.y(), (float) lens.z());
        float[] target =
                given.numbers("target", (float) lens.targetX(), (float) lens.targetY(), (float) lens.targetZ());
        return new Viewpoint(
                eye[0],
                eye[1],
                eye[2],
                target[0],
                target[1],
                target[2],
                given.flag("ortho", lens.orthographic()),
                Floats.round(given.number("fov", lens.fov())),
                Floats.round(given.number("size", lens.size())),
                Floats.round(given.number("near", lens.near())),
                Floats.round(given.number("far", lens.far())));
    }
}
