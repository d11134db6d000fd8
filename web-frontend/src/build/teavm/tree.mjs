// What the passes share: walking, rewriting and making ESTree nodes.
import { parse } from "acorn";

/** @typedef {any} Node */

/** @param {string} source @returns {Node} */
export const programOf = (source) => parse(source, { ecmaVersion: "latest", sourceType: "module" });

/** @param {string} source @returns {Node} */
export const expressionOf = (source) => programOf(`(${source})`).body[0].expression;

/** Whether a child is code, rather than the name of a member or of a label. @param {Node} node @param {string} key */
const isCode = (node, key) => key !== "label" && !((key === "property" || key === "key") && !node.computed);

/** What a visitor returns to pass over a node's children. */
export const SKIP = Symbol("skip");

/** Visits parents before their children. @param {Node} node @param {(node: Node) => unknown} visit */
export function walk(node, visit) {
  if (visit(node) === SKIP || node.type === "Identifier" || node.type === "Literal") return;
  for (const key in node) {
    const child = node[key];
    if (typeof child !== "object") continue;
    if (Array.isArray(child)) for (const item of child) item && walk(item, visit);
    else if (child?.type !== undefined && isCode(node, key)) walk(child, visit);
  }
}

/** Replaces each node, children first, by what `change` gives for it, if anything. @param {Node} node @param {(node: Node) => Node} change @returns {Node} */
export function rewrite(node, change) {
  if (node.type === "Identifier" || node.type === "Literal") return change(node) ?? node;
  for (const key in node) {
    const child = node[key];
    if (typeof child !== "object") continue;
    if (Array.isArray(child)) for (let i = 0; i < child.length; i++) child[i] &&= rewrite(child[i], change);
    else if (child?.type !== undefined && isCode(node, key)) node[key] = rewrite(child, change);
  }
  return change(node) ?? node;
}

/** @param {Node} node @param {(node: Node) => boolean} test */
export function count(node, test) {
  let found = 0;
  walk(node, (each) => (found += test(each) ? 1 : 0));
  return found;
}

/** How often each name appears, its definition included. @param {Node} node */
export function mentions(node) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  walk(node, ({ type, name }) => type === "Identifier" && counts.set(name, (counts.get(name) ?? 0) + 1));
  return counts;
}

/** Calls `change` with each list of statements, which it may edit. @param {Node} node @param {(statements: Node[]) => void} change */
export const forEachBlock = (node, change) =>
  walk(node, (each) => (each.type === "BlockStatement" ? change(each.body) : each.type === "SwitchCase" && change(each.consequent)));

/** The lists of statements directly inside a statement. @param {Node} node @returns {Node[][]} */
export function listsIn(node) {
  if (node.type === "BlockStatement") return [node.body];
  const parts = [node.consequent, node.alternate, node.body, node.block, node.handler?.body];
  return node.cases?.map((/** @type {Node} */ each) => each.consequent) ?? parts.flatMap((part) => (part ? [part.type === "BlockStatement" ? part.body : [part]] : []));
}

/** @param {string} name @returns {Node} */
export const identifier = (name) => ({ type: "Identifier", name });

/** @param {string | number | null} value @returns {Node} */
export const literal = (value) => ({ type: "Literal", value });

/** @param {string} name @param {Node[]} args @returns {Node} */
export const call = (name, args) => ({ type: "CallExpression", callee: identifier(name), arguments: args });

/** @param {Node} object @param {string} name @returns {Node} */
export const member = (object, name) => ({ type: "MemberExpression", object, property: identifier(name), computed: false });

/** The name of the plain function that a node calls. @param {Node} node @returns {string | undefined} */
export const calleeOf = (node) => (node?.type === "CallExpression" ? node.callee.name : undefined);

/** The assignment that a statement is. @param {Node} statement @returns {Node} */
export const assignmentOf = (statement) =>
  statement?.expression?.type === "AssignmentExpression" && statement.expression.operator === "=" ? statement.expression : undefined;

/** @param {Node} node */
export const isFunction = (node) => node?.type.includes("Function") === true;

