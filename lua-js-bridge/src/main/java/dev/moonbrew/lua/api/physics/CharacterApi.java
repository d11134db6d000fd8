package dev.moonbrew.lua.api.physics;

import dev.moonbrew.engine.physics.CharacterBody;
import dev.moonbrew.lua.bind.Type;
import dev.moonbrew.lua.bind.UserClass;
import dev.moonbrew.lua.script.LuaGame;

/** The members of {@code CharacterBody} that are no plain fields. */
final class CharacterApi {
    private CharacterApi() {}

    static void declare(LuaGame host) {
        UserClass<CharacterBody> type = host.components.declare(
                CharacterBody.NAME, "A hero or a walker, moved by the engine after each tick's updates.");
        type.property("floor_normal", host.vectors.type(), "Of the floor that it stands on; zero in the air.")
                .get((self, call) -> call.result(host.vectors.of(self.floorNormal().x, self.floorNormal().y)));
        type.property("floor_actor", host.actors.type(), "What it stands on.")
                .orNil()
                .get((self, call) -> call.result(host.actors.handle(self.floorEntity())));
        type.method("DropThrough")
                .doc("Leaves a one-way floor.")
                .returns(Type.BOOLEAN, "False if it stands on none.")
                .writes()
                .body((self, call) -> call.result(self.dropThrough()));
    }
}
