package dev.moonbrew.web;

import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.files.GameLayout;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.json.JsonReader;
import dev.moonbrew.lua.script.LuaGame;
import dev.moonbrew.lua.vm.Lua;
import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;

/** What the bundles export to the loader. {@code engine.d.ts} describes the same boundary from the other side. */
public final class Engine {
    private Engine() {}

    /** TeaVM needs an entry point, though the loader calls only the exports. */
    public static void main(String[] args) {}

    @JSExport
    public static void install(JSObject luaRuntime) {
        Lua.install(luaRuntime);
        LuaGame.prepare();
    }

    @JSExport
    public static PageGame open(PageHost host) {
        return new PageGame(host);
    }

    @JSExport
    public static int runScript(PlainScript.Run run) {
        return PlainScript.run(run);
    }

    /** Applies {@link GameLayout} to a JSON list of names. */
    @JSExport
    public static String layout(String namesJson) {
        List<String> names = new ArrayList<>();
        Json paths = Json.array();
        try {
            for (Json name : JsonReader.readStrict("", namesJson).items()) names.add(name.asString());
            for (String path : GameLayout.paths(names)) paths.add(path == null ? Json.NULL : Json.of(path));
        } catch (IllegalArgumentException | GameError e) {
            return Json.object().put("error", String.valueOf(e.getMessage())).toString();
        }
        return Json.object().put("paths", paths).toString();
    }
}
