// All that Fengari's lexer, parser and code generator import, under Fengari's names, on top of our values: strings are
// JavaScript strings, integers have 64 bits, and an instruction is a plain object with no limit on its operands.
import { arithmetic, float, isInteger, toFloat, toInteger } from "../values/numbers.js";
import { parseNumber } from "../values/number-text.js";
import { bytesToString, encodeCodePoint } from "../values/strings.js";

/** @import { Value } from "../values/objects.js" */

export const LUA_MULTRET = -1;
export const LUA_MINBUFFER = 32;
export const LUAI_MAXCCALLS = 200;
export const MAX_INT = 2147483647;
export const MAXUPVAL = 255;
export const EOZ = -1;
export const thread_status = {};

export const [LUA_OPADD, LUA_OPMOD, LUA_OPDIV, LUA_OPIDIV, LUA_OPBAND, LUA_OPBOR] = [0, 3, 5, 6, 7, 8];
export const [LUA_OPBXOR, LUA_OPSHL, LUA_OPSHR, LUA_OPUNM, LUA_OPBNOT] = [9, 10, 11, 12, 13];

// Characters

/** @param {number} c */
export const lisdigit = (c) => c >= 48 && c <= 57;
/** @param {number} c */
export const lislalpha = (c) => c === 95 || ((c | 32) >= 97 && (c | 32) <= 122);
/** @param {number} c */
export const lislalnum = (c) => lislalpha(c) || lisdigit(c);
/** @param {number} c */
export const lisspace = (c) => c === 32 || (c >= 9 && c <= 13);
/** @param {number} c */
export const lisxdigit = (c) => lisdigit(c) || ((c | 32) >= 97 && (c | 32) <= 102);
/** @param {number} c */
export const luaO_hexavalue = (c) => (lisdigit(c) ? c - 48 : (c | 32) - 87);

export const UTF8BUFFSZ = 8;

/** Writes a code point at the end of the buffer. @param {Uint8Array} buffer @param {number} code */
export function luaO_utf8esc(buffer, code) {
  const bytes = encodeCodePoint(code);
  for (let i = 0; i < bytes.length; i++) buffer[UTF8BUFFSZ - bytes.length + i] = bytes.charCodeAt(i);
  return bytes.length;
}

// The token buffer

/** @typedef {{buffer: Uint8Array, n: number}} TokenBuffer */

/** @param {TokenBuffer} b */
export const luaZ_buffer = (b) => b.buffer.subarray(0, b.n);
/** @param {TokenBuffer} b @param {number} count */
export const luaZ_buffremove = (b, count) => (b.n -= count);
/** @param {TokenBuffer} b */
export const luaZ_resetbuffer = (b) => (b.n = 0);

/** @param {unknown} _ @param {TokenBuffer} b @param {number} size */
export function luaZ_resizebuffer(_, b, size) {
  const larger = new Uint8Array(size);
  larger.set(b.buffer);
  b.buffer = larger;
}

// Strings and messages

/** @param {string} text */
export const to_luastring = (text) => text;
export const luaS_hash = to_luastring;
export const luaS_hashlongstr = to_luastring;
/** @param {unknown} _ @param {string | Uint8Array} text */
export const luaS_new = (_, text) => (typeof text === "string" ? text : bytesToString(text));
export const luaS_bless = luaS_new;
export const luaS_newliteral = luaS_new;
/** @param {string} a @param {string} b */
export const luaS_eqlngstr = (a, b) => a === b;

/** Formats a message and keeps it as the one to throw. @param {{message: string}} parser @param {string} format @param {...any} items */
export function luaO_pushfstring(parser, format, ...items) {
  parser.message = format.replace(/%[sdc]/g, (kind) => {
    const item = items.shift();
    if (kind === "%c") return item >= 32 && item < 127 ? String.fromCharCode(item) : `<\\${item}>`;
    return kind === "%d" ? item : luaS_new(parser, item);
  });
  return parser.message;
}

/** @param {{message: string}} parser @param {string} message @param {string} source @param {number} line */
export const luaG_addinfo = (parser, message, source, line) => (parser.message = `${source}:${line}: ${message}`);

/** @param {{message: string}} parser */
export function luaD_throw(parser) {
  throw new SyntaxError(parser.message);
}

// Constants

export const constant_types = { LUA_TNIL: 0, LUA_TNUMINT: 1, LUA_TNUMFLT: 2 };

/** A constant as the parser holds it: a float is never boxed. */
export class TValue {
  /** @param {number} [type] @param {any} [value] */
  constructor(type, value) {
    this.type = type;
    this.value = value;
  }

