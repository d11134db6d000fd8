// Java's `SharedNumbers`: on WebAssembly, a binding reads its numbers from memory and not by a call for each.
import { vm } from "../vm/machine.js";
import { numberArguments, valueArguments } from "./bindings.js";

/** @import { Binding } from "./bindings.js" */

export class SharedNumbers {
  /** @param {{view(length: number): Float64Array}} memory */
  constructor(memory) {
    this.memory = memory;
    this.numbers = memory.view(numberArguments.length);
  }

  /** Memory that grows leaves its old views empty. */
  view() {
    return this.numbers.length > 0 ? this.numbers : (this.numbers = this.memory.view(numberArguments.length));
  }
}

export class SharingEntry {
  /** @param {Binding} binding @param {SharedNumbers} shared */
  constructor({ entry, parameters }, shared) {
    this.entry = entry;
    this.parameters = parameters;
    this.shared = shared;
  }

  /** @param {unknown} self */
  enter(self) {
    const numbers = this.shared.view();
    const base = vm.argumentBase;
    let given = 0;
    for (let position = this.parameters.length; position > 0; position--) {
      numbers[base + position] = numberArguments[base + position];
      if (valueArguments[base + position] !== undefined) given |= 1 << position;
    }
    const outer = numbers[0];
    numbers[0] = base;
    numbers[base] = given;
    const status = this.entry.enter(self);
    this.shared.view()[0] = outer;
    return status;
  }
}
