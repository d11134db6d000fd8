// The registers of the machine. There is one for the page, since Lua runs to completion: each entry from Java puts its
// own state into `vm.state`.
import { Coroutine } from "../values/objects.js";
import { newRootShape } from "../values/shapes.js";
import { nils, Table } from "../values/table.js";

/** @import { LuaFunction, Value } from "../values/objects.js" */
/** @import { Closing } from "./closing.js" */
/** @import { Compiler } from "../tiers/tiers.js" */

/**
 * Java's `HostPort`.
 * @typedef {object} Host
 * @property {(bytes: string, toStderr: boolean) => void} write
 * @property {() => number} clock
 * @property {() => number} time
 * @property {(path: string) => string | null} readFile
 * @property {(path: string, bytes: string | null) => string | null} writeFile
 * @property {(status: number) => boolean} exit
 */

/** All that belongs to one game or script. */
export class State {
  /** @param {Host} host */
  constructor(host) {
    this.host = host;
    this.root = newRootShape();
    this.globals = new Table(this.root);
    this.loaded = new Table(this.root);
    this.stringMeta = /** @type {Table | null} */ (null);
    /** Metatables that `debug.setmetatable` gave to other whole types. @type {Map<string, Table | null>} */
    this.typeMetas = new Map();
    this.main = new Coroutine(undefined);
    this.main.status = "running";
    this.running = this.main;
    /** xoshiro256**'s four words as low and high halves, and a spare generator. */
    this.random = new Int32Array(8);
    this.spareRandom = new Int32Array(8);
    this.splitMixSeeding = false;
    /** What `tostring` shows as addresses: numbers given in order, so that runs repeat. @type {WeakMap<object, number>} */
    this.addresses = new WeakMap();
    this.lastAddress = 0;
    /** What `collectgarbage` was last told. @type {Record<"running" | "mode" | "setpause" | "setstepmul", Value>} */
    this.collector = { running: true, mode: "incremental", setpause: 200, setstepmul: 100 };
    this.warnings = false;
    /** The open files that hold writes which are not stored yet, each with the callback that wrote first. @type {Map<{flush(): string | null}, unknown>} */
    this.unsaved = new Map();
    /** The time limit, and the `performance.now()` at which it ends. */
    this.limitMilliseconds = Infinity;
    this.deadline = Infinity;
    /** Once set, nothing runs until a new period begins. @type {string | null} */
    this.halted = null;
    /** @type {Compiler | null} */
    this.compiler = null;
  }
}

/** @param {Frame | null} frame @returns {number} */
const levelAbove = (frame) => (frame === null ? 0 : frame.level + 1);

/** An activation of an interpreted function, or the mark of a native one among them. */
export class Frame {
  /** @param {LuaFunction} closure @param {Value[]} registers @param {Value[]} varargs @param {Frame | null} parent */
  constructor(closure, registers, varargs, parent) {
    this.closure = closure;
    this.registers = registers;
    this.varargs = varargs;
    this.parent = parent;
    /** The instruction that is running. */
    this.pc = 0;
    this.level = levelAbove(parent);
    /** How many entries of {@link callees} its coroutine has beneath it. */
    this.depth = vm.depth - vm.base;
    this.tailCalled = false;
    this.profiling = false;
    /** For a mark: goes on with what its call returned, and pops the mark unless it gives PENDING. @type {((mark: Frame, returned: Value) => Value) | null} */
    this.continuation = null;
  }
}

class Machine {
  state = /** @type {State} */ (/** @type {unknown} */ (null));
  /** The top interpreted frame of the running coroutine. @type {Frame | null} */
  frame = null;
  /** The top of {@link callees}. An error leaves it and `frame` as they were, so that a handler sees where it arose. */
  depth = 0;
  /** `depth` when the running coroutine was resumed. */
  base = 0;
  /** The innermost to-be-closed value of the running coroutine. @type {Closing | null} */
  closing = null;
  /** How many interpreters and native callbacks are on JavaScript's stack. */
  nesting = 0;
  /** How many message handlers are running. They may go past the limits that raised their errors. */
  handlers = 0;
  /** Work that may be done before the clock is read again. */
  fuel = 0;
  /** All that was ever given, so the difference is what has been spent. */
  granted = 0;
  /** How many {@link results} there are. */
  count = 0;
  /** Where the arguments of a binding go: see bindings.js. */
  argumentBase = 0;
  /** Set by each call of a binding, for a walk that goes on only while the engine has done nothing: see hook-list.js. */
  enteredBinding = false;
  yielding = false;
  /** What the coroutine is yielding, as a function would return it. @type {Value} */
  yielded = undefined;
  /** The latest function called by a native one, and its number of arguments: see arguments.js. @type {Value} */
  lastCallee = undefined;
  lastCount = 0;
}

export const vm = new Machine();

/**
 * The stack of functions that run on JavaScript's stack, from 1: compiled ones, natives that call back, and null for an
 * interpreter. A compiled function puts its position in {@link callSites} before whatever may raise.
 * @type {(LuaFunction | null)[]}
 */
export const callees = Array(8192).fill(null);
export const callSites = new Int32Array(callees.length);

/**
 * A function with one result returns it. With none or several, it returns null and leaves them here, with their number
 * in `vm.count`; the first is nil if there are none. The next call overwrites them.
 */
export const results = nils(8);

/** Returned for a call that has yielded, or within the interpreter for one that has pushed a frame, and so has no result yet. */
export const PENDING = {};

export function none() {
  results[0] = undefined;
  vm.count = 0;
  return null;
}

/** @param {Value} a @param {Value} b */
export function pair(a, b) {
  results[0] = a;
  results[1] = b;
  vm.count = 2;
  return null;
}

/** @param {Value} a @param {Value} b @param {Value} c */
export function triple(a, b, c) {
  results[2] = c;
  pair(a, b);
  vm.count = 3;
  return null;
}

/** A list of values as a function returns them. @param {Value[]} values @returns {Value} */
export function spread(values) {
  if (values.length === 1) return values[0];
  results[0] = undefined;
  for (let i = 0; i < values.length; i++) results[i] = values[i];
  vm.count = values.length;
  return null;
}

/** @param {Value} returned @returns {Value} */
export const first = (returned) => (returned === null ? results[0] : returned);

/** Adds all that a function returned to a list. @param {Value[]} list @param {Value} returned */
export function collect(list, returned) {
  if (returned !== null) list.push(returned);
  else for (let i = 0; i < vm.count; i++) list.push(results[i]);
  return list;
}

/** What a function returned, after one more value. @param {Value} value @param {Value} returned */
export function prepend(value, returned) {
  if (returned !== null) return pair(value, returned);
  if (vm.count === 0) return value;
  if (vm.count === results.length) results.push(undefined);
  for (let i = vm.count++; i > 0; i--) results[i] = results[i - 1];
  results[0] = value;
  return null;
}

export const newTable = () => new Table(vm.state.root);