  ttisinteger() {
    return this.type === constant_types.LUA_TNUMINT;
  }

  /** @returns {Value} */
  toValue() {
    return this.type === constant_types.LUA_TNUMFLT ? float(this.value) : (this.value ?? undefined);
  }

  /** @param {Value} number */
  setNumber(number) {
    this.type = isInteger(number) ? constant_types.LUA_TNUMINT : constant_types.LUA_TNUMFLT;
    this.value = isInteger(number) ? number : toFloat(number);
  }
}

/** @param {Uint8Array} text @param {TValue} out */
export function luaO_str2num(text, out) {
  const number = parseNumber(bytesToString(text));
  if (number === undefined) return 0;
  out.setNumber(number);
  return 1;
}

/** @param {unknown} _ @param {number} operator @param {TValue} a @param {TValue} b @param {TValue} out */
export const luaO_arith = (_, operator, a, b, out) => out.setNumber(arithmetic(operator, a.toValue(), b.toValue()));

/** @param {TValue} constant */
export const tointeger = (constant) => toInteger(constant.toValue()) ?? false;

/** @param {Proto} proto @param {TValue} constant */
export const addConstant = (proto, constant) => proto.k.push(constant.toValue()) - 1;

// Functions and instructions

export class LocVar {
  varname = "";
  startpc = 0;
  endpc = 0;
  closes = false;
}

export class Proto {
  /** @type {Value[]} */ k = [];
  /** @type {Proto[]} */ p = [];
  /** @type {Instruction[]} */ code = [];
  /** @type {number[]} */ lineinfo = [];
  /** @type {{instack: boolean, idx: number, name: string}[]} */ upvalues = [];
  /** @type {LocVar[]} */ locvars = [];
  numparams = 0;
  is_vararg = false;
  maxstacksize = 0;
  linedefined = 0;
  lastlinedefined = 0;
}

const OPCODE_NAMES =
  "MOVE LOADK LOADKX LOADBOOL LOADNIL GETUPVAL GETTABUP GETTABLE SETTABUP SETUPVAL SETTABLE NEWTABLE SELF ADD SUB MUL " +
  "MOD POW DIV IDIV BAND BOR BXOR SHL SHR UNM BNOT NOT LEN CONCAT JMP EQ LT LE TEST TESTSET CALL TAILCALL RETURN " +
  "FORLOOP FORPREP TFORCALL TFORLOOP SETLIST CLOSURE VARARG LOCAL";

/** Lua 5.3's opcodes, and LOCAL: local number B comes alive in register A. */
export const OpCodesI = Object.fromEntries(OPCODE_NAMES.split(" ").map((name, code) => [`OP_${name}`, code]));
export const { OP_LOCAL } = OpCodesI;

/** B also stands for Bx. `constructs` marks a store made by a table constructor. */
/** @typedef {{opcode: number, A: number, B: number, C: number, sBx: number, constructs: boolean}} Instruction */

export const LFIELDS_PER_FLUSH = 50;
export const NO_REG = 255;
export const FIRST_CONSTANT = 256;
export const MAXARG_sBx = 1 << 28;
export const MAXARG_Bx = MAX_INT;
export const MAXARG_C = MAX_INT;
export const MAXINDEXRK = MAX_INT;

/** @param {number} operand */
export const ISK = (operand) => operand >= FIRST_CONSTANT;
/** @param {number} index */
export const RKASK = (index) => index + FIRST_CONSTANT;
/** @param {number} opcode */
export const testTMode = (opcode) => opcode >= OpCodesI.OP_EQ && opcode <= OpCodesI.OP_TESTSET;
export const luaO_int2fb = () => 0;

/** @param {number} opcode @param {number} a @param {number} b @param {number} c @returns {Instruction} */
export const CREATE_ABC = (opcode, a, b, c) => ({ opcode, A: +a, B: +b, C: c | 0, sBx: b - MAXARG_sBx, constructs: false });
/** @param {number} opcode @param {number} a @param {number} bx */
export const CREATE_ABx = (opcode, a, bx) => CREATE_ABC(opcode, a, bx, 0);

/** @param {"opcode" | "A" | "B" | "C" | "sBx"} field @returns {(instruction: Instruction, value: number) => void} */
const setter = (field) => (instruction, value) => void (instruction[field] = +value);
export const SET_OPCODE = setter("opcode");
export const SETARG_A = setter("A");
export const SETARG_B = setter("B");
export const SETARG_C = setter("C");
export const SETARG_sBx = setter("sBx");
