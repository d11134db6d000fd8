// The io library, on the host's files. A file is read whole when opened, and written whole when flushed or closed, or at the end of the tick.
import { parseNumber } from "../values/number-text.js";
import { isNumber } from "../values/numbers.js";
import { nativeFunction, truthy, Userdata } from "../values/objects.js";
import { argumentError, argumentTypeError, checkGiven, checkIndex, checkOption, checkString, library, optionalIndex, optionalString } from "../vm/arguments.js";
import { libraryError } from "../vm/errors.js";
import { none, spread, triple, vm } from "../vm/machine.js";
import { outermostLuaFunction } from "../vm/stack.js";
import { addressOf } from "./base.js";
import { tableOf } from "./tables.js";

/** @import { Value } from "../values/objects.js" */

const NUMERAL = /[ \t-\r]*([-+]?(?:0x[\da-f]*\.?[\da-f]*(?:p[-+]?\d*)?|\d*\.?\d*(?:e[-+]?\d*)?))/iy;

/** What a failed file function returns. @param {string} message @param {number} code as in errno */
export const failure = (message, code) => triple(undefined, message, code);

/** @param {string} path */
export const notFound = (path) => failure(`${path}: No such file or directory`, 2);

class OpenFile {
  /** @param {string | null} path null for a standard stream @param {string} mode @param {string} content */
  constructor(path, mode, content) {
    this.path = path;
    this.readable = mode[0] === "r" || mode[1] === "+";
    this.writable = mode[0] !== "r" || mode[1] === "+";
    this.appending = mode[0] === "a";
    this.content = content;
    this.position = 0;
    this.changed = false;
    this.closed = false;
    this.isStderr = false;
  }

  /** @param {string} bytes */
  write(bytes) {
    if (this.path === null) return vm.state.host.write(bytes, this.isStderr);
    const at = this.appending ? this.content.length : this.position;
    const end = at + bytes.length;
    if (at === this.content.length) this.content += bytes;
    else this.content = this.content.slice(0, at).padEnd(at, "\0") + bytes + this.content.slice(end);
    this.position = end;
    this.changed = true;
    if (!vm.state.unsaved.has(this)) vm.state.unsaved.set(this, outermostLuaFunction());
  }

  /** @returns {string | null} why it failed */
  flush() {
    if (this.path === null || !this.changed) return null;
    this.changed = false;
    vm.state.unsaved.delete(this);
    return vm.state.host.writeFile(this.path, this.content);
  }

  /** @param {number} length @param {number} skipped after it */
  take(length, skipped = 0) {
    const bytes = this.content.slice(this.position, this.position + length);
    this.position += bytes.length + skipped;
    return bytes;
  }

  /** @param {Value} format @param {number} position of the argument @returns {Value} */
  read(format, position) {
    const atEnd = this.position >= this.content.length;
    if (isNumber(format)) return atEnd ? undefined : this.take(checkIndex(format, position));
    const kind = checkString(format, position).replace(/^\*/, "")[0];
    if (kind === "a") return this.take(Infinity);
    if (kind === "n") {
      NUMERAL.lastIndex = this.position;
      return parseNumber(this.take(NUMERAL.exec(this.content)?.[0].length ?? 0));
    }
    if (kind !== "l" && kind !== "L") throw argumentError(position, "invalid format");
    if (atEnd) return undefined;
    const length = this.content.indexOf("\n", this.position) - this.position;
    return length < 0 ? this.take(Infinity) : kind === "l" ? this.take(length, 1) : this.take(length + 1);
  }
}

/** @param {Value} v @returns {OpenFile | undefined} */
const fileIn = (v) => (v instanceof Userdata && v.host instanceof OpenFile ? v.host : undefined);

/** @param {Value} v */
function checkFile(v) {
  const file = fileIn(v);
  if (file === undefined) throw argumentTypeError(v, 1, "FILE*");
  if (file.closed) throw libraryError("attempt to use a closed file");
  return file;
}

/** @param {OpenFile} file @param {Value[]} formats @param {number} firstPosition */
function readAll(file, formats, firstPosition) {
  const values = [];
  for (const format of formats.length === 0 ? ["l"] : formats) {
    values.push(file.read(format, firstPosition + values.length));
    if (values.at(-1) === undefined) break;
  }
  return values;
}

/** @param {Value} handle @param {Value[]} formats @param {number} firstPosition */
const read = (handle, formats, firstPosition) =>
  checkFile(handle).readable ? spread(readAll(handle.host, formats, firstPosition)) : failure("Bad file descriptor", 9);

/** @param {Value} handle @param {Value[]} values @param {number} firstPosition */
function write(handle, values, firstPosition) {
  const file = checkFile(handle);
  if (!file.writable) return failure("Bad file descriptor", 9);
  // Unlike `print`, this writes a whole float without its ".0".
  const text = (/** @type {Value} */ v, /** @type {number} */ i) => {
    const string = checkString(v, firstPosition + i);
    return isNumber(v) && string.endsWith(".0") ? string.slice(0, -2) : string;
  };
  file.write(values.map(text).join(""));
  return handle;
}

