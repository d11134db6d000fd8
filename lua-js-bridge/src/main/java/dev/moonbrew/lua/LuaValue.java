package dev.moonbrew.lua;

import org.teavm.jso.JSObject;

/**
 * Any Lua value, opaque to Java; {@code null} is nil. Read it with {@link Values} and {@link Tables}.
 *
 * <p>Keep one in a field or an array of this type. In a generic collection TeaVM wraps it, which is slow. Compare two
 * with {@link Values#same}, never with {@code ==}.
 */
public interface LuaValue extends JSObject {}
