// Java's `HookList`: calls of hooks that are made with no return to Java in between.
import { newItems } from "../values/table.js";
import { call } from "../vm/calls.js";
import { vm } from "../vm/machine.js";

/** @import { Value } from "../values/objects.js" */
/** @import { HookPath } from "./hook-path.js" */
/** @import { StatePort } from "./state.js" */

/** @param {HookList} list @param {number} end */
function callUpTo(list, end) {
  const { paths, values } = list;
  const { globals } = vm.state;
  vm.enteredBinding = false;
  for (let at = list.at; at < end && paths[at] !== null && !vm.enteredBinding; list.at = ++at) {
    const f = paths[at]?.find(globals);
    // Only a function has `code`, and `instanceof` would walk its prototypes for each call.
    if (f?.code !== undefined) f.code(values[at]);
    else if (f !== undefined) call(f, [values[at]]);
  }
}

export class HookList {
  /** @param {StatePort} port */
  constructor(port) {
    this.port = port;
    /** @type {(HookPath | null)[]} */
    this.paths = newItems();
    this.values = newItems();
    this.at = 0;
  }

  /** @param {number} size */
  resize(size) {
    if (size < this.paths.length) this.paths.length = this.values.length = size;
    while (this.paths.length < size) this.put(this.paths.length, null, null);
  }

  /** @param {number} index @param {HookPath | null} path @param {Value} argument */
  put(index, path, argument) {
    this.paths[index] = path;
    this.values[index] = argument;
  }

  /** @param {number} from @param {number} to */
  call(from, to) {
    this.at = from;
    return this.port.run(callUpTo, this, to, null);
  }
}
