// To-be-closed variables. Each is listed in `vm.closing` while it is in scope. The code that front/lower.js adds closes
// it on an ordinary way out, and after an error whatever catches that closes the ones that are still listed.
import { nativeFunction, Userdata } from "../values/objects.js";
import { nameOf } from "../values/shapes.js";
import { libraryError } from "./errors.js";
import { newTable, spread, vm } from "./machine.js";
import { metamethod } from "./operations.js";

/** @import { Value } from "../values/objects.js" */

/** @typedef {{value: Value, outer: Closing | null}} Closing */

const CLOSE = nameOf("__close");

export const markToClose = nativeFunction("?", (value, name) => {
  if (metamethod(value, CLOSE) === undefined) throw libraryError(`variable '${name}' got a non-closable value`);
  vm.closing = { value, outer: vm.closing };
});

/** Takes the innermost value off the list, and gives the `__close` that it has by now. @returns {Value} */
export function nextCloser() {
  const { value, outer } = /** @type {Closing} */ (vm.closing);
  vm.closing = outer;
  return metamethod(value, CLOSE);
}

export const takeCloser = nativeFunction("?", nextCloser);

/** These two carry the values of a `return` past a `__close`, which would overwrite `results`. */
export const keepResults = nativeFunction("?", (...values) => new Userdata(null, values, newTable()));
export const keptResults = nativeFunction("?", (kept) => spread(kept.host));
