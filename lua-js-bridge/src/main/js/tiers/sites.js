// What the interpreter has seen at one field access or call. Compiled code handles exactly these cases, inline.
import { LuaFunction, Userdata } from "../values/objects.js";
import { slotOf } from "../values/shapes.js";
import { Table } from "../values/table.js";
import { vm } from "../vm/machine.js";
import { storesRaw } from "../vm/operations.js";

/** @import { Binding, UserClass } from "../bridge/bindings.js" */
/** @import { Value } from "../values/objects.js" */
/** @import { Name, Shape } from "../values/shapes.js" */

/** What a site's `see` tells of one execution: nothing new, a new case, too many cases, or one that calls Lua or raises. */
export const [KNOWN, NEW, TOO_MANY, NEEDS_CALL] = [0, 1, 2, 3];

const MAX_STEPS = 40;
const MAX_CASES = 4;

/** A table this large that is a site's only receiver is taken to be a module or the globals, whose shape may still grow. */
const PINNED_FROM_KEYS = 16;

/**
 * One step of a lookup: a table of some shape (null for a string), where the key is in `slot` or absent (-1). Where the
 * value was nil, the lookup ended for want of a metatable (`ends`) or went on through one of `links`.
 * @typedef {{shape: Shape | null, slot: number, ends: boolean, links: Link[]}} Holder
 * @typedef {{shape: Shape, meta: Table | null, index: Value, holders: Holder[]}} Link a metatable's shape, and what its
 * `__index` was. `meta` and `index` are the tables themselves while there was only one of each, as for a class, else null
 */

class FieldSite {
  /** @param {Name} name */
  constructor(name) {
    this.name = name;
    /** The only receiver so far, if it always had the key itself; null once that fails. @type {Table | null | undefined} */
    this.only = undefined;
    this.shapes = 0;
    /** @type {UserClass[]} */
    this.userClasses = [];
  }

  /** The table to test for by identity, which is enough since a key never leaves its slot. */
  pinned() {
    return this.only && (this.shapes > 1 || this.only.shape.count >= PINNED_FROM_KEYS) ? this.only : null;
  }

  /** @param {Value} target @returns {boolean} whether a pinned table was lost */
  track(target) {
    const before = this.pinned();
    const owned = target instanceof Table && slotOf(target.shape, this.name) >= 0 && target.getNamed(this.name) !== undefined;
    this.only = owned && (this.only === undefined || this.only === target) ? target : null;
    return before !== null && this.only === null;
  }

  /** @param {UserClass} userClass */
  seeClass(userClass) {
    if (this.userClasses.includes(userClass)) return KNOWN;
    return this.userClasses.push(userClass) > MAX_CASES ? NEEDS_CALL : NEW;
  }
}

export class GetSite extends FieldSite {
  /** @type {Holder[]} */
  holders = [];
  /** How many holders, links and ends there are. */
  size = 0;
  /** How many links have met a second table. */
  losses = 0;

  /** @template T @param {T[]} list @param {T} step */
  add(list, step) {
    list.push(step);
    this.size++;
  }

  /** @param {Value} target */
  see(target) {
    const unpinned = this.track(target);
    if (target instanceof Userdata) {
      const { userClass } = target;
      const declared = userClass?.methods.has(this.name.text) || userClass?.getters.has(this.name.text);
      return userClass && declared ? this.seeClass(userClass) : NEEDS_CALL;
    }
    const before = this.size + this.losses;
    const outcome = this.follow(target);
    return outcome === KNOWN && (unpinned || this.size + this.losses !== before) ? NEW : outcome;
  }

  /** @param {Link} link @param {Table} meta @param {Value} index */
  meet(link, meta, index) {
    if ((link.meta ?? meta) !== meta || (link.index ?? index) !== index) this.losses++;
    if (link.meta !== meta) link.meta = null;
    if (link.index !== index) link.index = null;
  }

