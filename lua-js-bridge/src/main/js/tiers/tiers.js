// Moves functions and loops between the tiers. Compiled code assumes what the profile has seen; where an assumption
// fails it exits to the interpreter at that instruction, which learns the new case, and is compiled again later.
import { twoTo } from "../values/elementary.js";
import { decodeText } from "../values/strings.js";
import { enter } from "../vm/calls.js";
import { spend } from "../vm/errors.js";
import { mayLeaveInterpreter } from "../vm/frames.js";
import { vm } from "../vm/machine.js";
import { leave } from "./leaving.js";
import { GENERIC, INDIRECT, LoopSite, MAX_FRUITLESS_EXITS, observe, Profile } from "./profile.js";
import { Request } from "./request.js";
import { CallSite, SetSite } from "./sites.js";
import { support } from "./support.js";
import { Unit } from "./unit.js";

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
/**
 * What is interpreted around heavy compiled work costs little beside it, whereas compiling it would have the browser optimise
 * that work all over again, within a longer function. So this much fuel excuses an instruction.
 */
const FUEL_PER_INSTRUCTION = 40;
/** A loop that takes fewer turns than this for each call is left until its whole function is compiled. */
const SHORT_LOOP = 10;
/** The first versions are replaced at their first exit, and later ones ever more reluctantly. */
const QUICK_VERSIONS = 3;

/** What a compiled loop may return in place of a position. The compiler's `Output` has the same. */
export const YIELDED = -1;
export const RESTART = -2;
/** It has exited within a function that it inlined, whose frame is now on top. */
export const PUSHED = -3;

/** Tells apart sources that are the same, which the browser would make share one profile of its own. */
let generated = 0;

/**
 * @param {LuaFunction} closure @param {Proto} proto @param {Profile} profile @param {number} loop its pc, or -1 @param {number} version
 * @returns {[code: any, limit: number] | null} the limit is a function's `depthLimit`
 */
function compile(closure, proto, profile, loop, version) {
  const { state } = vm;
  const { compiler } = state;
  if (compiler === null) return null;
  const unit = new Unit(closure, proto, profile, loop);
  const request = new Request(unit);
  const source = compiler.compile(Int32Array.from(request.words), unit.first, version);
  const what = loop < 0 ? `${proto.firstLine}: function` : `${proto.lines[loop + 1]}: loop`;
  compiler.report(decodeText(`${proto.file}:${what}, version ${version + 1}`), source);
  if (source[0] === "!") return null;
  const helpers = support();
  let link;
  try {
    link = new Function("K", "leave", ...Object.keys(helpers), `"use strict"; // ${++generated}\n${source}`);
  } catch (error) {
    if (error instanceof SyntaxError) throw new Error(`the compiler wrote bad code for ${proto.file}:${what}`, { cause: error });
    // The page forbids `eval`, unless the stack is just full.
    if (!(error instanceof RangeError)) state.compiler = null;
    return null;
  }
  return link(request.references, leave.bind(unit), ...Object.values(helpers));
}

/** Called before a function is interpreted: compiles it if it is hot. @param {LuaFunction} closure @param {Proto} proto */
export function tierUp(closure, proto) {
  const { compiler } = vm.state;
  if (compiler === null) return false;
  const profile = (proto.profile ??= new Profile(proto));
  if (profile.version === 0) profile.calls++;
  if (profile.declined || profile.heat < (profile.patience ||= compiler.patience())) return false;
  profile.calls = 0;
  const compiled = compile(closure, proto, profile, -1, profile.version++);
  profile.declined = compiled === null;
  if (compiled === null) return false;
  [proto.entry, proto.depthLimit] = compiled;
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
  // Code that has inlined it now meets another closure, and must know that to be news.
  if (proto.profile !== null) proto.profile.learned++;
  for (const site of proto.profile?.sites ?? []) if (site instanceof LoopSite) site.code = null;
}

/** Compiled code has given up, and its frames take over: learns from the instruction where it did. @param {Unit} unit @param {Frame} frame @param {Frame} top */
export function exited(unit, frame, top) {
  const { closure } = frame;
  const { proto, profile } = unit.root;
  for (let each = top; each !== frame.parent; each = /** @type {Frame} */ (each.parent)) {
    each.profiling = true;
    const own = /** @type {Profile} */ (each.closure.proto?.profile);
    own.watched = 0;
    if (each !== frame) own.inlinedExits++;
  }
  if (unit.loop >= 0) {
    if (learnFromExit(unit, top)) profile.loopAt(unit.loop).code = null;
    return;
  }
  const current = proto.compiled && closure.code === proto.entry;
  if (current && learnFromExit(unit, top) && ++profile.exits >= twoTo(profile.version - QUICK_VERSIONS)) backToInterpreter(proto);
  closure.code = proto.entry;
}

/** @param {Unit} unit @param {Frame} frame @returns {boolean} whether the code is outdated */
function learnFromExit(unit, { closure, registers, pc }) {
  const proto = /** @type {Proto} */ (closure.proto);
  const profile = /** @type {Profile} */ (proto.profile);
  observe(proto, registers, pc);
  const site = profile.sites[pc];
  const direct = site instanceof CallSite ? site.only?.native?.binding?.direct : site instanceof SetSite && site.userClasses.length > 0;
  if (direct && unit.learned() === unit.compiledAt) profile.note(4 * pc, INDIRECT);
  if (unit.learned() === unit.compiledAt && ++profile.feedback[4 * pc + 3] >= MAX_FRUITLESS_EXITS) {
    profile.feedback[4 * pc] |= GENERIC;
    profile.learned++;
  }
  return unit.learned() !== unit.compiledAt;
}

/**
 * Called at each LOOP that is interpreted: runs the rest of the loop compiled, if it is hot.
 * @param {Frame} frame @param {Proto} proto @param {Profile} profile @param {number} pc
 * @returns {number} where the interpreter goes on, or a negative number if it is not in this frame
 */
export function runLoop(frame, proto, profile, pc) {
  const site = profile.loopAt(pc);
  const spent = vm.granted - vm.fuel;
  if (site.code === null) {
    frame.profiling = !site.declined;
    const excused = spent - FUEL_PER_INSTRUCTION * profile.steps;
    if (excused <= site.excused) site.turns += TURN;
    site.excused = excused;
    const patience = profile.patience * Math.max(0.5, site.version - QUICK_VERSIONS) + SHORT_LOOP * TURN * profile.calls;
    if (site.declined || site.turns < patience) return pc + 1;
    const compiled = compile(frame.closure, proto, profile, pc, site.version++);
    site.declined = compiled === null;
    if (compiled === null) return pc + 1;
    [site.code] = compiled;
    site.turns = 0;
  }
  if (!mayLeaveInterpreter()) {
    frame.profiling = false;
    return pc + 1;
  }
  const code = /** @type {(frame: Frame) => number} */ (site.code);
  let next;
  while ((next = code(frame)) === RESTART) {
    frame.pc = pc;
    spend(1);
  }
  if (next === YIELDED) {
    // A coroutine's frame can live for ever, and this loop has been watched enough.
    frame.profiling = false;
    return next;
  }
  profile.heat = Math.max(0, profile.heat + TURN - (vm.granted - vm.fuel - spent) / FUEL_PER_INSTRUCTION) | 0;
  return next === pc ? pc + 1 : next;
}
