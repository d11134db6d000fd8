package dev.moonbrew.lua.vm;

import org.jspecify.annotations.Nullable;

/** All that the standard library can reach outside its state. */
public interface LuaHost {
    /** Output of {@code print} (with its line break), {@code io.write} and {@code warn}: whole lines or parts. */
    void write(byte[] bytes, boolean toStderr);

    /** {@code os.clock}, in seconds. */
    double clock();

    /** {@code os.time}, in whole seconds since 1970. Dates are in UTC. */
    double time();

    /**
     * A file for {@code io.open}, {@code dofile}, {@code loadfile} and {@code require}, by the path that the script
     * gave; null when there is none. {@code require "a.b"} asks for each entry of {@code package.path}, at first
     * {@code a/b.lua} and {@code a/b/init.lua}.
     */
    byte @Nullable [] readFile(String path);

    /**
     * Replaces a file's content, or removes the file when {@code bytes} is null. Called when a script opens, flushes or
     * closes a file for writing. Returns null, or why it failed.
     */
    @Nullable
    String writeFile(String path, byte @Nullable [] bytes);

    /** {@code os.exit}. Returns whether to stop the script at once with a {@link LuaHalt}. */
    boolean exit(int status);
}
