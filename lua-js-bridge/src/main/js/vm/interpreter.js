// The first tier: runs any instruction of opcodes.js, and shows each to the profile while its function warms up.
import * as op from "../front/opcodes.js";
import { observe } from "../tiers/profile.js";
import { runLoop } from "../tiers/tiers.js";
import { MAX_SAFE } from "../values/numbers.js";
import { Cell, LuaFunction, truthy } from "../values/objects.js";
import { newItems, Table, traversal } from "../values/table.js";
import { newClosure } from "./calls.js";
import { spend } from "./errors.js";
import { begin, beginMetamethod } from "./frames.js";
import { firstCursor, isPlainIpairs, NO_CURSOR, prepareFor, stepFor, withinLimit } from "./loops.js";
import { collect, none, pair, PENDING, results, spread, vm } from "./machine.js";
import { arithmeticOn, concatenate, equal, getField, getIndex, lengthOf, less, setField, setIndex } from "./operations.js";

/** @import { Proto } from "../front/proto.js" */
/** @import { Value } from "../values/objects.js" */
/** @import { Frame } from "./machine.js" */

/** Copies a count of values out of the registers. @param {Value[]} r @param {number} from @param {number} count */
function gather(r, from, count) {
  if (count >= 0) return r.slice(from, from + count);
  return collect(r.slice(from, from + ~count - 1), r[from + ~count - 1]);
}

/** Puts what a call returned into `count` registers, or keeps it open for -1. @param {Value[]} r @param {number} to @param {number} count @param {Value} returned */
function scatter(r, to, count, returned) {
  if (count < 0) {
    r[to] = returned;
  } else if (returned === null) {
    for (let i = 0; i < count; i++) r[to + i] = i < vm.count ? results[i] : undefined;
  } else {
    for (let i = 0; i < count; i++) r[to + i] = i === 0 ? returned : undefined;
  }
}

/** Ends the instruction at `pc` with what it called has returned, and gives the next pc. @param {Int32Array} code @param {Value[]} r @param {number} pc @param {Value} returned */
function finish(code, r, pc, returned) {
  const opcode = code[4 * pc];
  const a = code[4 * pc + 1];
  const c = code[4 * pc + 3];
  if (opcode >= op.CALL) {
    scatter(r, a, c, returned);
    return pc + 1;
  }
  const value = returned === null ? results[0] : returned;
  if (opcode === op.ITERATE) {
    if (value === undefined) return a;
    const base = code[4 * pc + 2];
    scatter(r, base + 3, c & 255, returned);
    r[base + 2] = value;
  } else if (opcode >= op.JEQ) {
    // Each comparison's opcode is odd, and followed by that of its negation.
    if (truthy(value) === ((opcode & 1) === 1)) return a;
  } else if (opcode !== op.SETFIELD && opcode !== op.SETINDEX) {
    r[a] = value;
  }
  return pc + 1;
}

/** Whether a bare sum, difference or product is the Lua result as it is. @param {number} result @param {number} x @param {number} y */
const isPlain = (result, x, y) =>
  Math.floor(result) !== result || (Math.floor(x) === x && Math.floor(y) === y && Math.abs(result) <= MAX_SAFE);

/** See `execute`. @param {Frame | null} floor @param {Value} value @returns {Value} */
export function run(floor, value) {
  for (;;) {
    if (value === PENDING ? vm.yielding : vm.frame === floor) return value;
    const frame = /** @type {Frame} */ (vm.frame);
    const { proto } = frame.closure;
    if (proto === null) {
      value = frame.continuation?.(frame, value);
    } else {
      if (value !== PENDING) frame.pc = finish(proto.code, frame.registers, frame.pc, value);
      value = runFrame(frame, proto);
    }
  }
}

/**
 * Runs the top frame until it returns, which pops it, or until a call is PENDING.
 * @param {Frame} frame @param {Proto} proto
 * @returns {Value}
 */
