// The table library. A table without a metatable is worked on as its array; any other through its metamethods.
import { parseNumber } from "../values/number-text.js";
import { ADD, arithmetic, MAX_INTEGER, toInteger } from "../values/numbers.js";
import { truthy } from "../values/objects.js";
import { nameOf } from "../values/shapes.js";
import { MAX_STRING_LENGTH } from "../values/strings.js";
import { newItems, Table } from "../values/table.js";
import { argumentError, argumentTypeError, checkFunction, checkInteger, library, optionalString } from "../vm/arguments.js";
import { callback, enterCallback, leaveCallback } from "../vm/calls.js";
import { libraryError, spend, typeName } from "../vm/errors.js";
import { first, newTable, none, spread } from "../vm/machine.js";
import { asString, getIndex, lengthOf, less, metatableOf, setIndex } from "../vm/operations.js";
import { INVALID_ORDER, quicksort } from "./sort.js";

/** @import { Value } from "../values/objects.js" */

/** As many results as `lua5.4`'s stack holds. */
export const MAX_RESULTS = 999_990;

const COUNT = nameOf("n");
const LEN = nameOf("__len");
const READ = ["__index"];
const WRITE = ["__newindex"];
const LIST = ["__index", "__len"];
const EDIT = ["__index", "__newindex", "__len"];

/** A table, or anything with these metamethods. @param {Value} v @param {number} position @param {string[]} events */
function checkList(v, position, events) {
  if (v instanceof Table) return;
  if (events.some((event) => metatableOf(v)?.get(event) === undefined)) throw argumentTypeError(v, position, "table");
}

/** @param {Value} v */
const isPlain = (v) => v instanceof Table && v.meta === null;

/** @param {Value} list @returns {any} an integer */
function sizeOf(list) {
  if (isPlain(list)) return list.items.length;
  const length = lengthOf(list, callback);
  const size = toInteger(typeof length === "string" ? parseNumber(length) : length);
  if (size === undefined) throw libraryError("object length is not an integer");
  return size;
}

/** @param {Value} index @param {Value} offset @returns {any} */
const plus = (index, offset) => arithmetic(ADD, index, offset);

/** @param {Value} list @param {Value} index */
const get = (list, index) => getIndex(list, index, callback);

/** @param {Value} list @param {Value} index @param {Value} value */
function set(list, index, value) {
  spend(1);
  setIndex(list, index, value, callback);
}

/** Calls `visit` for each integer of a range that is not empty. @param {any} from @param {any} to @param {(index: Value) => void} visit */
function forRange(from, to, visit) {
  for (let index = from; ; index = plus(index, 1)) {
    visit(index);
    if (index === to) return;
  }
}

/** @param {Value} a @param {Value} b */
function lessThan(a, b) {
  if (typeof a === "number" && typeof b === "number") return a < b;
  return typeof a === "string" && typeof b === "string" ? a < b : truthy(less(a, b, false, callback));
}

/** The length of a list's strings together, or Infinity if it holds anything else. @param {Value[]} items */
function totalLength(items) {
  let length = 0;
  for (let i = 0; i < items.length; i++) {
    if (typeof items[i] !== "string") return Infinity;
    length += items[i].length;
  }
  return length;
}

