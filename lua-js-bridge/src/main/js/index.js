// Moonbrew's Lua, as Java's `Runtime` sees it. Nil is null on Java's side.
import "./vm/machine.js";
import heapMerge from "../lua/heap-merge.lua";
import { asText } from "./bridge/bindings.js";
import { Rows } from "./bridge/rows.js";
import { StatePort } from "./bridge/state.js";
import { highHalf, joinHalves, lowHalf } from "./values/halves.js";
import { float, isInteger, MAX_INTEGER, MIN_INTEGER, toFloat, wholeToInteger } from "./values/numbers.js";
import { LuaFunction, truthy, typeOf, Userdata } from "./values/objects.js";
import { nameOf } from "./values/shapes.js";
import { bytesToString, decodeText, encodeText, isUtf8, stringToBytes } from "./values/strings.js";
import { newItems, Table, traversal } from "./values/table.js";
import { typeName } from "./vm/errors.js";
import { asString, findField, rawEqual } from "./vm/operations.js";

/** @import { RowSource } from "./bridge/rows.js" */
/** @import { Value } from "./values/objects.js" */
/** @import { Name } from "./values/shapes.js" */
/** @import { Host } from "./vm/machine.js" */

export { offTheClock, setPulse } from "./vm/errors.js";

/** The engine's own Lua, which the bundler takes in as text. @type {Record<string, string>} */
export const BUNDLED = { "heap-merge": heapMerge };

/** The ordinal of Java's `LuaType`. @param {Value} v */
function typeCode(v) {
  if (v === null) return 0;
  if (v instanceof Table) return 5;
  if (typeof v === "boolean") return 1;
  if (typeof v === "string") return 4;
  if (v instanceof LuaFunction) return 6;
  if (v instanceof Userdata) return 7;
  return isInteger(v) ? 2 : typeOf(v) === "number" ? 3 : 8;
}

/** @param {Value} v */
function clampedInteger(v) {
  if (isInteger(v)) return v;
  const n = Math.trunc(toFloat(v) ?? 0) || 0;
  return wholeToInteger(n) ?? (n > 0 ? MAX_INTEGER : MIN_INTEGER);
}

/** Keys and values in turn. @param {Table} table */
function entries(table) {
  const list = new Table(table.shape.tree.root);
  list.items = newItems();
  for (let cursor = table.advance(0); cursor !== 0; cursor = table.advance(cursor)) {
    list.items.push(traversal.key, traversal.value);
  }
  return list;
}

/** @param {Table} table */
const layout = (table) => (table.hash === null && table.items.length === 0 ? table.shape.id : 0);

/** @type {WeakMap<object, number>} */
const identities = new WeakMap();
let lastIdentity = 0;

export const runtime = {
  newState: (/** @type {Host} */ host) => new StatePort(host),

  newRows: (/** @type {number} */ width, /** @type {number} */ count, /** @type {RowSource} */ source) => new Rows(width, count, source),

  bundledSource: (/** @type {string} */ name) => new Int8Array(stringToBytes(encodeText(BUNDLED[name])).buffer),

  typeCode,
  isText: (/** @type {Value} */ v) => asText(v) !== undefined,
  typeName: (/** @type {Value} */ v) => decodeText(typeName(v ?? undefined)),
  truthy: (/** @type {Value} */ v) => truthy(v ?? undefined),
  same: rawEqual,
  identityHash: (/** @type {object} */ v) => identities.get(v) ?? identities.set(v, ++lastIdentity).get(v),

  ofBoolean: (/** @type {unknown} */ b) => !!b,
  ofInt: (/** @type {number} */ n) => n | 0,
  ofHalves: joinHalves,
  ofFloat: float,
  ofText: encodeText,
  ofBytes: (/** @type {Int8Array} */ bytes) => bytesToString(new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.length)),

  toDouble: (/** @type {Value} */ v) => toFloat(v) ?? NaN,
  half: (/** @type {Value} */ v, /** @type {boolean} */ high) => (high ? highHalf : lowHalf)(clampedInteger(v)),
  toText: (/** @type {Value} */ v) => decodeText(asText(v) ?? (typeof v === "boolean" ? `${v}` : typeName(v ?? undefined))),
  toBytes: (/** @type {Value} */ v) => new Int8Array(stringToBytes(asString(v) ?? "").buffer),
  isUtf8: (/** @type {Value} */ v) => typeof v === "string" && isUtf8(v),
  hostOf: (/** @type {Value} */ v) => (v instanceof Userdata && v.userClass !== null ? v.host : null),

  name: (/** @type {string} */ text) => nameOf(encodeText(text)),
  get: (/** @type {Table} */ t, /** @type {Value} */ key) => t.get(key ?? undefined) ?? null,
  getAt: (/** @type {Table} */ t, /** @type {number} */ index) => t.getInteger(index) ?? null,
  getNamed: (/** @type {Table} */ t, /** @type {Name} */ name) => t.getNamed(name) ?? null,
  findNamed: (/** @type {Table} */ t, /** @type {Name} */ name) => findField(t, name) ?? null,
  set: (/** @type {Table} */ t, /** @type {Value} */ key, /** @type {Value} */ v) => t.set(key, v ?? undefined),
  setAt: (/** @type {Table} */ t, /** @type {number} */ index, /** @type {Value} */ v) => t.setInteger(index, v ?? undefined),
  setNamed: (/** @type {Table} */ t, /** @type {Name} */ name, /** @type {Value} */ v) => t.setNamed(name, v ?? undefined),
  length: (/** @type {Table} */ t) => t.items.length,
  metatable: (/** @type {Table} */ t) => t.meta,
  setMetatable: (/** @type {Table} */ t, /** @type {Table | null} */ meta) => void (t.meta = meta),
  copy: (/** @type {Table} */ t) => t.copy(),
  entries,
  layout,

  /** @param {Table} a @param {Table} b */
  sameFields(a, b) {
    if (layout(a) === 0 || layout(a) !== layout(b)) return false;
    for (let slot = 0; slot < a.shape.count; slot++) if (!Object.is(a.slot(slot), b.slot(slot))) return false;
    return true;
  },

  /** @param {Table} table @param {number} length */
  truncate(table, length) {
    if (length < table.items.length) table.items.length = length;
    table.trim();
  },

  /** @param {LuaFunction} f @param {number} index @param {boolean} name */
  upvalue: (f, index, name) => (name ? f.proto?.upvalues[index - 1]?.name : f.upvalues[index - 1]?.value) ?? null,

  /** @param {LuaFunction} f @param {number} index @param {Value} value */
  setUpvalue(f, index, value) {
    f.upvalues[index - 1].value = value ?? undefined;
  },
};
