package dev.moonbrew.lua.api.core;

import static dev.moonbrew.lua.bind.Type.ANY;
import static dev.moonbrew.lua.bind.Type.STRING;

import dev.moonbrew.engine.json.JsonReader;
import dev.moonbrew.lua.bind.Module;
import dev.moonbrew.lua.script.LuaGame;
import dev.moonbrew.lua.script.PlainData;
import dev.moonbrew.lua.vm.Values;

/** {@code Json}. */
public final class JsonApi {
    private JsonApi() {}

    public static void declare(LuaGame host) {
        Module json = host.api().module("Json", "JSON text to and from Lua values.");
        json.function("Decode")
                .doc("Parses JSON; null becomes nil. Bad text raises, with its line and column.")
                .param("text", STRING)
                .returns(ANY)
                .body(call ->
                        call.result(host.json.toLua(JsonReader.read("Json.Decode", Values.toBytes(call.value(1))))));
        json.function("Encode")
                .doc("Writes compact JSON with sorted keys. A table needs the keys 1..n or only string keys.")
                .param("value", ANY)
                .returns(STRING)
                .body(call -> call.resultString(new PlainData("value", JsonReader.MAX_DEPTH, JsonReader.MAX_BYTES / 16)
                        .toJson(call.value(1))
                        .toString()));
    }
}
