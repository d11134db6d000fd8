package dev.moonbrew.lua.api.save;

import static dev.moonbrew.lua.bind.Type.ANY;
import static dev.moonbrew.lua.bind.Type.TABLE;

import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.save.SaveSlots;
import dev.moonbrew.lua.bind.Call;
import dev.moonbrew.lua.bind.Module;
import dev.moonbrew.lua.script.LuaGame;
import dev.moonbrew.lua.script.PlainData;
import dev.moonbrew.lua.vm.LuaType;
import dev.moonbrew.lua.vm.LuaValue;
import dev.moonbrew.lua.vm.Values;

/** {@code Save}. Failures are results and never raise, so the arguments are checked here. */
public final class SaveApi {
    private SaveApi() {}

    public static void declare(LuaGame host) {
        SaveSlots slots = new SaveSlots(host.game());
        Module save = host.api().module("Save", "Saved games, kept under the save_namespace of game.config.");
        save.function("Write")
                .doc("Stores a table at once. A failed write leaves the old save as it was.")
                .param("slot", ANY.named("string"))
                .param("schema_version", ANY.named("integer"), "Your own version of the data's layout.")
                .param("data", ANY.named("table"), "Booleans, strings, finite numbers and tables of them.")
                .returns(TABLE.named("{ok: boolean, code: string?, error: string?}"))
                .writes()
                .body(call -> call.result(host.json.toLua(write(slots, call))));
        save.function("Delete")
                .doc("Deletes a slot, if it holds anything.")
                .param("slot", ANY.named("string"))
                .returns(TABLE.named("{ok: boolean, code: string?, error: string?}"))
                .writes()
                .body(call -> call.result(host.json.toLua(slots.delete(slot(call)))));
        save.function("List")
                .doc("The slots that hold something, sorted.")
                .returns(TABLE.named("string[]"))
                .body(call -> call.result(host.json.toLua(slots.list())));
        save.function("Read")
                .doc("Gives back what Write stored, with integers still integers.")
                .param("slot", ANY.named("string"))
                .returns(TABLE.named(
                        "{ok: boolean, schema_version: integer?, data: table?, code: string?, error: string?}"))
                .body(call -> call.result(host.json.savedToLua(slots.read(slot(call)))));
    }

    private static Json write(SaveSlots slots, Call call) {
        double version = Values.toDouble(call.value(2));
        if (!Double.isFinite(version) || version != Math.rint(version) || !Values.isTable(call.value(3))) {
            return slots.refuse(slot(call), "Save.Write takes a slot, an integer version and a table");
        }
        LuaValue data = call.required(3);
        return slots.write(
                slot(call),
                Values.toLong(call.value(2)),
                () -> new PlainData("data", SaveSlots.MAX_DEPTH, SaveSlots.MAX_NODES)
                        .withMaps()
                        .toJson(data));
    }

    private static String slot(Call call) {
        return Values.type(call.value(1)) == LuaType.STRING ? call.string(1) : "";
    }
}
