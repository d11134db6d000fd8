package dev.moonbrew.lua.api.kinds;

import dev.moonbrew.engine.kinds.KindEntity;
import dev.moonbrew.engine.kinds.KindScripts;
import dev.moonbrew.lua.vm.HookList;
import dev.moonbrew.lua.vm.LuaError;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The scripted entities as the runtime walks them. */
final class KindMirror implements KindScripts.Mirror {
    private final LuaKinds script;
    private final HookList hooks;

    KindMirror(LuaKinds script) {
        this.script = script;
        hooks = script.host.lua().newHookList();
    }

    @Override
    public void resize(int size) {
        hooks.resize(size);
    }

    @Override
    public void put(int index, @Nullable KindEntity kindEntity) {
        hooks.put(index, kindEntity == null ? null : script.updateOf(kindEntity.kind), script.value(kindEntity));
    }

    @Override
    public int update(List<KindEntity> list, int from, int to) {
        script.kinds.errors.enter();
        try {
            script.host.lua().callHooks(hooks, from, to);
            return hooks.getAt();
        } catch (LuaError error) {
            int failed = hooks.getAt();
            script.failed(list.get(failed).entity.name, error);
            return failed + 1;
        } finally {
            script.kinds.errors.leave();
        }
    }
}
