package dev.moonbrew.lua.api.sprite;

import static dev.moonbrew.lua.bind.Type.BOOLEAN;
import static dev.moonbrew.lua.bind.Type.INTEGER;
import static dev.moonbrew.lua.bind.Type.STRING;
import static dev.moonbrew.lua.bind.Type.TABLE;

import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.sprite.Slices;
import dev.moonbrew.engine.sprite.SpriteAnimation;
import dev.moonbrew.engine.sprite.SpriteRenderer;
import dev.moonbrew.lua.bind.Type;
import dev.moonbrew.lua.bind.UserClass;
import dev.moonbrew.lua.script.LiveTable;
import dev.moonbrew.lua.script.LuaGame;
import dev.moonbrew.lua.vm.LuaValue;
import java.util.Objects;
import java.util.function.Supplier;

/** The methods of {@code SpriteRenderer} and {@code SpriteAnimation}. */
public final class SpriteApi {
    private SpriteApi() {}

    public static void declare(LuaGame host) {
        UserClass<SpriteRenderer> sprite =
                host.components.declare(SpriteRenderer.NAME, "Shows an image at its actor's pose.", "uniforms");
        sprite.property(
                        "uniforms",
                        Type.TABLE,
                        "The shader's values, by name. A write to one of its fields takes effect.")
                .get((self, call) -> call.result(uniformsOf(host, self)))
                .writes()
                .set((self, call) -> self.setUniforms(new LiveTable(host.game().log, "uniforms", call.required(1))));
        sprite.method("SetSpriteCell")
                .doc("Chooses a cell of the image's sheet, counting from 1.")
                .param("row", INTEGER)
                .param("column", INTEGER)
                .body((self, call) -> self.setCell(call.integer(1), call.integer(2)));
        sprite.method("GetSlice")
                .doc("An Aseprite slice in the frame that is shown, or nil if that frame lacks it.")
                .param("name", STRING)
                .returns(
                        TABLE.named("table|nil"),
                        "x, y, w, h, pivot_x and pivot_y in pixels; the same in `units` from the actor, where x and y are the centre; any center, text, color and properties.")
                .body((self, call) -> {
                    Json slice = Slices.get(self, call.string(1), host.game().settings);
                    call.result(slice == null ? null : host.json.toLua(slice));
                });
        sprite.method("GetUserData")
                .doc("The user data of its Aseprite file.")
                .optional("tag", STRING, "Gives that tag's instead.")
                .returns(TABLE, "Any text, color and properties.")
                .body((self, call) ->
                        call.result(host.json.toLua(Slices.userData(self, call.has(1) ? call.string(1) : null))));
    }

    public static void declareAnimation(LuaGame host) {
        UserClass<SpriteAnimation> animator =
                host.components.declare(SpriteAnimation.NAME, "Plays clips on a SpriteRenderer.");
        animator.method("Play")
                .doc("Selects a clip and shows its first frame.")
                .param("clip", STRING)
                .returns(BOOLEAN, "False, with no change, if it was already selected.")
                .writes()
                .body((self, call) -> call.result(self.play(call.string(1))));
        animator.method("Restart")
                .doc("Plays a clip from its first frame.")
                .param("clip", STRING)
                .writes()
                .body((self, call) -> self.restart(call.string(1)));
        animator.method("Pause")
                .doc("Holds the frame and its events.")
                .writes()
                .body((self, call) -> self.setPaused(true));
        animator.method("Resume").doc("Goes on after Pause.").writes().body((self, call) -> self.setPaused(false));
        animator.method("Stop")
                .doc("Clears the clip; the renderer's own sprite returns.")
                .writes()
                .body((self, call) -> self.stop());
    }

    private static LuaValue uniformsOf(LuaGame host, SpriteRenderer sprite) {
        Supplier<Json> given = sprite.uniforms();
        if (given instanceof LiveTable live) return live.table;
        LuaValue table = Objects.requireNonNull(host.json.toLua(given == null ? Json.object() : given.get()));
        sprite.setUniforms(new LiveTable(host.game().log, "uniforms", table));
        return table;
    }
}
