package dev.moonbrew.lua.api.time;

import static dev.moonbrew.lua.bind.Type.ANY;
import static dev.moonbrew.lua.bind.Type.BOOLEAN;
import static dev.moonbrew.lua.bind.Type.FUNCTION;
import static dev.moonbrew.lua.bind.Type.NUMBER;
import static dev.moonbrew.lua.bind.Type.TABLE;

import dev.moonbrew.engine.time.Task;
import dev.moonbrew.engine.time.Timers;
import dev.moonbrew.engine.world.Entity;
import dev.moonbrew.lua.bind.Options;
import dev.moonbrew.lua.bind.UserClass;
import dev.moonbrew.lua.script.LuaGame;
import dev.moonbrew.lua.vm.LuaValue;

/** An actor's tasks and tweens. */
public final class TaskApi {
    private TaskApi() {}

    public static void declare(LuaGame host) {
        UserClass<Task> task = host.api()
                .userClass(
                        "Task", "Something that an actor will do. It ends with that actor, and waits through a pause.");
        task.method("Cancel").doc("It will not run again.").writes().body((self, call) -> self.cancel());
        task.method("IsPending")
                .doc("Whether it is still to run.")
                .returns(BOOLEAN)
                .body((self, call) -> call.result(self.pending()));

        TimeApi.declare(host, task);
        UserClass<Entity> actor = host.actors.actor;
        actor.method("DoTaskInTime")
                .doc("Calls fn(actor) once, after that time.")
                .param("seconds", NUMBER)
                .param("fn", FUNCTION)
                .returns(task.type())
                .writes()
                .body((entity, call) -> call.result(task.wrap(Timers.of(host.game())
                        .after(entity, call.number(1), calling(host, entity, call.required(2))))));
        actor.method("DoPeriodicTask")
                .doc("Calls fn(actor) after each period, at most once a tick, without drifting.")
                .param("seconds", NUMBER)
                .param("fn", FUNCTION)
                .returns(task.type())
                .writes()
                .body((entity, call) -> call.result(task.wrap(Timers.of(host.game())
                        .every(entity, call.number(1), calling(host, entity, call.required(2))))));
        actor.method("DoTween")
                .doc("Moves numeric fields from where they are when it begins to the given values.")
                .param("target", ANY.named("table|userdata"))
                .param("goals", TABLE.named("table<string, number>"))
                .param("seconds", NUMBER)
                .optional(
                        "options",
                        TABLE,
                        "ease (a name such as \"out_quad\", or a function), delay, on_done(actor), while_paused.")
                .returns(task.type())
                .writes()
                .body((entity, call) -> {
                    Options options = new Options(call, 4);
                    LuaTween fields = new LuaTween(host, entity, call.required(1), call.required(2), options);
                    call.result(task.wrap(Timers.of(host.game())
                            .tween(
                                    entity,
                                    options.number("delay", 0),
                                    call.number(3),
                                    options.flag("while_paused", false),
                                    fields)));
                });
    }

    static Runnable calling(LuaGame host, Entity entity, LuaValue function) {
        return () -> host.callback(entity.name, () -> host.lua().call(function, host.actors.handle(entity)));
    }
}
