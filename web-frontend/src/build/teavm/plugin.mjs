// Rewrites TeaVM's readable output, to run faster and compress better without changing what it computes.
import { generate } from "astring";
import fs from "node:fs";
import { dropBoundsChecks, thinChecks, trustedNames, trustUserdata } from "./checks.mjs";
import { dropUnusedClasses, flattenConstructors, readClasses, unwrapMethods } from "./classes.mjs";
import { inlineLambdas, shareLambdaClass } from "./lambdas.mjs";
import { useBuiltIns } from "./library.mjs";
import { tidyLocals } from "./locals.mjs";
import { shortenMembers } from "./names.mjs";
import { concatenateNatively, joinBuilders, shrinkPool } from "./strings.mjs";
import { Module } from "./tree.mjs";

/**
 * @typedef {object} Settings
 * @property {boolean} minify false keeps each function's name, for the profiler
 * @property {string} rewrites `on`, or `off` to leave TeaVM's output as it is
 * @property {string[]} without the features that the build leaves out, whose names are not looked for
 */

/** Throws if a rewrite, or a name that one looks for, matches nothing. @param {string} source @param {Settings} settings */
export function improve(source, { minify, rewrites, without }) {
  if (rewrites === "off") return source;
  if (rewrites !== "on") throw new Error(`moonbrew.rewrites is '${rewrites}'; use on or off`);
  const trusted = trustedNames(without);
  const module = new Module(source);
  const classes = readClasses(module);
  dropBoundsChecks(module, trusted);
  thinChecks(module);
  trustUserdata(module, classes);
  useBuiltIns(module);
  shareLambdaClass(module, classes);
  joinBuilders(module);
  tidyLocals(module);
  concatenateNatively(module);
  const everyClass = new Map(classes);
  dropUnusedClasses(module, classes);
  flattenConstructors(module, classes);
  unwrapMethods(module, minify);
  shrinkPool(module);
  if (minify) {
    inlineLambdas(module);
    shortenMembers(module, everyClass);
  }
  return generate(module.program);
}

/** @param {Settings} settings @returns {import("esbuild").Plugin} */
export const teavmPlugin = (settings) => ({
  name: "teavm",
  setup(build) {
    build.onLoad({ filter: /teavm[\\/]engine\.js$/ }, ({ path }) => ({ contents: improve(fs.readFileSync(path, "utf8"), settings) }));
  },
});
