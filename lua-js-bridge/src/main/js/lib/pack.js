// `string.pack`, `unpack` and `packsize`, with the sizes of a little-endian 64-bit machine.
import { twoTo } from "../values/elementary.js";
import { float, integer } from "../values/numbers.js";
import { bytesToString, MAX_STRING_LENGTH, stringToBytes } from "../values/strings.js";
import { argumentError, checkFloat, checkInteger, checkString, optionalIndex } from "../vm/arguments.js";
import { libraryError } from "../vm/errors.js";
import { spread } from "../vm/machine.js";
import { startOffset } from "./string.js";

/** @import { Value } from "../values/objects.js" */

const MAX_SIZE = 2 ** 31 - 1;
const NATIVE_ALIGNMENT = 8;

/** @typedef {"int" | "uint" | "float" | "fixed" | "counted" | "zero" | "pad" | "align" | "none"} Kind */
/** @typedef {{kind: Kind, size: number}} Item */

/** @type {Record<string, [Kind, number]>} */
const FIXED_ITEMS = {
  b: ["int", 1], B: ["uint", 1], h: ["int", 2], H: ["uint", 2], l: ["int", 8], L: ["uint", 8], j: ["int", 8], J: ["uint", 8],
  T: ["uint", 8], f: ["float", 4], d: ["float", 8], n: ["float", 8], z: ["zero", 0], x: ["pad", 1], X: ["align", 0],
  " ": ["none", 0],
};

/** Reads a format string, item by item. */
class Layout {
  /** @param {Value} format */
  constructor(format) {
    this.format = checkString(format, 1).split("\0")[0];
    this.at = 0;
    this.little = true;
    this.maxAlignment = 1;
  }

  more() {
    return this.at < this.format.length;
  }

  /** @param {number} fallback */
  number(fallback) {
    const isDigit = () => /\d/.test(this.format.charAt(this.at));
    if (!isDigit()) return fallback;
    let n = 0;
    while (isDigit() && n <= (MAX_SIZE - 9) / 10) n = n * 10 + Number(this.format[this.at++]);
    return n;
  }

  /** @param {number} fallback */
  integerSize(fallback) {
    const size = this.number(fallback);
    if (size < 1 || size > 16) throw libraryError(`integral size (${size}) out of limits [1,16]`);
    return size;
  }

  /** @returns {Item} */
  option() {
    const c = this.format[this.at++];
    if (Object.hasOwn(FIXED_ITEMS, c)) return { kind: FIXED_ITEMS[c][0], size: FIXED_ITEMS[c][1] };
    if (c === "i" || c === "I") return { kind: c === "i" ? "int" : "uint", size: this.integerSize(4) };
    if (c === "s") return { kind: "counted", size: this.integerSize(8) };
    if (c === "c") {
      const size = this.number(-1);
      if (size < 0) throw libraryError("missing size for format option 'c'");
      return { kind: "fixed", size };
    }
    if (c === "!") this.maxAlignment = this.integerSize(NATIVE_ALIGNMENT);
    else if ("<>=".includes(c)) this.little = c !== ">";
    else throw libraryError(`invalid format option '${c}'`);
    return { kind: "none", size: 0 };
  }

  /** The next item, and the padding before it. @param {number} offset */
  next(offset) {
    const { kind, size } = this.option();
    let alignment = size;
    if (kind === "align") {
      const model = this.more() ? this.option() : null;
      if (!model?.size || model.kind === "fixed") throw argumentError(1, "invalid next option for option 'X'");
      alignment = model.size;
    }
    if (alignment <= 1 || kind === "fixed") return { kind, size, padding: 0 };
    alignment = Math.min(alignment, this.maxAlignment);
    if ((alignment & (alignment - 1)) !== 0) throw argumentError(1, "format asks for alignment not power of 2");
    return { kind, size, padding: -offset & (alignment - 1) };
  }

  /** Between little-endian bytes and this layout's order, either way. @param {Uint8Array} bytes */
  ordered(bytes) {
    return this.little ? bytes : bytes.reverse();
  }

  /** @param {bigint} n @param {number} size */
  write(n, size) {
    return bytesToString(this.ordered(Uint8Array.from({ length: size }, (_, i) => Number((n >> BigInt(8 * i)) & 255n))));
  }

