package dev.moonbrew.lua.vm;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;

/** {@link LuaHost} as the runtime calls it, with Lua strings for bytes. */
interface HostPort extends JSObject {
    void write(LuaValue bytes, boolean toStderr);

    double clock();

    double time();

    @Nullable
    LuaValue readFile(LuaValue path);

    @Nullable
    LuaValue writeFile(LuaValue path, @Nullable LuaValue bytes);

    boolean exit(int status);

    /** Converts between the two. */
    final class Adapter implements HostPort {
        private final LuaHost host;

        Adapter(LuaHost host) {
            this.host = host;
        }

        @Override
        public void write(LuaValue bytes, boolean toStderr) {
            host.write(Values.toBytes(bytes), toStderr);
        }

        @Override
        public double clock() {
            return host.clock();
        }

        @Override
        public double time() {
            return host.time();
        }

        @Override
        public @Nullable LuaValue readFile(LuaValue path) {
            byte[] bytes = host.readFile(Values.toText(path));
            return bytes == null ? null : Values.ofBytes(bytes);
        }

        @Override
        public @Nullable LuaValue writeFile(LuaValue path, @Nullable LuaValue bytes) {
            String problem = host.writeFile(Values.toText(path), bytes == null ? null : Values.toBytes(bytes));
            return problem == null ? null : Values.of(problem);
        }

        @Override
        public boolean exit(int status) {
            return host.exit(status);
        }
    }
}
