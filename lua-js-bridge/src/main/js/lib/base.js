// The basic functions, but for those that load code.
import { numberToString, parseNumber } from "../values/number-text.js";
import { float, integer, isNumber } from "../values/numbers.js";
import { truthy, typeOf } from "../values/objects.js";
import { nameOf } from "../values/shapes.js";
import { Table } from "../values/table.js";
import { argumentError, argumentTypeError, checkFunction, checkGiven, checkIndex, checkOption, checkString, checkTable, library, optionalIndex } from "../vm/arguments.js";
import { callback, protectedCall } from "../vm/calls.js";
import { libraryError, Raised, typeName } from "../vm/errors.js";
import { beginProtected } from "../vm/frames.js";
import { ipairsStep, next } from "../vm/loops.js";
import { collect, none, spread, triple, vm } from "../vm/machine.js";
import { asString, metamethod, metatableOf, rawEqual, rawSet } from "../vm/operations.js";
import { where } from "../vm/stack.js";
import { callYielding } from "../vm/yielding.js";

/** @import { Value } from "../values/objects.js" */

const [TOSTRING, METATABLE, PAIRS] = ["__tostring", "__metatable", "__pairs"].map(nameOf);

/** A stand-in for an object's address. @param {object} object */
export function addressOf(object) {
  const { state } = vm;
  let address = state.addresses.get(object);
  if (address === undefined) state.addresses.set(object, (address = ++state.lastAddress));
  return `0x${(address * 16).toString(16).padStart(14, "0")}`;
}

/** `tostring`. @param {Value} v @returns {string} */
export function stringOf(v) {
  const plain = typeof v !== "object" && typeof v !== "string" && vm.state.typeMetas.size === 0;
  const handler = plain ? undefined : metamethod(v, TOSTRING);
  if (handler !== undefined) {
    const string = asString(callback(handler, [v]));
    if (string === undefined) throw libraryError("'__tostring' must return a string");
    return string;
  }
  if (typeof v === "string") return v;
  if (isNumber(v)) return numberToString(v);
  return typeof v === "object" ? `${typeName(v)}: ${addressOf(v)}` : `${v ?? "nil"}`;
}

/** @param {string} text @param {number} base @returns {Value} */
function parseInBase(text, base) {
  const match = /^[ \t-\r]*([-+]?)([\da-z]+)[ \t-\r]*$/i.exec(text);
  if (match === null) return undefined;
  let value = 0n;
  for (const character of match[2]) {
    const digit = parseInt(character, 36);
    if (digit >= base) return undefined;
    value = BigInt.asUintN(64, value * BigInt(base) + BigInt(digit));
  }
  return integer(match[1] === "-" ? -value : value);
}

const COLLECTOR_OPTIONS = "collect stop restart count step isrunning incremental generational setpause setstepmul";

