package dev.moonbrew.lua.api.kinds;

import static dev.moonbrew.lua.bind.Type.COORDINATE;
import static dev.moonbrew.lua.bind.Type.TABLE;

import dev.moonbrew.engine.draw.Camera;
import dev.moonbrew.engine.draw.Stage;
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
        Camera camera = Stage.of(script.host.game()).camera;
        module.function("get")
                .doc("A new table of the camera's settings.")
                .returns(TABLE, KEYS)
                .body(call -> {
                    script.kinds.checkScene();
                    Viewpoint viewpoint = camera.viewpoint();
                    LuaValue table = script.host.lua().newTable();
                    Tables.set(table, "position", script.numbers(viewpoint.x(), viewpoint.y(), viewpoint.z()));
                    Tables.set(
                            table,
                            "target",
                            script.numbers(viewpoint.targetX(), viewpoint.targetY(), viewpoint.targetZ()));
                    Tables.set(table, "ortho", Values.of(viewpoint.orthographic()));
                    Tables.set(table, "fov", Values.ofFloat(viewpoint.fov()));
                    Tables.set(table, "size", Values.ofFloat(Floats.round(viewpoint.size())));
                    Tables.set(table, "near", Values.ofFloat(Floats.round(viewpoint.near())));
                    Tables.set(table, "far", Values.ofFloat(viewpoint.far()));
                    call.result(table);
                });
        module.function("set")
                .doc("Changes the settings that are given.")
                .param("settings", TABLE, KEYS)
                .writes()
                .body(call -> {
                    script.kinds.checkScene();
                    camera.setViewpoint(changed(camera.viewpoint(), new Options(call, 1)));
                });
        module.function("follow2d")
                .doc("Makes the camera a flat one, centred on a point.")
                .param("x", COORDINATE)
                .param("y", COORDINATE)
                .param("height", COORDINATE, "How many metres the screen spans from top to bottom.")
                .writes()
                .body(call -> {
                    script.kinds.checkScene();
                    camera.setViewpoint(Viewpoint.flat(
                            Floats.round(call.number(1)), Floats.round(call.number(2)), Floats.round(call.number(3))));
                });
    }

    private static Viewpoint changed(Viewpoint viewpoint, Options given) {
        float[] eye = given.numbers("position", (float) viewpoint.x(), (float) viewpoint.y(), (float) viewpoint.z());
        float[] target = given.numbers(
                "target", (float) viewpoint.targetX(), (float) viewpoint.targetY(), (float) viewpoint.targetZ());
        return new Viewpoint(
                eye[0],
                eye[1],
                eye[2],
                target[0],
                target[1],
                target[2],
                given.flag("ortho", viewpoint.orthographic()),
                Floats.round(given.number("fov", viewpoint.fov())),
                Floats.round(given.number("size", viewpoint.size())),
                Floats.round(given.number("near", viewpoint.near())),
                Floats.round(given.number("far", viewpoint.far())));
    }
}
