// Java's `State`: one Lua state. Nil is null on Java's side, and no exception leaves these methods.
import { loadChunk, sourceOfFile } from "../front/load.js";
import { suspending } from "../lib/coroutine.js";
import { stringOf } from "../lib/base.js";
import { seedRandom } from "../lib/math.js";
import { openLibraries } from "../lib/open.js";
import { tableOf } from "../lib/tables.js";
import { LuaFunction, nativeFunction } from "../values/objects.js";
import { bytesToString, decodeText, encodeText } from "../values/strings.js";
import { Table } from "../values/table.js";
import { call, callNow, closeDownTo, protectedCall } from "../vm/calls.js";
import { clock, errorValue, halt, libraryError, Raised, typeName } from "../vm/errors.js";
import { callees, collect, none, results, State, vm } from "../vm/machine.js";
import { asString, getField, getIndex, metatableOf, setIndex } from "../vm/operations.js";
import { lineOf, outermostLuaFunction, stackLevels, traceback, where } from "../vm/stack.js";
import { ARGUMENT_ROOM, Binding, functionOf, MAX_ARGUMENT_BASE, numberArguments, UserClass, userdataNames, valueArguments } from "./bindings.js";
import { HookList } from "./hook-list.js";
import { HookPath } from "./hook-path.js";
import { Receivers } from "./receivers.js";
import { SharedNumbers, SharingEntry } from "./shared-numbers.js";

/** @import { Compiler } from "../tiers/tiers.js" */
/** @import { Value } from "../values/objects.js" */
/** @import { Name } from "../values/shapes.js" */
/** @import { Closing } from "../vm/closing.js" */
/** @import { Host } from "../vm/machine.js" */
/** @import { Entry } from "./bindings.js" */

/** Lua's errors that name no place, as the log tells them. @type {Map<Value, string>} */
const PLAIN_WORDS = new Map([
  ["C stack overflow", "stack overflow: calls through the engine or the library nest too deep, as when an event's handler publishes that event again"],
  ["not enough memory", "not enough memory: a string or a table has grown too large"],
]);

const FAILED = -1;
const HALTED = -2;

/** Stands on the stack for the engine while it calls Lua. */
const ENGINE = nativeFunction("?", () => undefined);
const TOSTRING = nativeFunction("tostring", stringOf);

/** An error value as text. @param {Value} value */
function messageOf(value) {
  if (vm.state.halted === null && metatableOf(value)?.get("__tostring") !== undefined && typeof value !== "string") {
    const [ok, text] = collect([], protectedCall(ENGINE, TOSTRING, [value], undefined));
    if (ok) return text;
  }
  return asString(value) ?? `(error object is a ${typeName(value)} value)`;
}

// What Java can ask for, each with up to four operands so that no closure is needed.

/** @param {Value} f @param {Value} a */
const callWithOne = (f, a) => (f instanceof LuaFunction ? f.code(a) : call(f, [a]));

/** @param {Value} self @param {Name} name @param {Value} argument */
function callMethodWithOne(self, name, argument) {
  const method = getField(self, name, callNow);
  if (method instanceof LuaFunction) return method.code(self, argument);
  return method === undefined ? none() : call(method, [self, argument]);
}

/** @param {Value} self @param {Name} name @param {Value[]} args */
function callMethodWith(self, name, args) {
  const method = getField(self, name, callNow);
  return method === undefined ? none() : call(method, args);
}

/** @param {Value} target @param {Value} key */
const index = (target, key) => getIndex(target, key, callNow);

/** @param {Value} target @param {Value} key @param {Value} value */
const assign = (target, key, value) => setIndex(target, key, value, callNow);

/** @param {number} count @param {Value} a @param {Value} b @param {Value} c */
const listOf = (count, a, b, c) =>
  count === 0 ? [] : count === 1 ? [a ?? undefined] : count === 2 ? [a ?? undefined, b ?? undefined] : [a ?? undefined, b ?? undefined, c ?? undefined];

export class StatePort {
  /** @param {Host} host */
  constructor(host) {
    this.state = new State(host);
    /** @type {Value[]} */
    this.pushed = [];
    /** @type {SharedNumbers | null} */
    this.shared = null;
    this.lastFailure = { value: /** @type {Value} */ (null), message: "", file: "", line: 0, traceback: "" };
    this.within(openLibraries);
    // Let go of what an earlier game left on the stacks.
    if (vm.depth > 0) return;
    callees.fill(null);
    results.fill(undefined);
    valueArguments.fill(undefined);
  }

  /** Runs something that cannot raise, for this state. @template T @param {() => T} action */
  within(action) {
    const outer = vm.state;
    vm.state = this.state;
    const result = action();
    if (vm.depth > 0) vm.state = outer;
    return result;
  }

