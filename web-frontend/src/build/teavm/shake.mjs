// Takes out the functions and classes that nothing can reach any more. What stays is not changed, so it gives the same bits.
import { readClasses } from "./classes.mjs";
import { assignmentOf, count, isFunction, walk } from "./tree.mjs";

/** @import { JavaClass } from "./classes.mjs" */
/** @import { Module, Node } from "./tree.mjs" */

/** Ours and JBox2D's. TeaVM's runtime makes and calls the objects of Java's own library in ways that no walk sees. */
const isPlain = (/** @type {string} */ className) => /^(dm|oj)/.test(className);

/** The names that a method has in its class's line: one, or a list. @param {Node} node @returns {string[]} */
const namesOf = (node) => (node.elements ?? [node]).map((/** @type {Node} */ each) => each.value);

/** Follows the program from what it is told to `reach`. A method counts once its class is made and its name is called. */
class Reach {
  /** Facts so far: a top-level name, `new Class` or `.member`. @type {Set<string>} */
  facts = new Set();
  /** @type {Map<string, (() => void)[]>} */
  #waiting = new Map();
  /** @type {(() => void)[]} */
  #due = [];

  /** @param {Module} module @param {Map<string, JavaClass>} classes @param {string[]} neverMade */
  constructor(module, classes, neverMade) {
    this.module = module;
    this.classes = classes;
    this.neverMade = neverMade;
  }

  /** @param {string} fact @param {() => void} action */
  when(fact, action) {
    if (this.facts.has(fact)) this.#due.push(action);
    else this.#waiting.set(fact, [...(this.#waiting.get(fact) ?? []), action]);
  }

  /** @param {Node} code */
  reach(code) {
    walk(code, (node) => {
      if (node.type === "Identifier") this.#name(node.name);
      else if (node.type === "MemberExpression" && !node.computed) this.#learn(`.${node.property.name}`);
      else if (node.type === "NewExpression" && !this.neverMade.includes(node.callee.name)) this.#make(node.callee.name);
    });
  }

  finish() {
    while (this.#due.length > 0) this.#due.pop()?.();
  }

  /**
   * What must be true before a function can run. TeaVM calls a method directly where it has one implementation, but
   * there is still no call without an instance.
   * @param {string} name
   */
  conditionOf(name) {
    const owner = /^dm[a-z]*_[^_]+/.exec(name)?.[0] ?? "";
    const isMethod = this.classes.get(owner)?.fields.length && this.module.valueOf(name)?.params?.[0]?.name === "$this";
    return isMethod ? `new ${owner}` : name;
  }

  /** Says whether the fact is new. @param {string} fact */
  #learn(fact) {
    if (this.facts.has(fact)) return false;
    this.facts.add(fact);
    this.#due.push(...(this.#waiting.get(fact) ?? []));
    return true;
  }

  /** @param {string} name */
  #name(name) {
    const statement = this.module.statements.get(name);
    if (statement === undefined || !this.#learn(name)) return;
    this.when(this.conditionOf(name), () => this.reach(statement));
    const type = this.classes.get(name);
    if (type === undefined) return;
    this.#due.push(() => type.line.slice(0, -1).forEach((node) => this.reach(node)));
    if (!isPlain(name)) this.#make(name);
  }

  /** @param {string | undefined} name */
  #make(name) {
    const type = this.classes.get(name ?? "");
    if (type === undefined || !this.#learn(`new ${name}`)) return;
    this.#make(type.parent);
    for (let at = 0; at < type.methods.length; at += 2) {
      for (const method of namesOf(type.methods[at])) this.when(`.${method}`, () => this.reach(type.methods[at + 1]));
    }
  }
}

/** The statements that give classes their methods for JavaScript, each with its class. @param {Node[]} statements */
function byClass(statements) {
  let owner = "";
  return statements.map((statement) => {
    const value = assignmentOf(statement)?.right;
    if (value?.property?.name === "prototype") owner = value.object.name;
    return { owner, statement };
  });
}

/** @param {Module} module @param {string[]} neverMade classes that the program names, but never gets as far as making */
export function shake(module, neverMade) {
  module.prepend('let $leftOut = () => { throw new Error("this edition of the engine leaves that out"); };');
  const classes = readClasses(module);
  const tables = module.callsOf("$rt_metadata");
  for (const table of tables) table.arguments[0].elements = [];
  const exporter = module.program.body.find((/** @type {Node} */ each) => isFunction(each.expression?.callee))?.expression.callee.body ?? { body: [] };
  const exported = byClass(exporter.body.splice(0));

  const found = new Reach(module, classes, neverMade);
  const named = new Set(module.statements.values());
  for (const statement of module.program.body) if (!named.has(statement)) found.reach(statement);
  found.reach(module.statements.get("$leftOut"));
  for (const { owner, statement } of exported) found.when(`new ${owner}`, () => found.reach(statement));
  found.finish();

  const { facts } = found;
  exporter.body = exported.filter(({ owner }) => owner === "" || facts.has(`new ${owner}`)).map(({ statement }) => statement);
  const kept = [...classes.values()].filter(({ name }) => facts.has(name));
  for (const { name, line, methods } of kept) {
    const isLive = (/** @type {number} */ at) => facts.has(`new ${name}`) && namesOf(methods[at - (at % 2)]).some((method) => facts.has(`.${method}`));
    if (methods.length > 0) line[line.length - 1].elements = methods.filter((_, at) => isLive(at));
  }
  tables[tables.length - 1].arguments[0].elements = kept.flatMap(({ line }) => line);
  const names = [...module.statements.keys()];
  for (const name of names) if (facts.has(name) && !facts.has(found.conditionOf(name))) module.redefine(name, "() => $leftOut()");
  module.remove(names.filter((name) => !facts.has(name)));
}

/** JBox2D makes a joint by a switch, which links every kind. One whose definition nothing makes cannot be asked for. @param {Module} module */
export function unusedJoints(module) {
  /** @type {Set<string>} */
  const made = new Set();
  count(module.program, (node) => node.type === "NewExpression" && !!made.add(node.callee.name));
  return [...made].filter((name) => /^ojdj_\w+Joint$/.test(name) && !made.has(`${name}Def`));
}
