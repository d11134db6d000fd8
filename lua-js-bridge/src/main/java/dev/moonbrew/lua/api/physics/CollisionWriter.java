package dev.moonbrew.lua.api.physics;

import dev.moonbrew.engine.component.Message;
import dev.moonbrew.engine.physics.Collision;
import dev.moonbrew.lua.script.LuaGame;
import dev.moonbrew.lua.script.MessageWriter;
import dev.moonbrew.lua.vm.Key;
import dev.moonbrew.lua.vm.LuaValue;
import org.jspecify.annotations.Nullable;

/** The table that contact callbacks are given. */
final class CollisionWriter implements MessageWriter {
    private static final Key OTHER = new Key("other");
    private static final Key POINT = new Key("point");
    private static final Key NORMAL = new Key("normal");
    private static final Key RELATIVE_VELOCITY = new Key("relative_velocity");

    private final LuaGame host;

    CollisionWriter(LuaGame host) {
        this.host = host;
    }

    @Override
    public @Nullable LuaValue argumentOf(Message message) {
        if (!(message instanceof Collision collision)) {
            return null;
        }
        LuaValue fields = host.lua().newTable();
        OTHER.set(fields, host.actors.handle(collision.other));
        POINT.set(fields, host.vectors.of(collision.point.x, collision.point.y));
        NORMAL.set(fields, host.vectors.of(collision.normal.x, collision.normal.y));
        RELATIVE_VELOCITY.set(fields, host.vectors.of(collision.relativeVelocity.x, collision.relativeVelocity.y));
        return fields;
    }
}
