package dev.moonbrew.lua.reload;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.moonbrew.engine.session.ReloadRefused;
import dev.moonbrew.lua.bind.FunctionDeclaration;
import dev.moonbrew.lua.bind.Type;
import dev.moonbrew.lua.script.LuaGame;
import dev.moonbrew.lua.vm.Lua;
import dev.moonbrew.lua.vm.LuaError;
import dev.moonbrew.lua.vm.LuaHalt;
import dev.moonbrew.lua.vm.LuaValue;
import dev.moonbrew.lua.vm.Tables;
import dev.moonbrew.lua.vm.Values;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Runs a file's top level where it cannot touch the game, and merges such runs into the game. See {@link HeapMerge}. */
final class Sandbox {
    private static final double LIMIT_SECONDS = 1;

    /** Parts of the API that only make or look up values, which a top level may therefore use. */
    private static final List<String> HARMLESS = List.of(
            "Vector2", "Vec3", "Vec4", "Quaternion", "Mat4", "Json", "Component", "image", "sound", "font", "mesh");

    private final Lua lua;
    private final LuaValue surgery;

    Sandbox(LuaGame host) {
        lua = host.lua();
        LuaValue chunk = lua.load(HeapMerge.SOURCE.getBytes(UTF_8), "reload", lua.newTable());
        LuaValue tools = lua.newTable();
        Tables.set(tools, "std", host.standardLibrary);
        Tables.set(tools, "globals", lua.globals());
        Tables.set(tools, "unsafe", unsafeValues(host));
        Tables.set(tools, "refused", Values.of(HeapMerge.REFUSED));
        surgery = Objects.requireNonNull(lua.call(chunk, tools));
        Tables.set(
                surgery,
                "alike",
                host.api()
                        .hiddenFunction("alike")
                        .param("a", Type.ANY)
                        .param("b", Type.ANY)
                        .body(call -> call.result(
                                host.json.bounded(call.value(1)).equals(host.json.bounded(call.value(2))))));
    }

    /**
     * Runs a file and returns its box: a table of the {@code env} that it wrote to and its {@code result}.
     *
     * @param hidden a global that the file must make afresh, or ""
     */
    LuaValue run(String file, byte[] source, String hidden) {
        try {
            lua.limitTime(LIMIT_SECONDS);
            LuaValue box = Objects.requireNonNull(
                    lua.call(Tables.get(surgery, "sandbox"), Values.of(file), Values.of(hidden)));
            LuaValue chunk = lua.load(source, file, env(box));
            Tables.set(box, "chunk", chunk);
            Tables.set(box, "result", lua.call(chunk));
            return box;
        } catch (LuaError error) {
            String stage = error.getMessage().contains(HeapMerge.REFUSED) ? ReloadRefused.VALIDATE : ReloadRefused.LOAD;
            throw new ReloadRefused(
                    file, stage, lineIn(file, error), error.getMessage().replace(HeapMerge.REFUSED, ""));
        } catch (LuaHalt halt) {
            throw new ReloadRefused(
                    file,
                    ReloadRefused.LOAD,
                    halt.where().line(),
                    file + ":" + halt.where().line() + ": the file's top level does not finish");
        } finally {
            lua.limitTime(5 * LIMIT_SECONDS);
        }
    }

    /** A refusal is raised by a stand-in, and only its message has the line of the file. */
    private static int lineIn(String file, LuaError error) {
        if (error.file().equals(file)) return error.line();
        String rest =
                error.getMessage().startsWith(file + ":") ? error.getMessage().substring(file.length() + 1) : "";
        int line = 0;
        for (int i = 0; i < rest.length() && rest.charAt(i) >= '0' && rest.charAt(i) <= '9'; i++)
            line = line * 10 + rest.charAt(i) - '0';
        return line;
    }

    static LuaValue env(LuaValue box) {
        return Objects.requireNonNull(Tables.get(box, "env"));
    }

    /** Returns what stands for the file's first result from now on. */
    @Nullable
    LuaValue commit(String file, LuaValue before, LuaValue after, @Nullable LuaValue result, boolean keepLocals) {
        LuaValue arguments = lua.newTable();
        Tables.set(arguments, "file", Values.of(file));
        Tables.set(arguments, "before", before);
        Tables.set(arguments, "after", after);
        Tables.set(arguments, "result", result);
        Tables.set(arguments, "keepLocals", Values.of(keepLocals));
        return lua.call(Tables.get(surgery, "commit"), arguments);
    }

    /** Whether a value is a function written in that file. */
    boolean defines(String file, LuaValue value) {
        return Values.truthy(lua.call(Tables.get(surgery, "defines"), Values.of(file), value));
    }

    private LuaValue unsafeValues(LuaGame host) {
        LuaValue unsafe = lua.newTable();
        Tables.Visitor add = (key, value) -> {
            if (Values.isFunction(value)) Tables.set(unsafe, value, Values.of(true));
        };
        for (var module : host.api().modules()) {
            if (!module.name().isEmpty() && !HARMLESS.contains(module.name())) {
                for (FunctionDeclaration function : module.functions())
                    mark(unsafe, Tables.get(module.table(), function.name()));
            }
        }
        for (FunctionDeclaration function : host.api().globals().functions()) {
            if (!HARMLESS.contains(function.name())) mark(unsafe, Tables.get(lua.globals(), function.name()));
        }
        mark(unsafe, Tables.get(lua.globals(), "db"));
        for (String name : List.of("io", "os", "debug")) Tables.forEach(standard(host, name), add);
        // A protected call would hide the refusals.
        for (String name : List.of("load", "loadfile", "dofile", "pcall", "xpcall")) mark(unsafe, standard(host, name));
        for (String name : List.of("random", "randomseed")) mark(unsafe, Tables.get(standard(host, "math"), name));
        return unsafe;
    }

    private static void mark(LuaValue unsafe, @Nullable LuaValue value) {
        if (value != null) Tables.set(unsafe, value, Values.of(true));
    }

    static LuaValue standard(LuaGame host, String name) {
        return Objects.requireNonNull(Tables.get(host.standardLibrary, name));
    }
}
