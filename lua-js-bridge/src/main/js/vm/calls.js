// Calls on JavaScript's stack: from compiled code, from natives and from Java. For a yield across them, see yielding.js.
import { forgetCompiled, tierUp } from "../tiers/tiers.js";
import { LuaFunction, nativeFunction } from "../values/objects.js";
import { nameOf } from "../values/shapes.js";
import { callError, errorValue, libraryError } from "./errors.js";
import { closingMark, execute, newFrame, protectedMark } from "./frames.js";
import { callees, collect, first, pair, PENDING, prepend, vm } from "./machine.js";
import { metamethod } from "./operations.js";
import { unwind } from "./yielding.js";

/** @import { Proto } from "../front/proto.js" */
/** @import { Cell, Value } from "../values/objects.js" */
/** @import { Closing } from "./closing.js" */
/** @import { Frame } from "./machine.js" */

/** Interpreters and native callbacks nest this deep, which JavaScript's stack holds with room to spare. */
const MAX_NESTING = 400;
const ROOM_FOR_HANDLERS = 40;
const MAX_CALL_CHAIN = 200;
const MAX_HANDLER_FAILURES = 20;

const CALL = nameOf("__call");

/** Stands on the stack for a native function that calls back. */
const CALLBACK = nativeFunction("?", () => undefined);

/** @param {Proto} proto @param {Cell[]} upvalues */
export function newClosure(proto, upvalues) {
  if (!proto.shared) {
    proto.shared = proto.instantiated;
    proto.instantiated = true;
    if (proto.shared) forgetCompiled(proto);
  }
  return new LuaFunction(proto.entry, proto, upvalues, null);
}

/** The `code` of a closure until it has met compiled code. @this {LuaFunction} @param {Value[]} args @returns {Value} */
export function enter(...args) {
  const proto = /** @type {Proto} */ (this.proto);
  if (!proto.compiled && !tierUp(this, proto)) return interpret(newFrame(this, args));
  this.code = proto.entry;
  return this.code(...args);
}

export function nest() {
  if (++vm.nesting > MAX_NESTING + (vm.handlers > 0 ? ROOM_FOR_HANDLERS : 0)) throw libraryError("C stack overflow");
}

/** Runs a frame, made just now, in an interpreter of its own. @param {Frame} frame @param {Frame} top it, or the last of those that it has called @returns {Value} */
export function interpret(frame, top = frame) {
  nest();
  callees[++vm.depth] = null;
  frame.depth++;
  vm.frame = top;
  const returned = execute(frame.parent, PENDING, null);
  vm.depth--;
  vm.nesting--;
  return returned;
}

/** Follows `__call`, putting each called object before the arguments. @param {Value} target @param {Value[]} args @returns {LuaFunction} */
export function resolveCallee(target, args) {
  for (let steps = 0; !(target instanceof LuaFunction); steps++) {
    const handler = metamethod(target, CALL);
    if (handler === undefined) throw callError(target);
    if (steps === MAX_CALL_CHAIN) throw libraryError("'__call' chain too long");
    args.unshift(target);
    target = handler;
  }
  return target;
}

/** Calls with the `count` arguments at `from`. @param {LuaFunction} f @param {Value[]} args @returns {Value} */
export function apply(f, args, from = 0, count = args.length) {
  switch (count) {
    case 0: return f.code();
    case 1: return f.code(args[from]);
    case 2: return f.code(args[from], args[from + 1]);
    case 3: return f.code(args[from], args[from + 1], args[from + 2]);
    case 4: return f.code(args[from], args[from + 1], args[from + 2], args[from + 3]);
    case 5: return f.code(args[from], args[from + 1], args[from + 2], args[from + 3], args[from + 4]);
    default: return f.code(...args.slice(from, from + count));
  }
}

/** Calls any value. @param {Value} target @param {Value[]} args which it may change @returns {Value} */
export function call(target, args) {
  const f = target instanceof LuaFunction ? target : resolveCallee(target, args);
  if (f.proto === null) noteNative(f, args.length);
  return apply(f, args);
}

/** @param {LuaFunction} f @param {number} count of arguments */
export function noteNative(f, count) {
  vm.lastCallee = f;
  vm.lastCount = count;
}

/** How compiled code calls a metamethod. @param {Value} handler @param {Value[]} args @returns {Value} */
export const callNow = (handler, args) => first(call(handler, args));

/** A native function must do this before it calls Lua, and {@link leaveCallback} after. */
export function enterCallback() {
  nest();
  callees[++vm.depth] = CALLBACK;
}

export function leaveCallback() {
  vm.depth--;
  vm.nesting--;
}

/** How a native function calls a value for all its results. @param {Value} target @param {Value[]} args @returns {Value} */
export function callbackAll(target, args) {
  enterCallback();
  const returned = call(target, args);
  leaveCallback();
  return returned;
}

/** How a native function calls a value, or a metamethod, for one result. @param {Value} target @param {Value[]} args @returns {Value} */
export const callback = (target, args) => first(callbackAll(target, args));

/**
 * The value that a protected call gives for what was thrown. The stack must still be as the error left it.
 * @param {unknown} thrown @param {Value} handler undefined for none
 * @returns {Value}
 */
export function handle(thrown, handler) {
  if (vm.state.halted !== null) throw thrown;
  let value = errorValue(thrown);
  if (handler === undefined) return value;
  vm.handlers++;
  try {
    for (let failures = 0; failures < MAX_HANDLER_FAILURES; failures++) {
      try {
        return callNow(handler, [value]);
      } catch (again) {
        value = handle(again, undefined);
      }
    }
    return "error in error handling";
  } finally {
    vm.handlers--;
  }
}

/** `pcall` and `xpcall`, outside the interpreter. @param {LuaFunction} self @param {Value} target @param {Value[]} args @param {Value} handler @returns {Value} */
export function protectedCall(self, target, args, handler) {
  const { frame, depth, nesting, closing } = vm;
  callees[++vm.depth] = self;
  try {
    const returned = call(target, args);
    if (returned === PENDING) return unwind(protectedMark(self, handler, closing));
    vm.depth = depth;
    return prepend(true, returned);
  } catch (thrown) {
    const value = handle(thrown, handler);
    vm.frame = frame;
    vm.depth = depth;
    vm.nesting = nesting;
    if (vm.closing === closing) return pair(false, value);
    if (!self.native?.yieldable) return pair(false, closeDownTo(closing, true, value)[1]);
    return interpret(closingMark(protectedMark(self, handler, closing), true, value));
  }
}

/**
 * Closes the to-be-closed values above `closing`, where no yield can pass.
 * @param {Closing | null} closing @param {boolean} failed @param {Value} error
 * @returns {Value[]} whether all is well, and the last error
 */
export function closeDownTo(closing, failed, error) {
  callees[++vm.depth] = CALLBACK;
  const outcome = collect([], interpret(closingMark(protectedMark(CALLBACK, undefined, closing), failed, error)));
  vm.depth--;
  return outcome;
}