function runFrame(frame, proto) {
  const { code, constants: k } = proto;
  const { registers: r, closure } = frame;
  let pc = frame.pc;
  for (;;) {
    frame.pc = pc;
    if (frame.profiling) observe(proto, r, pc);
    const opcode = code[4 * pc];
    const a = code[4 * pc + 1];
    const b = code[4 * pc + 2];
    const c = code[4 * pc + 3];
    pc++;
    // A case that is done says `continue`. One that may have called something leaves the outcome here, and breaks.
    let outcome;
    switch (opcode) {
      case op.MOVE: r[a] = b < 0 ? k[~b] : r[b]; continue;
      case op.GETUPVAL: r[a] = closure.upvalues[b].value; continue;
      case op.SETUPVAL: closure.upvalues[b].value = c < 0 ? k[~c] : r[c]; continue;
      case op.NEWCELL: r[a] = new Cell(r[b]); continue;
      case op.GETCELL: r[a] = r[b].value; continue;
      case op.SETCELL: r[b].value = c < 0 ? k[~c] : r[c]; continue;
      case op.CLOSURE: r[a] = instantiate(proto.children[b], frame); continue;
      case op.NEWTABLE: r[a] = new Table(k[b]); continue;
      case op.INITFIELD: r[a].setSlot(b, c < 0 ? k[~c] : r[c]); continue;
      case op.SETLIST: r[a].setList(c, newItems().concat(gather(r, a + 1, b))); continue;
      case op.GETFIELD: case op.GETMETHOD:
        outcome = getField(r[b], k[c], beginMetamethod);
        if (outcome === PENDING) return PENDING;
        r[a] = outcome;
        continue;
      case op.SETFIELD: outcome = setField(r[a], k[b], c < 0 ? k[~c] : r[c], beginMetamethod); break;
      case op.GETINDEX: {
        const key = c < 0 ? k[~c] : r[c];
        if (typeof key === "number" && (key | 0) === key && r[b] instanceof Table) outcome = r[b].getInteger(key);
        if (outcome === undefined) outcome = getIndex(r[b], key, beginMetamethod);
        break;
      }
      case op.SETINDEX: outcome = setIndex(r[a], b < 0 ? k[~b] : r[b], c < 0 ? k[~c] : r[c], beginMetamethod); break;
      case op.ADD: case op.SUB: case op.MUL: {
        const x = b < 0 ? k[~b] : r[b];
        const y = c < 0 ? k[~c] : r[c];
        if (typeof x === "number" && typeof y === "number") {
          const result = opcode === op.ADD ? x + y : opcode === op.SUB ? x - y : x * y + 0;
          if (isPlain(result, x, y)) {
            r[a] = result;
            continue;
          }
        }
        outcome = arithmeticOn(opcode - op.ADD, x, y, beginMetamethod);
        break;
      }
      case op.NOT: r[a] = !truthy(r[b]); continue;
      case op.LEN: outcome = lengthOf(r[b], beginMetamethod); break;
      case op.CONCAT: outcome = concatenate(r[b], r[c], beginMetamethod); break;
      case op.JMP: pc = a; continue;
      case op.JEQ: case op.JNE: outcome = equal(b < 0 ? k[~b] : r[b], c < 0 ? k[~c] : r[c], beginMetamethod); break;
      case op.JLT: case op.JNLT: case op.JLE: case op.JNLE: {
        const x = b < 0 ? k[~b] : r[b];
        const y = c < 0 ? k[~c] : r[c];
        if (typeof x === "number" && typeof y === "number") {
          if ((opcode < op.JLE ? x < y : x <= y) === ((opcode & 1) === 1)) pc = a;
          continue;
        }
        outcome = less(x, y, opcode >= op.JLE, beginMetamethod);
        break;
      }
      case op.JTRUE: if (truthy(r[b])) pc = a; continue;
      case op.JFALSE: if (!truthy(r[b])) pc = a; continue;
      case op.LOOP:
        spend(1);
        if (proto.profile !== null) pc = runLoop(frame, proto, proto.profile, pc - 1);
        if (pc < 0) return PENDING;
        continue;
      case op.FORPREP: prepareFor(r, b); continue;
      case op.FORTEST:
        if (r[b + 2] === 1 ? r[b] <= r[b + 1] : withinLimit(r[b], r[b + 1], r[b + 2])) r[b + 3] = r[b];
        else pc = a;
        continue;
      case op.FORSTEP:
        if (r[b + 2] === 1 && typeof r[b] === "number" && r[b] < MAX_SAFE) r[b]++;
        else stepFor(r, b);
        pc = a;
        continue;
      case op.ITERPREP: r[c] = firstCursor(r[b], r[b + 1], r[b + 2]); continue;
      case op.ITERATE: outcome = iterate(r, b, c); break;
      case op.CALL: outcome = b < 0 ? begin(r[a], gather(r, a + 1, b)) : begin(r[a], r, a + 1, b); break;
      case op.TAILCALL: outcome = tailCall(frame, r[a], gather(r, a + 1, b)); break;
      case op.RETURN:
        vm.frame = frame.parent;
        return b === 1 || b === ~1 ? r[a] : b === 0 ? none() : spread(gather(r, a, b));
      case op.VARARG: outcome = spread(frame.varargs); break;
      default: outcome = arithmeticOn(opcode - op.ADD, b < 0 ? k[~b] : r[b], c < 0 ? k[~c] : r[c], beginMetamethod);
    }
    if (outcome === PENDING) return PENDING;
    pc = finish(code, r, pc - 1, outcome);
  }
}

/** @param {Proto} child @param {Frame} frame */
function instantiate(child, { registers, closure }) {
  return newClosure(child, child.upvalues.map(({ local, index }) => (local ? registers[index] : closure.upvalues[index])));
}

/** One step of a generic `for`, as its iterator would return it. @param {Value[]} r @param {number} base @param {number} packed @returns {Value} */
function iterate(r, base, packed) {
  const walk = r[base]?.native?.walk;
  if (walk) return walk.step((packed & op.FIRST_VARIABLE_UNUSED) === 0);
  const cursor = packed >> op.CURSOR_SHIFT;
  const state = r[base + 1];
  const control = r[base + 2];
  if (r[cursor] !== NO_CURSOR) {
    r[cursor] = state.advance(r[cursor]);
    return r[cursor] === 0 ? undefined : pair(traversal.key, traversal.value);
  }
  if (!isPlainIpairs(r[base], state, control)) return begin(r[base], r, base + 1, 2);
  const value = state.getInteger(control + 1);
  return value === undefined ? undefined : pair(control + 1, value);
}

/** A new frame takes the place of the caller's. @param {Frame} frame @param {Value} target @param {Value[]} args @returns {Value} */
function tailCall(frame, target, args) {
  const outcome = begin(target, args);
  const callee = /** @type {Frame} */ (vm.frame);
  if (!vm.yielding && callee.parent === frame && callee.closure.proto !== null && (!(target instanceof LuaFunction) || target.proto)) {
    callee.parent = frame.parent;
    callee.level = frame.level;
    callee.tailCalled = true;
  }
  return outcome;
}
