// What is compiled at once: a function's instructions, with those of the small functions that it calls in place of the
// calls. Numbers then stay unboxed across a call, `...` needs no list, and nothing is noted on the stack for a function
// that calls nothing itself. Each instruction remembers where it came from, so that an exit can make the missing frames.
import * as op from "../front/opcodes.js";
import { newItems } from "../values/table.js";
import { CALL_EVENT, eventOf, GENERIC, MAX_FRUITLESS_EXITS, MISS, REACHED, UNEXPECTED } from "./profile.js";
import { CallSite, GetSite } from "./sites.js";

/** @import { Proto } from "../front/proto.js" */
/** @import { LuaFunction, Value } from "../values/objects.js" */
/** @import { Profile, Site } from "./profile.js" */

/** In instructions and cases of a field: the longest function that is inlined, and the most that one unit takes in. */
const MAX_INLINED = 80;
const BUDGET = 200;
const MAX_LEVEL = 4;
/** A function that keeps finding new cases is cheaper to compile again by itself. */
const MAX_INLINED_EXITS = 2;
/** A call is inlined once it has been seen this share of the instructions that make a function hot. */
const CALLS_PER_PATIENCE = 1 / 500;

/** For each opcode, what a, b and c are: a register or value, a constant, a jump, ITERATE's c, or a plain number. */
const OPERANDS = ("rr- r-- --r rr- rr- -rr r-- rk- r-r r-- rrk rrk rkr " + "rrr ".repeat(19) + "j-- " + "jrr ".repeat(6) + "jr- jr- --- -r- jr- jr- -rr jri r-- r-- r-- r--").split(" ");

/**
 * One function within a unit. An inlined one keeps its closure, its `...` and its own registers, in that order, above its caller's.
 * @typedef {object} Scope
 * @property {LuaFunction} closure its only closure, or one of several
 * @property {Proto} proto
 * @property {Profile} profile
 * @property {Scope | null} caller
 * @property {number} callPc
 * @property {number} level how many callers it has in the unit
 * @property {number} self the operand that holds its closure
 * @property {number} varargs how many values `...` has
 * @property {number} base where its registers begin
 * @property {number} top where they end
 * @property {number} result the caller's register for its first result
 * @property {number} wanted how many results the caller takes, or -1 for the open result
 */
/** @typedef {{words: number[], scope: Scope, pc: number, site: Site | undefined}} Step the words are the instruction and its feedback */

export class Unit {
  /** @param {LuaFunction} closure @param {Proto} proto @param {Profile} profile @param {number} loop its pc, or -1 */
  constructor(closure, proto, profile, loop) {
    this.loop = loop;
    /** The loop's position among the steps. */
    this.first = -1;
    /** @type {Step[]} */
    this.steps = [];
    /** @type {Value[]} */
    this.constants = newItems();
    /** Where the constants of each function begin. @type {Map<Profile, number>} */
    this.offsets = new Map();
    this.registers = 0;
    this.budget = BUDGET;
    /** @type {Scope} */
    this.root = { closure, proto, profile, caller: null, callPc: 0, level: 0, self: 0, varargs: 0, base: 0, top: proto.registers, result: 0, wanted: 0 };
    this.copy(this.root);
    this.compiledAt = this.learned();
  }

  /** Goes up whenever the compiler would have something new to go by. */
  learned() {
    let sum = 0;
    for (const profile of this.offsets.keys()) sum += profile.learned;
    return sum;
  }

  /** @param {Value[]} values @returns {number} the index of the first */
  constant(...values) {
    return this.constants.push(...values) - values.length;
  }

  /** Adds an instruction of our own making, which never exits. @param {Scope} scope @param {number} pc @param {number} opcode @param {number} a */
  add(scope, pc, opcode, a, b = 0, c = 0) {
    const words = [opcode, a, b, c, REACHED, 0, 0];
    this.steps.push({ words, scope, pc, site: undefined });
    return words;
  }

  /** Fills `count` registers from operands, and with nil where those run out. @param {Scope} scope @param {number} pc @param {number} to @param {number} count @param {number[]} from */
  move(scope, pc, to, count, from) {
    for (let i = 0; i < count; i++) this.add(scope, pc, op.MOVE, to + i, from[i] ?? ~this.constant(undefined));
    this.registers = Math.max(this.registers, to + count);
  }

