// Calls within the interpreter. They push frames instead of recursing, so they can nest very deep, and a coroutine can
// yield through any of them, metamethods and `pcall` included, by just leaving its frames where they are.
import { tierUp } from "../tiers/tiers.js";
import { LuaFunction } from "../values/objects.js";
import { EMPTY } from "../values/table.js";
import { apply, handle, noteNative, resolveCallee } from "./calls.js";
import { nextCloser } from "./closing.js";
import { libraryError, spend } from "./errors.js";
import { run } from "./interpreter.js";
import { first, Frame, pair, PENDING, prepend, vm } from "./machine.js";

/** @import { Proto } from "../front/proto.js" */
/** @import { Value } from "../values/objects.js" */
/** @import { Closing } from "./closing.js" */

const MAX_LEVELS = 190_000;
const ROOM_FOR_HANDLERS = 1000;

/** From here on the interpreter keeps all calls to itself, so that recursion through both tiers needs no more stack. */
const MAX_NESTING_FOR_COMPILED = 100;

/** Whether the interpreter may run compiled code. */
export const mayLeaveInterpreter = () => vm.nesting < MAX_NESTING_FOR_COMPILED;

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
  if (compiled && vm.depth < proto.depthLimit && mayLeaveInterpreter()) {
    target.code = proto.entry;
    return apply(target, args, from, count);
  }
  vm.frame = newFrame(target, args, from, count);
  return PENDING;
}

/** How the interpreter calls a metamethod. @param {Value} handler @param {Value[]} args @returns {Value} */
export const beginMetamethod = (handler, args) => first(begin(handler, args));

/** The registers of a protected call's mark: its message handler, `vm.closing` as it began, its stage, and the error. */
const [HANDLER, OUTER_CLOSING, STAGE, ERROR] = [0, 1, 2, 3];
const [CALLING, CLOSING, FAILED] = [0, 1, 2];

/** @param {LuaFunction} self @param {Value} handler @param {Closing | null} closing */
export function protectedMark(self, handler, closing) {
  const mark = new Frame(self, [handler, closing, CALLING, undefined], EMPTY, vm.frame);
  mark.continuation = continueProtected;
  return mark;
}

/** Has a mark close the values listed above it. @param {Frame} mark @param {boolean} failed @param {Value} error */
export function closingMark(mark, failed, error) {
  mark.registers[STAGE] = failed ? FAILED : CLOSING;
  mark.registers[ERROR] = error;
  return mark;
}

/** An error of a `__close` comes back to the same mark, and replaces the one before. @param {Frame} mark @param {Value} returned @returns {Value} */
function continueProtected(mark, returned) {
  const { registers } = mark;
  while (vm.closing !== null && vm.closing !== registers[OUTER_CLOSING]) {
    const args = [vm.closing.value, registers[ERROR]];
    if (begin(nextCloser(), args) === PENDING) return PENDING;
  }
  vm.frame = mark.parent;
  if (registers[STAGE] === CALLING) return prepend(true, returned);
  return pair(registers[STAGE] === CLOSING, registers[ERROR]);
}

/** `pcall` and `xpcall` within the interpreter. @param {LuaFunction} self @param {Value} target @param {Value[]} args @param {Value} handler @returns {Value} */
export function beginProtected(self, target, args, handler) {
  const mark = protectedMark(self, handler, vm.closing);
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
      while (mark !== null && mark !== floor && mark.continuation !== continueProtected) mark = mark.parent;
      if (mark === null || mark === floor) throw thrown;
      vm.frame = closingMark(mark, true, handle(thrown, mark.registers[HANDLER]));
      value = PENDING;
      args = null;
      vm.depth = depth;
      vm.nesting = nesting;
    }
  }
}
