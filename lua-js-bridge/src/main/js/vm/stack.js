// The call stack as Lua sees it, put together from interpreted frames and compiled ones. It reads the same in both tiers.
import { TAILCALL } from "../front/opcodes.js";
import { Table, traversal } from "../values/table.js";
import { callees, callSites, vm } from "./machine.js";
import { calleeAt } from "./variable-names.js";

/** @import { LuaFunction } from "../values/objects.js" */
/** @import { Frame } from "./machine.js" */

/** @typedef {{closure: LuaFunction, pc: number, tailCalled: boolean}} Level */

/**
 * The innermost levels, innermost first. A running native function has none unless it calls back.
 * @param {number} most
 * @param {Frame | null} frame
 * @param {number} depth
 * @returns {Level[]}
 */
export function stackLevels(most, frame = vm.frame, depth = vm.depth) {
  /** @type {Level[]} */
  const levels = [];
  while ((frame !== null || depth > vm.base) && levels.length <= most) {
    /** @type {Level} */
    let level;
    if (frame !== null && vm.base + frame.depth >= depth) {
      level = { closure: frame.closure, pc: frame.pc, tailCalled: frame.tailCalled };
      frame = frame.parent;
    } else {
      const closure = callees[depth];
      const pc = callSites[depth--];
      if (closure === null) continue;
      level = { closure, pc, tailCalled: false };
    }
    // Compiled code keeps its frame across a tail call. Lua must not see it.
    const callee = levels.at(-1);
    if (callee?.closure.proto && level.closure.proto?.code[4 * level.pc] === TAILCALL) callee.tailCalled = true;
    else levels.push(level);
  }
  return levels;
}

/** A level's line, or -1. @param {Level} level */
export const lineOf = ({ closure, pc }) => closure.proto?.lines[pc] ?? -1;

/** "file:line: " for a level counted from 1, or "". @param {number} number */
export function where(number) {
  const level = stackLevels(number)[number - 1];
  return level?.closure.proto ? `${level.closure.proto.file}:${lineOf(level)}: ` : "";
}

/** How a level names the function that it is calling. @param {Level | undefined} caller */
export const calleeOf = (caller) => (caller?.closure.proto ? calleeAt(caller.closure.proto, caller.pc) : null);

/** The name of a function among the loaded modules, such as "string.rep" or "print". @param {LuaFunction} closure */
function globalName(closure) {
  const { loaded } = vm.state;
  for (let m = loaded.advance(0); m !== 0; m = loaded.advance(m)) {
    const { key: moduleName, value: module } = traversal;
    if (typeof moduleName !== "string" || !(module instanceof Table)) continue;
    for (let f = module.advance(0); f !== 0; f = module.advance(f)) {
      if (traversal.value !== closure || typeof traversal.key !== "string") continue;
      return moduleName === "_G" ? traversal.key : `${moduleName}.${traversal.key}`;
    }
  }
  return null;
}

/** @param {Level} level @param {Level | undefined} caller */
function describe(level, caller) {
  const { proto } = level.closure;
  const known = globalName(level.closure);
  const variable = level.tailCalled ? null : calleeOf(caller);
  let what = "?";
  if (known !== null) what = `function '${known}'`;
  else if (variable !== null) what = `${variable.kind === "global" ? "function" : variable.kind} '${variable.name}'`;
  else if (proto !== null) what = proto.firstLine === 0 ? "main chunk" : `function <${proto.file}:${proto.firstLine}>`;
  const place = proto === null ? "[C]" : `${proto.file}:${lineOf(level)}`;
  return `\n\t${place}: in ${what}${level.tailCalled ? "\n\t(...tail calls...)" : ""}`;
}

const FIRST_SHOWN = 10;
const LAST_SHOWN = 11;

/** @param {Level[]} levels */
export function traceback(levels) {
  let text = "stack traceback:";
  for (let i = 0; i < levels.length; i++) {
    const hidden = levels.length - LAST_SHOWN - i;
    if (i === FIRST_SHOWN && hidden > 1) {
      text += `\n\t...\t(skipping ${hidden} levels)`;
      i += hidden;
    }
    text += describe(levels[i], levels[i + 1]);
  }
  return text;
}

/** The function of a script that the engine called, if one is running. */
export const outermostLuaFunction = () => stackLevels(Infinity).filter(({ closure }) => closure.proto !== null).at(-1)?.closure;