export const base = library("", {
  assert(...args) {
    if (truthy(args[0])) return spread(args);
    checkGiven(args.length, 1);
    throw args.length > 1 ? new Raised(args[1]) : libraryError("assertion failed!");
  },

  // The browser collects garbage when it likes. This keeps the settings, so that code which restores them works.
  collectgarbage(option, setting) {
    const { collector } = vm.state;
    const chosen = checkOption(option, 1, "collect", COLLECTOR_OPTIONS.split(" "));
    const exchange = (/** @type {keyof typeof collector} */ field, /** @type {Value} */ value) =>
      [collector[field], (collector[field] = value)][0];
    switch (chosen) {
      case "count": return float(0);
      case "step": return true;
      case "isrunning": return collector.running;
      case "incremental": case "generational": return exchange("mode", chosen);
      case "setpause": case "setstepmul": return exchange(chosen, optionalIndex(setting, 2, 0));
      case "stop": case "restart": collector.running = chosen === "restart";
    }
    return 0;
  },

  error(value, level) {
    const number = optionalIndex(level, 2, 1);
    throw new Raised(typeof value === "string" && number > 0 ? where(number) + value : value);
  },

  getmetatable(v) {
    checkGiven(arguments.length, 1);
    const meta = metatableOf(v);
    return meta === null ? undefined : (meta.getNamed(METATABLE) ?? meta);
  },

  setmetatable(table, meta) {
    checkTable(table, 1);
    if (!(meta instanceof Table) && (meta !== undefined || arguments.length < 2)) {
      throw argumentTypeError(meta, 2, "nil or table");
    }
    if (table.meta?.getNamed(METATABLE) !== undefined) throw libraryError("cannot change a protected metatable");
    table.meta = meta ?? null;
    return table;
  },

  ipairs(v) {
    checkGiven(arguments.length, 1);
    return triple(ipairsStep, v, 0);
  },

  pairs(v) {
    const handler = metamethod(v, PAIRS);
    if (handler === undefined) {
      checkGiven(arguments.length, 1);
      return triple(next, v, undefined);
    }
    return callYielding(this, handler, [v], (returned) => {
      const [iterator, state, control] = collect([], returned);
      return triple(iterator, state, control);
    });
  },

  pcall(target, ...args) {
    checkGiven(arguments.length, 1);
    return protectedCall(this, target, args, undefined);
  },

  xpcall(target, handler, ...args) {
    return protectedCall(this, target, args, checkFunction(handler, 2));
  },

  print(...args) {
    vm.state.host.write(`${args.map((v) => stringOf(v)).join("\t")}\n`, false);
    return none();
  },

  warn(...args) {
    const message = checkString(args[0], 1) + args.slice(1).map((v, i) => checkString(v, i + 2)).join("");
    const { state } = vm;
    if (args.length > 1 || message[0] !== "@") {
      if (state.warnings) state.host.write(`Lua warning: ${message}\n`, true);
    } else if (message === "@on" || message === "@off") {
      state.warnings = message === "@on";
    }
    return none();
  },

  rawequal(a, b) {
    checkGiven(arguments.length, Math.min(arguments.length + 1, 2));
    return rawEqual(a, b);
  },

  rawlen(v) {
    if (typeof v === "string") return v.length;
    if (v instanceof Table) return v.items.length;
    throw argumentTypeError(v, 1, "table or string");
  },

  rawget(table, key) {
    checkTable(table, 1);
    checkGiven(arguments.length, 2);
    return table.get(key);
  },

  rawset(table, key, value) {
    checkTable(table, 1);
    checkGiven(arguments.length, Math.min(arguments.length + 1, 3));
    rawSet(table, key, value);
    return table;
  },

  select(selector, ...args) {
    if (typeof selector === "string" && selector[0] === "#") return args.length;
    const index = checkIndex(selector, 1);
    if (index === 0 || index < -args.length) throw argumentError(1, "index out of range");
    return spread(args.slice(index < 0 ? index : index - 1));
  },

  tonumber(v, radix) {
    if (radix === undefined) {
      checkGiven(arguments.length, 1);
      return isNumber(v) ? v : typeof v === "string" ? parseNumber(v) : undefined;
    }
    const digits = checkIndex(radix, 2);
    if (typeof v !== "string") throw argumentTypeError(v, 1, "string");
    if (digits < 2 || digits > 36) throw argumentError(2, "base out of range");
    return parseInBase(v, digits);
  },

  tostring(v) {
    checkGiven(arguments.length, 1);
    return stringOf(v);
  },

  type(v) {
    checkGiven(arguments.length, 1);
    return typeOf(v);
  },
});

for (const { native } of [base.pairs, base.pcall, base.xpcall]) native.yieldable = true;
base.pcall.native.control = (args) => {
  checkGiven(args.length, 1);
  return beginProtected(base.pcall, args[0], args.slice(1), undefined);
};
base.xpcall.native.control = (args) => beginProtected(base.xpcall, args[0], args.slice(2), checkFunction(args[1], 2));
