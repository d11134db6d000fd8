// Java's `HookPath`: the value at a path such as `kinds.hero.update`, which scripts may change between any two calls.
import { slotOf } from "../values/shapes.js";
import { Table } from "../values/table.js";
import { findField } from "../vm/operations.js";

/** @import { Value } from "../values/objects.js" */
/** @import { Name, Shape } from "../values/shapes.js" */

/** One step of the path, as it was last found. Seeing that it still holds costs a third of finding it. */
class Step {
  /** @param {Name} name */
  constructor(name) {
    this.name = name;
    /** @type {Shape | null} */
    this.shape = null;
    this.slot = 0;
    /** @type {any} */
    this.value = undefined;
  }

  /** @param {Table} table */
  holds(table) {
    return table.shape === this.shape && table.rawSlot(this.slot) === this.value;
  }

  /** @param {Value} table @param {boolean} inherits @returns {Value} */
  find(table, inherits) {
    this.shape = null;
    if (!(table instanceof Table)) return undefined;
    this.value = (inherits ? findField(table, this.name) : table.getNamed(this.name)) ?? undefined;
    this.slot = slotOf(table.shape, this.name);
    if (this.slot >= 0 && this.value !== undefined) this.shape = table.shape;
    return this.value;
  }
}

export class HookPath {
  /** @param {Name} group @param {Name} owner @param {Name} name */
  constructor(group, owner, name) {
    this.group = new Step(group);
    this.owner = new Step(owner);
    this.last = new Step(name);
  }

  /** @param {Table} globals @returns {Value} */
  find(globals) {
    const { group, owner, last } = this;
    if (group.holds(globals) && owner.holds(group.value) && last.holds(owner.value)) return last.value;
    return last.find(owner.find(group.find(globals, false), true), true);
  }
}
