package dev.moonbrew.lua.api.draw;

import static dev.moonbrew.lua.bind.Type.COORDINATE;
import static dev.moonbrew.lua.bind.Type.NUMBER;

import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.draw.Camera;
import dev.moonbrew.engine.draw.Following;
import dev.moonbrew.engine.draw.Stage;
import dev.moonbrew.engine.world.Entity;
import dev.moonbrew.lua.bind.Module;
import dev.moonbrew.lua.bind.Options;
import dev.moonbrew.lua.bind.Type;
import dev.moonbrew.lua.script.LuaGame;
import dev.moonbrew.lua.script.Vectors;
import dev.moonbrew.lua.vm.LuaValue;
import java.util.List;

/** {@code Camera}, the 2D view of the game's one camera. */
public final class CameraApi {
    private CameraApi() {}

    public static void declare(LuaGame host) {
        Module module = host.api().module("Camera", "What part of the world is on screen.");
        Camera camera = Stage.of(host.game()).camera;

        module.function("SetPosition")
                .doc("Puts a point of the world at the centre of the screen.")
                .param("x", COORDINATE)
                .param("y", COORDINATE)
                .writes()
                .body(call -> camera.setPosition(call.number(1), call.number(2)));
        module.function("GetPositionX")
                .doc("The world's x at the centre of the screen.")
                .returns(NUMBER)
                .body(call -> call.resultFloat(camera.x()));
        module.function("GetPositionY")
                .doc("The world's y at the centre of the screen.")
                .returns(NUMBER)
                .body(call -> call.resultFloat(camera.y()));
        module.function("SetZoom")
                .doc("Scales the world about the centre of the screen.")
                .param("zoom", COORDINATE, "1 shows sprites at their own size. What takes effect is clamped to 0.1..8.")
                .writes()
                .body(call -> camera.setZoom(call.number(1)));
        module.function("GetZoom")
                .doc("The zoom, as it was given.")
                .returns(NUMBER)
                .body(call -> call.resultFloat(camera.zoom()));
        module.function("SetBounds")
                .doc("Keeps the view inside a rectangle of the world. With no arguments, lets it go anywhere again.")
                .optional("x", COORDINATE, "The least x.")
                .optional("y", COORDINATE, "The least y.")
                .optional("w", COORDINATE, "")
                .optional("h", COORDINATE, "")
                .writes()
                .body(call -> {
                    if (!call.has(1)) {
                        camera.clearBounds();
                    } else if (call.has(2) && call.number(3, -1) >= 0 && call.number(4, -1) >= 0) {
                        camera.setBounds(call.number(1), call.number(2), call.number(3), call.number(4));
                    } else {
                        throw new GameError("Camera.SetBounds needs x, y, and a w and h of 0 or more");
                    }
                });
        module.function("Shake")
                .doc("Shakes the picture of the world, fading out. Positions that scripts read are not affected.")
                .param("pixels", NUMBER)
                .param("seconds", NUMBER)
                .body(call -> camera.shake(call.number(1), call.number(2)));
        declareFollow(host, module);
        declareConversions(module, camera, host.vectors);
    }

    private static void declareFollow(LuaGame host, Module module) {
        List<String> names = List.of("smoothing", "dead_zone", "look_ahead", "offset");
        module.function("Follow")
                .doc("Moves the camera after an actor in each tick, within the bounds.")
                .optional("actor", Type.ANY.named("Actor|Entity"), "Without one, it stops.")
                .optional(
                        "options",
                        Type.TABLE,
                        "smoothing (seconds, 0.1 by default), dead_zone (a width and height), look_ahead (seconds), offset.")
                .writes()
                .body(call -> {
                    Entity target = call.has(1) ? host.actors.entityOf(call.value(1)) : null;
                    if (call.has(1) && target == null)
                        throw Options.wrongType("what to follow", "an actor", call.value(1));
                    Options options = new Options(call, 2).only(host.game().log, "Camera.Follow", names);
                    double[] zone = options.pair(host.lua(), "dead_zone", 0, 0);
                    double[] offset = options.pair(host.lua(), "offset", 0, 0);
                    double smoothing = options.number("smoothing", 0.1);
                    double ahead = options.number("look_ahead", 0);
                    if (!(smoothing >= 0 && zone[0] >= 0 && zone[1] >= 0) || !Double.isFinite(smoothing + ahead))
                        throw new GameError("smoothing and dead_zone must be 0 or more, and look_ahead finite");
                    Following.of(host.game())
                            .follow(
                                    target,
                                    new Following.Style(smoothing, zone[0], zone[1], ahead, offset[0], offset[1]));
                });
    }

    private static void declareConversions(Module module, Camera camera, Vectors vectors) {
        module.function("ScreenToWorld")
                .doc("The point of the world under a pixel of the screen, such as the mouse's.")
                .param("x", COORDINATE)
                .param("y", COORDINATE)
                .returns(vectors.type())
                .body(call -> call.result(vector(vectors, camera.screenToWorld(call.number(1), call.number(2)))));
        module.function("WorldToScreen")
                .doc("The pixel of the screen over a point of the world.")
                .param("x", COORDINATE)
                .param("y", COORDINATE)
                .returns(vectors.type())
                .body(call -> call.result(vector(vectors, camera.worldToScreen(call.number(1), call.number(2)))));
        module.function("GetScreenSize")
                .doc("The configured resolution.")
                .returns(vectors.type())
                .body(call -> call.result(vectors.of(camera.screenWidth(), camera.screenHeight())));
        module.function("GetViewSize")
                .doc("How much of the world is on screen, in units.")
                .returns(vectors.type())
                .body(call -> call.result(vectors.of(camera.viewWidth(), camera.viewHeight())));
    }

    private static LuaValue vector(Vectors vectors, double[] point) {
        return vectors.of(point[0], point[1]);
    }
}
