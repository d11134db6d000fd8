package dev.moonbrew.lua.bind;

/** A declared parameter or result. A result has no name; further arguments are named {@code ...}. */
public record Parameter(String name, Type type, boolean optional, String doc) {}