export const table = library("table.", {
  insert(list, a, b) {
    const count = arguments.length;
    if (count === 2 && isPlain(list)) {
      if (a !== undefined) list.append(a);
      return none();
    }
    checkList(list, 1, EDIT);
    const end = plus(sizeOf(list), 1);
    if (count !== 2 && count !== 3) throw libraryError("wrong number of arguments to 'insert'");
    const position = count === 2 ? end : checkInteger(a, 2);
    if (count === 3 && (position < 1 || position > end)) throw argumentError(2, "position out of bounds");
    if (position < end && isPlain(list)) {
      const items = list.boxedItems(Number(position) - 1);
      spend((end - position) >> 3);
      list.append(items[end - 2]);
      for (let i = end - 2; i >= position; i--) items[i] = items[i - 1];
      items[position - 1] = b;
    } else {
      for (let i = end; i > position; i = plus(i, -1)) set(list, i, get(list, plus(i, -1)));
      set(list, position, count === 2 ? a : b);
    }
    return none();
  },

  remove(list, index) {
    // The last item is there, so only `__len` could have a say.
    const length = list instanceof Table ? list.items.length : 0;
    if (length > 0 && (index ?? length) === length && list.meta?.getNamed(LEN) === undefined) {
      const last = list.getInteger(length);
      list.items.pop();
      list.trim(length);
      return last;
    }
    checkList(list, 1, EDIT);
    const size = sizeOf(list);
    let position = index === undefined ? size : /** @type {any} */ (checkInteger(index, 2));
    if (position !== size && (position < 1 || plus(position, -1) > size)) throw argumentError(1, "position out of bounds");
    if (isPlain(list) && position >= 1 && position < size) {
      const items = list.boxedItems(position - 1);
      spend((size - position) >> 3);
      const removed = position === 1 ? items.shift() : items.splice(position - 1, 1)[0];
      list.trim(size);
      return removed;
    }
    const removed = get(list, position);
    for (; position < size; position = plus(position, 1)) set(list, position, get(list, plus(position, 1)));
    set(list, position, undefined);
    return removed;
  },

  concat(list, separator, from, to) {
    checkList(list, 1, LIST);
    const size = sizeOf(list);
    const between = optionalString(separator, 2, "");
    const start = from === undefined ? 1 : checkInteger(from, 3);
    const end = to === undefined ? size : checkInteger(to, 4);
    // A whole list of strings needs no copy.
    const whole = start === 1 && end === size && isPlain(list) ? totalLength(list.items) + size * between.length : Infinity;
    if (whole <= MAX_STRING_LENGTH) {
      spend(size + (whole >> 5));
      return list.items.join(between);
    }
    /** @type {string[]} */
    const parts = [];
    let length = 0;
    const add = (/** @type {Value} */ item, /** @type {Value} */ index) => {
      const part = typeof item === "string" ? item : asString(item);
      if (part === undefined) throw libraryError(`invalid value (${typeName(item)}) at index ${index} in table for 'concat'`);
      if ((length += part.length + between.length) > MAX_STRING_LENGTH) throw libraryError("resulting string too large");
      parts.push(part);
    };
    if (isPlain(list) && start >= 1 && end <= size) {
      for (let i = Number(start); i <= end; i++) add(list.getInteger(i), i);
    } else if (start <= end) {
      forRange(start, end, (index) => add(get(list, index), index));
    }
    spend(parts.length + (length >> 5));
    return parts.join(between);
  },

  pack(...args) {
    const packed = newTable();
    packed.setNamed(COUNT, args.length);
    packed.setList(0, newItems().concat(args));
    return packed;
  },

  unpack(list, from, to) {
    const start = from === undefined ? 1 : checkInteger(from, 2);
    const end = to === undefined ? sizeOf(list) : checkInteger(to, 3);
    if (start > end) return none();
    if (start === 1 && isPlain(list) && end === list.items.length && end <= MAX_RESULTS) return spread(list.boxedItems());
    if (isPlain(list) && start >= 1 && end <= Math.min(list.items.length, MAX_RESULTS)) {
      const part = list.items.slice(Number(start) - 1, Number(end));
      if (!part.includes(null)) return spread(part);
    }
    if (BigInt(end) - BigInt(start) >= MAX_RESULTS) throw libraryError("too many results to unpack");
    /** @type {Value[]} */
    const values = [];
    forRange(start, end, (index) => values.push(get(list, index)));
    return spread(values);
  },

  move(source, from, to, destination, other) {
    const [start, end, at] = [from, to, destination].map((v, i) => checkInteger(v, i + 2));
    const target = other ?? source;
    checkList(source, 1, READ);
    checkList(target, other === undefined ? 1 : 5, WRITE);
    if (end < start) return target;
    const lastOffset = BigInt(end) - BigInt(start);
    if (lastOffset >= MAX_INTEGER) throw argumentError(3, "too many elements to move");
    if (BigInt(at) + lastOffset > MAX_INTEGER) throw argumentError(4, "destination wrap around");
    const last = lastOffset < 2 ** 53 ? Number(lastOffset) : lastOffset;
    const forward = at > end || at <= start || target !== source;
    for (let offset = forward ? 0 : last; offset >= 0 && offset <= last; offset = plus(offset, forward ? 1 : -1)) {
      set(target, plus(at, offset), get(source, plus(start, offset)));
    }
    return target;
  },

  sort(list, comparator) {
    checkList(list, 1, EDIT);
    const size = sizeOf(list);
    if (size < 2) return none();
    if (size >= 2 ** 31 - 1) throw argumentError(1, "array too big");
    if (comparator !== undefined) checkFunction(comparator, 2);
    const items = isPlain(list) ? list.boxedItems().slice() : Array.from({ length: size }, (_, i) => get(list, i + 1));
    /** @type {(a: Value, b: Value) => boolean} */
    const before = comparator === undefined ? lessThan : (a, b) => truthy(first(comparator.code(a, b)));
    enterCallback();
    try {
      quicksort(items, 0, size - 1, before, 0);
    } catch (thrown) {
      if (thrown !== INVALID_ORDER) throw thrown;
      leaveCallback();
      throw libraryError(INVALID_ORDER.message);
    }
    leaveCallback();
    if (isPlain(list)) list.setList(0, items);
    else for (let i = 0; i < size; i++) set(list, i + 1, items[i]);
    return none();
  },
});
