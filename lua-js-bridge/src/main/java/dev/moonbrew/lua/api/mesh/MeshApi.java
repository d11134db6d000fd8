package dev.moonbrew.lua.api.mesh;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.files.Paths;
import dev.moonbrew.engine.mesh.Appearances;
import dev.moonbrew.engine.mesh.model.Model;
import dev.moonbrew.lua.bind.LuaRef;
import dev.moonbrew.lua.bind.Module;
import dev.moonbrew.lua.bind.UserClass;
import dev.moonbrew.lua.script.AssetCaches;
import dev.moonbrew.lua.script.LuaGame;
import java.util.HashMap;
import java.util.Map;

/** {@code mesh}, the cache of models. */
public final class MeshApi {
    private MeshApi() {}

    public static void declare(LuaGame host) {
        Game game = host.game();
        Map<Model, LuaRef> handles = new HashMap<>();
        UserClass<Model> type = AssetCaches.handleClass(host.api(), "Mesh");
        Module module = AssetCaches.declareCache(
                host.api(),
                "mesh",
                file -> Appearances.of(game).forgetModel(modelName(file)),
                () -> Appearances.of(game).forgetModels());
        AssetCaches.declareGet(module, type, file -> {
            Model model = Appearances.of(game).model(modelName(file));
            if (model == null) {
                throw new GameError("there is no model named '" + modelName(file) + "'");
            }
            return handles.computeIfAbsent(model, key -> new LuaRef(type.wrapNamed(model, modelName(file))));
        });
        host.types.addCopier(value -> type.unwrap(value) == null ? null : value);
    }

    /** A model goes by its file's name, without folder and suffix. */
    private static String modelName(String file) {
        String name = Paths.fileName(file);
        return name.contains(".") ? name.substring(0, name.indexOf('.')) : name;
    }
}