  /**
   * Runs something that may call Lua.
   * @param {(a: any, b: any, c: any) => Value} action @param {Value} a @param {Value} b @param {Value} c
   * @returns {number} how many results there are, or a failure
   */
  run(action, a, b, c) {
    const { state, frame, depth, nesting, argumentBase, closing } = vm;
    if (state !== this.state) vm.state = this.state;
    vm.argumentBase = argumentBase + ARGUMENT_ROOM;
    callees[++vm.depth] = ENGINE;
    let status = 1;
    try {
      if (this.state.halted !== null) throw new Raised(this.state.halted);
      if (argumentBase >= MAX_ARGUMENT_BASE) throw libraryError("C stack overflow");
      const returned = action(a, b, c);
      if (returned === null) status = vm.count;
      else results[0] = returned;
    } catch (thrown) {
      status = this.record(thrown);
      vm.frame = frame;
      vm.nesting = nesting;
      if (vm.closing !== closing) status = this.closeAfterFailure(closing, depth + 1);
    }
    vm.depth = depth;
    vm.argumentBase = argumentBase;
    if (depth > 0) vm.state = state;
    return status;
  }

  /** Closes the variables that an error has left. A halted state runs nothing, so it only drops them. @param {Closing | null} closing @param {number} depth */
  closeAfterFailure(closing, depth) {
    const { frame, nesting } = vm;
    const failure = this.lastFailure;
    vm.depth = depth;
    try {
      if (this.state.halted !== null) return HALTED;
      const [, error] = closeDownTo(closing, true, failure.value ?? undefined);
      this.lastFailure = (error ?? null) === failure.value ? failure : { ...failure, value: error ?? null, message: decodeText(messageOf(error)) };
      return FAILED;
    } catch (thrown) {
      return this.record(thrown);
    } finally {
      Object.assign(vm, { frame, nesting, closing });
    }
  }

  /** @param {unknown} thrown */
  record(thrown) {
    const { halted } = this.state;
    const value = halted ?? this.valueOfThrown(thrown);
    const levels = stackLevels(Infinity);
    if (levels.at(-1)?.closure === ENGINE) levels.pop();
    const innermost = levels.find((level) => level.closure.proto !== null);
    // A halt inside a coroutine has unwound it by now, and a syntax error has no level: their messages have the place.
    const named = /^(.*?):(\d+):/.exec(halted ?? (thrown instanceof SyntaxError ? value : ""));
    const plain = innermost && PLAIN_WORDS.get(value);
    // A callback that fails halfway through a file must not replace the whole one that is stored.
    for (const [file, writer] of this.state.unsaved) if (writer === outermostLuaFunction()) this.state.unsaved.delete(file);
    this.lastFailure = {
      value: value ?? null,
      message: decodeText(innermost && plain ? `${innermost.closure.proto?.file}:${lineOf(innermost)}: ${plain}` : messageOf(value)),
      file: decodeText(named?.[1] ?? innermost?.closure.proto?.file ?? ""),
      line: named ? Number(named[2]) : innermost ? lineOf(innermost) : 0,
      traceback: thrown instanceof SyntaxError ? "" : decodeText(traceback(levels)),
    };
    return halted === null ? FAILED : HALTED;
  }

  /** @param {unknown} thrown @returns {Value} */
  valueOfThrown(thrown) {
    if (thrown instanceof SyntaxError) return thrown.message;
    try {
      return errorValue(thrown);
    } catch {
      return encodeText(`${where(1)}internal error in the Lua runtime: ${/** @type {Error} */ (thrown)?.stack ?? thrown}`);
    }
  }

  failure() {
    return this.lastFailure;
  }

  /** @param {number} position */
  result(position) {
    return results[position] ?? null;
  }

  /** @param {Int8Array} source @param {string} file @param {Value} environment */
  load(source, file, environment) {
    const text = sourceOfFile(bytesToString(new Uint8Array(source.buffer, source.byteOffset, source.length)));
    const load = () => {
      const chunk = loadChunk(text, `@${encodeText(file)}`, environment);
      if (typeof chunk === "string") throw new SyntaxError(chunk);
      return chunk;
    };
    return this.run(load, null, null, null);
  }

  /** @param {Value} f @param {number} count @param {Value} a @param {Value} b @param {Value} c */
  call(f, count, a, b, c) {
    return this.run(call, f ?? undefined, listOf(count, a, b, c), null);
  }

  /** @param {Value} value */
  pushArgument(value) {
    this.pushed.push(value ?? undefined);
  }

  /** @param {Value} f */
  callPushed(f) {
    return this.run(call, f ?? undefined, this.pushed.splice(0), null);
  }

  /** @param {Value} self @param {Name} name @param {number} count @param {Value} a @param {Value} b */
  callMethod(self, name, count, a, b) {
    return this.run(callMethodWith, self, name, listOf(count + 1, self, a, b));
  }

  /** @param {Table} self @param {Name} name @param {Name} flag @param {Value} argument */
  callUnless(self, name, flag, argument) {
    return self.getNamed(flag) === false ? 0 : this.run(callMethodWithOne, self, name, argument ?? undefined);
  }

  /** @param {Name} group @param {Name} owner @param {Name} hook */
  newHookPath(group, owner, hook) {
    return new HookPath(group, owner, hook);
  }

