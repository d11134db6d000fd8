// Calls within the interpreter. They push frames instead of recursing, so they can nest very deep, and a coroutine can
// yield through any of them, metamethods and `pcall` included, by just leaving its frames where they are.
import { tierUp } from "../tiers/tiers.js";
import { LuaFunction } from "../values/objects.js";
import { EMPTY } from "../values/table.js";
import { apply, handle, noteNative, resolveCallee } from "./calls.js";
import { libraryError, spend } from "./errors.js";
import { run } from "./interpreter.js";
import { first, Frame, pair, PENDING, prepend, vm } from "./machine.js";

/** @import { Proto } from "../front/proto.js" */
/** @import { Value } from "../values/objects.js" */

const MAX_LEVELS = 190_000;
const ROOM_FOR_HANDLERS = 1000;

/** From here on the interpreter keeps all calls to itself, so that recursion through both tiers needs no more stack. */
const MAX_NESTING_FOR_COMPILED = 100;

/** Whether the interpreter may run compiled code that calls other functions. Not where a yield could come. */
export const mayLeaveInterpreter = () => vm.depth !== vm.base && vm.nesting < MAX_NESTING_FOR_COMPILED;

/** A frame above the current one, for `count` arguments at `from`. @param {LuaFunction} closure @param {Value[]} args */
export function newFrame(closure, args, from = 0, count = args.length) {
  const proto = /** @type {Proto} */ (closure.proto);
  const registers = proto.blank.slice();
  const given = Math.min(count, proto.parameters);
  for (let i = 0; i < given; i++) registers[i] = args[from + i];
  const frame = new Frame(closure, registers, proto.vararg ? args.slice(from + given, from + count) : EMPTY, vm.frame);
  frame.profiling = !proto.compiled && proto.profile !== null && !proto.profile.declined;
  checkLevel(frame);
  return frame;
}

/** @param {Frame} frame */
function checkLevel(frame) {
  if (frame.level > MAX_LEVELS + (vm.handlers > 0 ? ROOM_FOR_HANDLERS : 0)) throw libraryError("stack overflow");
  spend(1);
}

/**
 * Starts a call for the top frame, with the `count` arguments at `from`.
 * @param {Value} target @param {Value[]} args
 * @returns {Value} what it returned, or PENDING if it pushed a frame or yielded
 */
export function begin(target, args, from = 0, count = args.length) {
  if (!(target instanceof LuaFunction)) {
    const all = args.slice(from, from + count);
    return begin(resolveCallee(target, all), all);
  }
  const { proto, native } = target;
  if (proto === null) {
    noteNative(target, count);
    return native?.control ? native.control(args.slice(from, from + count)) : apply(target, args, from, count);
  }
  const compiled = proto.compiled || tierUp(target, proto);
  if (compiled && (proto.leaf || (vm.depth < proto.depthLimit && mayLeaveInterpreter()))) {
    target.code = proto.entry;
    vm.inLeaf = proto.leaf;
    const returned = apply(target, args, from, count);
    vm.inLeaf = false;
    return returned;
  }
  vm.frame = newFrame(target, args, from, count);
  return PENDING;
}

/** How the interpreter calls a metamethod. @param {Value} handler @param {Value[]} args @returns {Value} */
export const beginMetamethod = (handler, args) => first(begin(handler, args));

/** `pcall` and `xpcall` within the interpreter. @param {LuaFunction} self @param {Value} target @param {Value[]} args @param {Value} handler @returns {Value} */
export function beginProtected(self, target, args, handler) {
  const mark = new Frame(self, [handler], EMPTY, vm.frame);
  checkLevel(mark);
  vm.frame = mark;
  const returned = begin(target, args);
  if (returned === PENDING) return PENDING;
  vm.frame = mark.parent;
  return prepend(true, returned);
}

/**
 * Interprets until the stack is back at `floor`, or the coroutine yields.
 * @param {Frame | null} floor
 * @param {Value} value what to hand to the top frame as the result of its call, or PENDING to just run it
 * @param {Value[] | null} args when given, `value` is a function to call with them first
 * @returns {Value} what the lowest frame returned, or PENDING for a yield
 */
export function execute(floor, value, args) {
  const { depth, nesting } = vm;
  for (;;) {
    try {
      return run(floor, args === null ? value : begin(value, args));
    } catch (thrown) {
      let mark = vm.frame;
      while (mark !== null && mark !== floor && mark.closure.proto !== null) mark = mark.parent;
      if (mark === null || mark === floor) throw thrown;
      value = pair(false, handle(thrown, mark.registers[0]));
      args = null;
      vm.frame = mark.parent;
      vm.depth = depth;
      vm.nesting = nesting;
    }
  }
}
