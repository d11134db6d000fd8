// Java's `Receivers`: a list of tables that are each sent the same method, with no return to Java in between.
import { slotOf } from "../values/shapes.js";
import { newItems, Table } from "../values/table.js";
import { call, callNow } from "../vm/calls.js";
import { getField } from "../vm/operations.js";

/** @import { Value } from "../values/objects.js" */
/** @import { Name, Shape } from "../values/shapes.js" */
/** @import { StatePort } from "./state.js" */

/** @param {Receivers} list @param {number} end @param {Value} argument */
function sendUpTo(list, end, argument) {
  const { tables, method: name } = list;
  for (let at = list.at; at < end; list.at = ++at) {
    const self = tables[at];
    if (self === undefined) return;
    if (self.meta !== list.meta) list.learn(self);
    const on = list.flagOf(self);
    if (on === undefined) return;
    if (on === false) continue;
    // A script may change its type or the method at any time, so both are read again for each table.
    const { type } = list;
    const method = (type !== null && list.meta?.s0 === type ? type.rawSlot(list.methodSlot) : null) ?? getField(self, name, callNow);
    // Only a function has `code`, and `instanceof` would walk its prototypes for each call.
    if (method?.code !== undefined) method.code(self, argument);
    else if (method !== undefined) call(method, [self, argument]);
  }
}

export class Receivers {
  /** @param {StatePort} port @param {Name} method @param {Name} flag */
  constructor(port, method, flag) {
    this.port = port;
    this.method = method;
    this.flag = flag;
    /** @type {(Table | undefined)[]} */
    this.tables = newItems();
    this.at = 0;
    /** The shape and metatable of the latest table, which its neighbours mostly share. @type {Shape | null} */
    this.shape = null;
    /** @type {Table | null} */
    this.meta = null;
    this.flagSlot = -1;
    /** The metatable's `__index`, if that is in its first slot and is where such a table finds the method. @type {Table | null} */
    this.type = null;
    this.methodSlot = -1;
  }

  /** Notes where the flag and the method are for tables like this one. @param {Table} table */
  learn({ shape, meta }) {
    this.shape = shape;
    this.meta = meta;
    this.flagSlot = slotOf(shape, this.flag);
    const inherits = meta?.shape.indexSlot === 0 && meta.s0 instanceof Table && !shape.spilled && slotOf(shape, this.method) < 0;
    this.methodSlot = inherits ? slotOf(meta.s0.shape, this.method) : -1;
    this.type = this.methodSlot < 0 ? null : meta?.s0;
  }

  /** @param {Table} table */
  flagOf(table) {
    if (table.shape !== this.shape) this.learn(table);
    return this.flagSlot < 0 ? table.getNamed(this.flag) : table.rawSlot(this.flagSlot);
  }

  /** @param {number} size */
  resize(size) {
    const { tables } = this;
    if (size < tables.length) tables.length = size;
    while (tables.length < size) tables.push(undefined);
  }

  /** @param {number} index @param {Table | null} table */
  put(index, table) {
    this.tables[index] = table ?? undefined;
  }

  /** @param {number} from @param {number} to @param {Value} argument */
  send(from, to, argument) {
    this.at = from;
    return this.port.run(sendUpTo, this, to, argument ?? undefined);
  }

  /** @param {number} from @param {Table} out @param {number} count */
  gather(from, out, count) {
    const { tables } = this;
    let at = from;
    for (; at < tables.length; at++) {
      const self = tables[at];
      const on = self === undefined ? undefined : this.flagOf(self);
      if (on === undefined) break;
      // A store would make the collector look at the whole list again, and it is nearly always as it was.
      if (on !== false && out.items[count++] !== self) out.setInteger(count, self);
    }
    this.at = at;
    return count;
  }
}
