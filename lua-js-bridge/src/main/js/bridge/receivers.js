// Java's `Receivers`: a list of tables that are each sent the same method, with no return to Java in between.
import { LuaFunction } from "../values/objects.js";
import { newItems } from "../values/table.js";
import { call, callNow } from "../vm/calls.js";
import { getField } from "../vm/operations.js";

/** @import { Value } from "../values/objects.js" */
/** @import { Name } from "../values/shapes.js" */
/** @import { Table } from "../values/table.js" */
/** @import { StatePort } from "./state.js" */

/** @param {Receivers} list @param {number} end @param {Value} argument */
function sendUpTo(list, end, argument) {
  const { tables, method: name, flag } = list;
  for (let at = list.at; at < end; list.at = ++at) {
    const self = tables[at];
    const on = self?.getNamed(flag);
    if (on === undefined) return;
    if (on === false) continue;
    const method = getField(self, name, callNow);
    if (method instanceof LuaFunction) method.code(self, argument);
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
    const { tables, flag } = this;
    let at = from;
    for (; at < tables.length; at++) {
      const self = tables[at];
      const on = self?.getNamed(flag);
      if (on === undefined) break;
      // A store would make the collector look at the whole list again, and it is nearly always as it was.
      if (on !== false && out.getInteger(++count) !== self) out.setInteger(count, self);
    }
    this.at = at;
    return count;
  }
}
