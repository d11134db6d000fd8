// Watches the interpreter, so that the compiler can write code for the types and shapes that really occur.
import * as op from "../front/opcodes.js";
import { arithmetic, Float, isInteger } from "../values/numbers.js";
import { LuaFunction } from "../values/objects.js";
import { nameOf } from "../values/shapes.js";
import { nils, Table } from "../values/table.js";
import { isPlainIpairs, NO_CURSOR } from "../vm/loops.js";
import { vm } from "../vm/machine.js";
import { ARITHMETIC_EVENTS, equalityHandler, findField, storesRaw } from "../vm/operations.js";
import { CallSite, GetSite, NEEDS_CALL, NEW, SetSite, TOO_MANY } from "./sites.js";

/** @import { Proto } from "../front/proto.js" */
/** @import { Value } from "../values/objects.js" */
/** @import { Name } from "../values/shapes.js" */

// Bits for the types of an operand. The compiler's `Seen` has the same.
const SMALL = 1; //       an integer from 0 to 2^31 - 1
const NEGATIVE = 2; //    from -2^31 to -1
const UNSIGNED = 4; //    from 2^31 to 2^32 - 1
const LARGE = 8; //       any other that is a JavaScript number
const BIG = 16; //        a BigInt
const FLOAT = 32;
const STRING = 64;
const TABLE = 128;
const FUNCTION = 256;
const NIL = 512;
const OTHER = 1024;

// Bits for what happened at an instruction. The compiler's `Instruction` has the same.
export const REACHED = 1;
/** It needs the whole operation, which may call Lua or raise. */
export const GENERIC = 2;
/** An integer result was a BigInt. */
const OVERFLOW = 4;
/** An index was not in the sequence, a field had too many shapes, `==` met a boxed float, or a call's open result was not one value. */
export const MISS = 8;
const APPEND = 16;
/** How a generic `for` took its steps. */
const [BY_CURSOR, BY_IPAIRS, BY_CALL, BY_ROWS] = [32, 64, 128, 512];

/** An integer result did not fit an int32. */
const LARGE_RESULT = 256;

/** A field was a float that its table holds unboxed, or soon will. */
const UNBOXED = 1024;
/** Given by a unit: all that it was seen to call is inlined before it, so it exits. */
export const UNEXPECTED = 2048;
/** A binding's direct form has refused a call. */
export const INDIRECT = 4096;

/** An instruction that exits this often without teaching anything is compiled in full from then on. */
export const MAX_FRUITLESS_EXITS = 4;

/** The most functions that are inlined for one call. */
const MAX_TARGETS = 4;

/** The names of the operators' metamethods, by those of the compiler's `Op`. */
export const events = Object.fromEntries(
  "ADD SUB MUL MOD POW DIV IDIV BAND BOR BXOR SHL SHR UNM BNOT LT LE".split(" ").map((name) => [name, nameOf(`__${name.toLowerCase()}`)]),
);
export const CALL_EVENT = nameOf("__call");

/** @param {number} opcode of an arithmetic operator */
export const eventOf = (opcode) => ARITHMETIC_EVENTS[opcode - op.ADD];

/** The metamethod of an operator on a table, or on a plain number and a table. @param {Value} a @param {Value} b @param {Name} event @returns {Value} */
export const operatorOf = (a, b, event) => (typeof a === "number" && vm.state.typeMetas.size === 0 ? b : a)?.meta?.getNamed(event);

/** @typedef {GetSite | SetSite | CallSite | LoopSite} Site */

/** The most arguments whose types are kept. */
const MAX_ARGUMENTS = 16;

/** @param {Value} v */
function typeBit(v) {
  if (typeof v === "number") {
    if ((v | 0) === v) return v >= 0 ? SMALL : NEGATIVE;
    return Math.floor(v) !== v ? FLOAT : v >>> 0 === v ? UNSIGNED : LARGE;
  }
  if (v instanceof Table) return TABLE;
  if (typeof v === "string") return STRING;
  if (v === undefined) return NIL;
  if (v instanceof Float) return FLOAT;
  if (v instanceof LuaFunction) return FUNCTION;
  return typeof v === "bigint" ? BIG : OTHER;
}

export class LoopSite {
  /** The type bits seen in each register at the top of the loop. @type {number[]} */
  registerTypes = [];
  /** Turns taken in the interpreter since the loop was last compiled. */
  turns = 0;
  /** At the last of them: all fuel spent, less what the interpreted instructions excuse. */
  excused = 0;
  /** The compiled loop: it takes a frame, and returns the pc at which the interpreter goes on, or a signal of tiers.js. @type {((frame: object) => number) | null} */
  code = null;
  /** How often it was compiled. */
  version = 0;
  declined = false;
}

