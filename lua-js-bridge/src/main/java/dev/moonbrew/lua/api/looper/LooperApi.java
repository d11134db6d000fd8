package dev.moonbrew.lua.api.looper;

import static dev.moonbrew.lua.bind.Type.FUNCTION;
import static dev.moonbrew.lua.bind.Type.NUMBER;
import static dev.moonbrew.lua.bind.Type.TABLE;

import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.component.Component;
import dev.moonbrew.engine.looper.Callbacks;
import dev.moonbrew.engine.looper.LatePasses;
import dev.moonbrew.engine.looper.UpdateLooper;
import dev.moonbrew.engine.looper.UpdateLooper.When;
import dev.moonbrew.engine.world.Entity;
import dev.moonbrew.lua.bind.Type;
import dev.moonbrew.lua.bind.UserClass;
import dev.moonbrew.lua.script.ComponentHandles;
import dev.moonbrew.lua.script.LuaGame;
import dev.moonbrew.lua.vm.LuaError;
import dev.moonbrew.lua.vm.LuaValue;
import dev.moonbrew.lua.vm.Tables;
import dev.moonbrew.lua.vm.Values;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** {@code UpdateLooper}, and the actor's methods that start and stop any component's updates. */
public final class LooperApi {
    private static final Type FUNCTIONS = TABLE.named("function[]");

    private final LuaGame host;
    private final UserClass<UpdateLooper> looper;
    private final LuaValue postUpdates;

    private LooperApi(LuaGame host) {
        this.host = host;
        looper =
                host.components.declare(UpdateLooper.NAME, "Runs functions at points of the tick, in the order added.");
        postUpdates = host.lua().newTable();
    }

    public static void declare(LuaGame host) {
        LooperApi api = new LooperApi(host);
        host.api()
                .globals()
                .field(
                        "_PostUpdates",
                        TABLE,
                        "The loopers that have post-updates, as keys. Only for reading.",
                        api.postUpdates);
        api.looper
                .property("inst", host.actors.type(), "Its actor.")
                .get((self, call) -> call.result(host.actors.handle(self.entity)));
        api.declareList(When.UPDATE, "OnUpdate", "OnUpdatesToRemove", "each tick, among the components' updates");
        api.declareList(When.LONG, "LongUpdate", "OnLongUpdatesToRemove", "whenever LongUpdate is called");
        api.declareList(When.WALL, "OnWallUpdate", "OnWallUpdatesToRemove", "each tick in which the actor is in view");
        api.declareList(When.POST, "PostUpdate", "", "each tick, after all updates");
        for (boolean on : new boolean[] {true, false}) {
            String verb = on ? "Start" : "Stop";
            api.declareSwitch(
                    verb + "UpdatingComponent",
                    verb + "s a component's OnUpdate.",
                    component -> host.game().lifecycle.setUpdating(component, on));
            api.declareSwitch(
                    verb + "WallUpdatingComponent",
                    verb + "s a component's OnWallUpdate, which runs while the actor is in view.",
                    component -> LatePasses.of(host.game()).setWallUpdating(component, on));
        }
    }

    /** {@code removals} is empty for the one list whose removals do not wait, and which only the engine runs. */
    private void declareList(When when, String name, String removals, String moment) {
        boolean deferred = !removals.isEmpty();
        looper.property(name.toLowerCase(Locale.ROOT) + "fns", FUNCTIONS, "A copy of the list.")
                .get((self, call) -> call.result(listOf(self.list(when).entries())));
        looper.method("Add" + name + "Fn")
                .doc("Calls fn(actor" + (deferred ? ", dt) " : ") ") + moment + ".")
                .param("fn", FUNCTION)
                .writes()
                .body((self, call) -> {
                    if (when == When.POST) {
                        LatePasses.of(host.game()).onPostChange = this::mirrorPostUpdates;
                    }
                    self.add(when, new Function(self.entity, call.required(1)));
                });
        looper.method("Remove" + name + "Fn")
                .doc(deferred ? "Removes it when its list next runs." : "Removes it at once.")
                .param("fn", FUNCTION)
                .writes()
                .body((self, call) -> self.remove(when, new Function(self.entity, call.required(1))));
        if (deferred) {
            looper.property(removals, FUNCTIONS, "A copy of the removals that wait.")
                    .orNil()
                    .get((self, call) -> {
                        List<Callbacks.Callback> waiting = self.list(when).toRemove();
                        call.result(waiting.isEmpty() ? null : listOf(waiting));
                    });
            looper.method(name)
                    .doc("Runs that list now, unless the game is paused.")
                    .optional("dt", NUMBER, "A tick if left out.")
                    .body((self, call) ->
                            self.run(when, call.number(1, host.game().deltaTime())));
        }
    }

    private void declareSwitch(String name, String doc, Consumer<Component> apply) {
        host.actors
                .actor
                .method(name)
                .doc(doc)
                .param("component", ComponentHandles.COMPONENT, "One of this actor's.")
                .writes()
                .body((entity, call) -> {
                    Component component = host.components.on(entity, call.value(1));
                    if (component != null) {
                        apply.accept(component);
                    } else if (entity.alive() && !wasRemoved(call.value(1))) {
                        throw new GameError(name + " takes a component of actor '" + entity.name + "'");
                    }
                });
    }

    /** Such a component is on no actor, but its OnDestroy may well stop its updates. */
    private boolean wasRemoved(@Nullable LuaValue value) {
        Component known = host.components.of(value);
        return known != null
                ? known.removed()
                : value != null && Values.isTable(value) && Tables.get(value, "key") != null;
    }

    private void mirrorPostUpdates(UpdateLooper changed, boolean on) {
        LuaValue handle = host.components.handle(changed);
        if (handle != null) {
            Tables.set(postUpdates, handle, on ? Values.of(true) : null);
        }
    }

    private LuaValue listOf(List<Callbacks.Callback> callbacks) {
        LuaValue list = host.lua().newTable();
        callbacks.forEach(callback -> Tables.append(list, ((Function) callback).function));
        return list;
    }

    private final class Function implements Callbacks.Callback {
        private final Entity entity;
        private final LuaValue function;

        Function(Entity entity, LuaValue function) {
            this.entity = entity;
            this.function = function;
        }

        @Override
        public void run(double seconds) {
            try {
                if (Double.isNaN(seconds)) {
                    host.lua().call(function, host.actors.handle(entity));
                } else {
                    host.lua().call(function, host.actors.handle(entity), Values.ofFloat(seconds));
                }
            } catch (LuaError error) {
                host.report(entity.name, error);
            }
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Function that && Values.same(function, that.function);
        }

        @Override
        public int hashCode() {
            return Values.identityHash(function);
        }
    }
}
