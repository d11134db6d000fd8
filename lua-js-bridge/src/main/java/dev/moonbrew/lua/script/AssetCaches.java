package dev.moonbrew.lua.script;

import static dev.moonbrew.lua.bind.Type.STRING;

import dev.moonbrew.lua.bind.Api;
import dev.moonbrew.lua.bind.LuaRef;
import dev.moonbrew.lua.bind.Module;
import dev.moonbrew.lua.bind.UserClass;
import dev.moonbrew.lua.vm.Values;
import java.util.function.Consumer;
import java.util.function.Function;

/** The shape that the global of each kind of asset has: {@code get}, {@code forget} and {@code clearCache}. */
public final class AssetCaches {
    private AssetCaches() {}

    public static <T> UserClass<T> handleClass(Api api, String title) {
        UserClass<T> type = api.userClass(title + "Handle", "Works wherever the asset's name does.");
        type.operator("__tostring")
                .param("handle", type.type())
                .returns(STRING)
                .body(call -> call.resultString(Values.toText(call.value(1))));
        return type;
    }

    public static Module declareCache(Api api, String global, Consumer<String> forget, Runnable clear) {
        Module module = api.module(global, "The " + global + " cache.");
        module.function("forget")
                .doc("Frees the decoded copy, if there is one. What is still in use is decoded again.")
                .param("file", STRING)
                .body(call -> forget.accept(call.string(1)));
        module.function("clearCache").doc("Forgets all.").body(call -> clear.run());
        return module;
    }

    public static void declareGet(Module module, UserClass<?> type, Function<String, LuaRef> find) {
        module.function("get")
                .doc("The asset, at once and always the same handle. Raises if it is absent.")
                .param("file", STRING)
                .returns(type.type())
                .body(call -> call.result(find.apply(call.string(1)).value));
    }
}
