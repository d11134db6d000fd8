package dev.moonbrew.lua.api.mesh;

import static dev.moonbrew.lua.bind.Type.BOOLEAN;
import static dev.moonbrew.lua.bind.Type.STRING;
import static dev.moonbrew.lua.bind.Type.TABLE;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.files.Paths;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.mesh.Appearances;
import dev.moonbrew.engine.mesh.ModelRenderer;
import dev.moonbrew.engine.mesh.model.Model;
import dev.moonbrew.engine.mesh.rig.MotionPlayer;
import dev.moonbrew.engine.mesh.rig.Rig;
import dev.moonbrew.lua.bind.LuaRef;
import dev.moonbrew.lua.bind.Module;
import dev.moonbrew.lua.bind.Options;
import dev.moonbrew.lua.bind.UserClass;
import dev.moonbrew.lua.script.AssetCaches;
import dev.moonbrew.lua.script.LuaGame;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** {@code mesh}, the cache of models, and the built-in {@code Model}. */
public final class MeshApi {
    private MeshApi() {}

    public static void declare(LuaGame host) {
        Game game = host.game();
        Map<Model, LuaRef> handles = new HashMap<>();
        UserClass<Model> type = AssetCaches.handleClass(host.api(), "Mesh");
        Module module = AssetCaches.declareCache(
                host.api(),
                "mesh",
                file -> Appearances.of(game).forgetModel(modelName(game, file)),
                () -> Appearances.of(game).forgetModels());
        AssetCaches.declareGet(module, type, file -> {
            String name = modelName(game, file);
            Model model = Appearances.of(game).model(name);
            if (model == null) {
                throw new GameError(
                        Appearances.of(game).hasModel(name)
                                ? Appearances.of(game).missingModel(name)
                                : "there is no model named '" + name + "'");
            }
            return handles.computeIfAbsent(model, key -> new LuaRef(type.wrapNamed(model, name)));
        });
        host.types.addCopier(value -> type.unwrap(value) == null ? null : value);
        declareComponent(host);
    }

    private static void declareComponent(LuaGame host) {
        UserClass<ModelRenderer> model = host.components.declare(
                ModelRenderer.NAME, "Shows a 3D model at its actor's pose, and plays its clips.");
        model.method("Play")
                .doc("Starts a clip, or for an empty name the rest pose.")
                .param("clip", STRING)
                .optional("o", TABLE, "fade (0), in seconds from the pose before; loop (true).")
                .returns(BOOLEAN, "False, with no change, if it is playing already.")
                .writes()
                .body((self, call) -> {
                    Options o = new Options(call, 2).only(host.game().log, "Model:Play", List.of("fade", "loop"));
                    call.result(self.play(
                            call.string(1), new MotionPlayer.Start(o.number("fade", 0), o.flag("loop", true))));
                });
        model.method("GetClips")
                .doc("The names of its model's clips, sorted.")
                .returns(TABLE.named("string[]"))
                .body((self, call) -> {
                    Json names = Json.array();
                    Rig rig = self.appearance().rig;
                    if (rig != null) rig.motions.keySet().forEach(name -> names.add(Json.of(name)));
                    call.result(host.json.toLua(names));
                });
    }

    /** A {@code .vmodel} goes by its file's name, without folder and suffix. */
    private static String modelName(Game game, String file) {
        if (Appearances.of(game).hasModel(file)) return file;
        String name = Paths.fileName(file);
        return name.contains(".") ? name.substring(0, name.indexOf('.')) : name;
    }
}
