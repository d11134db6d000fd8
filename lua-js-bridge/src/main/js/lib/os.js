// The os library. Time is the host's, dates are in UTC, and there is no environment and no shell.
import { float, toInteger } from "../values/numbers.js";
import { argumentError, checkIndex, checkString, checkTable, library, optionalIndex, optionalString } from "../vm/arguments.js";
import { halt, libraryError } from "../vm/errors.js";
import { none, vm } from "../vm/machine.js";
import { failure, notFound } from "./io.js";
import { tableOf } from "./tables.js";

/** @import { Table } from "../values/table.js" */

const DAYS = "Sunday Monday Tuesday Wednesday Thursday Friday Saturday".split(" ");
const MONTHS = "January February March April May June July August September October November December".split(" ");

/** Conversions that stand for others. @type {Record<string, string>} */
const COMPOSITES = {
  c: "%a %b %e %T %Y", D: "%m/%d/%y", x: "%m/%d/%y", F: "%Y-%m-%d", T: "%H:%M:%S", X: "%H:%M:%S", R: "%H:%M",
  r: "%I:%M:%S %p", h: "%b",
};

/** @param {Date} date */
function fieldsOf(date) {
  const year = date.getUTCFullYear();
  return {
    year,
    month: date.getUTCMonth() + 1,
    day: date.getUTCDate(),
    hour: date.getUTCHours(),
    min: date.getUTCMinutes(),
    sec: date.getUTCSeconds(),
    yday: Math.floor((date.getTime() - new Date(0).setUTCFullYear(year)) / 86_400_000) + 1,
    wday: date.getUTCDay() + 1,
    isdst: false,
  };
}

/** @param {string} format @param {Date} date @returns {string} */
function formatDate(format, date) {
  const { year, month, day, hour, min, sec, yday, wday } = fieldsOf(date);
  const two = (/** @type {number} */ n) => `${Math.floor(n)}`.padStart(2, "0");
  const sinceMonday = (wday + 5) % 7;
  const thursday = fieldsOf(new Date(date.getTime() + (3 - sinceMonday) * 86_400_000));
  /** @type {Record<string, string | number>} */
  const parts = {
    a: DAYS[wday - 1].slice(0, 3), A: DAYS[wday - 1], b: MONTHS[month - 1].slice(0, 3), B: MONTHS[month - 1],
    C: two(year / 100), y: two(year % 100), Y: year, m: two(month), d: two(day), e: `${day}`.padStart(2),
    H: two(hour), I: two(hour % 12 || 12), M: two(min), S: two(sec), p: hour < 12 ? "AM" : "PM",
    j: `${yday}`.padStart(3, "0"), u: sinceMonday + 1, w: wday - 1, U: two((yday + 7 - wday) / 7),
    W: two((yday + 6 - sinceMonday) / 7), V: two((thursday.yday + 6) / 7), G: thursday.year, g: two(thursday.year % 100),
    z: "+0000", Z: "GMT", n: "\n", t: "\t", "%": "%",
  };
  return format.replace(/%(?:E(?=[cCxXyY])|O(?=[deHImMSuUVwWy]))?([^]?)/g, (_, letter, at) => {
    if (Object.hasOwn(COMPOSITES, letter)) return formatDate(COMPOSITES[letter], date);
    if (!Object.hasOwn(parts, letter)) throw argumentError(1, `invalid conversion specifier '${format.slice(at)}'`);
    return `${parts[letter]}`;
  });
}

/** @param {Table} table @param {string} key @param {number} [fallback] */
function dateField(table, key, fallback) {
  const value = table.get(key) ?? fallback;
  if (value === undefined) throw libraryError(`field '${key}' missing in date table`);
  if (toInteger(value) === undefined) throw libraryError(`field '${key}' is not an integer`);
  return Number(toInteger(value));
}

export const os = library("os.", {
  clock: () => float(vm.state.host.clock()),
  difftime: (a, b) => float(checkIndex(a, 1) - checkIndex(b, 2)),
  getenv: (name) => void checkString(name, 1),
  setlocale: (locale) => (["", "C", "POSIX"].includes(optionalString(locale, 1, "")) ? "C" : undefined),

  time(table) {
    if (table === undefined) return Math.floor(vm.state.host.time());
    checkTable(table, 1);
    const date = new Date(0);
    date.setUTCFullYear(dateField(table, "year"), dateField(table, "month") - 1, dateField(table, "day"));
    date.setUTCHours(dateField(table, "hour", 12), dateField(table, "min", 0), dateField(table, "sec", 0));
    if (Number.isNaN(date.getTime())) throw libraryError("time result cannot be represented in this installation");
    tableOf(fieldsOf(date), table);
    return date.getTime() / 1000;
  },

  date(how, time) {
    const format = optionalString(how, 1, "%c").replace(/^!/, "");
    const date = new Date(1000 * optionalIndex(time, 2, Math.floor(vm.state.host.time())));
    if (Number.isNaN(date.getTime())) throw libraryError("date result cannot be represented in this installation");
    return format === "*t" ? tableOf(fieldsOf(date)) : formatDate(format, date);
  },

  exit(status = true) {
    const code = typeof status === "boolean" ? Number(!status) : checkIndex(status, 1);
    if (vm.state.host.exit(code)) throw halt("the script has exited");
    return none();
  },

  remove: (path) => replaceFile(checkString(path, 1), null),
  rename: (from, to) => replaceFile(checkString(from, 1), checkString(to, 2)),
});

/** Removes a file, after copying it if there is a destination. @param {string} path @param {string | null} destination */
function replaceFile(path, destination) {
  const { host } = vm.state;
  const content = host.readFile(path);
  if (content === null) return notFound(path);
  if (destination === path) return true;
  const problem = (destination === null ? null : host.writeFile(destination, content)) ?? host.writeFile(path, null);
  return problem === null ? true : failure(`${path}: ${problem}`, 13);
}
