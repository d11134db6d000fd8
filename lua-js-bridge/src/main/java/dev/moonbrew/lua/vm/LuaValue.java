package dev.moonbrew.lua.vm;

import org.teavm.jso.JSObject;

/**
 * Any Lua value, opaque to Java; {@code null} is nil. Read it with {@link Values} and {@link Tables}.
 *
 * <p>Keep one in a field of this type or in a Lua table. In a Java array or collection TeaVM wraps it, which is slow. Compare two
 * with {@link Values#same}, never with {@code ==}.
 */
public interface LuaValue extends JSObject {}
