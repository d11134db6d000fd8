// TeaVM's classes: their constructors, and the table that links them.
import { assignmentOf, calleeOf, count, countRewrites, expected, expectSome, expressionOf, mentions, rewrite, walk } from "./tree.mjs";

/** @import { Module, Node } from "./tree.mjs" */
/**
 * A class's line in `$rt_metadata`. `methods` alternates names and functions.
 * @typedef {{name: string, line: Node[], parent: string | undefined, interfaces: Node, methods: Node[], fields: Node[]}} JavaClass
 */

/** @param {Module} module @returns {Map<string, JavaClass>} */
export function readClasses(module) {
  const classes = new Map();
  for (const table of module.callsOf("$rt_metadata")) {
    for (const rest = [...table.arguments[0].elements]; rest.length > 0; ) {
      const line = rest.splice(0, rest[1].value === 0 ? 8 : 9);
      const [parent, interfaces, , , , methods] = line.slice(-6);
      const { name } = line[0];
      const stores = (expected(module.valueOf(name), name).body?.body ?? []).flatMap((/** @type {Node} */ each) => assignmentOf(each) ?? []);
      classes.set(name, { name, line, parent: parent.name, interfaces, methods: methods.elements ?? [], fields: stores });
    }
  }
  return classes;
}

/** A class's fields, after those that it inherits. @param {Map<string, JavaClass>} classes @param {string | undefined} name @returns {Node[]} */
export function allFields(classes, name) {
  const found = classes.get(name ?? "");
  return found ? [...allFields(classes, found.parent), ...found.fields] : [];
}

/** The Java method that one of TeaVM's wrappers calls. @param {Node} node @returns {string | undefined} */
export const wrappedBy = (node) => (/^\$rt_(wrapFunction\d|callWithReceiver)$/.test(calleeOf(node) ?? "") ? node.arguments[0].name : undefined);

/** Forgets the interfaces that nothing tests for, then the classes that nothing mentions. @param {Module} module @param {Map<string, JavaClass>} classes */
export function dropUnusedClasses(module, classes) {
  const tables = module.callsOf("$rt_metadata");
  for (const table of tables) table.arguments[0].elements = [];
  const inCode = mentions(module.program);
  /** @param {string} name @returns {boolean} */
  const matters = (name) => inCode.get(name) !== 1 || classes.get(name)?.interfaces.elements.some((/** @type {Node} */ each) => matters(each.name));
  /** @type {Set<string>} */
  const kept = new Set();
  /** @param {string} name */
  function keep(name) {
    const found = classes.get(name);
    if (found === undefined || kept.has(name)) return;
    kept.add(name);
    found.interfaces.elements = found.interfaces.elements.filter((/** @type {Node} */ each) => matters(each.name));
    for (const node of found.line) walk(node, (each) => keep(each.name));
  }
  for (const name of classes.keys()) if (inCode.get(name) !== 1) keep(name);
  expectSome(classes.size - kept.size, "unused class");
  module.remove([...classes.keys()].filter((name) => !kept.has(name)));
  for (const name of classes.keys()) if (!kept.has(name)) classes.delete(name);
  tables[tables.length - 1].arguments[0].elements = [...classes.values()].flatMap(({ line }) => line);
}

/**
 * The browser makes room inside an object for the fields that it sees its constructor give to `this`, and keeps any
 * others one more fetch away. TeaVM's constructors use an alias, and leave inherited fields to their parent.
 * An identity hash gets its field when it is first asked for.
 * @param {Module} module @param {Map<string, JavaClass>} classes
 */
export function flattenConstructors(module, classes) {
  let stores = 0;
  for (const { name } of classes.values()) {
    const constructor = module.valueOf(name);
    if (constructor.type !== "FunctionDeclaration") continue;
    constructor.body.body = allFields(classes, name).filter((store) => store.left.property.name !== "$id$").map((store) => ({
      type: "ExpressionStatement",
      expression: { ...store, left: { ...store.left, object: { type: "ThisExpression" }, property: { ...store.left.property } } },
    }));
    stores += constructor.body.body.length;
  }
  expectSome(stores, "constructor with fields");
}

/**
 * TeaVM reaches each virtual or exported method through a shared wrapper, where the browser sees every class and
 * inlines none. Each gets its own here, and becomes that wrapper if nothing else calls it.
 * @param {Module} module @param {boolean} move whether to do the latter, which loses its name
 * @param {string[]} named those that keep their names in any case
 */
export function unwrapMethods(module, move, named = []) {
  const counts = mentions(module.program);
  /** @type {string[]} */
  const moved = [];
  const unwrapped = countRewrites(module.program, (node) => {
    const name = wrappedBy(node);
    const method = module.valueOf(name);
    if (name === undefined || method?.type !== "ArrowFunctionExpression") return undefined;
    const [self, ...rest] = method.params;
    if (move && !named.includes(name) && counts.get(name) === 2 && count(method.body, (each) => each.left?.name === self.name && each.type === "AssignmentExpression" || each.type.includes("Function")) === 0) {
      moved.push(name);
      return { type: "FunctionExpression", id: null, params: rest, body: rewrite(method.body, (each) => (each.name === self.name ? { type: "ThisExpression" } : undefined)) };
    }
    const parameters = rest.map((/** @type {Node} */ _, /** @type {number} */ i) => `p${i}`);
    return expressionOf(`function (${parameters}) { return ${name}(${["this", ...parameters]}); }`);
  });
  expectSome(unwrapped, "wrapped method");
  if (move) expectSome(moved.length, "method that only its wrapper calls");
  module.remove(moved);
}
