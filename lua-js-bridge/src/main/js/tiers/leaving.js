// How compiled code hands its registers to the interpreter, at a failed guard or a yield.
import { joinHalves } from "../values/halves.js";
import { float } from "../values/numbers.js";
import { EMPTY, newItems } from "../values/table.js";
import { interpret } from "../vm/calls.js";
import { Frame, vm } from "../vm/machine.js";
import { unwind } from "../vm/yielding.js";
import { exited, PUSHED, RESTART, YIELDED } from "./tiers.js";

/** @import { Value } from "../values/objects.js" */
/** @import { Scope, Unit } from "./unit.js" */

/**
 * @this {Unit}
 * @param {Value} owner a function's closure, or a loop's frame
 * @param {number} position among the unit's steps
 * @param {string} kinds the initial of the compiler's `Output.Reason`; then for each register that of its `Rep`, or "-" if it is not given
 * @param {Value[]} values the variables of those registers, and last a function's `...`
 * @returns {Value} what the compiled code returns
 */
export function leave(owner, position, kinds, ...values) {
  const { scope, pc } = this.steps[position];
  const { proto } = this.root;
  const reason = kinds[0];
  const loop = this.loop >= 0;
  if (reason === "G" && !loop) vm.depth--;
  const frame = loop ? owner : new Frame(owner, proto.blank.slice(), proto.vararg ? values.pop() : EMPTY, vm.frame);
  const inlined = scope.caller === null ? frame.registers : newItems();
  for (let r = 0, next = 0; r + 1 < kinds.length; r++) {
    const kind = kinds[r + 1];
    if (kind === "-") continue;
    let value = values[next++];
    if (kind === "W") value = joinHalves(values[next++], value);
    else if (kind === "F" || (kind === "N" && values[next++])) value = float(value);
    (r < proto.registers ? frame.registers : inlined)[r] = value;
  }
  const top = frameOf(scope, pc, frame, inlined);
  // Inlined functions stand above their caller, which `interpret` and a yield both count one deeper.
  for (let each = top; each !== frame; each = each.parent) {
    if (!loop || reason === "Y") each.depth++;
    if (reason === "Y") unwind(each, 0);
  }
  if (reason === "Y") return loop ? YIELDED : unwind(frame);
  if (loop && reason !== "G") return reason === "R" ? RESTART : pc;
  exited(this, frame, top);
  if (!loop) return interpret(frame, top);
  vm.frame = top;
  return top === frame ? pc : PUSHED;
}

/** The frame of a scope, above those of its callers. @param {Scope} scope @param {number} pc @param {Frame} root @param {Value[]} inlined the registers above the root's @returns {any} */
function frameOf({ caller, callPc, closure, proto, self, base, varargs }, pc, root, inlined) {
  let frame = root;
  if (caller !== null) {
    const rest = Array.from({ length: varargs }, (_, i) => inlined[base - varargs + i]);
    frame = new Frame(inlined[self] ?? closure, proto.blank.slice(), rest, frameOf(caller, callPc, root, inlined));
    for (let r = 0; r < proto.registers; r++) frame.registers[r] = inlined[base + r];
  }
  frame.pc = pc;
  return frame;
}

/** For the compiler's `SharedExit`: the values for {@link leave}, out of all variables. @param {string} kinds @param {Value[]} firsts @param {Value[]} seconds */
export const pick = (kinds, firsts, seconds) =>
  [...kinds.slice(1)].flatMap((kind, r) => (kind === "-" ? [] : kind === "W" || kind === "N" ? [firsts[r], seconds[r]] : [firsts[r]]));
