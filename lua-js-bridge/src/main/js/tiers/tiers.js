// Moves functions and loops between the tiers. Compiled code assumes what the profile has seen; where an assumption
// fails it exits to the interpreter at that instruction, which learns the new case, and is compiled again later.
import { twoTo } from "../values/elementary.js";
import { RETURN, TAILCALL } from "../front/opcodes.js";
import { decodeText } from "../values/strings.js";
import { enter } from "../vm/calls.js";
import { mayLeaveInterpreter } from "../vm/frames.js";
import { vm } from "../vm/machine.js";
import { GENERIC, LoopSite, observe, Profile } from "./profile.js";
import { Request } from "./request.js";
import { support } from "./support.js";

/** @import { Proto } from "../front/proto.js" */
/** @import { LuaFunction, Value } from "../values/objects.js" */
/** @import { Frame } from "../vm/machine.js" */

/**
 * Java's `CompilerPort`.
 * @typedef {object} Compiler
 * @property {(request: Int32Array, loop: number, version: number) => string} compile source, or "!" and a reason
 * @property {() => number} patience how many watched instructions make a function hot
 * @property {(place: string, outcome: string) => void} report
 */

/** A turn of a loop counts as this many instructions toward compiling that loop. */
const TURN = 25;

/** An instruction that exits this often without teaching anything is compiled in full from then on. */
const MAX_FRUITLESS_EXITS = 4;

/** The first versions are replaced at their first exit, and later ones ever more reluctantly. */
const QUICK_VERSIONS = 3;

/** What a compiled loop may return in place of a position. The compiler's `Output` has the same. */
const YIELDED = -1;
const RESTART = -2;

/** Tells apart sources that are the same, which the browser would make share one profile of its own. */
let generated = 0;

/**
 * @param {LuaFunction} closure @param {Proto} proto @param {Profile} profile @param {number} loop its pc, or -1 @param {number} version
 * @returns {[code: any, limit: number] | null} the limit is a function's `depthLimit`, or a loop's end
 */
function compile(closure, proto, profile, loop, version) {
  const { state } = vm;
  const { compiler } = state;
  if (compiler === null) return null;
  const request = new Request(closure, proto, profile);
  const source = compiler.compile(Int32Array.from(request.words), loop, version);
  const what = loop < 0 ? `${proto.firstLine}: function` : `${proto.lines[loop + 1]}: loop`;
  compiler.report(decodeText(`${proto.file}:${what}, version ${version + 1}`), source);
  if (source[0] === "!") return null;
  const helpers = support();
  let link;
  try {
    link = new Function("K", ...Object.keys(helpers), `"use strict"; // ${++generated}\n${source}`);
  } catch (error) {
    if (error instanceof SyntaxError) throw new Error(`the compiler wrote bad code for ${proto.file}:${what}`, { cause: error });
    // The page forbids `eval`, unless the stack is just full.
    if (!(error instanceof RangeError)) state.compiler = null;
    return null;
  }
  return link(request.references, ...Object.values(helpers));
}

/** Called before a function is interpreted: compiles it if it is hot. @param {LuaFunction} closure @param {Proto} proto */
export function tierUp(closure, proto) {
  const { compiler } = vm.state;
  if (compiler === null) return false;
  const profile = (proto.profile ??= new Profile(proto));
  if (profile.declined || profile.heat < (profile.patience ||= compiler.patience())) return false;
  const compiled = compile(closure, proto, profile, -1, profile.version++);
  profile.declined = compiled === null;
  if (compiled === null) return false;
  [proto.entry, proto.depthLimit] = compiled;
  profile.compiledAt = profile.learned;
  profile.exits = 0;
  return (proto.compiled = true);
}

/** @param {Proto} proto */
function backToInterpreter(proto) {
  proto.entry = enter;
  proto.compiled = false;
  // It has a profile already, so a short look is enough to see what else has changed.
  if (proto.profile !== null) proto.profile.heat = Math.min(proto.profile.heat, proto.profile.patience >> 1);
}

/** Drops all code compiled for a function, because its upvalue cells are no longer constants. @param {Proto} proto */
export function forgetCompiled(proto) {
  backToInterpreter(proto);
  for (const site of proto.profile?.sites ?? []) if (site instanceof LoopSite) site.code = null;
}

/** Learns from the instruction at which compiled code gave up. @param {Proto} proto @param {Profile} profile @param {Value[]} registers @param {number} pc @param {number} learned when that code was made */
function learnFromExit(proto, profile, registers, pc, learned) {
  observe(proto, registers, pc);
  if (profile.learned === learned && ++profile.feedback[4 * pc + 3] >= MAX_FRUITLESS_EXITS) profile.note(4 * pc, GENERIC);
  return profile.learned !== learned;
}

/** A compiled function has given up, and this frame takes over. @param {Frame} frame */
export function exitedFunction(frame) {
  const { closure } = frame;
  const proto = /** @type {Proto} */ (closure.proto);
  const profile = /** @type {Profile} */ (proto.profile);
  frame.profiling = true;
  if (proto.compiled && closure.code === proto.entry) {
    const outdated = learnFromExit(proto, profile, frame.registers, frame.pc, profile.compiledAt);
    if (outdated && ++profile.exits >= twoTo(profile.version - QUICK_VERSIONS)) backToInterpreter(proto);
  }
  closure.code = proto.entry;
}

/**
 * Called at each LOOP that is interpreted: runs the rest of the loop compiled, if it is hot.
 * @param {Frame} frame @param {Proto} proto @param {Profile} profile @param {number} pc
 * @returns {number} where the interpreter goes on, or -1 for a yield
 */
export function runLoop(frame, proto, profile, pc) {
  const site = profile.loopAt(pc);
  if (site.code === null) {
    frame.profiling = !site.declined;
    if (site.declined || (site.turns += TURN) < profile.patience * Math.max(0.5, site.version - QUICK_VERSIONS)) return pc + 1;
    const compiled = compile(frame.closure, proto, profile, pc, site.version++);
    site.declined = compiled === null;
    if (compiled === null) return pc + 1;
    [site.code, site.end] = compiled;
    site.learned = profile.learned;
    site.turns = 0;
  }
  if (!mayLeaveInterpreter()) {
    frame.profiling = false;
    return pc + 1;
  }
  const code = /** @type {(frame: Frame) => number} */ (site.code);
  let next;
  do next = code(frame);
  while (next === RESTART);
  if (next === YIELDED) {
    // A coroutine's frame can live for ever, and this loop has been watched enough.
    frame.profiling = false;
    return next;
  }
  // The work was done without being watched, but it shows that the function is worth compiling.
  profile.heat += profile.patience >> 2;
  const opcode = proto.code[4 * next];
  if (next >= pc && next <= site.end && opcode !== RETURN && opcode !== TAILCALL) {
    frame.profiling = true;
    if (learnFromExit(proto, profile, frame.registers, next, site.learned)) site.code = null;
  }
  return next === pc ? pc + 1 : next;
}
