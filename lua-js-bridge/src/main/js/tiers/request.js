// A function and its profile as the numbers that the compiler reads: see `Decoder` there. Whatever is not a number, all
// of the script's text included, stays here in `references`, and generated code knows it only by its index.
import * as op from "../front/opcodes.js";
import { highHalf, lowHalf } from "../values/halves.js";
import { isInteger, toFloat } from "../values/numbers.js";
import { slotOf } from "../values/shapes.js";
import { LoopSite } from "./profile.js";
import { CallSite, GetSite, SetSite } from "./sites.js";

/** @import { Binding } from "../bridge/bindings.js" */
/** @import { Proto } from "../front/proto.js" */
/** @import { Value } from "../values/objects.js" */
/** @import { Site } from "./profile.js" */
/** @import { Holder } from "./sites.js" */
/** @import { Unit } from "./unit.js" */

/** Library functions that the compiler writes inline, in the order of its `Intrinsic`. */
export const INTRINSICS = (
  "math.floor math.ceil math.abs math.min math.max math.sqrt math.sin math.cos math.exp " +
  "string.byte string.len string.sub type setmetatable ipairs pairs table.insert select assert"
).split(" ");

/** The ordinal of the compiler's `Constant.Kind`. @param {Value} v */
function kindOf(v) {
  if (v === undefined) return 0;
  if (typeof v === "boolean") return v ? 2 : 1;
  if (isInteger(v)) return typeof v === "number" ? 3 : 4;
  return toFloat(v) !== undefined ? 5 : typeof v === "string" ? 6 : 7;
}

export class Request {
  /** @param {Unit} unit */
  constructor({ root: { closure, proto }, constants, registers, steps }) {
    /** @type {unknown[]} */
    this.references = constants.slice();
    /** @type {Map<unknown, number>} */
    this.indices = new Map([[null, -1]]);
    /** @type {number[]} */
    this.words = [];
    this.put(proto.parameters, +proto.vararg, registers);
    // The cells of a function with one closure are constants.
    this.list(proto.shared ? [] : closure.upvalues, (cell) => this.refer(cell));
    this.list(constants, (v) => this.constant(v));
    this.list(steps, ({ words, scope, pc, site }) => {
      this.words.push(...words, scope.level, pc);
      if (words[0] === op.CLOSURE) this.child(proto.children[words[2]]);
      else this.site(site, scope.base);
    });
  }

  /** @param {number[]} words */
  put(...words) {
    this.words.push(...words);
  }

  /** @template T @param {T[]} items @param {(item: T, index: number) => void} write */
  list(items, write) {
    this.put(items.length);
    items.forEach(write);
  }

  /** Writes the index of a reference, or -1 for null. @param {unknown} reference */
  refer(reference) {
    let index = this.indices.get(reference);
    if (index === undefined) this.indices.set(reference, (index = this.references.push(reference) - 1));
    this.put(index);
  }

  /** @param {Value} v */
  constant(v) {
    this.put(kindOf(v));
    if (isInteger(v)) this.put(highHalf(v), lowHalf(v));
    else if (toFloat(v) !== undefined) this.put(this.references.push(toFloat(v)) - 1, 0);
    else this.put(0, 0);
  }

  /** @param {Proto} child */
  child(child) {
    this.put(5);
    this.refer(child);
    this.list(child.upvalues, ({ local, index }) => this.put(local ? index : ~index));
  }

  /** @param {Site | undefined} site @param {number} base where its function's registers begin */
  site(site, base) {
    if (site === undefined) return this.put(0);
    this.put([GetSite, SetSite, CallSite, LoopSite].findIndex((kind) => site instanceof kind) + 1);
    if (site instanceof GetSite || site instanceof SetSite) {
      const pinned = site.pinned();
      this.refer(pinned);
      this.put(pinned === null ? -1 : slotOf(pinned.shape, site.name));
      this.list(site.userClasses, (userClass) => {
        const accessor = (site instanceof GetSite ? userClass.getters : userClass.setters).get(site.name.text);
        this.refer(userClass);
        this.refer(accessor ? null : userClass.methods.get(site.name.text));
        this.binding(accessor?.native?.binding ?? null);
      });
    }
    if (site instanceof GetSite) this.holders(site.holders);
    else if (site instanceof SetSite) {
      this.list(site.cases, ({ shape, slot, grown }) => {
        this.refer(shape);
        this.put(slot);
        this.refer(grown);
      });
    } else if (site instanceof CallSite) {
      const special = site.special();
      this.refer(special === null ? null : site.only);
      this.put(typeof special === "number" ? special : -1);
      this.binding(typeof special === "number" ? null : special);
      this.list(site.argumentTypes, (types) => this.put(types));
    } else if (site instanceof LoopSite) {
      this.list(Array(base).fill(0).concat(site.registerTypes), (types) => this.put(types));
    }
  }

  /** @param {Binding | null} binding */
  binding(binding) {
    this.refer(binding);
    if (binding === null) return;
    this.refer(binding.entry);
    this.refer(binding.owner);
    this.refer(binding.direct);
    this.put(+binding.givesHeld);
    this.list(binding.parameters, ({ optional }, i) => this.put(+binding.takesNumber(i + 1), +binding.takesString(i + 1), +optional));
  }

  /** @param {Holder[]} holders */
  holders(holders) {
    this.list(holders, ({ shape, slot, ends, links }) => {
      this.refer(shape);
      this.put(slot, +ends);
      this.list(links, (link) => {
        this.refer(link.shape);
        this.put(link.shape.indexSlot);
        this.refer(link.meta);
        this.refer(link.index);
        this.holders(link.holders);
      });
    });
  }
}
