// TeaVM copies values from local to local, and uses more locals than it needs. This hands them out afresh, as a compiler does registers.
import { assignmentOf, calleeOf, forEachBlock, walk } from "./tree.mjs";

/** @import { Node } from "./tree.mjs" */
/** @typedef {Map<string, Value>} Live each local that may still be read, and what it holds */
/** @typedef {{breaks: Map<string, Live>, continues: Map<string, Live>, caught: Live}} Exits */

/** The stores and reads of a local that belong together. Values that turn out to be the same are joined. */
class Value {
  /** @type {Value} */
  same = this;
  /** Those that are needed at the same time. @type {Set<Value>} */
  rivals = new Set();
  /** @type {string | undefined} */
  name;

  /** @returns {Value} */
  get root() {
    return this.same === this ? this : (this.same = this.same.root);
  }

  /** @param {Value | undefined} other */
  join(other) {
    const [kept, gone] = [this.root, other?.root];
    if (gone === undefined || gone === kept) return kept;
    gone.same = kept;
    kept.name ??= gone.name;
    for (const rival of gone.rivals) kept.rivals.add(rival);
    return kept;
  }

  /** @param {Value} other */
  clash(other) {
    this.root.rivals.add(other);
    other.root.rivals.add(this);
  }

  rivalNames() {
    return new Set([...this.root.rivals].map((each) => each.root.name));
  }
}

/** @param {Live} first @param {Live} second */
function either(first, second) {
  const both = new Map(first);
  for (const [name, value] of second) both.set(name, value.join(both.get(name)));
  return both;
}

/** Walks a function backwards, and finds the value of each mention of a local. */
class Values {
  /** @type {Map<Node, Value>} */
  of = new Map();

  /** @param {Set<string>} locals */
  constructor(locals) {
    this.locals = locals;
  }

  /** @param {Node} node @param {Value | undefined} value */
  #note(node, value) {
    if (!this.of.has(node)) this.of.set(node, new Value());
    return /** @type {Value} */ (this.of.get(node)).join(value);
  }

  /** @param {Node} code @param {Live} after @param {Exits} exits */
  #read(code, after, exits) {
    const live = either(after, exits.caught);
    if (code) walk(code, (node) => node.type === "Identifier" && this.locals.has(node.name) && live.set(node.name, this.#note(node, live.get(node.name))));
    return live;
  }

  /** @param {Node} store @param {Live} after @param {Exits} exits */
  #store({ left, right }, after, exits) {
    const live = either(after, exits.caught);
    const value = this.#note(left, live.get(left.name));
    live.delete(left.name);
    for (const [name, other] of live) if (name !== right.name) value.clash(other);
    return this.#read(right, live, exits);
  }

  /** @param {Node[]} statements @param {Live} live @param {Exits} exits */
  beforeAll(statements, live, exits) {
    return statements.reduceRight((later, each) => this.#before(each, later, exits, ""), live);
  }

  /** @param {Node} node @param {Live} live @param {Exits} exits @param {string} label @returns {Live} */
  #before(node, live, exits, label) {
    const leaving = (/** @type {string} */ name) => ({ ...exits, breaks: new Map(exits.breaks).set(name, live) });
    switch (node?.type) {
      case "BlockStatement": return this.beforeAll(node.body, live, exits);
      case "LabeledStatement": return this.#before(node.body, live, leaving(node.label.name), node.label.name);
      case "BreakStatement": return /** @type {Live} */ (exits.breaks.get(node.label?.name ?? ""));
      case "ContinueStatement": return /** @type {Live} */ (exits.continues.get(node.label?.name ?? ""));
      case "ReturnStatement": case "ThrowStatement": return this.#read(node.argument, new Map(), exits);
      case "IfStatement": return this.#read(node.test, either(this.#before(node.consequent, live, exits, ""), this.#before(node.alternate, live, exits, "")), exits);
      case "ExpressionStatement":
        if (this.locals.has(assignmentOf(node)?.left.name)) return this.#store(node.expression, live, exits);
        return this.#read(node.expression, calleeOf(node.expression) === "$rt_throw" ? new Map() : live, exits);
      case "SwitchStatement": {
        let [next, any] = [live, node.cases.every((/** @type {Node} */ each) => each.test) ? live : new Map()];
        for (const { consequent } of node.cases.toReversed()) any = either(any, (next = this.beforeAll(consequent, next, leaving(""))));
        return this.#read(node.discriminant, any, exits);
      }
      case "WhileStatement":
        for (let top = this.#read(node.test, node.test.value === true ? new Map() : live, exits); ; ) {
          const more = either(top, this.#before(node.body, top, { ...leaving(""), continues: new Map(exits.continues).set("", top).set(label, top) }, ""));
          if (more.size === top.size) return more;
          top = more;
        }
      case "TryStatement": {
        const caught = either(exits.caught, this.#before(node.handler.body, live, exits, ""));
        return either(caught, this.#before(node.block, live, { ...exits, caught }, ""));
      }
      case "VariableDeclaration": return this.#read(node.declarations[0].init, live, exits);
      case "EmptyStatement": case undefined: return live;
      default: throw new Error(`no rule for a ${node.type}`);
    }
  }
}

/**
 * Renames the locals of a function whose declaration of them has been taken out.
 * @param {Node} f @param {string[]} declared @returns {string[]} those that it now has
 */
export function allocateLocals(f, declared) {
  /** @type {string[]} */
  const parameters = f.params.map((/** @type {Node} */ each) => each.name);
  // Later rewrites know `$this` by its name, and need it unchanged.
  const free = parameters.filter((name) => name !== "$this");
  const values = new Values(new Set([...free, ...declared]));
  const atEntry = values.beforeAll(f.body.body, new Map(), { breaks: new Map(), continues: new Map(), caught: new Map() });
  for (const [name, value] of atEntry) value.root.name = name;
  walk(f.body, (node) => {
    const [to, from] = [values.of.get(assignmentOf(node)?.left)?.root, values.of.get(assignmentOf(node)?.right)?.root];
    if (to && from && !(to.name && from.name) && ![...to.rivals].some((each) => each.root === from)) to.join(from);
  });
  const names = [...free, ...declared];
  const used = new Set();
  walk(f.body, (node) => {
    const value = values.of.get(node)?.root;
    if (value === undefined) return;
    if (value.name === undefined) {
      const taken = value.rivalNames();
      value.name = names.find((name) => !taken.has(name)) ?? names[names.push(`var$new${names.length}`) - 1];
    }
    used.add((node.name = value.name));
  });
  forEachBlock(f.body, (statements) => {
    const isIdle = (/** @type {Node} */ store) => store?.left.name !== undefined && store.left.name === store.right.name;
    statements.splice(0, Infinity, ...statements.filter((each) => !isIdle(assignmentOf(each))));
  });
  return [...used].filter((name) => !parameters.includes(name));
}
