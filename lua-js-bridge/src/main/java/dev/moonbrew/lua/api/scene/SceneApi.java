package dev.moonbrew.lua.api.scene;

import static dev.moonbrew.lua.bind.Type.STRING;

import dev.moonbrew.engine.scene.Scenes;
import dev.moonbrew.lua.bind.Module;
import dev.moonbrew.lua.script.LuaGame;

/** {@code Scene}. */
public final class SceneApi {
    private SceneApi() {}

    public static void declare(LuaGame host) {
        Scenes scenes = Scenes.of(host.game());
        Module scene = host.api().module("Scene", "Changes of scene.");
        scene.function("Load")
                .doc("Changes scene at the start of the next tick. The last call wins.")
                .param("name", STRING)
                .writes()
                .body(call -> scenes.queue(call.string(1)));
        scene.function("GetCurrent")
                .doc("The name that the current scene was loaded by.")
                .returns(STRING)
                .body(call -> call.resultString(scenes.current()));
        scene.function("DontDestroy")
                .doc("Lets that actor, but not its children, outlive scene changes.")
                .optional("actor", host.actors.type(), "")
                .writes()
                .body(call -> {
                    if (call.has(1)) {
                        host.actors.at(call, 1).kept = true;
                    }
                });
    }
}