export class Profile {
  /** @param {Proto} proto */
  constructor(proto) {
    /** For each instruction: what happened, the types of two operands, and exits that taught nothing. */
    this.feedback = new Int32Array(proto.code.length);
    /** @type {(Site | undefined)[]} */
    this.sites = nils(proto.lines.length);
    /** By instruction: a closure of each Lua function that it called, or null if it called too many or anything else. @type {({closures: LuaFunction[], calls: number, metatables?: GetSite} | null | undefined)[]} */
    this.targets = nils(proto.lines.length);
    /** Instructions watched since the function was last compiled. */
    this.heat = 0;
    /** All instructions interpreted, and the calls before it was first compiled. */
    this.steps = 0;
    this.calls = 0;
    /** Instructions watched since compiled code last exited here, and how often code that had inlined it did. */
    this.watched = 0;
    this.inlinedExits = 0;
    /** The heat at which it is compiled. */
    this.patience = 0;
    /** Goes up whenever the compiler would have something new to go by. */
    this.learned = 0;
    /** How often the function was compiled, and how often that code has given up. */
    this.version = 0;
    this.exits = 0;
    this.declined = false;
  }

  /** @param {number} index into `feedback` @param {number} bits */
  note(index, bits) {
    if ((this.feedback[index] & bits) === bits) return;
    this.feedback[index] |= bits;
    this.learned++;
  }

  /** @param {number[]} types @param {Value[]} values @param {number} from @param {number} count */
  noteTypes(types, values, from, count) {
    for (let i = 0; i < count; i++) {
      const seen = types[i] | typeBit(values[from + i]);
      if (seen !== types[i]) this.learned++;
      types[i] = seen;
    }
  }

  /** @param {number} pc @param {Value} target what the instruction is about to call */
  noteTarget(pc, target) {
    if (this.targets[pc] === null) return;
    const targets = (this.targets[pc] ??= { closures: [], calls: 0 });
    const proto = target?.proto;
    targets.calls++;
    for (const closure of targets.closures) if (closure.proto === proto) return;
    this.learned++;
    if (!proto || targets.closures.push(target) > MAX_TARGETS) this.targets[pc] = null;
  }

  /** @param {number} pc @param {Value} a @param {Value} b @param {Name} event */
  noteMetamethod(pc, a, b, event) {
    this.noteTarget(pc, operatorOf(a, b, event));
    const targets = this.targets[pc];
    if (targets && a?.meta) (targets.metatables ??= new GetSite(event)).see(a.meta);
  }

  /** @param {number} outcome of a site's `see` @returns {number} flags */
  flagsOf(outcome) {
    if (outcome === NEW) this.learned++;
    return outcome === NEEDS_CALL ? GENERIC : outcome === TOO_MANY ? MISS : 0;
  }

  /** @param {number} pc */
  loopAt(pc) {
    return /** @type {LoopSite} */ (this.sites[pc] ??= new LoopSite());
  }
}

/** @param {Value} result undefined where a metamethod or an error comes instead */
function resultFlags(result) {
  if (result === undefined) return GENERIC;
  return typeof result === "bigint" ? OVERFLOW : (typeBit(result) & (UNSIGNED | LARGE)) !== 0 ? LARGE_RESULT : 0;
}

/** Whether a field that {@link findField} finds is held unboxed. @param {Table} table @param {Name} name */
function isUnboxed(table, name) {
  while (table.getNamed(name) === undefined) table = table.meta?.slot(table.meta.shape.indexSlot);
  return table.isUnboxed(name);
}

/** @param {Value} target @param {Value} key */
function readFlags(target, key) {
  if (!(target instanceof Table)) return GENERIC;
  if (typeof key === "number" && key > 0 && key <= target.items.length && target.items[key - 1] !== undefined) return 0;
  return target.meta === null || target.meta.shape.indexSlot < 0 || target.get(key) !== undefined ? MISS : GENERIC;
}

/** @param {Value} target @param {Value} key @param {Value} value */
function writeFlags(target, key, value) {
  if (!(target instanceof Table) || key === undefined || key !== key || !storesRaw(target)) return GENERIC;
  if (!isInteger(key) || value === undefined || key < 1 || key > target.items.length + 1) return MISS;
  return key > target.items.length ? APPEND : 0;
}

