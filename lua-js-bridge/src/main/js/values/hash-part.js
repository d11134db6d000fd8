import { newItems } from "./table.js";

/** @import { Value } from "./objects.js" */

/** Shared by all that have no int32 key. Never written. */
const NO_BUCKETS = Array(2).fill(0);

/** Up to this many keys are searched in turn, since a Map is slow to make and large. */
const FEW = 8;

/** @param {Value} key @returns {key is number} */
const isInt32 = (key) => typeof key === "number" && (key | 0) === key;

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
    /** Of the keys other than int32s, once one is sought among more than a few. @type {Map<Value, number> | null} */
    this.positions = null;
    /** Position + 1 of each int32 key, by open addressing, which is several times quicker than a Map. @type {number[]} */
    this.buckets = NO_BUCKETS;
    this.integers = 0;
    this.removed = 0;
    /** How many of the table's slots have been given a place in the order. */
    this.listedSlots = 0;
    /** The last key sought, other than an int32, and the answer: `t[k] = (t[k] or 0) + 1` asks twice. @type {Value} */
    this.lastKey = undefined;
    this.lastPosition = -1;
  }

  /** @param {Value} key @returns {number} its position, or -1 */
  find(key) {
    if (isInt32(key)) return this.buckets[this.bucketOf(key)] - 1;
    this.lastKey = key;
    if (this.positions === null && this.keys.length > FEW) this.mapPositions();
    return (this.lastPosition = this.positions === null ? this.keys.indexOf(key) : (this.positions.get(key) ?? -1));
  }

  /** The bucket that has the key, or the empty one where it belongs. @param {number} key */
  bucketOf(key) {
    const { buckets, keys } = this;
    const mask = buckets.length - 1;
    let at = Math.imul(key, 0x9e3779b1) >>> Math.clz32(mask);
    while (buckets[at] !== 0 && keys[buckets[at] - 1] !== key) at = (at + 1) & mask;
    return at;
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
    if (!isInt32(key)) this.positions?.set(key, position);
    else if (2 * ++this.integers >= this.buckets.length) this.growBuckets();
    else this.buckets[this.bucketOf(key)] = position + 1;
  }

  growBuckets() {
    const { keys } = this;
    this.buckets = Array(this.buckets.length * (this.buckets.length < 1 << 16 ? 4 : 2)).fill(0);
    for (let i = 0; i < keys.length; i++) if (isInt32(keys[i])) this.buckets[this.bucketOf(keys[i])] = i + 1;
  }

  mapPositions() {
    const { keys } = this;
    this.positions = new Map();
    for (let i = 0; i < keys.length; i++) if (!isInt32(keys[i])) this.positions.set(keys[i], i);
  }

  compact() {
    const { keys, values } = this;
    this.keys = newItems();
    this.values = newItems();
    this.positions = null;
    this.lastKey = undefined;
    this.buckets = NO_BUCKETS;
    this.integers = 0;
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
