package dev.moonbrew.lua.api.draw;

import static dev.moonbrew.lua.bind.Type.ANY;
import static dev.moonbrew.lua.bind.Type.NUMBER;
import static dev.moonbrew.lua.bind.Type.TABLE;

import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.draw.Colors;
import dev.moonbrew.engine.draw.Fades;
import dev.moonbrew.engine.draw.Frame;
import dev.moonbrew.engine.draw.Shaders;
import dev.moonbrew.engine.draw.Stage;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.lua.bind.Module;
import dev.moonbrew.lua.bind.Options;
import dev.moonbrew.lua.bind.Type;
import dev.moonbrew.lua.script.LiveTable;
import dev.moonbrew.lua.script.LuaGame;
import dev.moonbrew.lua.vm.LuaValue;
import dev.moonbrew.lua.vm.Tables;
import dev.moonbrew.lua.vm.Values;
import java.util.ArrayList;
import java.util.List;

/** {@code Screen}. */
public final class ScreenApi {
    private static final int MAX_EFFECTS = 8;

    private ScreenApi() {}

    public static void declare(LuaGame host) {
        Module module = host.api()
                .module("Screen", "Light, effects and fades on the whole picture. Each lasts until it is set again.");
        Stage stage = Stage.of(host.game());
        Type color = ANY.named("string|number[]");
        module.function("SetAmbient")
                .doc("The light that the world has where no Light reaches. The interface keeps its own colours.")
                .optional("color", color, "White by default.")
                .writes()
                .body(call -> stage.lighting.ambient =
                        call.has(1) ? Options.asColor("the colour", call.required(1)) : Colors.WHITE);
        module.function("SetEffects")
                .doc("Passes the picture through up to 8 shaders in turn: files in shaders/, or "
                        + String.join(", ", Shaders.BUILT_IN) + ".")
                .optional("effects", TABLE, "Each a name, or a table with a name and the uniforms.")
                .writes()
                .body(call -> stage.setEffects(call.has(1) ? effects(host, call.required(1)) : List.of()));
        module.function("Fade")
                .doc("Takes a veil over the whole screen to that colour, in the player's time.")
                .optional("color", color, "Without one, or with an alpha of 0, the veil lifts.")
                .optional("seconds", NUMBER, "0 by default.")
                .writes()
                .body(call -> Fades.of(host.game())
                        .fade(call.has(1) ? Options.asColor("the colour", call.required(1)) : 0, call.number(2, 0)));
    }

    private static List<Frame.Effect> effects(LuaGame host, LuaValue list) {
        if (Tables.length(list) > MAX_EFFECTS)
            throw new GameError("the screen takes at most " + MAX_EFFECTS + " effects");
        if (Tables.get(list, "name") != null)
            throw new GameError("the effects must be a list, such as {{name = \"blur\"}}");
        List<Frame.Effect> effects = new ArrayList<>();
        for (int i = 1; i <= Tables.length(list); i++) {
            LuaValue item = Tables.get(list, i);
            if (item == null || !Values.isTable(item)) {
                effects.add(new Frame.Effect(Options.asText("an effect", item), Json::object));
                continue;
            }
            LiveTable values = new LiveTable(host.game().log, "an effect", item);
            effects.add(new Frame.Effect(Options.asText("an effect's name", Tables.get(item, "name")), () -> {
                Json uniforms = values.get();
                uniforms.members().remove("name");
                return uniforms;
            }));
        }
        return effects;
    }
}