/** @param {Value} handle @param {Value} success */
function flush(handle, success) {
  const problem = checkFile(handle).flush();
  return problem === null ? success : failure(problem, 5);
}

/** @param {Value} handle */
function close(handle) {
  if (checkFile(handle).path === null) return spread([undefined, "cannot close standard file"]);
  const outcome = flush(handle, true);
  handle.host.closed = true;
  return outcome;
}

/** @param {OpenFile} file @param {Value[]} formats @param {boolean} closing at the end */
const lines = (file, formats, closing) =>
  nativeFunction("?", () => {
    if (file.closed) throw libraryError("file is already closed");
    const values = readAll(file, formats, 2);
    if (values[0] !== undefined) return spread(values);
    file.closed = closing;
    return none();
  });

const methods = library("", {
  read: (handle, ...formats) => read(handle, formats, 2),
  write: (handle, ...values) => write(handle, values, 2),
  lines: (handle, ...formats) => lines(checkFile(handle), formats, false),
  flush: (handle) => flush(handle, handle),
  close,
  setvbuf: (handle) => checkFile(handle) && true,

  seek(handle, whence, offset) {
    const file = checkFile(handle);
    const origin = checkOption(whence, 2, "cur", ["set", "cur", "end"]);
    const position = (origin === "set" ? 0 : origin === "cur" ? file.position : file.content.length) + optionalIndex(offset, 3, 0);
    return position < 0 ? failure("Invalid argument", 22) : (file.position = position);
  },
});

const metamethods = library("", {
  __close(handle, error) {
    const file = fileIn(handle);
    if (!file || file.closed || file.path === null) return none();
    // The writes of a callback that has failed were dropped, so that half a file does not replace a whole one.
    if (error === undefined || vm.state.unsaved.has(file)) close(handle);
    file.closed = true;
    return none();
  },

  __tostring: (handle) => `file (${fileIn(handle)?.closed ? "closed" : addressOf(handle)})`,
});

/** The library of the current state, which has its own default files. */
export function newIoLibrary() {
  const meta = tableOf({ __name: "FILE*", __index: tableOf(methods), ...metamethods });
  const stream = (/** @type {string} */ mode) => new Userdata(null, new OpenFile(null, mode, ""), meta);
  const streams = { stdin: stream("r"), stdout: stream("w"), stderr: stream("w") };
  streams.stderr.host.isStderr = true;
  /** @type {Record<"r" | "w", Value>} */
  const defaults = { r: streams.stdin, w: streams.stdout };

  /** @param {string} path @param {string} mode @returns {Value} */
  function open(path, mode) {
    const { host } = vm.state;
    const content = mode[0] === "w" ? null : host.readFile(path);
    if (content === null && mode[0] === "r") return notFound(path);
    // An existing file keeps its content until the new one is flushed, so a game that stops halfway loses no save.
    const created = content === null && host.readFile(path) === null;
    const problem = created ? host.writeFile(path, "") : null;
    if (problem !== null) return failure(`${path}: ${problem}`, 13);
    const file = new OpenFile(path, mode, content ?? "");
    file.changed = mode[0] === "w";
    return new Userdata(null, file, meta);
  }

  /** @param {Value} path @param {string} mode */
  function openOrRaise(path, mode) {
    const handle = open(checkString(path, 1), mode);
    if (handle === null) throw libraryError(`${path}: ${mode === "r" ? "No such file or directory" : "cannot be written"}`);
    return handle;
  }

  /** @param {"r" | "w"} mode @param {Value} choice */
  function chooseDefault(mode, choice) {
    if (truthy(choice)) defaults[mode] = typeof choice === "string" ? openOrRaise(choice, mode) : checkFile(choice) && choice;
    return defaults[mode];
  }

  const functions = library("io.", {
    input: (choice) => chooseDefault("r", choice),
    output: (choice) => chooseDefault("w", choice),
    read: (...formats) => read(defaults.r, formats, 1),
    write: (...values) => write(defaults.w, values, 1),
    flush: () => flush(defaults.w, defaults.w),
    close: (handle = defaults.w) => close(handle),
    
    lines(path, ...formats) {
      if (path === undefined) return lines(checkFile(defaults.r), formats, false);
      const handle = openOrRaise(path, "r");
      return spread([lines(checkFile(handle), formats, true), undefined, undefined, handle]);
    },

    open(path, how) {
      const mode = optionalString(how, 2, "r");
      if (!/^[rwa]\+?b*$/.test(mode)) throw argumentError(2, "invalid mode");
      return open(checkString(path, 1), mode);
    },

    type(v) {
      checkGiven(arguments.length, 1);
      const file = fileIn(v);
      return file && (file.closed ? "closed file" : "file");
    },
  });
  return { ...functions, ...streams };
}