/** @template T @param {T | undefined} found @param {string} what @returns {T} */
export function expected(found, what) {
  if (found === undefined) throw new Error(`${what} is not in TeaVM's output; has that changed?`);
  return found;
}

/** A rewrite that finds nothing to do would lose its speed in silence. @param {number} matches @param {string} what */
export function expectSome(matches, what) {
  if (matches === 0) throw new Error(`found no ${what} in TeaVM's output; has that changed?`);
}

/** As `rewrite`, and gives the number of nodes replaced. The root must stay. @param {Node} root @param {(node: Node) => Node} change */
export function countRewrites(root, change) {
  let replaced = 0;
  rewrite(root, (node) => {
    const replacement = change(node);
    if (replacement) replaced++;
    return replacement;
  });
  return replaced;
}

/** TeaVM's module, with one statement for each top-level name. */
export class Module {
  /** @param {string} source */
  constructor(source) {
    this.program = programOf(source);
    this.program.body = this.program.body.flatMap((/** @type {Node} */ statement) =>
      statement.declarations?.map((/** @type {Node} */ one) => ({ ...statement, declarations: [one] })) ?? statement);
    /** @type {Map<string, Node>} */
    this.statements = new Map();
    for (const statement of this.program.body) this.#note(statement);
  }

  /** @param {Node} statement */
  #note(statement) {
    const name = (statement.declarations?.[0] ?? statement).id?.name;
    if (name !== undefined) this.statements.set(name, statement);
  }

  /** The function or first value of a top-level name. @param {string | undefined} name @returns {Node} */
  valueOf(name) {
    const statement = this.statements.get(name ?? "");
    return statement?.declarations ? statement.declarations[0].init : statement;
  }

  /**
   * TeaVM's name for the Java class that has this simple name, in whichever package. It is the package's initials, `_`
   * and the simple name.
   * @param {string} simpleName
   */
  classNamed(simpleName) {
    const found = [...this.statements.keys()].filter((name) => /^[a-z0-9]+_(.*)$/.exec(name)?.[1] === simpleName);
    if (found.length === 1) return found[0];
    const problem = found.length === 0 ? "is not in TeaVM's output" : `could be ${found.join(" or ")}`;
    throw new Error(`the class ${simpleName}, named in web-frontend/src/build/teavm, ${problem}; was a class renamed?`);
  }

  /** The top-level names of all members of a `Class`, or of all overloads of a `Class.method`. @param {string} javaName */
  membersOf(javaName) {
    const [simpleName, method] = javaName.split(".");
    const prefix = `${this.classNamed(simpleName)}_${method ?? ""}`;
    const found = [...this.statements.keys()].filter((name) => name.startsWith(prefix) && (!method || /^\d*(\$exported\$\d+)?$/.test(name.slice(prefix.length))));
    if (found.length === 0) throw new Error(`${javaName}, named in web-frontend/src/build/teavm, is not in TeaVM's output; was it renamed?`);
    return found;
  }

  /** Gives a top-level name another value. @param {string} name @param {string} source */
  redefine(name, source) {
    expected(this.statements.get(name), name).declarations[0].init = expressionOf(source);
  }

  /** Adds declarations, of one name each, ahead of everything. @param {string} source */
  prepend(source) {
    const { body } = programOf(source);
    body.forEach((/** @type {Node} */ statement) => this.#note(statement));
    this.program.body.unshift(...body);
  }

  /** @param {Node[]} statements */
  append(statements) {
    statements.forEach((statement) => this.#note(statement));
    this.program.body.push(...statements);
  }

  /** @param {Iterable<string>} names */
  remove(names) {
    const gone = new Set(Array.from(names, (name) => this.statements.get(name)));
    this.program.body = this.program.body.filter((/** @type {Node} */ statement) => !gone.has(statement));
    for (const name of names) this.statements.delete(name);
  }

  /** The top-level calls of one of TeaVM's helpers. @param {string} name @returns {Node[]} */
  callsOf(name) {
    const calls = this.program.body.map((/** @type {Node} */ { expression }) => expression).filter((/** @type {Node} */ e) => calleeOf(e) === name);
    expected(calls[0], name);
    return calls;
  }
}
