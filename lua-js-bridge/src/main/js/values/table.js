import { HashPart } from "./hash-part.js";
import { Float, float, isInteger, MAX_SAFE, toFloat, wholeToInteger } from "./numbers.js";
import { slotOf } from "./shapes.js";

/** @import { Value } from "./objects.js" */
/** @import { Name, Shape } from "./shapes.js" */

/** Slots that are fields of the table object itself. The compiler has the same number. */
export const INLINE_SLOTS = 8;

/** A longer sequence is refused: near here a browser would end the tab instead. The compiler has the same number. */
export const MAX_SEQUENCE = 1 << 26;

/**
 * An array that holds any value. V8 gives literals of integers, of doubles and of anything three different layouts, which
 * every access would have to tell apart; and once most of a literal's arrays have lived long, it makes the rest in the old generation.
 * It does neither to a rest parameter.
 * @param {Value[]} items
 */
export const newItems = (...items) => items;

/** Shared by all tables without a sequence or without extra slots. Never written. */
export const EMPTY = newItems();

/** A table keeps floats unboxed once it has had this many stored over its fields, which a temporary seldom has. */
const FLOAT_STORES = 8;

/** In the hash part, stands for a value that is in a slot. */
const IN_SLOT = {};

/** The entry that {@link Table.advance} found last. @type {{key: Value, value: Value}} */
export const traversal = { key: undefined, value: undefined };

/** A whole float is the same key as its integer; one that has none goes by its bare value. @param {Value} key */
const lookupForm = (key) => (key instanceof Float ? (wholeToInteger(key.whole) ?? key.whole) : key);

/** @param {Value} key */
const luaForm = (key) => (typeof key === "number" && Math.abs(key) > MAX_SAFE ? float(key) : key);

/**
 * A Lua table, in three parts. All access here is raw.
 *
 * - `items` holds keys 1 to n. It may have holes but never ends in one, and key n + 1 is never elsewhere, so n is `#t`.
 * - String keys have slots, which `shape` names: `s0` to `s7`, then `more`.
 * - `hash` holds the rest.
 *
 * A float in a slot is an object on the browser's heap, so storing one allocates, and makes the collector visit the
 * table. Compiled code therefore keeps floats that change in `floats`, by slot, and leaves null in the slot. It does
 * the same with those of `items`, by index; of a slot and an item with one number, the first to ask has the place.
 */
export class Table {
  /** @param {Shape} shape whose slots start as nil */
  constructor(shape) {
    this.shape = shape;
    /** @type {Table | null} */
    this.meta = null;
    this.items = EMPTY;
    /** @type {HashPart | null} */
    this.hash = null;
    this.more = shape.count > INLINE_SLOTS ? emptySlots(shape.count - INLINE_SLOTS) : EMPTY;
    /** An array of doubles; until there is one, the count of floats stored. @type {any} */
    this.floats = 0;
    /** The greatest length from which `items` has shrunk: a traversal may go on from a key up to there. */
    this.longest = 0;
    /** @type {Value} */ this.s0 = undefined;
    /** @type {Value} */ this.s1 = undefined;
    /** @type {Value} */ this.s2 = undefined;
    /** @type {Value} */ this.s3 = undefined;
    /** @type {Value} */ this.s4 = undefined;
    /** @type {Value} */ this.s5 = undefined;
    /** @type {Value} */ this.s6 = undefined;
    /** @type {Value} */ this.s7 = undefined;
  }

  /** @param {number} slot @returns {Value} */
  slot(slot) {
    const value = this.rawSlot(slot);
    return value === null ? float(this.floats[slot]) : value;
  }

  /** @param {number} slot @returns {Value} null for a float in `floats` */
  rawSlot(slot) {
    switch (slot) {
      case 0: return this.s0;
      case 1: return this.s1;
      case 2: return this.s2;
      case 3: return this.s3;
      case 4: return this.s4;
      case 5: return this.s5;
      case 6: return this.s6;
      case 7: return this.s7;
      default: return this.more[slot - INLINE_SLOTS];
    }
  }

  /** @param {number} slot @param {Value} value */
  setSlot(slot, value) {
    switch (slot) {
      case 0: this.s0 = value; break;
      case 1: this.s1 = value; break;
      case 2: this.s2 = value; break;
      case 3: this.s3 = value; break;
      case 4: this.s4 = value; break;
      case 5: this.s5 = value; break;
      case 6: this.s6 = value; break;
      case 7: this.s7 = value; break;
      default: this.more[slot - INLINE_SLOTS] = value;
    }
  }

  /** Before compiled code stores a float over a slot that is not null: whether it is to go in `floats`. @param {number} slot */
  unbox(slot) {
    if (typeof this.floats === "number" && ++this.floats < FLOAT_STORES) return false;
    if (this.isUnboxedItem(slot)) return false;
    while (!(slot < this.floats.length)) this.unboxFourMore();
    this.setSlot(slot, null);
    return true;
  }

