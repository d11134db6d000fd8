// The part of the debug library that reads the same in both tiers. Hooks and access to locals would not, so they raise.
import { forgetCompiled } from "../tiers/tiers.js";
import { Coroutine, LuaFunction, typeOf, Userdata } from "../values/objects.js";
import { Table } from "../values/table.js";
import { argumentError, argumentTypeError, checkFunction, checkGiven, checkIndex, library, optionalIndex, optionalString } from "../vm/arguments.js";
import { libraryError } from "../vm/errors.js";
import { newTable, none, pair, vm } from "../vm/machine.js";
import { asString, metatableOf } from "../vm/operations.js";
import { calleeOf, lineOf, stackLevels, traceback } from "../vm/stack.js";
import { tableOf } from "./tables.js";

/** @import { Cell, Value } from "../values/objects.js" */
/** @import { Level } from "../vm/stack.js" */

/** The levels of a coroutine from 0, which is the native function that it is in. @param {Coroutine} coroutine @param {LuaFunction} native @param {number} most */
function levelsOf(coroutine, native, most) {
  if (coroutine === vm.state.running) return [nativeLevel(native), ...stackLevels(most)];
  const levels = coroutine.failure?.levels ?? stackLevels(most, coroutine.frame, vm.base);
  return levels.length === 0 ? [] : [nativeLevel(new LuaFunction(native.code, null, [], null)), ...levels];
}

/** @param {LuaFunction} closure @returns {Level} */
const nativeLevel = (closure) => ({ closure, pc: -1, tailCalled: false });

/** Takes an optional first argument off. @param {Value[]} args @returns {Coroutine} */
const takeCoroutine = (args) => (args[0] instanceof Coroutine ? args.shift() : vm.state.running);

/** @param {Level} level @param {Level | undefined} caller @returns {Record<string, Record<string, Value>>} by option */
function informationOn(level, caller) {
  const { closure, tailCalled } = level;
  const { proto } = closure;
  const variable = tailCalled ? null : calleeOf(caller);
  const activelines = proto === null ? undefined : newTable();
  for (const line of proto?.lines ?? []) activelines?.set(line, true);
  return {
    S: {
      source: proto?.chunkName ?? "=[C]",
      short_src: proto?.file ?? "[C]",
      linedefined: proto?.firstLine ?? -1,
      lastlinedefined: proto?.lastLine ?? -1,
      what: proto === null ? "C" : proto.firstLine === 0 ? "main" : "Lua",
    },
    l: { currentline: lineOf(level) },
    u: { nups: closure.upvalues.length, nparams: proto?.parameters ?? 0, isvararg: proto?.vararg ?? true },
    n: { name: variable?.name, namewhat: variable?.kind ?? "" },
    t: { istailcall: tailCalled },
    r: { ftransfer: 0, ntransfer: 0 },
    f: { func: closure },
    L: { activelines },
  };
}

/** @param {Value} f @param {Value} index @param {number} position @returns {Cell | undefined} */
const cellOf = (f, index, position) => checkFunction(f, position).upvalues[checkIndex(index, position + 1) - 1];

/** @param {LuaFunction} f @param {Cell} cell */
const nameOfCell = (f, cell) => f.proto?.upvalues[f.upvalues.indexOf(cell)].name;

/** @type {WeakMap<Cell, Userdata>} */
const cellIds = new WeakMap();

/** @param {string} name */
const unavailable = (name) => () => {
  throw libraryError(`debug.${name} is not available in Moonbrew`);
};

export const debug = library("debug.", {
  traceback(...args) {
    const coroutine = takeCoroutine(args);
    const message = asString(args[0]);
    if (message === undefined && args[0] !== undefined) return args[0];
    const from = optionalIndex(args[1], 2, coroutine === vm.state.running ? 1 : 0);
    return (message === undefined ? "" : `${message}\n`) + traceback(levelsOf(coroutine, this, Infinity).slice(from));
  },

  getinfo(...args) {
    const coroutine = takeCoroutine(args);
    const options = optionalString(args[1], 2, "flnSrtu");
    if (/[^SlutnrfL]/.test(options)) throw argumentError(2, "invalid option");
    const number = args[0] instanceof LuaFunction ? 0 : checkIndex(args[0], 1);
    const levels = args[0] instanceof LuaFunction ? [nativeLevel(args[0])] : levelsOf(coroutine, this, number + 1);
    if (levels[number] === undefined) return undefined;
    const information = informationOn(levels[number], levels[number + 1]);
    return tableOf(Object.assign({}, ...[...options].map((option) => information[option])));
  },

  getmetatable(v) {
    checkGiven(arguments.length, 1);
    return metatableOf(v) ?? undefined;
  },

  setmetatable(v, meta) {
    if (meta !== undefined && !(meta instanceof Table)) throw argumentTypeError(meta, 2, "nil or table");
    if (v instanceof Userdata) throw argumentError(1, "a userdata's metatable cannot be changed");
    if (v instanceof Table) v.meta = meta ?? null;
    else if (typeof v === "string") vm.state.stringMeta = meta ?? null;
    else vm.state.typeMetas.set(typeOf(v), meta ?? null);
    return v;
  },

  getupvalue(f, index) {
    const cell = cellOf(f, index, 1);
    return cell === undefined ? none() : pair(nameOfCell(f, cell), cell.value);
  },

  setupvalue(f, index, value) {
    checkGiven(arguments.length, 3);
    const cell = cellOf(f, index, 1);
    if (cell === undefined) return none();
    cell.value = value;
    return nameOfCell(f, cell);
  },

  upvalueid(f, index) {
    const cell = cellOf(f, index, 1);
    if (cell !== undefined && !cellIds.has(cell)) cellIds.set(cell, new Userdata(null, null, newTable()));
    return cell && cellIds.get(cell);
  },

  upvaluejoin(f, index, other, otherIndex) {
    if (cellOf(f, index, 1) === undefined) throw argumentError(2, "invalid upvalue index");
    const cell = cellOf(other, otherIndex, 3);
    if (cell === undefined) throw argumentError(4, "invalid upvalue index");
    // A new list, since code that has inlined the function knows its cells by the old one.
    f.upvalues = f.upvalues.slice();
    f.upvalues[checkIndex(index, 2) - 1] = cell;
    // Its compiled code may have the old cell built in.
    f.proto.shared = true;
    forgetCompiled(f.proto);
    f.code = f.proto.entry;
    return none();
  },

  // No userdata has user values, as none of the standard library's has in `lua5.4`.
  getuservalue: (_, index) => void optionalIndex(index, 2, 1),

  setuservalue(userdata, _, index) {
    optionalIndex(index, 3, 1);
    if (!(userdata instanceof Userdata)) throw argumentTypeError(userdata, 1, "userdata");
    checkGiven(arguments.length, 2);
  },

  gethook: () => undefined,
  sethook: (...args) => (args.some((v) => v instanceof LuaFunction) ? unavailable("sethook")() : none()),
  getlocal: unavailable("getlocal"),
  setlocal: unavailable("setlocal"),
});
