// Java's declared functions and userdata classes, as Lua sees them: the other side of `dev.moonbrew.lua.bind`.
import { parseNumber } from "../values/number-text.js";
import { isNumber, toFloat, toInteger } from "../values/numbers.js";
import { HoldingUserdata, LuaFunction, nativeFunction, Userdata } from "../values/objects.js";
import { Table } from "../values/table.js";
import { table as tableLibrary } from "../lib/table.js";
import { tableOf } from "../lib/tables.js";
import { argumentError, argumentTypeError } from "../vm/arguments.js";
import { halt, libraryError, Raised, typeName } from "../vm/errors.js";
import { none, results, vm } from "../vm/machine.js";
import { asString } from "../vm/operations.js";

/** @import { Value } from "../values/objects.js" */

/** Java's `Type.Check`, in order. */
const [, BOOLEAN, NUMBER, STRICT_NUMBER, EXACT_INTEGER, STRING, STRICT_STRING, TABLE, FUNCTION, USERDATA, REST] =
  Array(11).keys();
const EXPECTED = ["value", "boolean", "number", "number", "number", "string", "string", "table", "function"];

/** Java's `UserClass.Member`, in order. */
const [METHOD, GETTER, SETTER, METAMETHOD, OTHER_GETTER] = Array(5).keys();

/** Java's `Binding` failure codes. */
const MESSAGE = -1;
const RETHROW = -2;

/** Room for one binding's arguments. Each call from Java into Lua moves `vm.argumentBase` on by this much. */
export const ARGUMENT_ROOM = 32;
export const MAX_ARGUMENT_BASE = 200 * ARGUMENT_ROOM;

/** Arguments by position after `vm.argumentBase`: numbers unboxed, and each argument as a value, or true for a number. */
export const numberArguments = new Float64Array(MAX_ARGUMENT_BASE + 2 * ARGUMENT_ROOM);
export const valueArguments = Array(numberArguments.length).fill(undefined);

/** @typedef {{enter(self: unknown): number}} Entry Java's `BindingPort.Entry` */
/** @typedef {{check: number, userClass: UserClass | null, optional: boolean}} Parameter */

/** The names that some userdata stand for. @type {WeakMap<Userdata, string>} */
export const userdataNames = new WeakMap();

/** @param {Value} v @returns {string | undefined} */
export const asText = (v) => asString(v) ?? userdataNames.get(v);

export class Binding {
  /** @param {string} name @param {UserClass | null} owner @param {boolean} property @param {Entry} entry */
  constructor(name, owner, property, entry) {
    this.name = name;
    this.owner = owner;
    this.property = property;
    this.entry = entry;
    /** @type {Parameter[]} */
    this.parameters = [];
    /** Java's `Direct`, which only compiled code calls. @type {object | null} */
    this.direct = null;
    /** For a getter: whether each userdata of its class holds the value itself. */
    this.givesHeld = false;
  }

  /** Whether the argument at a position may be passed as a bare double. @param {number} position */
  takesNumber(position) {
    const check = this.parameters[position - 1]?.check;
    return check === NUMBER || check === STRICT_NUMBER;
  }

  /** Whether the argument at a position may be any string. @param {number} position */
  takesString(position) {
    const check = this.parameters[position - 1]?.check;
    return check === STRING || check === STRICT_STRING;
  }

  /** Whether compiled code can pass the arguments one by one. */
  isDirect() {
    return this.parameters.at(-1)?.check !== REST;
  }

  /** Checks an argument and puts it in its place. @param {number} position @param {Value} v */
  accept(position, v) {
    const parameter = this.parameters[position - 1];
    const at = vm.argumentBase + position;
    const value = v === undefined && parameter.optional ? undefined : convert(parameter, v, at);
    if (value === null) throw this.mismatch(position, parameter, v);
    valueArguments[at] = value;
  }

  /** @param {number} position @param {Parameter} parameter @param {Value} v */
  mismatch(position, { check, userClass }, v) {
    const fraction = check === EXACT_INTEGER && isNumber(v);
    const expected = fraction ? "integer" : (userClass?.name ?? EXPECTED[check]);
    if (this.property) {
      const got = fraction ? asString(v) : typeName(v);
      return libraryError(`bad value for '${this.name}' of ${this.owner?.name} (${expected} expected, got ${got})`);
    }
    const shown = this.owner === null ? position : position + 1;
    return fraction ? argumentError(shown, "number has no integer representation") : argumentTypeError(v, shown, expected);
  }

