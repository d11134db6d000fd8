import { nameOf } from "../values/shapes.js";
import { newTable } from "../vm/machine.js";

/** @import { Value } from "../values/objects.js" */

/** Sets named fields of a table, a new one of the current state unless given. @param {Record<string, Value>} fields */
export function tableOf(fields, table = newTable()) {
  for (const [key, value] of Object.entries(fields)) table.setNamed(nameOf(key), value);
  return table;
}