  /** The same for an item. @param {number} index from 0 */
  unboxItem(index) {
    if (typeof this.floats === "number") {
      if (++this.floats < FLOAT_STORES) return false;
      this.floats = [0.5];
    }
    if (index < this.shape.count && this.rawSlot(index) === null) return false;
    while (this.floats.length <= index) this.floats.push(0.5);
    this.items[index] = null;
    return true;
  }

  /** @param {number} index from 0 */
  isUnboxedItem(index) {
    return index < this.items.length && this.items[index] === null;
  }

  /** The sequence with each value in its place from an index on, to be moved or copied. */
  boxedItems(from = 0) {
    const { items, floats } = this;
    for (let i = Math.min(floats.length ?? 0, items.length) - 1; i >= from; i--) if (items[i] === null) items[i] = float(floats[i]);
    return items;
  }

  /** Moves the floats that are in those slots too, so that compiled code finds each field in one form from now on. */
  unboxFourMore() {
    const first = this.floats.length ?? 0;
    this.floats = first === 0 ? [0.5, 0.5, 0.5, 0.5] : this.floats.concat([0.5, 0.5, 0.5, 0.5]);
    for (let slot = first; slot < Math.min(first + 4, this.shape.count); slot++) {
      const value = this.rawSlot(slot);
      const number = isInteger(value) ? undefined : toFloat(value);
      if (number === undefined || this.isUnboxedItem(slot)) continue;
      this.floats[slot] = number;
      this.setSlot(slot, null);
    }
  }

  /** Whether a field is one of `floats`. @param {Name} name */
  isUnboxed(name) {
    const slot = slotOf(this.shape, name);
    return slot >= 0 && this.rawSlot(slot) === null;
  }

  /** @param {Shape} shape this table's with one more key @param {Value} value */
  addSlot(shape, value) {
    const extra = shape.count - INLINE_SLOTS;
    // `push` would reserve 17 more, and there may be 100,000 objects like this one.
    if (extra > this.more.length) this.more = this.more === EMPTY ? emptySlots(4) : this.more.concat(emptySlots(extra));
    this.shape = shape;
    this.setSlot(shape.count - 1, value);
  }

  /** @param {Name} name @returns {Value} */
  getNamed(name) {
    const slot = slotOf(this.shape, name);
    if (slot >= 0) return this.slot(slot);
    return this.shape.spilled ? this.getHashed(name.text) : undefined;
  }

  /** Even nil takes a slot, so that objects built by the same code have the same shape. @param {Name} name @param {Value} value */
  setNamed(name, value) {
    const slot = slotOf(this.shape, name);
    if (slot >= 0) return this.setSlot(slot, value);
    const hashed = this.shape.spilled && this.hash !== null && this.hash.find(name.text) >= 0;
    this.setNewString(hashed ? null : this.shape.extend(name.text), name.text, value);
  }

  /** @param {Shape | null} shape with a slot for the key, if it is to have one @param {string} key @param {Value} value */
  setNewString(shape, key, value) {
    if (shape !== null) return this.addSlot(shape, value);
    this.shape = this.shape.spill();
    this.setHashed(key, value);
  }

  /** @param {number} index an integer @returns {Value} */
  getInteger(index) {
    if (!(index > 0 && index <= this.items.length)) return this.getHashed(index);
    const value = this.items[index - 1];
    return value === null ? float(this.floats[index - 1]) : value;
  }

  /** @param {number} index an integer @param {Value} value */
  setInteger(index, value) {
    const { items } = this;
    if (index > 0 && index <= items.length) {
      items[index - 1] = value;
      if (value === undefined && index === items.length) this.trim();
    } else if (index !== items.length + 1) {
      this.setHashed(index, value);
    } else if (value !== undefined) {
      this.append(value);
    }
  }

  /** @param {Value} value not nil */
  append(value) {
    if (this.items === EMPTY) this.items = newItems();
    if (this.items.push(value) > MAX_SEQUENCE) {
      this.items.pop();
      throw new RangeError("table overflow");
    }
    if (this.hash !== null) this.absorb(this.hash);
  }

  /** Moves the keys that now continue the sequence out of the hash part. @param {HashPart} hash */
  absorb(hash) {
    for (;;) {
      const position = hash.find(this.items.length + 1);
      if (position < 0 || hash.values[position] === undefined) break;
      this.items.push(hash.values[position]);
      hash.replace(position, undefined);
    }
    if (hash.removed === hash.keys.length) this.hash = null;
  }

  /** Drops the holes at the end of the sequence, which has just had this length. */
  trim(length = this.items.length) {
    const { items } = this;
    if (length > this.longest) this.longest = length;
    while (items.length > 0 && items[items.length - 1] === undefined) items.pop();
  }

  /** Stores a constructor's list items after the first `start`. @param {number} start @param {Value[]} values which it may keep */
  setList(start, values) {
    if (start === 0 && this.items === EMPTY && this.hash === null) {
      this.items = values;
    } else {
      if (this.items === EMPTY) this.items = newItems();
      const { items, hash } = this;
      for (let i = items.length; i < start + values.length; i++) {
        const position = hash === null ? -1 : hash.find(i + 1);
        items.push(hash?.get(i + 1));
        if (position >= 0) hash?.replace(position, undefined);
      }
      for (let i = 0; i < values.length; i++) items[start + i] = values[i];
      if (hash !== null) this.absorb(hash);
    }
    this.trim();
  }

