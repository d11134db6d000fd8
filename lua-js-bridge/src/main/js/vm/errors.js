// Raising errors, and the time limit.
import * as op from "../front/opcodes.js";
import { typeOf, Userdata } from "../values/objects.js";
import { Table } from "../values/table.js";
import { vm } from "./machine.js";
import { calleeOf, stackLevels, where } from "./stack.js";
import { variableAt } from "./variable-names.js";

/** @import { Value } from "../values/objects.js" */

/** A Lua error in flight. It is not an Error, which would record JavaScript's stack each time. */
export class Raised {
  /** @param {Value} value */
  constructor(value) {
    this.value = value;
  }
}

/** The Lua value of whatever was thrown. A fault of the runtime itself is thrown on. @param {unknown} thrown */
export function errorValue(thrown) {
  if (thrown instanceof Raised) return thrown.value;
  // Firefox reports a full stack as an InternalError.
  if (!(thrown instanceof RangeError) && /** @type {Error} */ (thrown)?.name !== "InternalError") throw thrown;
  const { message } = /** @type {Error} */ (thrown);
  return /stack|recursion/.test(message) ? `${where(1)}stack overflow` : "not enough memory";
}

/** An error of a native function, at the line of its caller. @param {string} message */
export const libraryError = (message) => new Raised(where(1) + message);

/** The instruction that is itself doing the failed work, unless it has called a native function that is. */
function failingInstruction() {
  const [level] = stackLevels(1);
  const proto = level?.closure.proto;
  if (!proto || proto.code[4 * level.pc] >= op.ITERATE) return null;
  return { proto, pc: level.pc };
}

/** An error of an operation. Like `lua5.4`, it has no position when a native function did the operation. @param {string} message */
export const runtimeError = (message) => new Raised(failingInstruction() === null ? message : where(1) + message);

/** A type's name in messages, which `__name` may give. @param {Value} v @returns {string} */
export function typeName(v) {
  const name = v instanceof Table || v instanceof Userdata ? v.meta?.get("__name") : undefined;
  return typeof name === "string" ? name : typeOf(v);
}

/** Positions of an instruction's operands, for {@link variableNote}. */
export const [NO_OPERAND, OPERAND_A, OPERAND_B, OPERAND_C] = [0, 1, 2, 3];

/** Such as " (local 'x')", or "". @param {number} operand */
export function variableNote(operand) {
  const at = operand === NO_OPERAND ? null : failingInstruction();
  const variable = at && variableAt(at.proto, at.pc, at.proto.code[4 * at.pc + operand]);
  return variable ? ` (${variable.kind} '${variable.name}')` : "";
}

/** @param {Value} v @param {string} action @param {number} operand */
export const typeError = (v, action, operand) =>
  runtimeError(`attempt to ${action} a ${typeName(v)} value${variableNote(operand)}`);

/** @param {Value} v */
export function callError(v) {
  const variable = calleeOf(stackLevels(1)[0]);
  return libraryError(`attempt to call a ${typeName(v)} value${variable ? ` (${variable.kind} '${variable.name}')` : ""}`);
}

/** Stops the state for good, or until its next period: see `State.halted`. @param {string} reason */
export function halt(reason) {
  const inLua = stackLevels(Infinity).findIndex(({ closure }) => closure.proto !== null);
  vm.state.halted ??= where(inLua + 1) + reason;
  return new Raised(vm.state.halted);
}

const MIN_FUEL = 64;
const MAX_FUEL = 1 << 16;
let ration = MIN_FUEL;
let lastReading = 0;

/** @type {(() => void) | undefined} */
let pulse;

/** Sets what runs at each reading of the clock, since no timer fires while a script computes. @param {() => void} [listener] */
export function setPulse(listener) {
  pulse = listener;
}

/** Milliseconds that the engine has spent on waiting for a download. */
let excused = 0;

/** What time limits are measured by. */
export const clock = () => performance.now() - excused;

/** Runs work that no script is to blame for. @param {() => void} work */
export function offTheClock(work) {
  const began = performance.now();
  work();
  excused += performance.now() - began;
}

/** Reads the clock and refills `vm.fuel`, with less when the work between readings is slow. Tells whether time is up. */
export function outOfTime() {
  pulse?.();
  const now = clock();
  ration = now - lastReading < 2 ? Math.min(2 * ration, MAX_FUEL) : MIN_FUEL;
  lastReading = now;
  vm.granted += ration - vm.fuel;
  vm.fuel = ration;
  return now > vm.state.deadline || vm.state.halted !== null;
}

export const timeLimitError = () => halt(`the script ran past the tick limit of ${vm.state.limitMilliseconds / 1000} s`);

/** Counts work toward the time limit. A unit is about one turn of a loop. @param {number} units */
export function spend(units) {
  if ((vm.fuel -= units) < 0 && outOfTime()) throw timeLimitError();
}
