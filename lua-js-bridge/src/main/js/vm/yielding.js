// A yield from under functions that run on JavaScript's stack. Each of them gets PENDING from its call, leaves an
// interpreter's frame in its place, and returns PENDING in turn. So a coroutine runs compiled code like any other Lua,
// a suspended one is just a list of frames, and the interpreter goes on with them when it is resumed.
import { TAILCALL } from "../front/opcodes.js";
import { EMPTY } from "../values/table.js";
import { call, nest } from "./calls.js";
import { Raised } from "./errors.js";
import { callees, Frame, PENDING, vm } from "./machine.js";

/** @import { LuaFunction, Value } from "../values/objects.js" */

/** The frames that the yield under way has made, innermost first. @type {Frame[]} */
const unwound = [];

export function canYield() {
  const { running, main } = vm.state;
  if (running === main || vm.handlers !== running.handlers) return false;
  for (let depth = vm.depth; depth > vm.base; depth--) if (callees[depth]?.native?.yieldable === false) return false;
  return true;
}

/** Starts a yield. @param {Value} yielded as a function would return it @returns {Value} */
export function suspend(yielded) {
  if (!canYield()) {
    throw new Raised(`attempt to yield ${vm.state.running === vm.state.main ? "from outside a coroutine" : "across a C-call boundary"}`);
  }
  vm.yielding = true;
  vm.yielded = yielded;
  return PENDING;
}

/** Takes the top function off JavaScript's stack. @param {Frame} frame made just now, to stand for it @param {number} entries that it has in `callees` @returns {Value} */
export function unwind(frame, entries = 1) {
  unwound.push(frame);
  vm.depth -= entries;
  return PENDING;
}

/**
 * How a native function calls a value that may yield, as the last thing that it does.
 * @param {LuaFunction} self @param {Value} target @param {Value[]} args @param {(returned: Value) => Value} finish gives its results
 */
export function callYielding(self, target, args, finish) {
  nest();
  callees[++vm.depth] = self;
  const returned = call(target, args);
  vm.nesting--;
  if (returned !== PENDING) {
    vm.depth--;
    return finish(returned);
  }
  const frame = new Frame(self, EMPTY, EMPTY, null);
  frame.continuation = (_, resumed) => {
    vm.frame = frame.parent;
    return finish(resumed);
  };
  return unwind(frame);
}

/** After a yield: puts the unwound frames in their places among the interpreted ones. @returns {Frame | null} the top one */
export function suspendedFrames() {
  let rest = vm.frame;
  if (unwound.length === 0 && (rest === null || rest.depth === 0)) return rest;
  // The frames that change are first linked the other way round, since their levels count from the bottom.
  /** @type {Frame | null} */
  let above = null;
  for (let next = 0; next < unwound.length || (rest !== null && rest.depth > 0); ) {
    let frame;
    if (rest !== null && (next === unwound.length || rest.depth >= unwound[next].depth)) {
      frame = rest;
      rest = rest.parent;
    } else {
      frame = unwound[next++];
    }
    if (above !== null && replaces(above, frame)) continue;
    frame.parent = above;
    above = frame;
  }
  while (unwound.length > 0) unwound.pop();
  if (rest !== null && above !== null && replaces(above, rest)) rest = rest.parent;
  while (above !== null) {
    /** @type {Frame} */
    const frame = above;
    above = frame.parent;
    frame.parent = rest;
    frame.level = rest === null ? 0 : rest.level + 1;
    frame.depth = 0;
    rest = frame;
  }
  return rest;
}

/** A caller stays on JavaScript's stack across a tail call. It is dropped now, or a state machine would grow without end. @param {Frame} callee @param {Frame} caller */
function replaces(callee, caller) {
  const tail = callee.closure.proto !== null && caller.closure.proto?.code[4 * caller.pc] === TAILCALL;
  callee.tailCalled ||= tail;
  return tail;
}
