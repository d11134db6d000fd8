package dev.moonbrew.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.moonbrew.lua.vm.Lua;
import dev.moonbrew.lua.vm.LuaError;
import dev.moonbrew.lua.vm.LuaHalt;
import dev.moonbrew.lua.vm.LuaHost;
import dev.moonbrew.lua.vm.LuaValue;
import dev.moonbrew.lua.vm.Tables;
import dev.moonbrew.lua.vm.Values;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.browser.Performance;

/** Runs a Lua file outside any game, for {@code moonbrew lua}: real time, no tick limit, and written files in memory. */
public final class PlainScript implements LuaHost {
    /** {@code ScriptRun} in {@code engine.d.ts}. */
    public interface Run extends JSObject {
        /** The script's name, then its arguments. */
        @JSProperty
        String[] getArguments();

        /** {@code compile}, {@code eager} or {@code interpret}. */
        @JSProperty
        String getTier();

        @JSProperty
        boolean isExplain();

        byte @Nullable [] read(String path);

        void write(byte[] bytes, boolean toStderr);
    }

    private final Run run;
    private final double startedAt = Performance.now();
    private final Map<String, byte @Nullable []> written = new HashMap<>();
    private int status;

    private PlainScript(Run run) {
        this.run = run;
    }

    /** Returns the exit status. */
    static int run(Run run) {
        return new PlainScript(run).execute();
    }

    private int execute() {
        String tier = run.getTier();
        Lua lua = new Lua(this, true);
        if (!tier.equals("interpret")) lua.useCompiler(tier.equals("eager"), run.isExplain() ? this::report : null);
        lua.seedRandom((long) (Math.random() * 0x1p53));
        String[] arguments = run.getArguments();
        LuaValue arg = lua.newTable();
        @Nullable LuaValue[] varargs = new LuaValue[arguments.length - 1];
        for (int i = 0; i < arguments.length; i++) {
            Tables.set(arg, i, Values.of(arguments[i]));
            if (i > 0) varargs[i - 1] = Values.of(arguments[i]);
        }
        Tables.set(lua.globals(), "arg", arg);
        byte[] source = run.read(arguments[0]);
        try {
            if (source == null) return fail("cannot open " + arguments[0]);
            lua.callAll(lua.load(source, arguments[0]), varargs);
        } catch (LuaError error) {
            return fail(error.getMessage() + (error.traceback().isEmpty() ? "" : "\n" + error.traceback()));
        } catch (LuaHalt exited) {
            return status;
        }
        return 0;
    }

    private int fail(String message) {
        report("lua: " + message);
        return 1;
    }

    private void report(String text) {
        write((text + "\n").getBytes(UTF_8), true);
    }

    @Override
    public void write(byte[] bytes, boolean toStderr) {
        run.write(bytes, toStderr);
    }

    @Override
    public double clock() {
        return (Performance.now() - startedAt) / 1000;
    }

    @Override
    public double time() {
        return System.currentTimeMillis() / 1000.0;
    }

    @Override
    public byte @Nullable [] readFile(String path) {
        return written.containsKey(path) ? written.get(path) : run.read(path);
    }

    @Override
    public @Nullable String writeFile(String path, byte @Nullable [] bytes) {
        written.put(path, bytes);
        return null;
    }

    @Override
    public boolean exit(int code) {
        status = code;
        return true;
    }
}
