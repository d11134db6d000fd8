package dev.moonbrew.lua.script;

import dev.moonbrew.engine.component.Component;
import dev.moonbrew.engine.component.ComponentList;
import dev.moonbrew.engine.component.UpdateMirror;
import dev.moonbrew.lua.vm.LuaError;
import dev.moonbrew.lua.vm.LuaValue;
import dev.moonbrew.lua.vm.Receivers;
import dev.moonbrew.lua.vm.Tables;

/** The tables of the scripted components in an update list. */
final class ScriptMirror implements UpdateMirror {
    private final LuaGame host;
    private final Receivers tables;

    ScriptMirror(LuaGame host) {
        this.host = host;
        tables = host.lua().newReceivers(Callback.UPDATE.key, InstanceKeys.ENABLED);
    }

    @Override
    public void resize(int size) {
        tables.resize(size);
    }

    @Override
    public boolean put(int index, Component component, boolean due) {
        LuaValue table = null;
        if (component instanceof ScriptComponent script) {
            script.updatePlace = index;
            if (due && script.plainlyEnabled()) table = script.table();
        }
        tables.put(index, table);
        return table != null;
    }

    @Override
    public int placeOf(Component component) {
        return component instanceof ScriptComponent script ? script.updatePlace : -1;
    }

    @Override
    public int update(ComponentList<Component> list, int from, int to) {
        try {
            host.lua().send(tables, from, to, host.deltaTime());
            return tables.getAt();
        } catch (LuaError error) {
            int failed = tables.getAt();
            host.report(list.get(failed).entity.name, error);
            return failed + 1;
        }
    }

    /** Makes {@code out} the list of the tables that are due and enabled, and returns its length. */
    int gather(ComponentList<Component> list, LuaValue out) {
        int count = tables.gather(0, out, 0);
        for (int at = tables.getAt(); at < list.size(); at = tables.getAt()) {
            ScriptComponent instance = (ScriptComponent) list.get(at);
            if (instance.active() && instance.updating()) {
                Tables.set(out, ++count, instance.table());
            }
            count = tables.gather(at + 1, out, count);
        }
        Tables.truncate(out, count);
        return count;
    }
}
