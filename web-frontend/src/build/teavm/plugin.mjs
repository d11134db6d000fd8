// Rewrites TeaVM's readable output, to run faster and compress better without changing what it computes.
import { generate } from "astring";
import { dropBoundsChecks, thinChecks, trustedNames, trustUserdata } from "./checks.mjs";
import { dropUnusedClasses, flattenConstructors, readClasses, unwrapMethods } from "./classes.mjs";
import { takeDocs } from "./docs.mjs";
import { leaveOut } from "./editions.mjs";
import { inlineLambdas, shareLambdaClass } from "./lambdas.mjs";
import { useBuiltIns } from "./library.mjs";
import { tidyLocals } from "./locals.mjs";
import { shortenMembers } from "./names.mjs";
import { packPowers } from "./powers.mjs";
import { shake, unusedJoints } from "./shake.mjs";
import { concatenateNatively, joinBuilders, shrinkPool } from "./strings.mjs";
import { Module } from "./tree.mjs";

/**
 * @typedef {object} Settings
 * @property {boolean} minify false keeps each function's name, for the profiler
 * @property {string} rewrites `on`, or `off` to leave TeaVM's output as it is
 * @property {string[]} without the features that the build leaves out, whose names are not looked for
 * @property {import("./editions.mjs").Edition[]} editions the smaller engines to make as well
 */

/** Throws if a rewrite, or a name that one looks for, matches nothing. @param {string} source @param {Settings} settings */
export function improve(source, { minify, rewrites, without, editions }) {
  if (rewrites === "off") return { whole: source, editions: [], docs: [] };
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
  packPowers(module);
  const docs = takeDocs(module);
  const neverMade = unusedJoints(module);
  const shared = editions.length > 0 ? generate(module.program) : "";

  /** @param {Module} engine @param {string[]} absent */
  function finish(engine, absent) {
    shake(engine, [...neverMade, ...absent]);
    shrinkPool(engine);
    if (minify) {
      inlineLambdas(engine);
      shortenMembers(engine, everyClass);
    }
    return generate(engine.program);
  }
  const smaller = editions.map((edition) => {
    const copy = new Module(shared);
    return { ...edition, source: finish(copy, leaveOut(copy, edition.without)) };
  });
  return { whole: finish(module, []), editions: smaller, docs };
}

/** Gives the bundler this text in place of TeaVM's file. @param {string} contents @returns {import("esbuild").Plugin} */
export const teavmPlugin = (contents) => ({
  name: "teavm",
  setup(build) {
    build.onLoad({ filter: /teavm[\\/]engine\.js$/ }, () => ({ contents }));
  },
});
