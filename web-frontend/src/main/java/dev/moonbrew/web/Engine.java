package dev.moonbrew.web;

import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.files.GameLayout;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.json.JsonReader;
import dev.moonbrew.engine.math.Elementary;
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

    // Lua's runtime is JavaScript on both targets, so it takes these from the JavaScript build.

    @JSExport
    public static double sin(double x) {
        return Elementary.sin(x);
    }

    @JSExport
    public static double cos(double x) {
        return Elementary.cos(x);
    }

    @JSExport
    public static double tan(double x) {
        return Elementary.tan(x);
    }

    @JSExport
    public static double asin(double x) {
        return Elementary.asin(x);
    }

    @JSExport
    public static double acos(double x) {
        return Elementary.acos(x);
    }

    @JSExport
    public static double exp(double x) {
        return Elementary.exp(x);
    }

    @JSExport
    public static double sinh(double x) {
        return Elementary.sinh(x);
    }

    @JSExport
    public static double cosh(double x) {
        return Elementary.cosh(x);
    }

    @JSExport
    public static double tanh(double x) {
        return Elementary.tanh(x);
    }

    @JSExport
    public static double log(double x) {
        return Elementary.log(x);
    }

    @JSExport
    public static double log2(double x) {
        return Elementary.log2(x);
    }

    @JSExport
    public static double log10(double x) {
        return Elementary.log10(x);
    }

    @JSExport
    public static double atan2(double a, double b) {
        return Elementary.atan2(a, b);
    }

    @JSExport
    public static double pow(double a, double b) {
        return Elementary.pow(a, b);
    }
}
