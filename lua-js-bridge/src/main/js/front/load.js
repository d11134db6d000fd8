// From source to a function.
import "../fengari/support.js"; // Before the parser, which reads it as it loads.
import { luaY_parser } from "fengari/src/lparser.js";
import { Cell } from "../values/objects.js";
import { encodeText, stringToBytes } from "../values/strings.js";
import { enter, newClosure } from "../vm/calls.js";
import { vm } from "../vm/machine.js";
import { lower } from "./lower.js";

/** @import { LuaFunction, Value } from "../values/objects.js" */

const MAX_SOURCE_BYTES = 8 << 20;
/** How much of a chunk's name `lua5.4` shows. A file's name is never cut, so that tools can open it. */
const MAX_SHOWN_NAME = 59;
const MAX_SHOWN_SOURCE = 45;

/** A chunk's name as errors show it. @param {string} chunkName */
function shownName(chunkName) {
  if (chunkName[0] === "@") return chunkName.slice(1);
  if (chunkName[0] === "=") return chunkName.slice(1, 1 + MAX_SHOWN_NAME);
  const firstLine = chunkName.slice(0, MAX_SHOWN_SOURCE).split("\n")[0];
  const whole = firstLine === chunkName && chunkName.length < MAX_SHOWN_SOURCE;
  return `[string "${firstLine}${whole ? "" : "..."}"]`;
}

/**
 * @param {string} source @param {string} chunkName @param {Value} environment
 * @returns {LuaFunction | string} the chunk, or the message of its syntax error
 */
export function loadChunk(source, chunkName, environment) {
  const file = shownName(chunkName);
  if (source[0] === "\x1b") return `${file}: attempt to load a binary chunk (Moonbrew loads source text only)`;
  if (source.length > MAX_SOURCE_BYTES) return `${file}:1: the source is larger than the limit of 8 MiB`;
  let next = 0;
  const input = { zgetc: () => (next < source.length ? source.charCodeAt(next++) : -1) };
  let parsed;
  try {
    parsed = luaY_parser({ nCcalls: 0, message: "" }, input, { buffer: new Uint8Array(0), n: 0 }, file);
  } catch (error) {
    if (error instanceof SyntaxError) return error.message;
    throw error;
  }
  vm.fuel -= source.length;
  return newClosure(lower(parsed, { chunkName, file, root: vm.state.root, entry: enter }), [new Cell(environment)]);
}

/** A file's source: without its byte order mark or `#!` line, and in UTF-8 if it was in UTF-16. @param {string} bytes */
export function sourceOfFile(bytes) {
  const utf16 = { "\xff\xfe": "utf-16le", "\xfe\xff": "utf-16be" }[bytes.slice(0, 2)];
  if (utf16 !== undefined) bytes = encodeText(new TextDecoder(utf16).decode(stringToBytes(bytes)));
  return bytes.replace(/^(\xef\xbb\xbf)?(#[^\n]*)?/, "");
}
