package dev.moonbrew.lua.api.asset;

import static dev.moonbrew.lua.bind.Type.INTEGER;
import static dev.moonbrew.lua.bind.Type.NUMBER;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.asset.Asset;
import dev.moonbrew.engine.asset.Assets;
import dev.moonbrew.engine.asset.ImageAsset;
import dev.moonbrew.engine.asset.SoundAsset;
import dev.moonbrew.engine.files.FileKind;
import dev.moonbrew.lua.bind.LuaRef;
import dev.moonbrew.lua.bind.Module;
import dev.moonbrew.lua.bind.UserClass;
import dev.moonbrew.lua.script.AssetCaches;
import dev.moonbrew.lua.script.LuaGame;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;

/** {@code image}, {@code sound} and {@code font}: the caches that the renderer and the mixer use. */
public final class AssetApi {
    private final LuaGame host;
    private final Game game;
    private final Map<Object, LuaRef> handles = new HashMap<>();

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
    }

    private Assets assets() {
        return Assets.of(game);
    }

    private <A extends Asset> UserClass<A> declareFiles(
            String global, String title, FileKind kind, Function<String, A> require) {
        UserClass<A> type = AssetCaches.handleClass(host.api(), title);
        Module module = AssetCaches.declareCache(
                host.api(), global, name -> assets().forget(kind, name), () -> assets().forgetAll(kind));
        AssetCaches.declareGet(module, type, name -> {
            A asset = require.apply(name);
            assets().keep(asset);
            return handles.computeIfAbsent(
                    asset, key -> new LuaRef(type.wrapNamed(asset, asset.path().substring(kind.root.length()))));
        });
        return type;
    }
}
