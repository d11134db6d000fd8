// Rewrites TeaVM's readable output, to run faster and compress better without changing what it computes.
import { generate } from "astring";
import fs from "node:fs";
import { thinChecks } from "./checks.mjs";
import { dropUnusedClasses, flattenConstructors, readClasses, unwrapMethods } from "./classes.mjs";
import { inlineLambdas, shareLambdaClass } from "./lambdas.mjs";
import { useBuiltIns } from "./library.mjs";
import { tidyLocals } from "./locals.mjs";
import { shortenMembers } from "./names.mjs";
import { concatenateNatively, joinBuilders, shrinkPool } from "./strings.mjs";
import { Module } from "./tree.mjs";

/** @param {string} source @param {boolean} minify false keeps each function's name, for the profiler */
export function improve(source, minify) {
  const module = new Module(source);
  const classes = readClasses(module);
  thinChecks(module);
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

/** @param {boolean} minify @returns {import("esbuild").Plugin} */
export const teavmPlugin = (minify) => ({
  name: "teavm",
  setup(build) {
    build.onLoad({ filter: /teavm[\\/]engine\.js$/ }, ({ path }) => ({ contents: improve(fs.readFileSync(path, "utf8"), minify) }));
  },
});
