// Which of strict mode's checks JavaScript keeps. The JVM and WebAssembly run the same tests with all of them.
import { call, calleeOf, countRewrites, expectSome, member, rewrite } from "./tree.mjs";

/** @import { JavaClass } from "./classes.mjs" */
/** @import { Module } from "./tree.mjs" */

/** Using null throws in JavaScript without being asked to, and no input can make a cast of ours fail. */
const DROPPED = ["$rt_nullCheck", "$rt_castToClass", "$rt_castToInterface"];

/** A read past the end of an array would go on silently, so these stay. */
const WITH_ARRAY = ["$rt_checkBounds", "$rt_checkUpperBound"];

/** The whole library: it has 35 classes with such loops, and we cannot move or rename them. */
const JBOX2D = "JBox2D";

/**
 * Except in the code that loops over every sprite or contact in every frame, where the checks take half the time.
 * It indexes only arrays that it has sized itself. Each is a `Class` or a `Class.method`, under its feature.
 * @type {Record<string, string[]>}
 */
const TRUSTED = {
  core: ["Quads", "ScriptDraws.add", "DrawOrder", "RadixSort", "Affine", "BoxIndex", "BoxGrid", "Poses.tryMove", "QuadPainter"],
  sprite: ["Sprites"],
  boxes: ["Bounds"],
  physics: [JBOX2D, "LeanSolver", "Overlaps"],
};

/** What Lua calls: a `Class.method`, or an interface for all that implement it. */
const FROM_LUA = ["Binding.enter", "Direct$FloatGetter", "Direct$Setter"];

/** The names in `TRUSTED` that a build must have. @param {string[]} without the features that it leaves out */
export function trustedNames(without) {
  const unknown = without.find((feature) => !Object.hasOwn(TRUSTED, feature));
  if (unknown !== undefined) throw new Error(`moonbrew.without has the unknown feature '${unknown}'; use ${Object.keys(TRUSTED).join(", ")}`);
  return Object.entries(TRUSTED).flatMap(([feature, names]) => (without.includes(feature) ? [] : names));
}

/** Replaces the calls that pass a test by their first argument, and counts them. @param {Module} module @param {string[]} functions @param {(callee: string) => boolean} test */
const dropCalls = (module, functions, test) =>
  functions.reduce((sum, name) => sum + countRewrites(module.valueOf(name) ?? {}, (node) => (test(calleeOf(node) ?? "") ? node.arguments[0] : undefined)), 0);

/** Runs before `thinChecks`. @param {Module} module @param {string[]} trusted */
export function dropBoundsChecks(module, trusted) {
  for (const name of trusted) {
    const functions = name === JBOX2D ? [...module.statements.keys()].filter((each) => /^oj[a-z]*_/.test(each)) : module.membersOf(name);
    expectSome(dropCalls(module, functions, (callee) => /^\$rt_check\w*Bound/.test(callee)), `bounds check in ${name}, of TRUSTED in checks.mjs,`);
  }
}

/** @param {Module} module */
export function thinChecks(module) {
  /** @type {string[]} */
  const met = [];
  rewrite(module.program, (node) => {
    const name = calleeOf(node) ?? "";
    if (!DROPPED.includes(name) && !WITH_ARRAY.includes(name)) return undefined;
    met.push(name);
    if (DROPPED.includes(name)) return node.arguments[0];
    // Reading the length at the call site lets the browser see one kind of array there.
    return call(WITH_ARRAY[0], [node.arguments[0], member(node.arguments[1], "length")]);
  });
  for (const name of [...DROPPED, ...WITH_ARRAY]) expectSome(met.filter((each) => each === name).length, `call of ${name}`);
  // Small enough that the browser inlines it however long the caller is.
  module.redefine(WITH_ARRAY[0], "(index, length) => index >>> 0 < length ? index : $rt_throwAIOOBE()");
}

/**
 * The object inside a userdata is always Java's own, and asking would cost each call from Lua a walk up its classes.
 * @param {Module} module @param {Map<string, JavaClass>} classes @param {string[]} fromLua
 */
export function trustUserdata(module, classes, fromLua = FROM_LUA) {
  const exported = [...module.statements.keys()].filter((name) => name.includes("$exported$"));
  /** @param {string} type */
  const exportsOfImplementers = (type) =>
    [...classes.values()]
      .filter(({ interfaces }) => interfaces.elements.some((/** @type {{name: string}} */ each) => each.name === type))
      .flatMap(({ name }) => exported.filter((each) => each.startsWith(`${name}_`)));
  for (const name of fromLua) {
    const functions = name.includes(".") ? module.membersOf(name).filter((each) => exported.includes(each)) : exportsOfImplementers(module.classNamed(name));
    expectSome(dropCalls(module, functions, (callee) => callee === "otji_JSWrapper_jsToJava"), `userdata given to ${name}, of FROM_LUA in checks.mjs,`);
  }
}