  /** Hands the `count` values from register `from` to those that want results. @param {Scope} scope @param {number} pc @param {number} to @param {number} wanted @param {number} from @param {number} count */
  deliver(scope, pc, to, wanted, from, count) {
    const size = wanted < 0 ? 1 : wanted;
    const packs = wanted < 0 ? count !== 1 && count !== ~1 : count < 0;
    if (packs) this.add(scope, pc, op.PACK, from, count, wanted);
    this.move(scope, pc, to, size, range(from, packs || wanted < 0 ? size : count));
  }

  /** Adds a function's instructions. @param {Scope} scope */
  copy(scope) {
    const { proto, profile, base, caller, wanted } = scope;
    const { code } = proto;
    if (!this.offsets.has(profile)) {
      this.offsets.set(profile, this.constants.length);
      this.constants = this.constants.concat(proto.constants);
    }
    const offset = this.offsets.get(profile) ?? 0;
    this.registers = Math.max(this.registers, scope.top);
    /** Where each instruction begins, and the jumps that still name one. */
    const starts = [];
    /** @type {number[][]} */
    const jumps = [];
    // Of the function around a loop, the compiler needs only which registers it reads.
    let end = caller === null && this.loop >= 0 ? this.loop : Infinity;
    for (let pc = end; pc < proto.lines.length; pc++) if (OPERANDS[code[4 * pc]][0] === "j" && code[4 * pc + 1] === this.loop) end = pc;
    for (let pc = 0; pc < proto.lines.length; pc++) {
      starts.push(this.steps.length);
      const words = [code[4 * pc]];
      const kinds = OPERANDS[words[0]];
      for (let i = 0; i < 3; i++) {
        const n = code[4 * pc + 1 + i];
        const kind = kinds[i];
        words.push(kind === "r" ? (n < 0 ? n - offset : n + base) : kind === "k" ? n + offset : kind === "i" ? n + (base << op.CURSOR_SHIFT) : n);
      }
      words.push(profile.feedback[4 * pc], profile.feedback[4 * pc + 1], profile.feedback[4 * pc + 2]);
      const compiled = caller !== null || (pc >= this.loop && pc <= end);
      if (caller !== null && this.adapt(scope, pc, words)) {
        if (words[0] === op.RETURN) jumps.push(this.add(scope, pc, op.JMP, proto.lines.length));
        continue;
      }
      if (caller !== null && words[0] === op.TAILCALL) words[3] = wanted;
      if (kinds[0] === "j") jumps.push(words);
      const after = compiled ? this.inline(scope, pc, words, jumps) : [];
      this.steps.push({ words, scope, pc, site: compiled ? profile.sites[pc] : undefined });
      for (const jump of after) jump[1] = this.steps.length;
    }
    starts.push(this.steps.length);
    for (const jump of jumps) jump[1] = starts[jump[1]];
    if (caller === null) this.first = starts[this.loop] ?? -1;
  }

  /** Rewrites what differs in an inlined function. @param {Scope} scope @param {number} pc @param {number[]} words @returns {boolean} whether the instruction is replaced */
  adapt(scope, pc, words) {
    const { closure, self, base, varargs, wanted } = scope;
    const [opcode, a, b, c] = words;
    if (opcode === op.RETURN) {
      // A tail call has been asked for just the results that are wanted.
      const count = scope.proto.code[4 * pc - 4] === op.TAILCALL && wanted >= 0 ? wanted : b;
      this.deliver(scope, pc, scope.result, wanted, a, count);
    } else if (opcode === op.VARARG) {
      // Packing overwrites the first register, so it works on a copy.
      this.move(scope, pc, scope.top, Math.max(varargs, 1), range(base - varargs, varargs));
      this.deliver(scope, pc, a, c, scope.top, varargs);
    } else if (opcode === op.GETUPVAL || opcode === op.SETUPVAL) {
      if (self >= 0) words[opcode === op.GETUPVAL ? 3 : 1] = self + 1;
      else words.splice(0, 3, opcode + op.GETCELL - op.GETUPVAL, a, ~this.constant(closure.upvalues[b]));
    }
    return opcode === op.RETURN || opcode === op.VARARG;
  }