  /** @param {HookPath} path @param {Value} argument */
  callHook(path, argument) {
    const f = path.find(this.state.globals);
    return f === undefined ? 0 : this.run(callWithOne, f, argument, null);
  }

  newHookList() {
    return new HookList(this);
  }

  /** @param {Name} method @param {Name} flag */
  newReceivers(method, flag) {
    return new Receivers(this, method, flag);
  }

  /** @param {Value} target @param {Value} key */
  index(target, key) {
    return this.run(index, target ?? undefined, key ?? undefined, null);
  }

  /** @param {Value} target @param {Value} key @param {Value} value */
  assign(target, key, value) {
    return this.run(assign, target ?? undefined, key ?? undefined, value ?? undefined);
  }

  /** @param {Value} value */
  describe(value) {
    return this.run(stringOf, value ?? undefined, null, null);
  }

  where() {
    return decodeText(where(1).slice(0, -2));
  }

  /** @param {number} milliseconds */
  limitTime(milliseconds) {
    const { state } = this;
    state.halted = null;
    state.limitMilliseconds = milliseconds;
    state.deadline = clock() + milliseconds;
  }

  isOverdue() {
    return clock() > this.state.deadline;
  }

  /** Halts the state, for the engine's own work. @param {string} cause */
  haltFor(cause) {
    const stop = () => {
      throw halt(`${encodeText(cause)} ran past the tick limit of ${this.state.limitMilliseconds / 1000} s`);
    };
    return this.run(stop, null, null, null);
  }

  storeFiles() {
    if (this.state.unsaved.size > 0) this.within(() => this.state.unsaved.forEach((_, file) => file.flush()));
  }

  /** @param {number | bigint} seed */
  seedRandom(seed) {
    this.within(() => seedRandom(seed, 0));
  }

  useSplitMixSeeding() {
    this.state.splitMixSeeding = true;
  }

  swapRandom() {
    const { state } = this;
    [state.random, state.spareRandom] = [state.spareRandom, state.random];
  }

  /** @param {Compiler} compiler */
  compileWith(compiler) {
    this.state.compiler = compiler;
  }

  globals() {
    return this.state.globals;
  }

  newTable() {
    return new Table(this.state.root);
  }

  // Java's `BindingPort`

  /** @param {SharedNumbers["memory"]} memory */
  shareNumbers(memory) {
    this.shared = new SharedNumbers(memory);
  }

  /** @param {string} name */
  newClass(name) {
    return this.within(() => new UserClass(name));
  }

  /** @param {UserClass} owner @param {number} kind @param {string} name @param {LuaFunction} f */
  addMember(owner, kind, name, f) {
    owner.add(kind, name, f);
  }

  /** @param {UserClass} owner @param {unknown} host */
  wrap(owner, host) {
    return owner.wrap(host);
  }

  /** @param {Value} userdata @param {string} name */
  setName(userdata, name) {
    userdataNames.set(userdata, name);
  }

  /** @param {UserClass} owner @param {Value} value */
  isInstance(owner, value) {
    return value?.userClass === owner;
  }

  /** @param {string} name @param {UserClass | null} owner @param {boolean} property @param {Entry} entry */
  newBinding(name, owner, property, entry) {
    const binding = new Binding(name, owner, property, entry);
    if (this.shared !== null) binding.entry = new SharingEntry(binding, this.shared);
    return functionOf(binding);
  }

  /** @param {LuaFunction} f @param {number} check @param {UserClass | null} userClass @param {boolean} optional */
  addParameter(f, check, userClass, optional) {
    f.native?.binding?.parameters.push({ check, userClass, optional });
  }

  /** @param {LuaFunction & {native: {binding: Binding}}} f @param {object} direct */
  setDirect(f, direct) {
    f.native.binding.direct = direct;
  }

  /** @param {UserClass} owner @param {LuaFunction & {native: {binding: Binding}}} getter */
  setHeld(owner, getter) {
    owner.holding = getter.native.binding.givesHeld = true;
  }

  /** @param {Value} userdata @param {Value} value */
  hold(userdata, value) {
    userdata.held = value ?? undefined;
  }

  /** @param {Table} table @param {LuaFunction & {native: {binding: Binding}}} f */
  makeCallable(table, f) {
    const __call = nativeFunction(f.native.binding.name, (_, ...args) => f.native.binding.call(args));
    table.meta = tableOf({ __call }, this.newTable());
  }

  /** @param {LuaFunction} f */
  suspending(f) {
    return suspending(f);
  }

  /** @param {number} position */
  hasArgument(position) {
    return valueArguments[vm.argumentBase + position] !== undefined;
  }

  /** @param {number} position */
  numberArgument(position) {
    return numberArguments[vm.argumentBase + position];
  }

  /** @param {number} position */
  valueArgument(position) {
    return valueArguments[vm.argumentBase + position] ?? null;
  }

  /** @param {number} position @param {Value} value */
  setResult(position, value) {
    results[position] = value ?? undefined;
  }
}
