// Works out from the code what a register holds, for messages such as "attempt to call a nil value (field 'draw')".
import * as op from "../front/opcodes.js";

/** @import { Proto } from "../front/proto.js" */

/** @typedef {{kind: string, name: string}} Variable */

/** @param {Proto} proto @param {number} pc @param {number} register */
const localAt = (proto, pc, register) =>
  proto.locals.findLast((local) => local.register === register && local.start <= pc && pc < local.end);

/** @param {Int32Array} code @param {number} pc @param {number} register */
function writes(code, pc, register) {
  const [opcode, a, b] = code.subarray(4 * pc);
  switch (opcode) {
    case op.SETUPVAL: case op.SETCELL: case op.INITFIELD: case op.SETLIST: case op.SETFIELD: case op.SETINDEX:
      return false;
    case op.ITERATE: case op.FORTEST: return register >= b + 3;
    case op.CALL: case op.TAILCALL: return register >= a;
    case op.VARARG: return register === a;
    default: return opcode < op.JMP && register === a;
  }
}

/** The instruction that surely wrote a register last before `pc`, or -1. @param {Int32Array} code @param {number} pc @param {number} register */
function lastWrite(code, pc, register) {
  let found = -1;
  let skippableUntil = 0;
  for (let at = 0; at < pc; at++) {
    const opcode = code[4 * at];
    const target = code[4 * at + 1];
    if (opcode >= op.JMP && opcode <= op.JFALSE && target <= pc) skippableUntil = Math.max(skippableUntil, target);
    else if (writes(code, at, register)) found = at < skippableUntil ? -1 : at;
  }
  return found;
}

/** @param {Proto} proto @param {number} pc @param {number} operand @returns {Variable | null} */
export function variableAt(proto, pc, operand) {
  const { code, constants } = proto;
  if (operand < 0) return typeof constants[~operand] === "string" ? { kind: "constant", name: constants[~operand].split("\0")[0] } : null;
  const local = localAt(proto, pc, operand);
  if (local !== undefined) return { kind: local.kind ?? "local", name: local.name };
  const at = lastWrite(code, pc, operand);
  if (at < 0) return null;
  const [opcode, , b, c] = code.subarray(4 * at);
  const fieldKind = () => (variableAt(proto, at, b)?.name === "_ENV" ? "global" : "field");
  switch (opcode) {
    case op.MOVE: case op.GETCELL: return variableAt(proto, at, b);
    case op.GETUPVAL: return { kind: "upvalue", name: proto.upvalues[b].name };
    case op.GETMETHOD: return { kind: "method", name: constants[c].text };
    case op.GETFIELD: return { kind: fieldKind(), name: constants[c].text };
    case op.GETINDEX: {
      const key = c < 0 ? constants[~c] : undefined;
      const small = typeof key === "number" && (key & 255) === key;
      return small ? { kind: "field", name: "integer index" } : { kind: fieldKind(), name: "?" };
    }
    default: return null;
  }
}

const EVENTS = "add sub mul mod pow div idiv band bor bxor shl shr unm bnot not len concat".split(" ");

/** How the instruction at `pc` names the function that it calls. @param {Proto} proto @param {number} pc @returns {Variable | null} */
export function calleeAt(proto, pc) {
  const opcode = proto.code[4 * pc];
  if (opcode === op.CALL || opcode === op.TAILCALL) return variableAt(proto, pc, proto.code[4 * pc + 1]);
  if (opcode === op.ITERATE) return { kind: "for iterator", name: "for iterator" };
  let event = EVENTS[opcode - op.ADD];
  if (opcode === op.SETFIELD || opcode === op.SETINDEX) event = "newindex";
  else if (opcode >= op.GETFIELD && opcode <= op.GETINDEX) event = "index";
  else if (opcode >= op.JEQ && opcode <= op.JNLE) event = ["eq", "lt", "le"][(opcode - op.JEQ) >> 1];
  return event === undefined ? null : { kind: "metamethod", name: event };
}
