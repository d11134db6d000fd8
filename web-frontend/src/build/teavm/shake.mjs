// Takes out the functions and classes that nothing can reach any more. What stays is not changed, so it gives the same bits.
import { allFields, readClasses } from "./classes.mjs";
import { headOf } from "./liveness.mjs";
import { surelyEvaluated } from "./locals.mjs";
import { assignmentOf, call, count, identifier, isFunction, SKIP, walk } from "./tree.mjs";

/** @import { JavaClass } from "./classes.mjs" */
/** @import { Module, Node } from "./tree.mjs" */

/** Ours and JBox2D's. TeaVM's runtime makes and calls the objects of Java's own library in ways that no walk sees. */
const isPlain = (/** @type {string} */ className) => /^(dm|oj)/.test(className);

/** What later rewrites call. */
const HELPERS = ["$rt_class", "$rt_text", "$rt_nothing"];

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
  /** The class of each field, where blocks may be cut short. @type {Map<string, string> | undefined} */
  owners;
  /** The blocks that have not been followed to their end, and the statement that each waits at. @type {Map<Node[], number>} */
  stuck = new Map();

  /** @param {Module} module @param {Map<string, JavaClass>} classes @param {string[]} neverMade @param {string[]} closed */
  constructor(module, classes, neverMade, closed) {
    this.closed = closed;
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
      else if (node.type === "BlockStatement" && this.owners) return this.#run(node.body, 0);
      else if (node.type === "SwitchCase" && this.owners) return this.#run(node.consequent, 0);
      return undefined;
    });
  }

  /**
   * TeaVM writes many methods out where they are called. So each statement counts only once the objects that the one
   * before it works on can exist.
   * @param {Node[]} statements @param {number} from
   */
  #run(statements, from) {
    this.stuck.delete(statements);
    for (let at = from; at < statements.length; at++) {
      const head = statements[at][headOf(statements[at]) ?? ""];
      if (head) this.reach(head);
      const lacking = this.#lackedBy(head);
      if (lacking !== undefined) {
        this.stuck.set(statements, at);
        this.when(lacking, () => this.#run(statements, at));
        break;
      }
      if (!head || statements[at].consequent || statements[at].cases) this.reach(statements[at]);
    }
    return SKIP;
  }

  /** A fact that is not known yet, and without which an expression cannot be evaluated. @param {Node} node @returns {string | undefined} */
  #lackedBy(node) {
    if (!node) return undefined;
    const name = node.callee?.name ?? "";
    const never = this.neverMade.find((type) => name === type || name.startsWith(`${type}__init_`));
    const owner = never ?? (node.type === "MemberExpression" && !node.computed ? this.owners?.get(node.property.name) : undefined);
    const fact = owner ? `new ${owner}` : this.module.statements.has(name) ? this.conditionOf(name) : undefined;
    if (fact !== undefined && !this.facts.has(fact)) return fact;
    for (const part of surelyEvaluated(node).concat(node.type === "AssignmentExpression" ? [node.left] : [])) {
      const lacking = this.#lackedBy(part);
      if (lacking !== undefined) return lacking;
    }
    return undefined;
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
    if (this.closed.includes(name)) return "never";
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

/** The class that declares each field. @param {Map<string, JavaClass>} classes @returns {Map<string, string>} */
function ownersOf(classes) {
  const nameOf = (/** @type {Node} */ store) => store.left.property.name;
  return new Map([...classes.values()].filter(({ name }) => isPlain(name)).flatMap(({ name, parent, fields }) => {
    const inherited = allFields(classes, parent).map(nameOf);
    return fields.map(nameOf).filter((field) => !inherited.includes(field)).map((field) => [field, name]);
  }));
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
  module.prepend('let $leftOut = () => { throw new Error(`this edition of the engine leaves that out; set "features" to "all" in game.config`); };');
  cut(module, neverMade, [], ["$leftOut"], () => "$leftOut");
}

/**
 * Takes out what cannot be reached, and returns it.
 * @param {Module} module @param {string[]} neverMade @param {string[]} closed functions that count as never called
 * @param {string[]} roots names that stay in any case @param {(name: string) => string} standIn for a function that is named but never called
 */
export function cut(module, neverMade, closed, roots, standIn) {
  const classes = readClasses(module);
  const tables = module.callsOf("$rt_metadata");
  for (const table of tables) table.arguments[0].elements = [];
  const exporter = module.program.body.find((/** @type {Node} */ each) => isFunction(each.expression?.callee))?.expression.callee.body ?? { body: [] };
  const exported = byClass(exporter.body.splice(0));

  const found = new Reach(module, classes, neverMade, closed);
  // What lies behind a door does run later, and a block cannot be parted between two files.
  if (closed.length === 0) found.owners = ownersOf(classes);
  const named = new Set(module.statements.values());
  for (const statement of module.program.body) if (!named.has(statement)) found.reach(statement);
  for (const name of [...roots, ...HELPERS]) found.reach(identifier(name));
  for (const { owner, statement } of exported) found.when(`new ${owner}`, () => found.reach(statement));
  found.finish();

  for (const [statements, at] of found.stuck) statements.splice(at, Infinity, { type: "ThrowStatement", argument: call("$leftOut", []) });
  const { facts } = found;
  const exportsIf = (/** @type {boolean} */ made) => exported.filter(({ owner }) => owner === "" || facts.has(`new ${owner}`) === made).map(({ statement }) => statement);
  exporter.body = exportsIf(true);
  const kept = [...classes.values()].filter(({ name }) => facts.has(name));
  const methods = kept.flatMap(({ name, line, methods: all }) => {
    const isLive = (/** @type {number} */ at) => facts.has(`new ${name}`) && namesOf(all[at - (at % 2)]).some((method) => facts.has(`.${method}`));
    if (all.every((_, at) => isLive(at))) return [];
    line[line.length - 1].elements = all.filter((_, at) => isLive(at));
    return { name, methods: all.filter((_, at) => !isLive(at)) };
  });
  tables[tables.length - 1].arguments[0].elements = kept.flatMap(({ line }) => line);
  const names = [...module.statements.keys()];
  const lost = names.filter((name) => !facts.has(name) || !facts.has(found.conditionOf(name)));
  const statements = lost.map((name) => module.statements.get(name)).map((each) => (each.declarations ? { ...each, declarations: [{ ...each.declarations[0] }] } : each));
  for (const name of lost) if (facts.has(name)) module.redefine(name, standIn(name));
  module.remove(lost.filter((name) => !facts.has(name)));
  return { statements, methods, exported: exportsIf(false), lines: [...classes.values()].flatMap(({ name, line }) => (facts.has(name) ? [] : line)) };
}

/** JBox2D makes a joint by a switch, which links every kind. One whose definition nothing makes cannot be asked for. @param {Module} module */
export function unusedJoints(module) {
  /** @type {Set<string>} */
  const made = new Set();
  count(module.program, (node) => node.type === "NewExpression" && !!made.add(node.callee.name));
  return [...made].filter((name) => /^ojdj_\w+Joint$/.test(name) && !made.has(`${name}Def`));
}
