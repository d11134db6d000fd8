package dev.moonbrew.host.check;

import dev.moonbrew.engine.json.Json;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** The names that Lua and the engine give a game, and those that the engine calls in it. */
public final class EngineNames {
    /** What the engine calls in a component type. */
    public static final List<String> CALLBACKS =
            words("OnAwake OnStart OnUpdate OnLateUpdate OnDestroy OnActivate OnDeactivate "
                    + "OnCollisionEnter OnCollisionExit OnTriggerEnter OnTriggerExit OnSquash OnAnimationEvent OnWallUpdate OnUpdateBatch "
                    + "OnRegister OnAgentObserve OnAgentCommand ResetProperties ValidateProperties Copy");

    static final List<String> KIND_CALLBACKS = words("init update on_touch on_despawn");
    static final List<String> GAME_CALLBACKS = words("init update draw");

    /** The members of each table of Lua's standard library. */
    public static final Map<String, List<String>> STANDARD = Map.of(
            "_G",
                    words(
                            "_G _VERSION assert collectgarbage dofile error getmetatable ipairs load loadfile next pairs pcall print rawequal "
                                    + "rawget rawlen rawset require select setmetatable tonumber tostring type warn xpcall"),
            "coroutine", words("close create isyieldable resume running status wrap yield"),
            "debug",
                    words(
                            "gethook getinfo getlocal getmetatable getupvalue getuservalue sethook setlocal setmetatable setupvalue setuservalue traceback "
                                    + "upvalueid upvaluejoin"),
            "io", words("close flush input lines open output read stderr stdin stdout type write"),
            "math",
                    words(
                            "abs acos asin atan ceil cos deg exp floor fmod huge log max maxinteger min mininteger modf pi rad random "
                                    + "randomseed sin sqrt tan tointeger type ult atan2 cosh frexp ldexp log10 pow sinh tanh"),
            "os", words("clock date difftime exit getenv remove rename setlocale time"),
            "package", words("config cpath loaded path preload searchers searchpath"),
            "string",
                    words(
                            "byte char dump find format gmatch gsub len lower match pack packsize rep reverse sub unpack upper"),
            "table", words("concat insert move pack remove sort unpack"),
            "utf8", words("char charpattern codepoint codes len offset"));

    private static final List<String> FILE_METHODS = words("close flush lines read seek setvbuf write");

    /** These only say that they are not built. */
    private static final List<String> NOT_BUILT = words("Update Inventory");

    final Set<String> globals = new TreeSet<>(NOT_BUILT);
    /** The members of each global table. */
    final Map<String, Set<String>> modules = new HashMap<>();
    /** The members of each type of value. */
    final Map<String, Set<String>> classes = new HashMap<>();
    /** All that a colon may call. */
    final Set<String> methods = new TreeSet<>(FILE_METHODS);
    /** The members of all modules and types. */
    final Set<String> members = new TreeSet<>(FILE_METHODS);
    /** The type of a field or of a function's first result, by {@code Module.name} or {@code Class:name}. */
    final Map<String, String> types = new HashMap<>();

    /** {@code scriptApi} is that of the protocol's {@code describe}. */
    EngineNames(Json scriptApi) {
        STANDARD.forEach((name, own) -> modules.put(name, new TreeSet<>(own)));
        for (Json module : scriptApi.require("modules").items()) {
            String name = module.require("name").asString();
            modules.computeIfAbsent(name.isEmpty() ? "_G" : name, key -> new TreeSet<>())
                    .addAll(read(module, name + "."));
        }
        for (Json type : scriptApi.require("classes").items()) {
            String name = type.require("name").asString();
            classes.put(name, read(type, name + ":"));
            for (Json method : type.require("functions").items())
                methods.add(method.require("name").asString());
        }
        globals.addAll(modules.keySet());
        globals.addAll(Objects.requireNonNull(modules.remove("_G")));
        Stream.of("string", "Component").forEach(module -> methods.addAll(modules.getOrDefault(module, Set.of())));
        methods.addAll(CALLBACKS);
        members.addAll(methods);
        Stream.of(modules, classes).forEach(group -> group.values().forEach(members::addAll));
        // A game fills these itself.
        modules.keySet().removeAll(List.of("game", "kinds", "package"));
    }

    private Set<String> read(Json owner, String prefix) {
        Set<String> names = new TreeSet<>();
        for (String part : List.of("fields", "functions")) {
            for (Json member : owner.require(part).items()) {
                String name = member.require("name").asString();
                names.add(name);
                List<Json> values = member.has("type")
                        ? List.of(member)
                        : member.require("returns").items();
                if (!values.isEmpty())
                    types.put(prefix + name, values.get(0).require("type").asString());
            }
        }
        return names;
    }

    private static List<String> words(String text) {
        return List.of(text.split(" "));
    }
}