  /**
   * If an instruction has only called small functions, adds a test for each and its code. The instruction itself follows
   * those, as the exit for any other function.
   * @param {Scope} scope @param {number} pc @param {number[]} words @param {number[][]} jumps to the scope's own positions
   * @returns {number[][]} the jumps to the next instruction
   */
  inline(scope, pc, words, jumps) {
    const { profile, top } = scope;
    const [opcode, a, b, c, flags] = words;
    const targets = profile.targets[pc];
    if (!targets || targets.calls < profile.patience * CALLS_PER_PATIENCE || scope.level === MAX_LEVEL) return [];
    // Only the interpreter can end the function around a loop.
    if (profile.feedback[4 * pc + 3] >= MAX_FRUITLESS_EXITS || (opcode === op.TAILCALL && scope.level === 0 && this.loop >= 0)) return [];
    const size = targets.closures.reduce((sum, closure) => sum + sizeOf(closure, scope), 0);
    const open = opcode >= op.CALL && b < 0;
    const forwards = open && scope.level > 0 && scope.proto.code[4 * pc - 4] === op.VARARG;
    if (size > this.budget || (open && !forwards && (flags & MISS) !== 0)) return [];
    this.budget -= size;

    let [callee, args, result, wanted] = [a, [b, c], a, 1];
    if (opcode === op.ITERATE) [callee, args, result, wanted] = [b, [b + 1, b + 2], b + 3, c & 255];
    else if (opcode >= op.CALL) [args, wanted] = [range(a + 1, open ? ~b - +forwards : b), c];
    // The values of `...` are passed as they are, and only packed for the exit.
    const packing = forwards ? this.steps.splice(this.steps.findLastIndex((step) => step.pc !== pc - 1 || step.scope !== scope) + 1) : [];
    if (forwards) args.push(...range(scope.base - scope.varargs, scope.varargs));
    const several = open && !forwards ? this.add(scope, pc, op.JSEVERAL, 0, a + ~b) : [];
    if ((flags & GENERIC) !== 0) {
      if (opcode >= op.CALL) args.unshift(a);
      this.move(scope, pc, (callee = top), 1, [~this.constant(opcode >= op.CALL ? CALL_EVENT : eventOf(opcode))]);
      this.add(scope, pc, op.METAMETHOD, top, args[0], args[opcode >= op.CALL ? 0 : 1]);
      this.steps[this.steps.length - 1].site = targets.metatables;
    }

    const after = targets.closures.map((closure) => {
      const proto = /** @type {Proto} */ (closure.proto);
      const { shared, parameters } = proto;
      const index = shared ? this.constant(proto) : this.constant(closure, closure.upvalues);
      const test = this.add(scope, pc, shared ? op.JNPROTO : op.JNFUNCTION, 0, callee, index);
      const extra = proto.vararg ? args.slice(parameters) : [];
      const base = top + 1 + extra.length;
      const self = shared ? top : ~index;
      if (shared) this.move(scope, pc, top, 1, [callee]);
      this.move(scope, pc, top + 1, extra.length + parameters, [...extra, ...args]);
      const entered = this.steps.length;
      const enter = this.add(scope, pc, op.ENTER, 0, self);
      const own = /** @type {Profile} */ (proto.profile);
      const end = base + proto.registers + Math.max(wanted, 0);
      this.copy({ closure, proto, profile: own, caller: scope, callPc: pc, level: scope.level + 1, self, varargs: extra.length, base, top: end, result, wanted });
      enter[1] = this.steps.length;
      this.add(scope, pc, op.LEAVE, entered, self);
      if (opcode === op.ITERATE) {
        jumps.push(this.add(scope, pc, op.JEQ, a, result, ~this.constant(undefined)));
        this.move(scope, pc, b + 2, 1, [result]);
      }
      const jump = this.add(scope, pc, op.JMP, 0);
      test[1] = several[1] = this.steps.length;
      return jump;
    });
    this.steps.push(...packing);
    words[4] |= UNEXPECTED;
    return after;
  }
}

/** @param {number} first @param {number} count */
const range = (first, count) => Array.from({ length: count }, (_, i) => first + i);

/** What inlining a function takes of the budget. @param {LuaFunction} closure @param {Scope | null} scope the caller's */
function sizeOf({ proto }, scope) {
  if (!proto?.profile || proto.profile.declined || proto.children.length > 0) return Infinity;
  // Recursion is unrolled once.
  for (; scope?.caller; scope = scope.caller) if (scope.proto === proto) return Infinity;
  if (proto.profile.inlinedExits >= MAX_INLINED_EXITS) return Infinity;
  let size = proto.lines.length;
  for (const site of proto.profile.sites) {
    // A function that yields would need its frame made each time.
    if (site instanceof CallSite && site.only?.native?.name === "coroutine.yield") return Infinity;
    if (site instanceof GetSite) size += site.size - 1;
  }
  return size > MAX_INLINED ? Infinity : size;
}
