import { newItems } from "./table.js";

/** @import { Value } from "./objects.js" */

const NO_INDEX = new Int32Array(0);
/** Shared by all that have no key for a Map, as an array that starts at 0 has not. Never written. @type {Map<Value, number>} */
const NO_POSITIONS = new Map();

/**
 * A table's entries that are neither in its sequence nor in a slot, in the order of their insertion. A removed entry
 * keeps its place, so that a traversal can go on from it, until an insertion finds too many of them.
 */
export class HashPart {
  constructor() {
    /** Keys in the form that `Table` looks them up by. @type {Value[]} */
    this.keys = newItems();
    /** @type {Value[]} */
    this.values = newItems();
    this.positions = NO_POSITIONS;
    /** Position + 1 for small integer keys, as in arrays that start at 0 or 2: much quicker than the Map. */
    this.dense = NO_INDEX;
    this.removed = 0;
    /** How many of the table's slots have been given a place in the order. */
    this.listedSlots = 0;
    /** The last key sought in the Map, and the answer: `t[k] = (t[k] or 0) + 1` asks twice. @type {Value} */
    this.lastKey = undefined;
    this.lastPosition = -1;
  }

  /** @param {Value} key @returns {number} its position, or -1 */
  find(key) {
    if (typeof key === "number" && key >>> 0 === key && key < this.dense.length) return this.dense[key] - 1;
    this.lastKey = key;
    return (this.lastPosition = this.positions.get(key) ?? -1);
  }

  /** As {@link find}, before a store. @param {Value} key not nil */
  findAgain(key) {
    return key === this.lastKey ? this.lastPosition : this.find(key);
  }

  /** @param {Value} key */
  get(key) {
    const position = this.find(key);
    return position < 0 ? undefined : this.values[position];
  }

  /** @param {number} position @param {Value} value */
  replace(position, value) {
    if (this.values[position] === undefined) this.removed--;
    if (value === undefined) this.removed++;
    this.values[position] = value;
  }

  /** Adds a key that is not there. @param {Value} key @param {Value} value */
  add(key, value) {
    if (this.removed > 8 && this.removed * 2 > this.keys.length) this.compact();
    this.list(key, value);
  }

  /** As {@link add}, but it moves no other entry. @param {Value} key @param {Value} value */
  list(key, value) {
    const position = this.keys.push(key) - 1;
    this.values.push(value);
    this.lastKey = undefined;
    const index = typeof key === "number" && key >>> 0 === key;
    if (index && key >= this.dense.length && key < 16 * position + 16) this.growDense(2 * key + 8);
    if (index && key < this.dense.length) this.dense[key] = position + 1;
    else (this.positions === NO_POSITIONS ? (this.positions = new Map()) : this.positions).set(key, position);
  }

  /** @param {number} size */
  growDense(size) {
    const dense = new Int32Array(size);
    dense.set(this.dense);
    for (const [key, position] of this.positions) {
      if (typeof key === "number" && key >>> 0 === key && key < size) {
        dense[key] = position + 1;
        this.positions.delete(key);
      }
    }
    this.dense = dense;
  }

  compact() {
    const { keys, values } = this;
    this.keys = newItems();
    this.values = newItems();
    this.positions = NO_POSITIONS;
    this.lastKey = undefined;
    this.dense = NO_INDEX;
    this.removed = 0;
    for (let i = 0; i < keys.length; i++) if (values[i] !== undefined) this.list(keys[i], values[i]);
  }

  copy() {
    const copy = new HashPart();
    for (let i = 0; i < this.keys.length; i++) if (this.values[i] !== undefined) copy.list(this.keys[i], this.values[i]);
    copy.listedSlots = this.listedSlots;
    return copy;
  }
}
