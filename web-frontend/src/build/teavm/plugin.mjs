// Rewrites TeaVM's readable output, to run faster and compress better without changing what it computes.
import { generate } from "astring";
import { dropBoundsChecks, thinChecks, trustedNames, trustUserdata } from "./checks.mjs";
import { dropUnusedClasses, flattenConstructors, readClasses, unwrapMethods } from "./classes.mjs";
import { callFactories, dropInitialiserCalls, initialiseEnums, joinConstructors } from "./construction.mjs";
import { forgetDocs, takeDocs } from "./docs.mjs";
import { leaveOut } from "./editions.mjs";
import { straightenFlow } from "./flow.mjs";
import { inlineLambdas, shareLambdaClass } from "./lambdas.mjs";
import { useBrowserText, useBuiltIns } from "./library.mjs";
import { tidyLocals } from "./locals.mjs";
import { DEFINE_CLASS, dropReflection, exceptionNames, writeClasses } from "./metadata.mjs";
import { shortenMembers } from "./names.mjs";
import { orderForGzip } from "./order.mjs";
import { packPowers } from "./powers.mjs";
import { shake, unusedJoints } from "./shake.mjs";
import { compareNatively, concatenateNatively, inlineTexts, internTexts, joinBuilders, shrinkPool, trimShaders } from "./strings.mjs";
import { dropSwitchTables, switchOnOrdinals, switchOnStrings } from "./switches.mjs";
import { DOORS, link, sharedNames, splitOff } from "./tools.mjs";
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
  useBrowserText(module);
  dropReflection(module, classes);
  dropInitialiserCalls(module);
  switchOnOrdinals(module);
  shareLambdaClass(module, classes);
  joinBuilders(module);
  straightenFlow(module);
  switchOnStrings(module);
  callFactories(module);
  tidyLocals(module);
  dropSwitchTables(module);
  concatenateNatively(module);
  compareNatively(module);
  const everyClass = new Map(classes);
  const exceptions = exceptionNames(module, classes);
  dropUnusedClasses(module, classes);
  flattenConstructors(module, classes);
  const doors = DOORS.flatMap((door) => module.membersOf(door));
  unwrapMethods(module, minify, doors);
  packPowers(module);
  const docs = takeDocs(module);
  trimShaders(module);
  internTexts(module);
  module.prepend(DEFINE_CLASS);
  const neverMade = unusedJoints(module);
  const shared = editions.length > 0 ? generate(module.program) : "";
  const settled = { minify, everyClass, exceptions };
  const smaller = editions.map((edition) => {
    const copy = new Module(shared);
    forgetDocs(copy);
    return { ...edition, ...finish(copy, [...neverMade, ...leaveOut(copy, edition.without)], doors, settled) };
  });
  return { whole: finish(module, neverMade, [], settled).source, editions: smaller, docs };
}

/**
 * The steps that depend on what an engine has. With doors, what lies behind them comes back as `tools`.
 * @param {Module} engine @param {string[]} neverMade @param {string[]} doors
 * @param {{minify: boolean, everyClass: Map<string, import("./classes.mjs").JavaClass>, exceptions: Map<string, string>}} settled
 */
export function finish(engine, neverMade, doors, { minify, everyClass, exceptions }) {
  shake(engine, neverMade);
  if (minify) {
    inlineLambdas(engine);
    shortenMembers(engine, everyClass);
  }
  const pool = engine.callsOf("$rt_stringPool")[0].arguments[0].elements;
  const tools = doors.length > 0 ? splitOff(engine, neverMade, doors) : undefined;
  inlineTexts(engine, pool, false);
  shrinkPool(engine);
  if (tools) inlineTexts(tools.side, pool, true);
  const classes = readClasses(engine);
  initialiseEnums(engine, classes);
  if (minify) joinConstructors(engine, classes, new Set(tools ? sharedNames(engine, tools) : []));
  writeClasses(engine, classes, exceptions);
  if (tools) writeClasses(tools.side, readClasses(tools.side), exceptions);
  if (minify) orderForGzip(engine);
  return { tools: tools ? link(engine, tools) : "", source: generate(engine.program) };
}

/** Gives the bundler this text in place of TeaVM's file. @param {string} contents @returns {import("esbuild").Plugin} */
export const teavmPlugin = (contents) => ({
  name: "teavm",
  setup(build) {
    build.onLoad({ filter: /teavm[\\/]engine\.js$/ }, () => ({ contents }));
  },
});
