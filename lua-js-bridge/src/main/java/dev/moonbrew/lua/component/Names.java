package dev.moonbrew.lua.component;

import dev.moonbrew.lua.Key;

/** The keys that every instance is read and written by. */
final class Names {
    static final Key ACTOR = new Key("actor");
    static final Key KEY = new Key("key");
    static final Key ENABLED = new Key("enabled");
    static final Key INDEX = new Key("__index");
    static final Key NEW_INDEX = new Key("__newindex");
    static final Key PROPERTIES = new Key("Properties");
    static final Key UPDATE_BATCH = new Key("OnUpdateBatch");
    static final Key REGISTER = new Key("OnRegister");

    private Names() {}

    /** Whether the engine, and not the script, gives a field of this name its value. */
    static boolean isEngineField(String name) {
        return name.equals("actor") || name.equals("key") || name.equals("enabled");
    }
}
