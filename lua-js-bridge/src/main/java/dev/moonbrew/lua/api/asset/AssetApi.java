package dev.moonbrew.lua.api.asset;

import static dev.moonbrew.lua.bind.Type.INTEGER;
import static dev.moonbrew.lua.bind.Type.NUMBER;
import static dev.moonbrew.lua.bind.Type.STRING;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.asset.Asset;
import dev.moonbrew.engine.asset.Assets;
import dev.moonbrew.engine.asset.ImageAsset;
import dev.moonbrew.engine.asset.SoundAsset;
import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.files.FileKind;
import dev.moonbrew.engine.files.Paths;
import dev.moonbrew.engine.kinds.Library;
import dev.moonbrew.engine.mesh.model.Model;
import dev.moonbrew.lua.bind.Handle;
import dev.moonbrew.lua.bind.Module;
import dev.moonbrew.lua.bind.UserClass;
import dev.moonbrew.lua.script.LuaGame;
import dev.moonbrew.lua.vm.Values;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;

/** {@code image}, {@code sound}, {@code font} and {@code mesh}: the caches that the renderer and the mixer use. */
public final class AssetApi {
    private final LuaGame host;
    private final Game game;
    private final Map<Object, Handle> handles = new HashMap<>();

    private AssetApi(LuaGame host) {
        this.host = host;
        game = host.game();
    }

    public static void declare(LuaGame host) {
        AssetApi api = new AssetApi(host);
        UserClass<ImageAsset> image = api.declareFiles(
                "image", "Image", FileKind.IMAGE, name -> api.assets().requireImage(name));
        image.property("width", INTEGER, "In pixels.").get((asset, call) -> call.resultInteger(asset.width()));
        image.property("height", INTEGER, "In pixels.").get((asset, call) -> call.resultInteger(asset.height()));
        UserClass<SoundAsset> sound = api.declareFiles(
                "sound", "Sound", FileKind.AUDIO, name -> api.assets().requireSound(name));
        sound.property("seconds", NUMBER, "Its length.").get((asset, call) -> call.resultFloat(asset.seconds()));
        api.declareFiles("font", "Font", FileKind.FONT, name -> api.assets().requireFont(name));
        api.declareMeshes();
    }

    private Assets assets() {
        return Assets.of(game);
    }

    private <A extends Asset> UserClass<A> declareFiles(
            String global, String title, FileKind kind, Function<String, A> require) {
        UserClass<A> type = handleClass(title);
        Module module = declareCache(global, name -> assets().forget(kind, name), () -> assets().forgetAll(kind));
        declareGet(module, type, name -> {
            A asset = require.apply(name);
            assets().keep(asset);
            return handles.computeIfAbsent(
                    asset, key -> new Handle(type.wrapNamed(asset, asset.path().substring(kind.root.length()))));
        });
        return type;
    }

    private void declareMeshes() {
        UserClass<Model> type = handleClass("Mesh");
        Module module = declareCache(
                "mesh",
                file -> Library.of(game).forgetModel(modelName(file)),
                () -> Library.of(game).forgetModels());
        declareGet(module, type, file -> {
            Model model = Library.of(game).model(modelName(file));
            if (model == null) {
                throw new GameError("there is no model named '" + modelName(file) + "'");
            }
            return handles.computeIfAbsent(model, key -> new Handle(type.wrapNamed(model, modelName(file))));
        });
        host.types.addCopier(value -> type.unwrap(value) == null ? null : value);
    }

    /** A model goes by its file's name, without folder and suffix. */
    private static String modelName(String file) {
        String name = Paths.fileName(file);
        return name.contains(".") ? name.substring(0, name.indexOf('.')) : name;
    }

    private <T> UserClass<T> handleClass(String title) {
        UserClass<T> type = host.api().userClass(title + "Handle", "Works wherever the asset's name does.");
        type.operator("__tostring")
                .param("handle", type.type())
                .returns(STRING)
                .body(call -> call.resultString(Values.toText(call.value(1))));
        return type;
    }

    private Module declareCache(String global, Consumer<String> forget, Runnable clear) {
        Module module = host.api().module(global, "The " + global + " cache.");
        module.function("forget")
                .doc("Frees the decoded copy, if there is one. What is still in use is decoded again.")
                .param("file", STRING)
                .body(call -> forget.accept(call.string(1)));
        module.function("clearCache").doc("Forgets all.").body(call -> clear.run());
        return module;
    }

    private static void declareGet(Module module, UserClass<?> type, Function<String, Handle> find) {
        module.function("get")
                .doc("The asset, at once and always the same handle. Raises if it is absent.")
                .param("file", STRING)
                .returns(type.type())
                .body(call -> call.result(find.apply(call.string(1)).value));
    }
}
