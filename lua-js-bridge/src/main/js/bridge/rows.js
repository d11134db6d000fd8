// Java's `Rows`: rows of values that a generic `for` walks without calling anything, each with a key made on demand.
import { nativeFunction } from "../values/objects.js";
import { newItems } from "../values/table.js";
import { spread } from "../vm/machine.js";

/** @import { Value } from "../values/objects.js" */

/** @typedef {{key(row: number): Value, refresh(row: number): void}} RowSource Java's `Rows.Source` */

export class Rows {
  /** @param {number} width @param {number} count @param {RowSource} source */
  constructor(width, count, source) {
    const nils = newItems();
    while (nils.length < count) nils.push(undefined);
    /** A row whose first value is nil is left out. */
    this.columns = Array.from({ length: width }, () => nils.slice());
    this.keys = nils;
    this.source = source;
    /** Whether the values are no longer kept true, so that each row must be asked for as it comes. */
    this.stale = false;
  }

  /** @param {number} row @param {number} column @param {Value} value */
  set(row, column, value) {
    if (row === this.keys.length) this.keys.push(undefined);
    this.columns[column][row] = value ?? undefined;
  }

  /** @param {Rows} other @param {number} from @param {number} to @param {number} count */
  copyTo(other, from, to, count) {
    for (let column = 0; column <= this.columns.length; column++) {
      const source = this.columns[column] ?? this.keys;
      const target = other.columns[column] ?? other.keys;
      for (let i = 0; i < count; i++) target[to + i] = source[from + i];
    }
  }

  markStale() {
    this.stale = true;
  }

  /** @param {number} row @returns {Value} */
  key(row) {
    return (this.keys[row] ??= this.source.key(row));
  }

  iterator() {
    const walk = new RowWalk(this);
    const step = nativeFunction("?", () => walk.step(true));
    step.native.walk = walk;
    return step;
  }
}

/** One pass over some rows. The compiler writes {@link RowWalk.step} inline. */
export class RowWalk {
  /** @param {Rows} rows */
  constructor(rows) {
    this.rows = rows;
    this.next = 0;
    this.end = rows.keys.length;
  }

  /** @param {boolean} withKey without it, the key is just `true` @returns {Value} */
  step(withKey) {
    const { rows } = this;
    while (this.next < this.end) {
      const row = this.next++;
      if (rows.stale) rows.source.refresh(row);
      if (rows.columns[0][row] === undefined) continue;
      return spread([withKey ? rows.key(row) : true, ...rows.columns.map((column) => column[row])]);
    }
    return undefined;
  }
}
