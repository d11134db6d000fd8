package dev.moonbrew.lua.api.draw;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.asset.Assets;
import dev.moonbrew.engine.asset.Region;
import dev.moonbrew.engine.scene.Scenes;
import dev.moonbrew.lua.bind.Call;
import dev.moonbrew.lua.vm.Lua;
import dev.moonbrew.lua.vm.LuaValue;
import dev.moonbrew.lua.vm.Tables;
import dev.moonbrew.lua.vm.Values;
import org.jspecify.annotations.Nullable;

/** Finds an image by a Lua string without making a Java string of it, which would be the larger part of a draw call. */
final class ImageNames {
    private final Lua lua;
    private final Assets assets;

    /** From a name to the id of its image's whole region. */
    private LuaValue regions;

    private int revision;

    /** Draws come in runs of one image. */
    private @Nullable LuaValue lastName;

    private @Nullable Region last;
    private double lastSerial;

    ImageNames(Game game, Lua lua) {
        this.lua = lua;
        assets = Assets.of(game);
        regions = lua.newTable();
        Scenes.of(game).onChange(this::forget);
    }

    /** The image that a call names first. */
    Region whole(Call call) {
        if (revision != assets.revision()) {
            revision = assets.revision();
            forget();
        }
        if (last != null && call.serial(1) == lastSerial) {
            return last;
        }
        LuaValue name = call.required(1);
        if (last == null || !Values.same(name, lastName)) {
            last = lookUp(name);
            lastName = name;
        }
        lastSerial = call.serial(1);
        return last;
    }

    private void forget() {
        regions = lua.newTable();
        last = null;
    }

    private Region lookUp(LuaValue name) {
        LuaValue id = Tables.get(regions, name);
        if (id != null) {
            return assets.region((int) Values.toDouble(id));
        }
        Region region = assets.image(Values.toText(name)).whole();
        Tables.set(regions, name, Values.ofInteger(region.id));
        return region;
    }
}
