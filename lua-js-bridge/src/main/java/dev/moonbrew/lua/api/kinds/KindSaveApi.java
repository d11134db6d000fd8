package dev.moonbrew.lua.api.kinds;

import static dev.moonbrew.lua.bind.Type.BOOLEAN;
import static dev.moonbrew.lua.bind.Type.STRING;
import static dev.moonbrew.lua.bind.Type.TABLE;

import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.kinds.KindSaves;
import dev.moonbrew.lua.bind.FunctionDeclaration;
import dev.moonbrew.lua.bind.Module;
import dev.moonbrew.lua.script.PlainData;

/** {@code save}. */
final class KindSaveApi {
    private static final String WHY = "Why the storage failed.";

    private KindSaveApi() {}

    static void declare(LuaKinds script) {
        Module module = script.host.api().module("save", "Named tables that outlast the run.");
        KindSaves saves = script.kinds.saves;

        module.function("write")
                .doc("Stores a table of booleans, numbers, strings and such tables. Raises for anything else.")
                .param("name", STRING)
                .param("data", TABLE)
                .returnsOptional(BOOLEAN, "True.")
                .returnsOptional(STRING, WHY)
                .writes()
                .body(fallible(call -> {
                    saves.write(
                            call.string(1),
                            new PlainData("data", KindSaves.MAX_DEPTH, KindSaves.MAX_BYTES).toJson(call.value(2)));
                    call.result(true);
                }));
        module.function("read")
                .doc("A new table from a save; nil if there is none.")
                .param("name", STRING)
                .returnsOptional(TABLE, "")
                .returnsOptional(STRING, WHY)
                .body(fallible(call -> {
                    Json data = saves.read(call.string(1));
                    call.result(data == null ? null : script.host.json.toLua(data));
                }));
        module.function("remove")
                .doc("Deletes a save, if there is one.")
                .param("name", STRING)
                .returnsOptional(BOOLEAN, "True.")
                .returnsOptional(STRING, WHY)
                .writes()
                .body(fallible(call -> {
                    saves.remove(call.string(1));
                    call.result(true);
                }));
        module.function("list")
                .doc("The names of the saves, sorted.")
                .returns(TABLE.named("string[]"))
                .body(call -> call.result(script.strings(saves.names())));
    }

    private static FunctionDeclaration.Body fallible(FunctionDeclaration.Body body) {
        return call -> {
            try {
                body.run(call);
            } catch (KindSaves.Failure failure) {
                call.resultNil();
                call.resultString(failure.getMessage());
            }
        };
    }
}
