// A shape says which string keys a table has and in which slot each lives. Tables that gained the same keys in the same
// order share one, so that compiled code can find a field with one comparison. A key never moves or leaves its slot.

/** Past this many keys, new ones go to the hash part. */
const MAX_SLOTS = 1024;
/** Keys that are computed get slots more sparingly: a table used as a dictionary would make a shape for each. */
const MAX_COMPUTED_SLOTS = 64;
const MAX_COMPUTED_SHAPES = 10_000;

/** A string that is used as a constant key, numbered for {@link slotOf}. */
export class Name {
  /** @param {string} text @param {number} id */
  constructor(text, id) {
    this.text = text;
    this.id = id;
    /** The ids of the last shapes that had it and that lacked it, as a method's class and its instance do. */
    this.foundIn = 0;
    this.slot = 0;
    this.absentFrom = 0;
  }
}

/** @type {Map<string, Name>} */
const names = new Map();

/** @param {string} text */
export function nameOf(text) {
  let name = names.get(text);
  if (name === undefined) names.set(text, (name = new Name(text, names.size + 1)));
  return name;
}

let lastShapeId = 0;

/** @typedef {{fieldNames: Set<string>, computedShapes: number, root: Shape}} ShapeTree the shapes of one state */

export class Shape {
  /** @param {ShapeTree} tree @param {string[]} keys @param {Map<string, number>} slots @param {number} count @param {boolean} spilled */
  constructor(tree, keys, slots, count, spilled) {
    this.id = lastShapeId = (lastShapeId + 1) | 0;
    this.tree = tree;
    // A chain of shapes shares `keys` and `slots`; entries from `count` on belong to its descendants.
    this.keys = keys;
    this.slots = slots;
    this.count = count;
    /** Whether the table's hash part may hold string keys too. */
    this.spilled = spilled;
    /** Whether a float was seen stored over a field of such a table, which will then come to hold its floats unboxed. */
    this.changesFloats = false;
    /** @type {Map<string, Shape> | null} */
    this.children = null;
    /** @type {Shape | null} */
    this.spilledTwin = null;
    /** The slots of `__index`, `__newindex` and `__eq`, or -1. */
    this.indexSlot = this.find("__index");
    this.newindexSlot = this.find("__newindex");
    this.eqSlot = this.find("__eq");
  }

  /** @param {string} key @returns {number} the slot, or -1 */
  find(key) {
    const slot = this.slots.get(key);
    return slot !== undefined && slot < this.count ? slot : -1;
  }

  /** The shape with one more key, which the source text names; null if that key gets no slot. @param {string} key */
  extend(key) {
    let child = this.children?.get(key);
    if (child !== undefined) return child;
    if (this.count >= MAX_SLOTS && !isAccessEvent(key)) return null;
    const shared = this.keys.length === this.count;
    const keys = shared ? this.keys : this.keys.slice(0, this.count);
    const slots = shared ? this.slots : new Map(keys.map((k, slot) => [k, slot]));
    slots.set(key, keys.push(key) - 1);
    child = new Shape(this.tree, keys, slots, this.count + 1, this.spilled);
    (this.children ??= new Map()).set(key, child);
    return child;
  }

  /** As {@link extend}, for a computed key: it gets a slot only if some source text could use it as a field. @param {string} key */
  extendComputed(key) {
    if (isAccessEvent(key)) return this.extend(key);
    if (this.spilled) return null;
    const child = this.children?.get(key);
    if (child !== undefined) return child;
    const { tree } = this;
    if (this.count >= MAX_COMPUTED_SLOTS || tree.computedShapes >= MAX_COMPUTED_SHAPES) return null;
    if (!tree.fieldNames.has(key)) return null;
    tree.computedShapes++;
    return this.extend(key);
  }

  /** @returns {Shape} */
  spill() {
    return this.spilled ? this : (this.spilledTwin ??= new Shape(this.tree, this.keys, this.slots, this.count, true));
  }
}

/** These always get a slot, so that a shape alone tells whether a metatable lacks them. @param {string} key */
const isAccessEvent = (key) => key === "__index" || key === "__newindex" || key === "__eq";

/** The empty shape of a new state. */
export function newRootShape() {
  const tree = /** @type {ShapeTree} */ ({ fieldNames: new Set(), computedShapes: 0 });
  return (tree.root = new Shape(tree, [], new Map(), 0, false));
}

/** Recent answers of {@link slotOf}: shape id, name id, slot and a spare. Several times quicker than the Map. */
const CACHE_ENTRIES = 2048;
const cache = new Int32Array(4 * CACHE_ENTRIES);

/** @param {Shape} shape @param {Name} name @returns {number} the slot, or -1 */
export function slotOf(shape, name) {
  return shape.id === name.foundIn ? name.slot : shape.id === name.absentFrom ? -1 : note(shape, name);
}

/** @param {Shape} shape @param {Name} name */
function note(shape, name) {
  const at = ((shape.id + Math.imul(name.id, 97)) & (CACHE_ENTRIES - 1)) << 2;
  const slot = cache[at] === shape.id && cache[at + 1] === name.id ? cache[at + 2] : remember(shape, name, at);
  if (slot < 0) name.absentFrom = shape.id;
  else {
    name.foundIn = shape.id;
    name.slot = slot;
  }
  return slot;
}

/** @param {Shape} shape @param {Name} name @param {number} at */
function remember(shape, name, at) {
  cache[at] = shape.id;
  cache[at + 1] = name.id;
  return (cache[at + 2] = shape.find(name.text));
}
