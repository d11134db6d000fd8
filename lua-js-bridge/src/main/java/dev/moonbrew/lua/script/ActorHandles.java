package dev.moonbrew.lua.script;

import dev.moonbrew.engine.world.Entity;
import dev.moonbrew.lua.bind.Api;
import dev.moonbrew.lua.bind.Call;
import dev.moonbrew.lua.bind.LuaRef;
import dev.moonbrew.lua.bind.Type;
import dev.moonbrew.lua.bind.UserClass;
import dev.moonbrew.lua.vm.LuaValue;
import dev.moonbrew.lua.vm.Tables;
import dev.moonbrew.lua.vm.Values;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Actor handles. An entity has one, so handles compare equal and can key a table. */
public final class ActorHandles {
    public final UserClass<Entity> actor;

    ActorHandles(Api api) {
        actor = api.userClass("Actor", "A handle to an actor. It stays safe to use after the actor has gone.");
    }

    /** Nil for null. */
    public @Nullable LuaValue handle(@Nullable Entity entity) {
        if (entity == null) {
            return null;
        }
        if (entity.actorHandle == null) entity.actorHandle = LuaRef.pack(actor.wrap(entity));
        return LuaRef.unpack(entity.actorHandle);
    }

    /** Appends the handles to a table and returns it. */
    public LuaValue fill(LuaValue table, List<Entity> entities) {
        for (int i = 0; i < entities.size(); i++) {
            Tables.set(table, i + 1, handle(entities.get(i)));
        }
        return table;
    }

    /** The entity of an actor, or of a kind's own value for it; null for any other value. */
    public @Nullable Entity entityOf(@Nullable LuaValue value) {
        return Values.hostOf(value) instanceof Entity.View view ? view.entity() : actor.unwrap(value);
    }

    /** For parameters and results. */
    public Type type() {
        return actor.type();
    }

    public Entity at(Call call, int position) {
        return call.object(position, actor);
    }
}
