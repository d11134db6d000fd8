package dev.moonbrew.lua;

import org.teavm.jso.JSObject;

/** The compiler as the runtime calls it. */
interface CompilerPort extends JSObject {}