  /** @param {Value} key @returns {Value} */
  get(key) {
    if (typeof key === "string") {
      const slot = this.shape.count === 0 ? -1 : this.shape.find(key);
      if (slot >= 0) return this.slot(slot);
    } else {
      key = lookupForm(key);
      if (typeof key === "number" && (key | 0) === key) return this.getInteger(key);
    }
    return this.getHashed(key);
  }

  /** @param {Value} key neither nil nor NaN @param {Value} value */
  set(key, value) {
    if (typeof key === "string") {
      const slot = this.shape.count === 0 ? -1 : this.shape.find(key);
      if (slot >= 0) this.setSlot(slot, value);
      else if (value === undefined) this.setHashed(key, value);
      else this.setNewString(this.shape.extendComputed(key), key, value);
    } else {
      key = lookupForm(key);
      if (typeof key === "number" && (key | 0) === key) this.setInteger(key, value);
      else this.setHashed(key, value);
    }
  }

  /** @param {Value} key @returns {Value} */
  getHashed(key) {
    return this.hash === null ? undefined : this.hash.get(key);
  }

  /** @param {Value} key @param {Value} value */
  setHashed(key, value) {
    const position = this.hash === null ? -1 : this.hash.findAgain(key);
    if (position >= 0) this.hash?.replace(position, value);
    else if (value !== undefined) this.listSlots((this.hash ??= new HashPart())).add(key, value);
  }

  /** Gives the newest slots their places in the hash part's order, which then is the order of all keys. @param {HashPart} hash */
  listSlots(hash) {
    while (hash.listedSlots < this.shape.count) hash.list(this.shape.keys[hash.listedSlots++], IN_SLOT);
    return hash;
  }

  /**
   * Finds the entry after a cursor, and leaves it in {@link traversal}: first the sequence, then the other keys in the
   * order of insertion. A cursor starts at 0, counts up through the sequence, and is negative after it, so it holds
   * while entries are cleared.
   * @param {number} cursor
   * @returns {number} the next cursor, or 0 at the end
   */
  advance(cursor) {
    if (cursor >= 0) {
      const { items } = this;
      while (cursor < items.length) {
        const value = this.getInteger(++cursor);
        if (value !== undefined) return found(cursor, value, cursor);
      }
      cursor = 0;
    }
    if (this.hash !== null) return this.advanceHashed(this.listSlots(this.hash), 0 - cursor);
    for (let slot = 0 - cursor; slot < this.shape.count; slot++) {
      const value = this.slot(slot);
      if (value !== undefined) return found(this.shape.keys[slot], value, ~slot);
    }
    return 0;
  }

  /** @param {HashPart} hash @param {number} start */
  advanceHashed(hash, start) {
    for (let position = start; position < hash.keys.length; position++) {
      const key = hash.keys[position];
      const value = hash.values[position] === IN_SLOT ? this.slot(this.shape.find(key)) : hash.values[position];
      if (value !== undefined) return found(luaForm(key), value, ~position);
    }
    return 0;
  }

  /** The cursor at which a traversal has just given this key. @param {Value} key @returns {number | undefined} */
  cursorOf(key) {
    if (key === undefined) return 0;
    key = lookupForm(key);
    const index = typeof key === "number" && (key | 0) === key && key > 0;
    if (index && key <= this.items.length) return key;
    const position = this.hash !== null ? this.listSlots(this.hash).find(key) : this.shape.find(key);
    if (position >= 0) return ~position;
    // Clearing the end of the sequence has shortened it.
    return index && key <= this.longest ? key : undefined;
  }

  /** A shallow copy, with the same metatable. */
  copy() {
    const copy = new Table(this.shape);
    for (let slot = 0; slot < this.shape.count; slot++) copy.setSlot(slot, this.slot(slot));
    copy.meta = this.meta;
    if (this.items.length > 0) copy.items = this.boxedItems().slice();
    if (this.hash !== null) copy.hash = this.hash.copy();
    return copy;
  }
}

/** @param {Value} key @param {Value} value @param {number} cursor */
function found(key, value, cursor) {
  traversal.key = key;
  traversal.value = value;
  return cursor;
}

/** So many nils, in the layout of {@link newItems}. @param {number} count @returns {Value[]} */
export function nils(count) {
  const array = newItems();
  while (array.length < count) array.push(undefined);
  return array;
}

/** For {@link Table.more}: at least so many nils, without the 17 spare places that `push` leaves. @param {number} count @returns {Value[]} */
function emptySlots(count) {
  if (count <= 4) return newItems(undefined, undefined, undefined, undefined);
  return count <= 8 ? newItems(undefined, undefined, undefined, undefined, undefined, undefined, undefined, undefined) : nils(count);
}
