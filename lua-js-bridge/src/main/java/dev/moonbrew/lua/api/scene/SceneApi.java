package dev.moonbrew.lua.api.scene;

import static dev.moonbrew.lua.bind.Type.STRING;

import dev.moonbrew.engine.draw.Fades;
import dev.moonbrew.engine.scene.Scenes;
import dev.moonbrew.lua.bind.Module;
import dev.moonbrew.lua.bind.Options;
import dev.moonbrew.lua.bind.Type;
import dev.moonbrew.lua.script.LuaGame;
import dev.moonbrew.lua.vm.Values;
import java.util.List;

/** {@code Scene}. */
public final class SceneApi {
    private SceneApi() {}

    public static void declare(LuaGame host) {
        Scenes scenes = Scenes.of(host.game());
        Module scene = host.api().module("Scene", "Changes of scene.");
        scene.function("Load")
                .doc("Changes scene at the start of the next tick. The last call wins.")
                .param("name", STRING)
                .optional(
                        "options",
                        Type.ANY.named("table"),
                        "fade: the seconds in which the screen darkens first, and clears after; color.")
                .writes()
                .body(call -> {
                    Options options = new Options(call.has(2) && Values.isTable(call.value(2)) ? call.value(2) : null)
                            .only(host.game().log, "Scene.Load", List.of("fade", "color"));
                    Fades fades = host.game().existingPart(Fades.class);
                    if (options.number("fade", 0) != 0) {
                        Fades.of(host.game())
                                .load(call.string(1), options.color("color", 0xFF), options.number("fade", 0));
                        return;
                    }
                    if (fades != null) fades.dropLoad();
                    scenes.queue(call.string(1));
                });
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
                        host.actors.at(call, 1).keep();
                    }
                });
    }
}
