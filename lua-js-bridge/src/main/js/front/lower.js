// Rewrites Fengari's bytecode as the instructions of opcodes.js. A captured local becomes a cell, so no register is ever
// shared with a closure; tests fuse with their jumps; loops test at the top; and constant keys become Names.
// Each way out of the scope of a to-be-closed variable gets calls that close it.
import { FIRST_CONSTANT, LFIELDS_PER_FLUSH, OpCodesI as F } from "../fengari/support.js";
import { nameOf } from "../values/shapes.js";
import { interned } from "../values/strings.js";
import { nils } from "../values/table.js";
import { keepResults, keptResults, markToClose, takeCloser } from "../vm/closing.js";
import * as op from "./opcodes.js";
import { Proto } from "./proto.js";

/** @import { Instruction, Proto as Parsed } from "../fengari/support.js" */
/** @import { Code, Value } from "../values/objects.js" */
/** @import { Shape } from "../values/shapes.js" */

/** @typedef {{chunkName: string, file: string, root: Shape, entry: Code}} Chunk */

/**
 * A to-be-closed value. Its scope is from `start` until before `end`, in Fengari's positions.
 * @typedef {{register: number, start: number, end: number, closedAt: number}} Closable `closedAt` is ours: where falling out of the scope closes it
 */

/** Registers past Fengari's own that hold the contents of cells and upvalues for one instruction. */
const SCRATCH_REGISTERS = 3;

/** @param {Parsed} parsed @param {Chunk} chunk @returns {Proto} */
export function lower(parsed, chunk) {
  const proto = new Proto(chunk.chunkName, chunk.file, chunk.entry);
  proto.firstLine = parsed.linedefined;
  proto.lastLine = parsed.lastlinedefined;
  proto.parameters = parsed.numparams;
  proto.vararg = parsed.is_vararg;
  proto.upvalues = parsed.upvalues.map(({ name, instack, idx }) => ({ name, local: instack, index: idx }));
  proto.children = parsed.p.map((child) => lower(child, chunk));
  new Lowering(parsed, proto, chunk.root).run();
  return proto;
}

/** The parser's integers may be doubles to the browser, and one of those makes it treat all that they meet as doubles. @param {Value} value */
const canonical = (value) => (typeof value === "string" ? interned(value) : typeof value === "number" && (value | 0) === value ? value | 0 : value);

class Lowering {
  /** @param {Parsed} parsed @param {Proto} proto @param {Shape} root */
  constructor(parsed, proto, root) {
    this.parsed = parsed;
    this.proto = proto;
    this.root = root;
    /** @type {number[]} */ this.code = [];
    /** @type {number[]} */ this.lines = [];
    /** @type {Map<Value, number>} */ this.constantIndex = new Map();
    /** The instruction being read. */ this.at = 0;
    /** Where each of Fengari's instructions begins in ours. @type {number[]} */ this.starts = [];
    /** Our jumps whose `a` is still one of Fengari's positions, or else the end of a scope. @type {[number, Closable?][]} */ this.jumps = [];
    /** The to-be-closed values in scope, outermost first. @type {Closable[]} */ this.closables = [];
    /** Their registers, by depth. @type {number[]} */ this.closableRegisters = [];
    /** The latest local in each register. @type {number[]} */ this.occupants = [];
    /** The register of each local. @type {number[]} */ this.homes = [];
    /** @type {Set<number>} */ this.captured = new Set();
    /** @type {Set<number>} */ this.readLocals = new Set();
    /** Targets of backward jumps. @type {Set<number>} */ this.loopStarts = new Set();
    /** The `for` loops that are open: our position of each one's LOOP. @type {number[]} */ this.forLoops = [];
    /** By register, the constant that holds the shape of a table under construction, while it can grow. @type {number[]} */
    this.growingShapes = [];
    this.scratchUsed = 0;
    /** The register of the latest open result. */ this.openRegister = 0;
    proto.registers = parsed.maxstacksize + SCRATCH_REGISTERS;
  }