  /** @param {string} bytes @param {boolean} signed */
  read(bytes, signed) {
    const bits = this.ordered(stringToBytes(bytes)).reduceRight((n, byte) => (n << 8n) | BigInt(byte), 0n);
    const n = signed ? BigInt.asIntN(8 * bytes.length, bits) : bits;
    if (n !== (signed ? BigInt.asIntN(64, n) : BigInt.asUintN(64, n))) {
      throw libraryError(`${bytes.length}-byte integer does not fit into Lua Integer`);
    }
    return n;
  }
}

/** @param {Layout} layout @param {Item} item @param {Value} v @param {number} position */
function packItem(layout, { kind, size }, v, position) {
  if (kind === "float") {
    const numbers = (size === 4 ? Float32Array : Float64Array).of(checkFloat(v, position));
    return bytesToString(layout.ordered(new Uint8Array(numbers.buffer)));
  }
  if (kind === "int" || kind === "uint") {
    const given = BigInt(checkInteger(v, position));
    const n = kind === "int" ? given : BigInt.asUintN(64, given);
    if (kind === "int" && n !== BigInt.asIntN(8 * size, n)) throw argumentError(position, "integer overflow");
    if (kind === "uint" && n !== BigInt.asUintN(8 * size, n)) throw argumentError(position, "unsigned overflow");
    return layout.write(n, size);
  }
  const string = checkString(v, position);
  if (kind === "zero") {
    if (string.includes("\0")) throw argumentError(position, "string contains zeros");
    return `${string}\0`;
  }
  if (kind === "fixed") {
    if (string.length > size) throw argumentError(position, "string longer than given size");
    return string.padEnd(size, "\0");
  }
  if (string.length >= twoTo(8 * size)) throw argumentError(position, "string length does not fit in given size");
  return layout.write(BigInt(string.length), size) + string;
}

/** @param {Kind} kind */
const hasValue = (kind) => kind !== "pad" && kind !== "align" && kind !== "none";

/** @param {Value} format @param {Value[]} args */
export function pack(format, ...args) {
  let packed = "";
  let used = 0;
  for (const layout = new Layout(format); layout.more(); ) {
    const item = layout.next(packed.length);
    if (packed.length + item.size > MAX_STRING_LENGTH) throw libraryError("resulting string too large");
    packed += "\0".repeat(item.padding);
    packed += hasValue(item.kind) ? packItem(layout, item, args[used], ++used + 1) : "\0".repeat(item.size);
  }
  return packed;
}

/** @param {Value} format */
export function packsize(format) {
  let total = 0;
  for (const layout = new Layout(format); layout.more(); ) {
    const { kind, size, padding } = layout.next(total);
    if (kind === "counted" || kind === "zero") throw argumentError(1, "variable-length format");
    if ((total += size + padding) > MAX_SIZE) throw argumentError(1, "format result too large");
  }
  return total;
}

/** @param {Value} format @param {Value} source @param {Value} from */
export function unpack(format, source, from) {
  const layout = new Layout(format);
  const data = checkString(source, 2);
  let at = startOffset(optionalIndex(from, 3, 1), data.length);
  if (at > data.length) throw argumentError(3, "initial position out of string");
  const take = (/** @type {number} */ size) => {
    if (at + size > data.length) throw argumentError(2, "data string too short");
    return data.slice(at, (at += size));
  };
  const values = [];
  while (layout.more()) {
    const { kind, size, padding } = layout.next(at);
    const bytes = take(padding + size).slice(padding);
    if (kind === "int" || kind === "uint") {
      values.push(integer(layout.read(bytes, kind === "int")));
    } else if (kind === "float") {
      const view = new DataView(stringToBytes(bytes).buffer);
      values.push(float(size === 4 ? view.getFloat32(0, layout.little) : view.getFloat64(0, layout.little)));
    } else if (kind === "zero") {
      const end = data.indexOf("\0", at);
      if (end < 0) throw argumentError(2, "unfinished string for format 'z'");
      values.push(take(end + 1 - at).slice(0, -1));
    } else if (hasValue(kind)) {
      values.push(kind === "fixed" ? bytes : take(Number(layout.read(bytes, false))));
    }
  }
  return spread([...values, at + 1]);
}
