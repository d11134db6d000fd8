import { newItems } from "./table.js";

/** @import { Value } from "./objects.js" */

const NO_INDEX = new Int32Array(0);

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
    /** @type {Map<Value, number>} */
    this.positions = new Map();
    /** Position + 1 for small integer keys, as in arrays that start at 0 or 2: much quicker than the Map. */
    this.dense = NO_INDEX;
    this.removed = 0;
    /** How many of the table's slots have been given a place in the order. */
    this.listedSlots = 0;
  }

  /** @param {Value} key @returns {number} its position, or -1 */
  find(key) {
    if (typeof key === "number" && key >>> 0 === key && key < this.dense.length) return this.dense[key] - 1;
    return this.positions.get(key) ?? -1;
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
    const index = typeof key === "number" && key >>> 0 === key;
    if (index && key >= this.dense.length && key < 4 * position + 16) this.growDense(2 * key + 8);
    if (index && key < this.dense.length) this.dense[key] = position + 1;
    else this.positions.set(key, position);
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
    this.positions = new Map();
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
