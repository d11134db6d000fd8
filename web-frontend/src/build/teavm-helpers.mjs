// A browser optimises each place in the code for the values that it has seen there. TeaVM's output sends all callers
// through a few shared helpers, which so see everything and stay slow. These rewrites move that work to the call sites.
import { parse, tokTypes } from "acorn";
import fs from "node:fs";

/** A bounds check's definition, readable or minified: its name, and its body up to the read. */
const HELPER = /([\w$]+) ?= ?\(index, ?array\) ?=> ?\{\s*if ?\([^)]*index ?>= ?array\.length/g;

/** The null check's definition. */
const NULL_CHECK = /([\w$]+) ?= ?val ?=> ?\{\s*if ?\(val ?=== ?null\)/;

/** The wrapper of every Java method that JavaScript calls, which builds two arrays for each call. */
const WITH_RECEIVER = /([\w$]+) ?= ?f ?=> ?function\(\) ?\{\s*return f\.apply\(null, ?\[this\]/;

/** Lua's calls into the engine come this way. @param {string} source */
function withDirectExports(source) {
  const name = WITH_RECEIVER.exec(source)?.[1];
  if (name === undefined) throw new Error("TeaVM's export wrapper was not found; has its runtime changed?");
  const use = new RegExp(`(?<== ?)${name.replaceAll("$", "\\$")}\\(([\\w$]+)\\)`, "g");
  return source.replace(use, "function(...args){return $1(this,...args)}");
}

/** Gives each virtual method a wrapper of its own, which the browser can inline. @param {string} source */
const withOwnWrappers = (source) =>
  source.replace(/\$rt_wrapFunction(\d)\(([\w$]+)\)/g, (_, count, method) => {
    const parameters = ["a", "b", "c", "d"].slice(0, count);
    return `function(${parameters}){return ${method}(${["this", ...parameters]})}`;
  });

/**
 * Rewrites each call of some functions.
 * @param {string} source
 * @param {Set<string>} names
 * @param {(name: string) => string} opening what replaces the name and its parenthesis
 * @param {string} closing what replaces the last parenthesis
 */
function rewriteCalls(source, names, opening, closing) {
  /** @type {string[]} */
  const parts = [];
  /** @type {boolean[]} Whether each open parenthesis began such a call. */
  const open = [];
  let copied = 0;
  let nameStart = -1;
  let afterDot = false;
  /** @param {number} start @param {number} end @param {string} text */
  const replace = (start, end, text) => {
    parts.push(source.slice(copied, start), text);
    copied = end;
  };
  parse(source, {
    ecmaVersion: "latest",
    sourceType: "module",
    onToken({ type, start, end }) {
      if (type === tokTypes.parenL) {
        open.push(nameStart >= 0);
        if (nameStart >= 0) replace(nameStart, end, opening(source.slice(nameStart, start)));
      }
      if (type === tokTypes.parenR && open.pop()) replace(start, end, closing);
      nameStart = type === tokTypes.name && !afterDot && names.has(source.slice(start, end)) ? start : -1;
      afterDot = type === tokTypes.dot;
    },
  });
  return parts.join("") + source.slice(copied);
}

/** Keeps the strict mode's bounds checks, but reads each array's length where its type is known. @param {string} source */
function withLengthsAtCallSites(source) {
  const helpers = new Set(Array.from(source.matchAll(HELPER), (match) => match[1]));
  if (helpers.size === 0) throw new Error("TeaVM's bounds checks were not found; has its runtime changed?");
  const rewritten = rewriteCalls(source, helpers, (name) => name + "(", ".length)");
  return rewritten.replace(HELPER, (definition) => definition.slice(0, -".length".length));
}

/**
 * Calls the null check only for null. A long method has so many checks that the browser stops inlining them.
 * @param {string} source
 */
function withNullChecksInPlace(source) {
  const name = NULL_CHECK.exec(source)?.[1];
  if (name === undefined) throw new Error("TeaVM's null check was not found; has its runtime changed?");
  return rewriteCalls(source, new Set([name]), () => "((", `)??${name}(null))`);
}

/** @param {(source: string) => string} finish @returns {import("esbuild").Plugin} */
export const teavmHelpersPlugin = (finish) => ({
  name: "teavm-helpers",
  setup(build) {
    build.onLoad({ filter: /teavm[\\/]engine\.js$/ }, ({ path }) => ({
      contents: finish(withOwnWrappers(withDirectExports(withNullChecksInPlace(withLengthsAtCallSites(fs.readFileSync(path, "utf8")))))),
    }));
  },
});