  run() {
    const { parsed, proto, code, starts } = this;
    this.survey();
    for (this.at = 0; this.at < parsed.code.length; this.at++) {
      this.endScopes();
      starts[this.at] = this.lines.length;
      if (this.loopStarts.has(this.at)) this.emit(op.LOOP, 0, 0, 0);
      this.scratchUsed = 0;
      this.translate(parsed.code[this.at]);
    }
    starts[parsed.code.length] = this.lines.length;
    for (const [jump, scope] of this.jumps) code[4 * jump + 1] = scope?.closedAt ?? starts[code[4 * jump + 1]];
    proto.blank = nils(proto.registers);
    proto.code = Int32Array.from(code);
    proto.lines = Int32Array.from(this.lines);
    parsed.locvars.forEach(({ varname, startpc, endpc }, local) => {
      proto.locals.push({ name: varname, register: this.homes[local], start: starts[startpc], end: starts[endpc] });
    });
  }

  /** Finds the captured locals and the loops. */
  survey() {
    this.parsed.code.forEach(({ opcode, A, B, sBx }, at) => {
      if (opcode === F.OP_LOCAL) this.occupants[A] = B;
      if (opcode === F.OP_JMP && sBx < 0) this.loopStarts.add(at + 1 + sBx);
      if (opcode !== F.OP_CLOSURE) return;
      for (const { instack, idx } of this.parsed.p[B].upvalues) if (instack) this.captured.add(this.occupants[idx]);
    });
    this.occupants = [];
  }

  /** @param {Instruction} instruction */
  translate(instruction) {
    const { opcode, A, B, C, sBx } = instruction;
    switch (opcode) {
      case F.OP_LOCAL: return this.declare(A, B);
      case F.OP_MOVE: return this.assign(op.MOVE, A, this.read(B));
      case F.OP_LOADK: return this.assign(op.MOVE, A, this.read(FIRST_CONSTANT + B));
      case F.OP_LOADBOOL:
        this.assign(op.MOVE, A, ~this.constant(B !== 0));
        if (C !== 0) this.jump(op.JMP, this.at + 2);
        return;
      case F.OP_LOADNIL:
        for (let i = 0; i <= B; i++) this.assign(op.MOVE, A + i, ~this.constant(undefined));
        return;
      case F.OP_GETUPVAL: return this.assign(op.GETUPVAL, A, B);
      case F.OP_SETUPVAL: return this.emit(op.SETUPVAL, 0, B, this.read(A));
      case F.OP_GETTABUP: return this.load(A, this.readUpvalue(B), C);
      case F.OP_GETTABLE: return this.load(A, this.read(B), C);
      case F.OP_SETTABUP: return this.store(this.readUpvalue(A), B, C);
      case F.OP_SETTABLE: return instruction.constructs ? this.construct(A, B, C) : this.store(this.read(A), B, C);
      case F.OP_NEWTABLE:
        this.growingShapes[A] = this.proto.constants.push(this.root) - 1;
        return this.emit(op.NEWTABLE, A, this.growingShapes[A], 0);
      case F.OP_SETLIST: return this.emit(op.SETLIST, A, this.count(B, A + 1), (C - 1) * LFIELDS_PER_FLUSH);
      case F.OP_SELF:
        this.emit(op.MOVE, A + 1, this.read(B), 0);
        return this.emit(op.GETMETHOD, A, A + 1, this.name(C));
      case F.OP_UNM: case F.OP_BNOT: case F.OP_NOT: case F.OP_LEN: {
        const operand = this.read(B);
        return this.assign(op.ADD + opcode - F.OP_ADD, A, operand, operand);
      }
      case F.OP_CONCAT:
        for (let left = C - 1; left > B; left--) this.emit(op.CONCAT, left, left, left + 1);
        return this.assign(op.CONCAT, A, B, B + 1);
      case F.OP_JMP: return this.jumpOrEnterIteration(this.at + 1 + sBx);
      case F.OP_EQ: return this.branch(A ? op.JEQ : op.JNE, this.read(B), this.read(C));
      case F.OP_LT: return this.branch(A ? op.JLT : op.JNLT, this.read(B), this.read(C));
      case F.OP_LE: return this.branch(A ? op.JLE : op.JNLE, this.read(B), this.read(C));
      case F.OP_TEST: return this.branch(C ? op.JTRUE : op.JFALSE, this.read(A), 0);
      case F.OP_TESTSET: {
        const value = this.read(B);
        this.jump(C ? op.JFALSE : op.JTRUE, this.at + 2, value);
        return this.assign(op.MOVE, A, value);
      }
      case F.OP_CALL: case F.OP_TAILCALL:
        this.emit(opcode === F.OP_CALL || this.closables.length > 0 ? op.CALL : op.TAILCALL, A, this.count(B && B - 1, A + 1, B === 0), C - 1);
        this.openRegister = A;
        return;
      case F.OP_VARARG:
        this.openRegister = A;
        return B === 2 ? this.assign(op.VARARG, A, 0, 1) : this.emit(op.VARARG, A, 0, B - 1);
      case F.OP_RETURN:
        for (const closable of [...this.closables].reverse()) this.close(closable, B === 0 ? this.openRegister : -1);
        return this.emit(op.RETURN, B === 2 ? this.read(A) : A, this.count(B - 1, A, B === 0), 0);
      case F.OP_CLOSURE: return this.assign(op.CLOSURE, A, B);
      case F.OP_FORPREP:
        this.emit(op.FORPREP, 0, A, 0);
        return this.openFor(op.FORTEST, this.at + sBx + 2, A, 0);
      case F.OP_FORLOOP: return this.emit(op.FORSTEP, this.closeFor(), A, 0);
      case F.OP_TFORCALL: return this.closeIteration(A);
      case F.OP_TFORLOOP: return;
      default: return this.assign(op.ADD + opcode - F.OP_ADD, A, this.read(B), this.read(C));
    }
  }

