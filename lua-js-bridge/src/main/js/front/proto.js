import { newItems } from "../values/table.js";

/** @import { Code, Value } from "../values/objects.js" */
/** @import { Profile } from "../tiers/profile.js" */

/** @typedef {{name: string, register: number, start: number, end: number, kind?: string}} Local alive from `start` until before `end` */
/** @typedef {{name: string, local: boolean, index: number}} Upvalue a register of the parent, or else an upvalue of it */

/** A function's code, shared by its closures. */
export class Proto {
  /** @param {string} chunkName as given to `load` @param {string} file as errors show it @param {Code} entry */
  constructor(chunkName, file, entry) {
    this.chunkName = chunkName;
    this.file = file;
    this.firstLine = 0;
    this.lastLine = 0;
    this.parameters = 0;
    this.vararg = false;
    this.registers = 0;
    /** A nil for each register. Copying it is the quickest way to make a frame's. @type {Value[]} */
    this.blank = newItems();
    this.code = new Int32Array(0);
    this.lines = new Int32Array(0);
    /** Lua values, and the Names and Shapes that instructions refer to. @type {Value[]} */
    this.constants = newItems();
    /** @type {Proto[]} */
    this.children = [];
    /** @type {Upvalue[]} */
    this.upvalues = [];
    /** @type {Local[]} */
    this.locals = [];

    /** The `code` of a new closure: the interpreter's entry, or compiled code. */
    this.entry = entry;
    /** Whether `entry` is compiled. */
    this.compiled = false;
    /** The greatest `vm.depth` at which the compiled `entry` runs; the larger its frame, the smaller this is. */
    this.depthLimit = 0;
    /** Whether more than one closure was made of it. Until then, compiled code takes the upvalue cells as constants. */
    this.shared = false;
    this.instantiated = false;
    /** What the interpreter has seen of it; null before its first run and where nothing is compiled. @type {Profile | null} */
    this.profile = null;
  }
}