/** Looks at the instruction that is about to run. @param {Proto} proto @param {Value[]} r @param {number} pc */
export function observe({ code, constants: k, profile: known, registers }, r, pc) {
  const profile = /** @type {Profile} */ (known);
  const { sites, feedback } = profile;
  const at = 4 * pc;
  const opcode = code[at];
  const a = code[at + 1];
  const b = code[at + 2];
  const c = code[at + 3];
  profile.heat++;
  profile.steps++;
  // What stays interpreted around a long loop has been seen enough in the end.
  if (profile.watched > 4 * profile.patience && feedback[at] !== 0) return;
  profile.watched++;
  const generic = (feedback[at] & GENERIC) !== 0;
  if (opcode === op.CALL || opcode === op.TAILCALL) {
    if (b < 0 && r[a + ~b] === null) profile.note(at, MISS);
    if (generic || !(r[a] instanceof LuaFunction)) profile.noteMetamethod(pc, r[a], r[a], CALL_EVENT);
    else profile.noteTarget(pc, r[a]);
  } else if (opcode === op.ITERATE) {
    profile.noteTarget(pc, generic ? undefined : r[b]);
  } else if (generic && opcode >= op.ADD && opcode <= op.BNOT) {
    profile.noteMetamethod(pc, b < 0 ? k[~b] : r[b], c < 0 ? k[~c] : r[c], eventOf(opcode));
  }
  if (generic) return;
  let flags = REACHED;
  let x;
  let y;
  switch (opcode) {
    case op.GETFIELD: case op.GETMETHOD:
      x = r[b];
      flags |= profile.flagsOf(/** @type {GetSite} */ (sites[pc] ??= new GetSite(k[c])).see(x));
      if (!(x instanceof Table)) break;
      y = findField(x, k[c]) ?? undefined;
      if (typeBit(y) === FLOAT && (x.shape.changesFloats || isUnboxed(x, k[c]))) flags |= UNBOXED;
      break;
    case op.SETFIELD:
      y = c < 0 ? k[~c] : r[c];
      flags |= profile.flagsOf(/** @type {SetSite} */ (sites[pc] ??= new SetSite(k[b])).see(r[a]));
      if (typeBit(y) === FLOAT && r[a] instanceof Table && r[a].getNamed(k[b]) !== undefined) r[a].shape.changesFloats = true;
      break;
    case op.GETINDEX:
      y = c < 0 ? k[~c] : r[c];
      flags |= readFlags(r[b], y);
      if (r[b] instanceof Table && typeof y === "number" && (y | 0) === y) x = r[b].getInteger(y);
      break;
    case op.SETINDEX:
      x = b < 0 ? k[~b] : r[b];
      flags |= writeFlags(r[a], x, c < 0 ? k[~c] : r[c]);
      break;
    case op.LEN:
      x = r[b];
      if (x instanceof Table && x.meta !== null) flags |= x.meta.get("__len") === undefined ? MISS : GENERIC;
      break;
    case op.LOOP: profile.noteTypes(profile.loopAt(pc).registerTypes, r, 0, registers); break;
    case op.FORPREP: case op.FORTEST: case op.FORSTEP:
      profile.note(at + 1, typeBit(r[b + 2]));
      x = r[b];
      y = r[b + 1];
      break;
    case op.ITERATE:
      if (r[c >> op.CURSOR_SHIFT] !== NO_CURSOR) flags |= BY_CURSOR;
      else if (r[b]?.native?.walk?.rows.stale === false && r[b].native.walk.rows.columns.length >= (c & 255) - 1) flags |= BY_ROWS;
      else flags |= isPlainIpairs(r[b], r[b + 1], r[b + 2]) ? BY_IPAIRS : r[b] instanceof LuaFunction ? BY_CALL : GENERIC;
      break;
    case op.CALL: case op.TAILCALL: {
      const site = /** @type {CallSite} */ (sites[pc] ??= new CallSite());
      flags |= profile.flagsOf(site.see(r[a]));
      if (site.special() !== null) profile.noteTypes(site.argumentTypes, r, a + 1, Math.min(b < 0 ? ~b : b, MAX_ARGUMENTS));
      break;
    }
    default:
      if (opcode < op.ADD || opcode === op.NOT || opcode === op.JMP || opcode > op.JNLE) break;
      x = b < 0 ? k[~b] : r[b];
      y = c < 0 ? k[~c] : r[c];
      if (opcode <= op.BNOT) flags |= resultFlags(arithmetic(opcode - op.ADD, x, y));
      if (opcode !== op.JEQ && opcode !== op.JNE) break;
      if (x instanceof Float || y instanceof Float) flags |= MISS;
      else if (x !== y && equalityHandler(x, y) !== undefined) flags |= GENERIC;
  }
  profile.note(at, flags);
  profile.note(at + 1, typeBit(x));
  profile.note(at + 2, typeBit(y));
}