  /** @param {number} opcode @param {number} a @param {number} b @param {number} c */
  emit(opcode, a, b, c) {
    this.code.push(opcode, a, b, c);
    this.lines.push(this.parsed.lineinfo[this.at]);
  }

  /** @param {Value} value */
  constant(value) {
    let index = this.constantIndex.get(value);
    if (index === undefined) this.constantIndex.set(value, (index = this.proto.constants.push(canonical(value)) - 1));
    return index;
  }

  /** The constant for a key that is a string constant, else -1. @param {number} operand */
  name(operand) {
    const key = operand >= FIRST_CONSTANT ? this.parsed.k[operand - FIRST_CONSTANT] : undefined;
    if (typeof key !== "string") return -1;
    this.root.tree.fieldNames.add(key);
    return this.constant(nameOf(key));
  }

  /** @param {number} fixed @param {number} first register @param {boolean} open */
  count(fixed, first, open = fixed === 0) {
    return open ? ~(this.openRegister - first + 1) : fixed;
  }

  /** @param {number} register @param {number} local */
  declare(register, local) {
    this.occupants[register] = local;
    this.homes[local] = register;
    const { closes, varname, endpc } = this.parsed.locvars[local];
    if (closes) this.beginScope(register, varname, endpc);
    if (!this.captured.has(local)) return;
    // A local function has its cell before it has its value.
    if (this.parsed.locvars[local].startpc > this.at + 1) this.emit(op.MOVE, register, ~this.constant(undefined), 0);
    this.emit(op.NEWCELL, register, register, 0);
  }

  /** The local that is alive in a register, or -1. @param {number} register */
  localIn(register) {
    const local = this.occupants[register];
    return local !== undefined && this.at < this.parsed.locvars[local].endpc ? local : -1;
  }

