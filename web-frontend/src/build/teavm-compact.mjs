// Makes TeaVM's readable output compress better than its own minified output does, without changing what it computes.
// TeaVM gives each of some 4,000 fields a name of its own, and every use of one costs gzip about two bytes.
import { parse } from "acorn";

const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** Functions with a shorter outline than this are mostly lambdas and accessors, which differ only in their names. */
const SMALL_OUTLINE = 150;

/** @param {any} node @param {(node: any) => void} visit */
function walk(node, visit) {
  visit(node);
  for (const key in node) {
    const child = node[key];
    if (Array.isArray(child)) child.forEach((item) => item && walk(item, visit));
    else if (typeof child?.type === "string") walk(child, visit);
  }
}

/** TeaVM starts the name of each Java member with `$`, which no browser API does. @param {any} node @returns {string | undefined} */
const javaMember = (node) =>
  node.type === "MemberExpression" && !node.computed && node.property.name[0] === "$" ? node.property.name : undefined;

/**
 * Names each field by its place in its class, after those that it inherits. Java reads a field only from an object of
 * the right class, so unrelated classes can share names.
 * @param {any} program
 */
function fieldNames(program) {
  /** @type {Map<string, {parent?: string, fields: string[]}>} */
  const classes = new Map();
  for (const statement of program.body) {
    for (const { id, init } of statement.declarations ?? []) {
      if (init?.callee?.name === "$rt_classWithoutFields") classes.set(id.name, { parent: init.arguments[0]?.name ?? "jl_Object", fields: [] });
    }
    if (statement.type !== "FunctionDeclaration") continue;
    const expressions = statement.body.body.map((/** @type {any} */ line) => line.expression ?? {});
    classes.set(statement.id.name, {
      parent: expressions.find((/** @type {any} */ e) => e.callee?.property?.name === "call")?.callee.object.name,
      fields: expressions.flatMap((/** @type {any} */ e) => (e.left && javaMember(e.left)) ?? []),
    });
  }
  /** @param {string | undefined} name @returns {number} */
  function fieldCount(name) {
    const found = name === undefined ? { fields: [] } : classes.get(name);
    if (found === undefined) throw new Error(`TeaVM's class ${name} was not found; has its output changed?`);
    return name === undefined ? 0 : fieldCount(found.parent) + found.fields.length;
  }
  /** @type {Map<string, string>} */
  const names = new Map();
  for (const { parent, fields } of classes.values()) {
    fields.forEach((field, i) => {
      if (names.has(field)) throw new Error(`two of TeaVM's classes have the field ${field}; has its output changed?`);
      const place = fieldCount(parent) + i;
      names.set(field, LETTERS[place] ?? `_${place}`);
    });
  }
  return names;
}

/** Shortens the names of fields and of virtual methods, which the class tables list as strings. @param {string} source */
function withShortMembers(source) {
  const program = parse(source, { ecmaVersion: "latest", sourceType: "module" });
  const names = fieldNames(program);
  /** @type {[start: number, end: number, name: string][]} */
  const uses = [];
  let methods = 0;
  walk(program, (node) => {
    const member = javaMember(node);
    if (member !== undefined) uses.push([node.property.start, node.property.end, member]);
    if (node.callee?.name !== "$rt_metadata") return;
    walk(node, ({ value, start, end }) => {
      if (typeof value !== "string" || value[0] !== "$") return;
      if (!names.has(value)) names.set(value, `${LETTERS[methods % LETTERS.length]}${Math.floor(methods++ / LETTERS.length)}`);
      uses.push([start + 1, end - 1, value]);
    });
  });
  let copied = 0;
  let renamed = "";
  for (const [start, end, name] of uses.sort((a, b) => a[0] - b[0])) {
    renamed += source.slice(copied, start) + (names.get(name) ?? name);
    copied = end;
  }
  return renamed + source.slice(copied);
}

/** Puts small functions that look alike next to each other. Defining a function earlier changes nothing. @param {string} source */
function withAlikeTogether(source) {
  /** @type {{outline: string, text: string, declared: boolean}[]} */
  const small = [];
  /** @param {any} node @param {boolean} declared @returns {string[]} its text, unless it is to move */
  const unlessSmall = (node, declared) => {
    const text = source.slice(node.start, node.end);
    const outline = text.replace(/[\w$]+/g, "#").replace(/\s+/g, "");
    if (outline.length >= SMALL_OUTLINE || !(declared || node.init?.type === "ArrowFunctionExpression")) return [text];
    small.push({ outline, text, declared });
    return [];
  };
  const rest = parse(source, { ecmaVersion: "latest", sourceType: "module" }).body.flatMap((statement) => {
    if (statement.type === "FunctionDeclaration") return unlessSmall(statement, true);
    if (statement.type !== "VariableDeclaration") return source.slice(statement.start, statement.end);
    const kept = statement.declarations.flatMap((declarator) => unlessSmall(declarator, false));
    return kept.length === 0 ? [] : `${statement.kind} ${kept.join(",")};`;
  });
  small.sort((a, b) => (a.outline < b.outline ? -1 : a.outline > b.outline ? 1 : 0));
  return [...small.map(({ text, declared }) => (declared ? text : `let ${text};`)), ...rest].join("\n");
}

/** Output that TeaVM has minified itself is left as it is. @param {string} source */
export const compact = (source) => (source.includes("$rt_metadata") ? withAlikeTogether(withShortMembers(source)) : source);
