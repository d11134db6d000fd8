// TeaVM's strict mode checks every array access through shared helpers that read `array.length`. That one read sees
// every kind of typed array, so the browser falls back to a generic lookup that costs more than the access it guards.
// Reading the length at each call site keeps the checks and makes each read a plain load.
import { parse, tokTypes } from "acorn";
import fs from "node:fs";

/** A helper's definition, readable or minified: its name, and its body up to the read. */
const HELPER = /([\w$]+) ?= ?\(index, ?array\) ?=> ?\{\s*if ?\([^)]*index ?>= ?array\.length/g;

/** @param {string} source */
function withLengthsAtCallSites(source) {
  const helpers = new Set(Array.from(source.matchAll(HELPER), (match) => match[1]));
  if (helpers.size === 0) throw new Error("TeaVM's bounds checks were not found; has its runtime changed?");
  /** @type {string[]} */
  const parts = [];
  /** @type {boolean[]} Whether each open parenthesis began a call of a helper. */
  const open = [];
  let copied = 0;
  let afterHelper = false;
  let afterDot = false;
  parse(source, {
    ecmaVersion: "latest",
    sourceType: "module",
    onToken({ type, start, end }) {
      if (type === tokTypes.parenL) open.push(afterHelper);
      if (type === tokTypes.parenR && open.pop()) {
        parts.push(source.slice(copied, start), ".length");
        copied = start;
      }
      afterHelper = type === tokTypes.name && !afterDot && helpers.has(source.slice(start, end));
      afterDot = type === tokTypes.dot;
    },
  });
  parts.push(source.slice(copied));
  return parts.join("").replace(HELPER, (definition) => definition.slice(0, -".length".length));
}

/** @returns {import("esbuild").Plugin} */
export const boundsChecksPlugin = () => ({
  name: "bounds-checks",
  setup(build) {
    build.onLoad({ filter: /teavm[\\/]engine\.js$/ }, ({ path }) => ({
      contents: withLengthsAtCallSites(fs.readFileSync(path, "utf8")),
    }));
  },
});