  scratch() {
    return this.parsed.maxstacksize + this.scratchUsed++;
  }

  /** One of Fengari's operands as one of ours. @param {number} operand */
  read(operand) {
    if (operand >= FIRST_CONSTANT) return ~this.constant(this.parsed.k[operand - FIRST_CONSTANT]);
    const local = this.localIn(operand);
    this.readLocals.add(local);
    if (!this.captured.has(local)) return operand;
    const scratch = this.scratch();
    this.emit(op.GETCELL, scratch, operand, 0);
    return scratch;
  }

  /** @param {number} index */
  readUpvalue(index) {
    const scratch = this.scratch();
    this.emit(op.GETUPVAL, scratch, index, 0);
    return scratch;
  }

  /** Emits an instruction that writes a register, which may hold a cell. @param {number} opcode @param {number} register @param {number} b */
  assign(opcode, register, b, c = 0) {
    if (!this.captured.has(this.localIn(register))) return this.emit(opcode, register, b, c);
    const value = opcode === op.MOVE ? b : this.scratch();
    if (opcode !== op.MOVE) this.emit(opcode, value, b, c);
    this.emit(op.SETCELL, 0, register, value);
  }

  /** @param {number} register @param {number} table @param {number} key */
  load(register, table, key) {
    const name = this.name(key);
    if (name >= 0) this.assign(op.GETFIELD, register, table, name);
    else this.assign(op.GETINDEX, register, table, this.read(key));
  }

  /** @param {number} table @param {number} key @param {number} value */
  store(table, key, value) {
    const name = this.name(key);
    if (name >= 0) this.emit(op.SETFIELD, table, name, this.read(value));
    else this.emit(op.SETINDEX, table, this.read(key), this.read(value));
  }

  /** A constructor's named fields, up to its first computed key, are in the shape that its table starts with. @param {number} table @param {number} key @param {number} value */
  construct(table, key, value) {
    const { constants } = this.proto;
    const holder = this.growingShapes[table];
    const name = this.name(key);
    if (holder >= 0 && name >= 0) {
      const { text } = constants[name];
      const shape = constants[holder].find(text) >= 0 ? constants[holder] : constants[holder].extend(text);
      if (shape !== null) {
        constants[holder] = shape;
        return this.emit(op.INITFIELD, table, shape.find(text), this.read(value));
      }
    }
    this.growingShapes[table] = -1;
    this.store(table, key, value);
  }

  /** @param {number} opcode @param {number} target one of Fengari's positions */
  jump(opcode, target, b = 0, c = 0) {
    const left = this.closables.filter(({ start, end }) => target < start || target >= end).reverse();
    // A jump to the very end of a scope, as a `break` is, shares the code that closes it there.
    const shared = left.find(({ end }) => end === target);
    const own = left.filter(({ end }) => end !== target);
    if (own.length === 0) {
      this.jumps.push([this.lines.length, shared]);
      this.emit(opcode, target, b, c);
      return;
    }
    const leave = () => {
      for (const closable of own) this.close(closable, -1);
      this.jumps.push([this.lines.length, shared]);
      this.emit(op.JMP, target, 0, 0);
    };
    // Each test's opcode is odd, and followed by that of its negation.
    if (opcode === op.JMP) leave();
    else this.unless(opcode & 1 ? opcode + 1 : opcode - 1, b, c, leave);
  }

  /** Emits instructions that a test skips. @param {number} opcode @param {number} b @param {number} c @param {() => void} emitSkipped */
  unless(opcode, b, c, emitSkipped) {
    const test = this.lines.length;
    this.emit(opcode, 0, b, c);
    emitSkipped();
    this.code[4 * test + 1] = this.lines.length;
  }

