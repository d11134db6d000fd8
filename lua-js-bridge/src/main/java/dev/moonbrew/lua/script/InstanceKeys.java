package dev.moonbrew.lua.script;

import dev.moonbrew.lua.vm.Key;

/** The keys of instances and type tables. */
final class InstanceKeys {
    static final Key ACTOR = new Key("actor");
    static final Key KEY = new Key("key");
    static final Key ENABLED = new Key("enabled");
    static final Key MEMBERS = new Key("__instanceDict");
    static final Key INDEX = new Key("__index");
    static final Key NEW_INDEX = new Key("__newindex");
    static final Key PROPERTIES = new Key("Properties");
    static final Key WALL_UPDATE = new Key("OnWallUpdate");
    static final Key UPDATE_BATCH = new Key("OnUpdateBatch");
    static final Key STOPS_WHILE_PAUSED = new Key("StopsWhilePaused");
    static final Key REGISTER = new Key("OnRegister");

    private InstanceKeys() {}

    /** Whether the engine, and not the script, gives a field of this name its value. */
    static boolean isEngineField(String name) {
        return name.equals("actor") || name.equals("key") || name.equals("enabled");
    }
}
