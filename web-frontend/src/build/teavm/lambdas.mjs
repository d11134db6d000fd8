// TeaVM makes a class of each of some 1,100 lambdas. Here they share one, which holds the function and what it captures.
import { wrappedBy } from "./classes.mjs";
import { assignmentOf, count, expectSome, forEachBlock, identifier, mentions, programOf } from "./tree.mjs";

/** @import { JavaClass } from "./classes.mjs" */
/** @import { Module, Node } from "./tree.mjs" */

const MAX_CAPTURES = 4;

/** The names of the shared class's fields, in the order of a lambda's own. */
export const CAPTURES = Array.from({ length: MAX_CAPTURES }, (_, i) => `$capture${i}`);

/** What the statements after `at` store in the new lambda's fields, if they fill all in order. @param {Node[]} statements @param {number} at @param {JavaClass} type */
function capturesAfter(statements, at, type) {
  const local = assignmentOf(statements[at]).left.name;
  const stores = type.fields.map((_, i) => assignmentOf(statements[at + 1 + i]));
  const fills = (/** @type {Node} */ store, /** @type {number} */ i) =>
    local !== undefined && store?.left.object?.name === local && store.left.property.name === type.fields[i].left.property.name &&
    count(store.right, (node) => node.name === local) === 0;
  return stores.every(fills) ? stores.map((store) => store.right) : undefined;
}

/** Runs before the locals are tidied. @param {Module} module @param {Map<string, JavaClass>} classes */
export function shareLambdaClass(module, classes) {
  const counts = mentions(module.program);
  /** @type {Set<string>} */
  const tested = new Set();
  count(module.program, (node) => node.callee?.name === "$rt_isInstance" && !!tested.add(node.arguments[1].name));
  /** Whether it has one method, and is mentioned only by its definition, its line and one `new`. @param {JavaClass} type */
  const isSimple = ({ name, fields, methods, interfaces }) =>
    name.includes("$lambda$") && counts.get(name) === 3 && fields.length <= MAX_CAPTURES && methods.length === 2 &&
    typeof methods[0].value === "string" && wrappedBy(methods[1]) !== undefined && !interfaces.elements.some((/** @type {Node} */ each) => tested.has(each.name));
  /** @type {Map<string, number>} */
  const arities = new Map();
  /** @type {Map<string, string>} */
  const renamed = new Map();
  /** @param {JavaClass} type @param {Node[]} captures */
  function make(type, captures) {
    const method = /** @type {string} */ (wrappedBy(type.methods[1]));
    arities.set(type.methods[0].value, module.valueOf(method).params.length - 1);
    type.fields.forEach((store, i) => renamed.set(store.left.property.name, CAPTURES[i]));
    type.fields = [];
    return { type: "NewExpression", callee: identifier("$Lambda"), arguments: [identifier(method), ...captures] };
  }
  const typeMadeBy = (/** @type {Node} */ node) => {
    const type = node?.type === "NewExpression" ? classes.get(node.callee.name) : undefined;
    return type && isSimple(type) ? type : undefined;
  };
  forEachBlock(module.program, (statements) => {
    for (let at = 0; at < statements.length; at++) {
      const type = typeMadeBy(assignmentOf(statements[at])?.right);
      const captures = type && capturesAfter(statements, at, type);
      if (!type || !captures) continue;
      statements[at].expression.right = make(type, captures);
      statements.splice(at + 1, captures.length);
    }
  });
  count(module.program, (node) => {
    const type = typeMadeBy(node);
    if (type?.fields.length === 0) Object.assign(node, make(type, []));
    return false;
  });
  count(module.program, (node) => {
    if (node.type === "MemberExpression" && !node.computed && renamed.has(node.property.name)) node.property = identifier(renamed.get(node.property.name) ?? "");
    return false;
  });
  expectSome(arities.size, "lambda");
  expectSome(renamed.size, "lambda that captures a value");
  define(module, classes, arities);
}

/** @param {Module} module @param {Map<string, JavaClass>} classes @param {Map<string, number>} arities */
function define(module, classes, arities) {
  const fields = ["$body", ...CAPTURES];
  module.prepend(`function $Lambda(${fields}) { this.$id$ = 0; ${fields.map((field) => `this.${field} = ${field};`).join("")} }`);
  const methods = Array.from(arities, ([name, arity]) => {
    const parameters = Array.from({ length: arity }, (_, i) => `p${i}`);
    return `"${name}", function (${parameters}) { return this.$body(${["this", ...parameters]}); }`;
  });
  const line = programOf(`[$Lambda, 0, jl_Object, [], 1, 0, 0, [${methods}]]`).body[0].expression.elements;
  const stores = module.valueOf("$Lambda").body.body.slice(1).map(assignmentOf);
  classes.set("$Lambda", { name: "$Lambda", line, parent: "jl_Object", interfaces: line[3], methods: line[7].elements, fields: stores });
}

/** Writes each lambda where it is made, unless it is also called directly. @param {Module} module */
export function inlineLambdas(module) {
  const counts = mentions(module.program);
  /** @type {Node[]} */
  const sites = [];
  count(module.program, (node) => node.callee?.name === "$Lambda" && counts.get(node.arguments[0].name) === 2 && !!sites.push(node.arguments));
  expectSome(sites.length, "lambda to write inline");
  const names = sites.map(([method]) => method.name);
  for (const site of sites) site[0] = module.valueOf(site[0].name);
  module.remove(names);
}
