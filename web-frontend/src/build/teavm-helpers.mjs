// A browser optimises each place in the code for the values that it has seen there. TeaVM's output sends all callers
// through a few shared helpers, which so see everything and stay slow. These rewrites move that work to the call sites.
import { parse, tokTypes } from "acorn";
import fs from "node:fs";

/** A bounds check's definition, readable or minified: its name, and its body up to the read. */
const HELPER = /([\w$]+) ?= ?\(index, ?array\) ?=> ?\{\s*if ?\([^)]*index ?>= ?array\.length/g;

/** The wrapper of every Java method that JavaScript calls, which builds two arrays for each call. */
const WITH_RECEIVER = /([\w$]+) ?= ?f ?=> ?function\(\) ?\{\s*return f\.apply\(null, ?\[this\]/;

/** Lua's calls into the engine come this way. @param {string} source */
function withDirectExports(source) {
  const name = WITH_RECEIVER.exec(source)?.[1];
  if (name === undefined) throw new Error("TeaVM's export wrapper was not found; has its runtime changed?");
  const use = new RegExp(`(?<== ?)${name.replaceAll("$", "\\$")}\\(([\\w$]+)\\)`, "g");
  return source.replace(use, "function(...args){return $1(this,...args)}");
}

/** Keeps the strict mode's bounds checks, but reads each array's length where its type is known. @param {string} source */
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

/** @param {(source: string) => string} finish @returns {import("esbuild").Plugin} */
export const teavmHelpersPlugin = (finish) => ({
  name: "teavm-helpers",
  setup(build) {
    build.onLoad({ filter: /teavm[\\/]engine\.js$/ }, ({ path }) => ({
      contents: finish(withDirectExports(withLengthsAtCallSites(fs.readFileSync(path, "utf8")))),
    }));
  },
});
