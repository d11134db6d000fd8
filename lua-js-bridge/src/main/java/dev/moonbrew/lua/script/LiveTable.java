package dev.moonbrew.lua.script;

import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.log.Log;
import dev.moonbrew.lua.vm.LuaValue;
import java.util.function.Supplier;

/** A script's table that the engine reads afresh each time, so that a write to one of its fields takes effect. */
public final class LiveTable implements Supplier<Json> {
    public final LuaValue table;
    private final Log log;
    private final String name;

    public LiveTable(Log log, String name, LuaValue table) {
        this.log = log;
        this.name = name;
        this.table = table;
    }

    /** An object. One that holds more than plain data is reported, and counts as empty. */
    @Override
    public Json get() {
        try {
            Json json = ComponentHandles.fieldValue(name, table);
            return json.is(Json.Kind.OBJECT) ? json : Json.object();
        } catch (GameError unfit) {
            log.warnOnce("script", String.valueOf(unfit.getMessage()));
            return Json.object();
        }
    }
}
