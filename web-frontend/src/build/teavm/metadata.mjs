// TeaVM's table of classes serves all of reflection. The engine asks only what a class extends, and the name of an exception.
import { call, calleeOf, count, expectSome, identifier, literal, walk } from "./tree.mjs";

/** @import { JavaClass } from "./classes.mjs" */
/** @import { Module, Node } from "./tree.mjs" */

const UNSET = ["clinit", "enclosingClass", "declaringClass", "simpleName"];

export const DEFINE_CLASS = `let $rt_nothing = () => {};
let $rt_class = (type, parent, methods, superinterfaces = [], name = null) => {
  type[$rt_meta] = { name, parent, superinterfaces, primitiveKind: 0, itemType: null, arrayType: null, classObject: null, assignableCache: null, valueToObject: (value) => value, objectToValue: (value) => value };
  type.prototype = Object.assign(parent ? Object.create(parent.prototype) : {}, methods);
  type.prototype.constructor = type;
};`;

/** Forgets what only reflection reads, so that it keeps no code alive. @param {Module} module @param {Map<string, JavaClass>} classes */
export function dropReflection(module, classes) {
  for (const name of module.statements.keys()) {
    if (name === "$rt_metadata" || !/^(\$rt|j[a-z]*|ot[a-z]*)_/.test(name)) continue;
    if (count(module.statements.get(name), (node) => node.type === "MemberExpression" && UNSET.includes(node.property.name)) > 0) throw new Error(`${name} uses reflection, which metadata.mjs leaves out`);
  }
  const pool = module.callsOf("$rt_stringPool")[0].arguments[0].elements;
  let records = 0;
  for (const { name, line, methods } of classes.values()) {
    line.splice(-3, 2, literal(0), literal(0));
    // The text that Java makes up for a record, `Name[field=…]`, is for a debugger.
    const at = methods.findIndex((each) => each.value === "$toString");
    const opening = (/** @type {Node} */ node) => calleeOf(node) === "$rt_s" && pool[node.arguments[0].value].value === `${name.split(/[_$]/).at(-1)}[`;
    if (at >= 0 && count(module.valueOf(`${name}_toString`) ?? {}, opening) > 0) records += methods.splice(at, 2).length;
  }
  expectSome(records, "record");
}

/** @param {Node[]} methods names and functions by turns @returns {Node} */
export function methodsOf(methods) {
  const properties = [];
  for (let at = 0; at < methods.length; at += 2) {
    const [names, value] = [methods[at].elements ?? [methods[at]], methods[at + 1]];
    for (const name of names) properties.push({ type: "Property", kind: "init", key: identifier(name.value), value, method: value.type === "FunctionExpression", computed: false });
  }
  return { type: "ObjectExpression", properties };
}

/** The full name of each exception. @param {Module} module @param {Map<string, JavaClass>} classes @returns {Map<string, string>} */
export function exceptionNames(module, classes) {
  const parts = module.callsOf("$rt_packages")[0].arguments[0].elements;
  /** @type {string[]} */
  const packages = [];
  for (let at = 0; at < parts.length; at += 2) packages.push(`${packages[parts[at].value] ?? ""}${parts[at + 1].value}.`);
  /** @param {string | undefined} name @returns {boolean} */
  const isThrown = (name) => name !== undefined && (name === "jl_Throwable" || isThrown(classes.get(name)?.parent));
  return new Map([...classes.values()].flatMap(({ name, line }) => (isThrown(name) && line[1].value ? [[name, `${packages[line[2].value] ?? ""}${line[1].value}`]] : [])));
}

/** Writes each line of the table as a call of `$rt_class`. @param {Module} module @param {Map<string, JavaClass>} classes @param {Map<string, string>} names */
export function writeClasses(module, classes, names) {
  const last = module.callsOf("$rt_metadata").at(-1);
  const calls = [...classes.values()].map(({ name, parent, interfaces, methods, line }) => {
    const isInterface = (line.at(-4).value & (1 << 9)) !== 0;
    const parts = [identifier(name), parent && !isInterface ? identifier(parent) : literal(null), methodsOf(methods), interfaces, literal(names.get(name) ?? null)];
    const needed = names.has(name) ? 5 : interfaces.elements.length > 0 ? 4 : methods.length > 0 ? 3 : 2;
    return { type: "ExpressionStatement", expression: call("$rt_class", parts.slice(0, needed)) };
  });
  module.program.body = module.program.body.flatMap((/** @type {Node} */ each) => {
    if (each.expression === last) return calls;
    return /^\$rt_(metadata|packages)$/.test(calleeOf(each.expression) ?? "") ? [] : each;
  });
  module.remove(["$rt_metadata", "$rt_packages", "$rt_packageData", "$rt_allClasses", "$rt_eraseClinit"]);
  walk(module.program, (node) => {
    if (calleeOf(node) === "$rt_eraseClinit") Object.assign(node, identifier("$rt_nothing"), { callee: undefined, arguments: undefined });
  });
}
