package dev.moonbrew.lua.api.core;

import static dev.moonbrew.lua.bind.Type.ANY;
import static dev.moonbrew.lua.bind.Type.BOOLEAN;
import static dev.moonbrew.lua.bind.Type.INTEGER;
import static dev.moonbrew.lua.bind.Type.NUMBER;
import static dev.moonbrew.lua.bind.Type.STRING;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.save.ScriptFiles;
import dev.moonbrew.lua.bind.Module;
import dev.moonbrew.lua.script.LuaGame;
import dev.moonbrew.lua.vm.LuaValue;
import dev.moonbrew.lua.vm.Tables;
import java.util.List;

/** {@code Application} and {@code Debug}. */
public final class ApplicationApi {
    private final Game game;

    /** What the game last copied. The real clipboard is never read: it is not part of the input record. */
    private String clipboard = "";

    private ApplicationApi(Game game) {
        this.game = game;
    }

    public static void declare(LuaGame host) {
        ApplicationApi api = new ApplicationApi(host.game());
        Module application = host.api().module("Application", "The running game and its surroundings.");
        api.declareTime(application);
        api.declareSurroundings(application);

        Module debug = host.api().module("Debug", "The log.");
        debug.function("Log")
                .doc("Logs a message.")
                .param("message", ANY)
                .body(call -> host.game().log.info("script", host.lua().describe(call.value(1))));
        debug.function("LogError")
                .doc("Logs a message as an error. The game goes on.")
                .param("message", ANY)
                .body(call -> host.game().log.error("script", host.lua().describe(call.value(1))));

        LuaValue update = host.lua().newTable();
        for (String name : List.of("Check", "Download", "Install", "Status")) {
            Tables.set(update, name, host.api().notBuilt("Update." + name));
        }
        Tables.set(host.lua().globals(), "Update", update);
    }

    private void declareTime(Module module) {
        module.function("GetFrame")
                .doc("Ticks completed: 0 throughout the first.")
                .returns(INTEGER)
                .body(call -> call.resultInteger(game.frame()));
        module.function("GetDeltaTime")
                .doc("The game's seconds in this tick.")
                .returns(NUMBER)
                .body(call -> call.resultFloat(game.scaledDeltaTime()));
        module.function("SetPaused")
                .doc(
                        "Holds or releases physics, bodies, particles, animation, tasks, systems, kinds, touches and loopers. Lua components, game.update and game.draw go on.")
                .param("paused", BOOLEAN)
                .writes()
                .body(call -> game.setPaused(call.truthy(1)));
        module.function("IsPaused")
                .doc("Whether the game is paused.")
                .returns(BOOLEAN)
                .body(call -> call.result(game.paused()));
        module.function("Quit")
                .doc("Stops the game when this tick has finished.")
                .writes()
                .body(call -> game.quit());
        module.function("Sleep")
                .doc("Returns at once: a page cannot be blocked.")
                .param("milliseconds", NUMBER)
                .body(call -> {});
    }

    private void declareSurroundings(Module module) {
        module.function("GetWindowWidth")
                .doc("The configured x_resolution.")
                .returns(INTEGER)
                .body(call -> call.resultInteger(game.settings.width));
        module.function("GetWindowHeight")
                .doc("The configured y_resolution.")
                .returns(INTEGER)
                .body(call -> call.resultInteger(game.settings.height));
        module.function("GetProjectDirectory")
                .doc("The game's folder, to join to file names for io and dofile.")
                .returns(STRING)
                .body(call -> call.resultString(ScriptFiles.PROJECT_DIRECTORY));
        module.function("OpenURL")
                .doc("Opens an http or https address in a new tab.")
                .param("url", STRING)
                .body(call -> openUrl(call.string(1)));
        module.function("GetClipboardText")
                .doc("The text that this game last copied.")
                .returns(STRING)
                .body(call -> call.resultString(clipboard));
        module.function("SetClipboardText")
                .doc("Copies text.")
                .param("text", STRING)
                .returns(BOOLEAN, "False in a headless run.")
                .body(call -> {
                    boolean accepted = game.platform.setClipboardText(call.string(1));
                    clipboard = accepted ? call.string(1) : clipboard;
                    call.result(accepted);
                });
    }

    private void openUrl(String url) {
        if (url.regionMatches(true, 0, "http://", 0, 7) || url.regionMatches(true, 0, "https://", 0, 8)) {
            game.platform.openUrl(url);
        } else {
            game.log.warn("script", "OpenURL opens only http and https addresses, not '" + url + "'");
        }
    }
}