  /** Calls a function of the runtime, and leaves its result in the first scratch register. @param {Value} f @param {number[]} operands @param {number} count of the arguments, as CALL has it @param {number} results */
  callRuntime(f, operands, count, results) {
    const base = this.parsed.maxstacksize;
    [~this.constant(f), ...operands].forEach((operand, i) => this.emit(op.MOVE, base + i, operand, 0));
    this.emit(op.CALL, base, count, results);
  }

  /** Makes the value in a register a to-be-closed one. Nil and false cost only a test. @param {number} from @param {string} name @param {number} end */
  beginScope(from, name, end) {
    const register = (this.closableRegisters[this.closables.length] ??= this.proto.registers++);
    this.closables.push({ register, start: this.at + 1, end, closedAt: -1 });
    this.emit(op.MOVE, register, from, 0);
    this.unless(op.JFALSE, register, 0, () => this.callRuntime(markToClose, [register, ~this.constant(name)], 2, 0));
  }

  /** Closes the values whose scopes end before the instruction being read, at the line of the one before it. */
  endScopes() {
    const end = this.at--;
    while (this.closables.at(-1)?.end === end) {
      const last = /** @type {Closable} */ (this.closables.pop());
      last.closedAt = this.lines.length;
      this.close(last, -1);
    }
    this.at++;
  }

  /** Calls `__close`. @param {Closable} closable @param {number} open the register of an open result that must outlast the call, or -1 */
  close({ register }, open) {
    const base = this.parsed.maxstacksize;
    const pass = (/** @type {Value} */ f, /** @type {number} */ count, /** @type {number} */ results) => {
      this.callRuntime(f, [open], count, results);
      this.emit(op.MOVE, open, base, 0);
    };
    this.unless(op.JFALSE, register, 0, () => {
      if (open >= 0) pass(keepResults, ~1, 1);
      this.callRuntime(takeCloser, [], 0, 1);
      this.emit(op.MOVE, base + 1, register, 0);
      this.emit(op.MOVE, base + 2, ~this.constant(undefined), 0);
      this.proto.locals.push({ kind: "metamethod", name: "close", register: base, start: this.lines.length, end: this.lines.length + 1 });
      this.emit(op.CALL, base, 2, 0);
      if (open >= 0) pass(keptResults, 1, -1);
    });
  }

  /** Fuses a test with the jump that always follows it. @param {number} opcode @param {number} b @param {number} c */
  branch(opcode, b, c) {
    this.jump(opcode, this.at + 2 + this.parsed.code[this.at + 1].sBx, b, c);
    this.starts[++this.at] = this.lines.length;
  }

  /** A generic `for` begins with a jump to its TFORCALL, whose TFORLOOP comes back to just after that jump. @param {number} target */
  jumpOrEnterIteration(target) {
    const [call, loop] = this.parsed.code.slice(target, target + 2);
    if (call.opcode !== F.OP_TFORCALL || target + 1 + loop.sBx !== this.at) return this.jump(op.JMP, target);
    this.beginScope(call.A + 3, "(for state)", target + 2);
    const cursor = this.proto.registers++;
    this.emit(op.ITERPREP, 0, call.A, cursor);
    this.openFor(op.ITERATE, target + 2, call.A, call.C | (cursor << op.CURSOR_SHIFT));
    this.lines[this.lines.length - 1] = this.parsed.lineinfo[target];
  }

  /** @param {number} test opcode @param {number} exit @param {number} base @param {number} c */
  openFor(test, exit, base, c) {
    this.forLoops.push(this.lines.length);
    this.emit(op.LOOP, 0, 0, 0);
    this.jump(test, exit, base, c);
  }

  closeFor() {
    return /** @type {number} */ (this.forLoops.pop());
  }

  /** @param {number} base */
  closeIteration(base) {
    const loop = this.closeFor();
    const first = this.occupants[base + 3];
    if (!this.readLocals.has(first) && !this.captured.has(first)) this.code[4 * loop + 7] |= op.FIRST_VARIABLE_UNUSED;
    this.emit(op.JMP, loop, 0, 0);
  }
}
