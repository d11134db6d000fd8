package dev.moonbrew.lua.api.time;

import static dev.moonbrew.lua.bind.Type.FUNCTION;
import static dev.moonbrew.lua.bind.Type.NUMBER;
import static dev.moonbrew.lua.bind.Type.TABLE;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.base.Lists;
import dev.moonbrew.engine.time.Sequence;
import dev.moonbrew.engine.time.Task;
import dev.moonbrew.engine.time.Timers;
import dev.moonbrew.engine.world.Entity;
import dev.moonbrew.lua.bind.Module;
import dev.moonbrew.lua.bind.Options;
import dev.moonbrew.lua.bind.UserClass;
import dev.moonbrew.lua.script.LuaGame;
import dev.moonbrew.lua.vm.LuaValue;
import dev.moonbrew.lua.vm.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** {@code Time}, and the sequences that wait on it. */
final class TimeApi {
    private final LuaGame host;
    private final Game game;
    private final Coroutines coroutines;
    private final List<Sequence> begun = new ArrayList<>();
    private int sweepAt = 64;

    /** The sequence that is running, and its coroutine. */
    private @Nullable Sequence current;

    private @Nullable LuaValue thread;

    private TimeApi(LuaGame host) {
        this.host = host;
        game = host.game();
        coroutines = new Coroutines(host.lua());
    }

    static void declare(LuaGame host, UserClass<Task> task) {
        TimeApi api = new TimeApi(host);
        Module module = host.api().module("Time", "The pace of the game, and waiting inside actor:Run.");
        api.declarePace(module);
        api.declareSequences(module, task);
        host.reloadListeners.add(api::reloaded);
    }

    private void declarePace(Module module) {
        module.function("SetScale")
                .doc("Slows or speeds the game's time from the next tick on.")
                .param("scale", NUMBER, "0 to 8; 1 is the usual pace.")
                .writes()
                .body(call -> game.pace.setScale(call.number(1)));
        module.function("GetScale")
                .doc("What SetScale was last given.")
                .returns(NUMBER)
                .body(call -> call.resultFloat(game.pace.scale()));
        module.function("Freeze")
                .doc("Holds what a pause holds, with a dt of 0, from the next tick on.")
                .param("seconds", NUMBER, "Of the player's time.")
                .writes()
                .body(call -> game.pace.freeze(call.number(1)));
        module.function("GetDeltaTime")
                .doc("The game's seconds in this tick: the dt that updates are given.")
                .returns(NUMBER)
                .body(call -> call.result(host.deltaTime()));
        module.function("GetUnscaledDeltaTime")
                .doc("The player's seconds in a tick.")
                .returns(NUMBER)
                .body(call -> call.resultFloat(game.deltaTime()));
        module.function("GetTotalTime")
                .doc("The game's seconds up to the end of this tick, without pauses and freezes.")
                .returns(NUMBER)
                .body(call -> call.resultFloat(game.pace.totalSeconds()));
    }

    private void declareSequences(Module module, UserClass<Task> task) {
        host.actors
                .actor
                .method("Run")
                .doc("Calls fn(actor) now, as a sequence: it may wait, and ends with the actor.")
                .param("fn", FUNCTION)
                .optional("options", TABLE, "while_paused: wait in the player's time, through pauses and slow motion.")
                .returns(task.type())
                .writes()
                .body((entity, call) -> call.result(task.wrap(run(
                        entity,
                        call.required(1),
                        new Options(call, 2)
                                .only(game.log, "Run", List.of("while_paused"))
                                .flag("while_paused", false)))));
        module.function("Wait")
                .doc("In a sequence: goes on after that time, and in a later tick.")
                .optional("seconds", NUMBER, "0 by default.")
                .suspends()
                .body(call -> {
                    running("Time.Wait").waitFor(call.number(1, 0));
                    call.result(true);
                });
        module.function("WaitUntil")
                .doc("In a sequence: goes on once fn() is true. It is asked now, and then in each tick.")
                .param("fn", FUNCTION)
                .suspends()
                .body(call -> {
                    Sequence sequence = running("Time.WaitUntil");
                    LuaValue condition = call.required(1);
                    boolean waits = !Values.truthy(host.lua().call(condition));
                    if (waits) sequence.waitUntil(() -> holds(sequence, condition));
                    call.result(waits);
                });
        task.method("Wait")
                .doc("In a sequence: goes on once this task has ended, for whatever reason.")
                .suspends()
                .body((other, call) -> {
                    Sequence sequence = running("task:Wait");
                    if (sequence.equals(other)) throw new GameError("a sequence cannot wait for itself");
                    if (other.pending()) sequence.waitUntil(() -> !other.pending());
                    call.result(other.pending());
                });
    }

    private Sequence run(Entity owner, LuaValue function, boolean whilePaused) {
        LuaValue coroutine = coroutines.create(function);
        Sequence[] made = new Sequence[1];
        made[0] = Timers.of(game).sequence(owner, whilePaused, () -> resume(made[0], coroutine));
        if (begun.size() >= sweepAt) sweep();
        begun.add(made[0]);
        made[0].begin();
        return made[0];
    }

    private boolean resume(Sequence sequence, LuaValue coroutine) {
        Sequence outer = current;
        LuaValue outerThread = thread;
        current = sequence;
        thread = coroutine;
        try {
            return host.callback(
                            sequence.owner.name,
                            () -> coroutines.resume(
                                    coroutine, Objects.requireNonNull(host.actors.handle(sequence.owner))))
                    && coroutines.suspended(coroutine);
        } finally {
            current = outer;
            thread = outerThread;
        }
    }

    /** A condition that fails ends its sequence, and so is reported once. */
    private boolean holds(Sequence sequence, LuaValue condition) {
        boolean[] result = {false};
        if (!host.callback(
                sequence.owner.name, () -> result[0] = Values.truthy(host.lua().call(condition)))) sequence.cancel();
        return result[0];
    }

    private Sequence running(String function) {
        if (current == null || !Values.same(thread, coroutines.running()))
            throw new GameError(function + " works only in a function that actor:Run has started");
        return current;
    }

    private void sweep() {
        Lists.removeIf(begun, sequence -> !sequence.pending());
        sweepAt = 2 * begun.size() + 64;
    }

    private void reloaded() {
        sweep();
        if (!begun.isEmpty()) {
            game.log.info(
                    "reload",
                    "waiting sequences: " + begun.size()
                            + ". Each finishes its function as it was; what it calls from now on is new");
        }
    }
}