  /** @param {Value} target */
  follow(target) {
    let { holders } = this;
    let inline = true;
    for (let steps = 0; steps <= MAX_STEPS; steps++) {
      const table = target instanceof Table ? target : null;
      if (table === null && (steps > 0 || typeof target !== "string")) return NEEDS_CALL;
      const shape = table?.shape ?? null;
      const slot = shape === null ? -1 : slotOf(shape, this.name);
      inline &&= this.size <= MAX_STEPS && !(slot < 0 && shape?.spilled);
      let holder = holders.find((known) => known.shape === shape);
      if (holder === undefined) {
        holder = { shape, slot, ends: false, links: [] };
        if (steps === 0) this.shapes++;
        if (inline) this.add(holders, holder);
      }
      const meta = table === null ? vm.state.stringMeta : table.meta;
      if (table?.getNamed(this.name) !== undefined) return inline ? KNOWN : TOO_MANY;
      if (table === null && (meta === null || meta.shape.indexSlot < 0)) return NEEDS_CALL;
      if (meta === null) {
        if (!holder.ends) this.size++;
        holder.ends = true;
        return inline ? KNOWN : TOO_MANY;
      }
      const index = meta.shape.indexSlot < 0 ? null : meta.slot(meta.shape.indexSlot);
      let link = holder.links.find((known) => known.shape === meta.shape);
      if (link === undefined) {
        link = { shape: meta.shape, meta, index: index instanceof Table ? index : null, holders: [] };
        if (inline) this.add(holder.links, link);
      }
      this.meet(link, meta, index);
      if (meta.shape.indexSlot < 0) return inline ? KNOWN : TOO_MANY;
      holders = link.holders;
      target = index;
    }
    return NEEDS_CALL;
  }
}

export class SetSite extends FieldSite {
  /** A table of `shape` has the key in `slot`, or gains it there by taking the shape `grown`. @type {{shape: Shape, slot: number, grown: Shape | null}[]} */
  cases = [];

  /** @param {Value} target */
  see(target) {
    const unpinned = this.track(target);
    if (target instanceof Userdata) {
      const { userClass } = target;
      const alone = this.shapes === 0 && this.userClasses.every((known) => known === userClass);
      return alone && userClass?.setters.has(this.name.text) ? this.seeClass(userClass) : NEEDS_CALL;
    }
    if (!(target instanceof Table) || this.userClasses.length > 0) return NEEDS_CALL;
    if (!storesRaw(target) && target.getNamed(this.name) === undefined) return NEEDS_CALL;
    const { shape } = target;
    if (this.cases.some((known) => known.shape === shape)) return unpinned ? NEW : KNOWN;
    this.shapes++;
    const slot = slotOf(shape, this.name);
    const grown = slot < 0 && !shape.spilled ? shape.extend(this.name.text) : null;
    if (this.cases.length === MAX_CASES || (slot < 0 && grown === null)) return TOO_MANY;
    this.cases.push({ shape, slot: slot < 0 ? shape.count : slot, grown });
    return NEW;
  }
}

export class CallSite {
  /** The only function called so far; null once there were several. @type {LuaFunction | null | undefined} */
  only = undefined;
  /** For a native function, the type bits seen of each argument. @type {number[]} */
  argumentTypes = [];

  /** @param {Value} target */
  see(target) {
    if (!(target instanceof LuaFunction)) return NEEDS_CALL;
    const wasSpecial = this.only === undefined || this.special() !== null;
    if (this.only === target) return KNOWN;
    this.only = this.only === undefined ? target : null;
    return wasSpecial ? NEW : KNOWN;
  }

  /** The intrinsic's number or the binding, if the only function is one that compiled code calls in its own way. @returns {number | Binding | null} */
  special() {
    const native = this.only?.native;
    if (native?.binding?.isDirect()) return native.binding;
    return native && native.intrinsic >= 0 ? native.intrinsic : null;
  }
}
