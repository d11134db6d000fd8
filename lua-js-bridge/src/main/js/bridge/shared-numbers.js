// Java's `SharedNumbers`: on WebAssembly, a binding reads its numbers from memory and not by a call for each.
import { vm } from "../vm/machine.js";
import { numberArguments, valueArguments } from "./bindings.js";

/** @import { Binding } from "./bindings.js" */

export class SharedNumbers {
  /** @param {{view(length: number): Float64Array}} memory */
  constructor(memory) {
    this.memory = memory;
    this.texts = 0;
    this.numbers = memory.view(numberArguments.length);
  }

  /** Memory that grows leaves its old views empty. */
  view() {
    return this.numbers.length > 0 ? this.numbers : (this.numbers = this.memory.view(numberArguments.length));
  }
}

export class SharingEntry {
  /** @param {Binding} binding @param {SharedNumbers} shared */
  constructor(binding, shared) {
    this.binding = binding;
    this.entry = binding.entry;
    this.parameters = binding.parameters;
    this.shared = shared;
    /** The last string that it was given, and the number that stands for that one alone. */
    this.text = "";
    this.serial = 0;
    this.plain = 0;
  }

  /** A bit for each position that always has a number, and so needs no look at its value; and bit 0. */
  findPlain() {
    return this.parameters.reduce((bits, { optional }, i) => (!optional && this.binding.takesNumber(i + 1) ? bits | (2 << i) : bits), 1);
  }

  /** @param {string} text */
  serialOf(text) {
    if (text !== this.text) this.serial = ++this.shared.texts;
    this.text = text;
    return this.serial;
  }

  /** @param {unknown} self */
  enter(self) {
    const numbers = this.shared.view();
    const base = vm.argumentBase;
    const plain = (this.plain ||= this.findPlain());
    let given = plain;
    for (let position = this.parameters.length; position > 0; position--) {
      if ((plain >> position) & 1) {
        numbers[base + position] = numberArguments[base + position];
        continue;
      }
      const value = valueArguments[base + position];
      if (value !== undefined) given |= 1 << position;
      numbers[base + position] = typeof value === "string" ? this.serialOf(value) : numberArguments[base + position];
    }
    const outer = numbers[0];
    numbers[0] = base;
    numbers[base] = given;
    const status = this.entry.enter(self);
    this.shared.view()[0] = outer;
    return status;
  }
}
