package dev.moonbrew.lua.script;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.base.Text;
import dev.moonbrew.lua.bind.Module;
import dev.moonbrew.lua.bind.Type;
import dev.moonbrew.lua.vm.LuaValue;
import dev.moonbrew.lua.vm.Tables;
import dev.moonbrew.lua.vm.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiPredicate;

/**
 * Keeps the engine's newer globals out of the way of a game that makes its own only if there is none, as in {@code UI =
 * UI or {}}. An outright assignment needs no help.
 */
final class OwnNames {
    /** The modules that every game has always had. */
    private static final List<String> FIRST = List.of(
            "",
            "Actor",
            "Application",
            "Audio",
            "Camera",
            "Component",
            "Debug",
            "Event",
            "Image",
            "Input",
            "Json",
            "Music",
            "Physics",
            "Save",
            "Scene",
            "Systems",
            "Text",
            "Vector2",
            "Vec3",
            "Vec4",
            "Quaternion",
            "Mat4",
            "camera",
            "engine",
            "font",
            "game",
            "hud",
            "image",
            "input",
            "kinds",
            "map",
            "mesh",
            "particles",
            "save",
            "scene",
            "sound");

    private OwnNames() {}

    static void giveWay(LuaGame host) {
        List<String> scripts = scripts(host.game());
        for (Module module : host.api().modules()) {
            String name = module.name();
            if (!FIRST.contains(name)
                    && anyUse(scripts, name, OwnNames::assigns)
                    && anyUse(scripts, name, OwnNames::asksIfAbsent)) {
                Tables.set(host.lua().globals(), name, null);
            }
        }
        // pocket2d's, which only says that it is not built. So it gives way to any use but that of its functions.
        if (!anyUse(scripts, "Inventory", (before, after) -> before.endsWith("function") || !after.startsWith("."))) {
            declareNotBuilt(host, "Inventory");
        }
    }

    private static void declareNotBuilt(LuaGame host, String global) {
        LuaValue table = host.lua().newTable();
        LuaValue metatable = host.lua().newTable();
        Tables.set(
                metatable,
                "__index",
                host.api()
                        .hiddenFunction("__index")
                        .param("self", Type.ANY)
                        .param("key", Type.ANY)
                        .body(call -> call.result(host.api().notBuilt(global + "." + Values.toText(call.value(2))))));
        Tables.setMetatable(table, metatable);
        Tables.set(host.lua().globals(), global, table);
    }

    private static boolean assigns(String before, String after) {
        return after.startsWith("=") && !after.startsWith("==") && !before.endsWith("local");
    }

    private static boolean asksIfAbsent(String before, String after) {
        return after.startsWith("or ")
                || after.startsWith("== nil")
                || (before.endsWith("not") && after.startsWith("then"));
    }

    /** Tests the few characters around each place where the name stands as a word of its own. */
    private static boolean anyUse(List<String> scripts, String name, BiPredicate<String, String> test) {
        for (String script : scripts) {
            for (int at = script.indexOf(name); at >= 0; at = script.indexOf(name, at + 1)) {
                int end = at + name.length();
                boolean alone = (at == 0 || !isWordPart(script.charAt(at - 1)))
                        && (end == script.length() || !isWordPart(script.charAt(end)));
                if (alone
                        && test.test(
                                script.substring(Math.max(0, at - 16), at).trim(),
                                script.substring(end, Math.min(script.length(), end + 16))
                                        .trim())) {
                    return true;
                }
            }
        }
        return false;
    }

    private static boolean isWordPart(char c) {
        return c == '_' || (c >= '0' && c <= '9') || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
    }

    private static List<String> scripts(Game game) {
        List<String> scripts = new ArrayList<>();
        for (String path : game.files.scripts()) {
            scripts.add(Text.decode(Objects.requireNonNull(game.files.bytes(path))));
        }
        return scripts;
    }
}