  /** @param {Value[]} args @returns {Value} */
  call(args) {
    const { owner, parameters } = this;
    if (owner !== null && args[0]?.userClass !== owner) throw argumentTypeError(args[0], 1, owner.name);
    const skipped = owner === null ? 0 : 1;
    for (let i = 0; i < parameters.length; i++) {
      const rest = parameters[i].check === REST;
      this.accept(i + 1, rest ? tableLibrary.pack.code(...args.slice(skipped + i)) : args[skipped + i]);
    }
    return settle(this.entry.enter(owner === null ? null : args[0].host));
  }
}

/** An argument as the binding gets it, or null if it does not fit. @param {Parameter} parameter @param {Value} v @param {number} at */
function convert({ check, userClass }, v, at) {
  switch (check) {
    case NUMBER: case STRICT_NUMBER: case EXACT_INTEGER: {
      let number = check === NUMBER && typeof v === "string" ? parseNumber(v) : v;
      if (check === EXACT_INTEGER) number = toInteger(number);
      const n = toFloat(number);
      if (n === undefined) return null;
      numberArguments[at] = n;
      return check === EXACT_INTEGER ? number : true;
    }
    case BOOLEAN: return typeof v === "boolean" ? v : null;
    case STRING: return asText(v) ?? null;
    case STRICT_STRING: return typeof v === "string" ? v : (userdataNames.get(v) ?? null);
    case TABLE: return v instanceof Table ? v : null;
    case FUNCTION: return v instanceof LuaFunction ? v : null;
    case USERDATA: return v?.userClass === userClass ? v : null;
    default: return v;
  }
}

/** What a binding returns, from the status of its entry. @param {number} status @returns {Value} */
export function settle(status) {
  vm.enteredBinding = true;
  if (status === 1) return results[0];
  if (status === 0) return none();
  if (status < 0) throw failureOf(status);
  vm.count = status;
  return null;
}

/** @param {number} status */
const failureOf = (status) =>
  status === MESSAGE ? libraryError(results[0]) : status === RETHROW ? new Raised(results[0]) : halt("stopped");

/** @param {Binding} binding */
export function functionOf(binding) {
  const f = nativeFunction(binding.name, (...args) => binding.call(args));
  f.native.binding = binding;
  return f;
}

export class UserClass {
  /** For `vm.state`. @param {string} name */
  constructor(name) {
    this.name = name;
    this.holding = false;
    /** @type {Map<Value, LuaFunction>} */ this.methods = new Map();
    /** @type {Map<Value, LuaFunction>} */ this.getters = new Map();
    /** @type {Map<Value, LuaFunction>} */ this.setters = new Map();
    /** @type {LuaFunction | null} */ this.otherGetter = null;
    /** @type {LuaFunction | null} */ this.otherSetter = null;
    this.meta = tableOf({
      __name: name,
      // Compiled code knows a class's members without looking here, so a game must not change them.
      __metatable: name,
      __index: nativeFunction("__index", (self, key) => this.index(self, key)),
      __newindex: nativeFunction("__newindex", (self, key, value) => this.assign(self, key, value)),
    });
  }

  /** @param {number} kind @param {string} name @param {LuaFunction} f */
  add(kind, name, f) {
    if (kind === METAMETHOD) tableOf({ [name]: f }, this.meta);
    if (kind === METHOD || kind === METAMETHOD) this.methods.set(name, f);
    else if (kind === GETTER) this.getters.set(name, f);
    else if (kind === SETTER) this.setters.set(name, f);
    else if (kind === OTHER_GETTER) this.otherGetter = f;
    else this.otherSetter = f;
  }

  /** @param {Userdata} self @param {Value} key @returns {Value} */
  index(self, key) {
    const getter = this.getters.get(key);
    return getter !== undefined ? getter.code(self) : (this.methods.get(key) ?? this.otherGetter?.code(self, key));
  }

  /** @param {Userdata} self @param {Value} key @param {Value} value @returns {Value} */
  assign(self, key, value) {
    const setter = this.setters.get(key);
    if (setter !== undefined) return setter.code(self, value);
    const declared = this.getters.has(key) || this.methods.has(key);
    if (!declared && this.otherSetter !== null) return this.otherSetter.code(self, key, value);
    const field = `field '${asString(key) ?? typeName(key)}'`;
    throw libraryError(declared ? `${field} of ${this.name} is read-only` : `${this.name} has no ${field}`);
  }

  /** @param {unknown} host */
  wrap(host) {
    return this.holding ? new HoldingUserdata(this, host) : new Userdata(this, host);
  }
}
