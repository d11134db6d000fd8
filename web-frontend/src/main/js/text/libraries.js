// The entry of moonbrew-text.js: the libraries in the form of Java's `TextLibraries`, which says what each function gives.
import bidiFactory from "bidi-js";
import { LineBreaker } from "linebreak";
import { Shaper } from "./shaper.js";

const bidi = bidiFactory();
const noFont = new Shaper(new Int8Array(0));

/** bidi-js reads UTF-16 units, so a code point that takes two gives way to one of its type. @type {Record<string, string>} */
const OF_TYPE = { L: "a", R: "\u05D0", AL: "\u0627", EN: "0", AN: "\u0660", ET: "#", NSM: "\u0300", BN: "\u00AD" };

/** @param {Int8Array} file */
export const open = (file) => (file.length === 0 ? noFont : new Shaper(file));

/** @param {number} codePoint */
export const script = (codePoint) => noFont.script(codePoint);

/** @param {Int32Array} letters */
export function levels(letters) {
  const units = Array.from(letters, (code) => String.fromCodePoint(code)).map((letter) => (letter.length === 1 ? letter : (OF_TYPE[bidi.getBidiCharTypeName(letter)] ?? "!")));
  return Int32Array.from(bidi.getEmbeddingLevels(units.join("")).levels);
}

/** @param {Int32Array} line */
export function order(line) {
  const resolved = { levels: Uint8Array.from(line), paragraphs: [{ start: 0, end: line.length - 1, level: 0 }] };
  return Int32Array.from(bidi.getReorderedIndices("a".repeat(line.length), resolved));
}

/** @param {number} codePoint */
export const mirrored = (codePoint) => bidi.getMirroredCharacter(String.fromCodePoint(codePoint))?.codePointAt(0) ?? codePoint;

/** @param {string} text */
export const breaks = (text) => Int32Array.from(new LineBreaker(text), (chance) => chance.position);
