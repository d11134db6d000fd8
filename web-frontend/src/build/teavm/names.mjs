// TeaVM gives each of some 4,000 members a name of its own, and every use of one costs gzip about two bytes.
import { allFields } from "./classes.mjs";
import { expectSome, literal, walk } from "./tree.mjs";

/** @import { JavaClass } from "./classes.mjs" */
/** @import { Module, Node } from "./tree.mjs" */

const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/**
 * Names each field by its place in its class. Java reads a field only from an object of the right class, so unrelated
 * classes can share names. TeaVM starts the name of each Java member with `$`, which no browser API does.
 * @param {Module} module @param {Map<string, JavaClass>} classes those that were dropped too
 */
export function shortenMembers(module, classes) {
  /** @type {Map<string, string>} */
  const names = new Map();
  for (const { parent, fields } of classes.values()) {
    const inherited = allFields(classes, parent).length;
    fields.forEach(({ left: { property } }, i) => {
      if (names.has(property.name)) throw new Error(`two of TeaVM's classes have the field ${property.name}; has its output changed?`);
      names.set(property.name, LETTERS[inherited + i] ?? `_${inherited + i}`);
    });
  }
  expectSome(names.size, "field to rename");
  names.set("$nativeString", "$");
  let methods = 0;
  for (const table of module.callsOf("$rt_metadata")) {
    walk(table, (node) => {
      if (node.type !== "ArrayExpression") return;
      node.elements = node.elements.map((/** @type {Node} */ each) => {
        if (typeof each.value !== "string" || each.value[0] !== "$") return each;
        if (!names.has(each.value)) names.set(each.value, `${LETTERS[methods % LETTERS.length]}${Math.floor(methods++ / LETTERS.length)}`);
        return literal(names.get(each.value) ?? "");
      });
    });
  }
  expectSome(methods, "method to rename");
  walk(module.program, (node) => {
    if (node.type === "MemberExpression" && !node.computed) node.property = { ...node.property, name: names.get(node.property.name) ?? node.property.name };
  });
}
