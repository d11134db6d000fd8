package dev.moonbrew.lua.api.light;

import dev.moonbrew.engine.light.LightSource;
import dev.moonbrew.lua.script.LuaGame;

/** {@code Light}, which has only its fields. */
public final class LightApi {
    private LightApi() {}

    public static void declare(LuaGame host) {
        host.components.declare(LightSource.NAME, "Brightens the world above the colour of Screen.SetAmbient.");
    }
}
