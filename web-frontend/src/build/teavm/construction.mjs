// TeaVM makes an object in three functions, and asks at each step whether its class has been initialised.
import { assignmentOf, call, calleeOf, count, expectSome, forEachBlock, identifier, isFunction, listsIn, mentions, rewrite, walk } from "./tree.mjs";

/** @import { JavaClass } from "./classes.mjs" */
/** @import { Module, Node } from "./tree.mjs" */

/** @param {Node[]} statements @param {Set<string>} known the initialisers that have run by now @returns {number} */
function dropRepeats(statements, known) {
  let dropped = 0;
  for (let at = 0; at < statements.length; at++) {
    const node = statements[at];
    const name = calleeOf(node.expression);
    if (name?.endsWith("_$callClinit")) {
      if (known.has(name)) dropped += statements.splice(at--, 1).length;
      known.add(name);
    }
    for (const list of listsIn(node)) dropped += dropRepeats(list, new Set(known));
  }
  return dropped;
}

/** A class is initialised before it has an instance, and before its code makes a lambda. @param {Module} module */
export function dropInitialiserCalls(module) {
  let dropped = 0;
  for (const name of module.statements.keys()) {
    const f = module.valueOf(name);
    if (f?.type !== "ArrowFunctionExpression" || f.expression) continue;
    const isMethod = (f.params[0]?.name === "$this" && !name.includes("__init_")) || name.endsWith("__clinit_");
    const owner = (/^([a-z0-9]+_[^_]+?)\$(?:lambda\$\w+\$\d+|[a-z_]\w*)\$lambda\$/.exec(name) ?? (isMethod ? /^([a-z0-9]+_[^_]+)_/.exec(name) : null))?.[1];
    dropped += dropRepeats(f.body.body, new Set([`${owner}_$callClinit`]));
  }
  expectSome(dropped, "needless call of a class's initialiser");
}

/** Makes the constants of an enum as the engine loads, if that needs no other class. Then no use of one has to ask. @param {Module} module @param {Map<string, JavaClass>} classes */
export function initialiseEnums(module, classes) {
  /** @param {string} type @param {string} name @param {Set<string>} seen @returns {boolean} */
  const staysInside = (type, name, seen) =>
    [...mentions(module.statements.get(name)).keys()].every((each) => {
      if (!module.statements.has(each) || seen.has(each) || each === type || /^(\$rt_|jl_Enum__init_)/.test(each)) return true;
      return each.startsWith(`${type}_`) && staysInside(type, each, seen.add(each));
    });
  const starters = new Set([...classes.values()].flatMap(({ name, parent }) => {
    const starter = `${name}_$callClinit`;
    return parent === "jl_Enum" && module.statements.has(starter) && staysInside(name, starter, new Set()) ? starter : [];
  }));
  forEachBlock(module.program, (statements) => {
    for (let at = statements.length - 1; at >= 0; at--) if (starters.has(calleeOf(statements[at].expression) ?? "")) statements.splice(at, 1);
  });
  const after = module.program.body.findIndex((/** @type {Node} */ each) => calleeOf(each.expression) === "$rt_stringPool") + 1;
  module.program.body.splice(after, 0, ...[...starters].map((name) => ({ type: "ExpressionStatement", expression: call(name, []) })));
}

/** The class and the constructor of one of TeaVM's `(…) => { let made = new X(); init(made, …); return made; }`. @param {Node} f */
function readFactory(f) {
  const [first, second, third] = f?.type === "ArrowFunctionExpression" && f.body.body?.length === 3 ? f.body.body : [];
  const made = first?.declarations?.[0].init;
  const init = calleeOf(second?.expression);
  return made?.type === "NewExpression" && init?.includes("__init_") && third.type === "ReturnStatement" ? { type: made.callee.name, init } : undefined;
}

/** Makes one call of `x = new X(); …; init(x, …)`, so that its arguments can move into it. Runs before the locals are tidied. @param {Module} module */
export function callFactories(module) {
  /** @type {Map<string, string>} */
  const factories = new Map();
  for (const name of module.statements.keys()) {
    const found = readFactory(module.valueOf(name));
    if (found) factories.set(`${found.type} ${found.init}`, name);
  }
  let added = "";
  let joined = 0;
  forEachBlock(module.program, (statements) => {
    for (let at = statements.length - 2; at >= 0; at--) {
      const { left, right } = assignmentOf(statements[at]) ?? {};
      // JBox2D's vectors stay as they are, since the browser can do without one that it sees made and dropped.
      if (right?.type !== "NewExpression" || !/^(dm|j)[a-z]*_/.test(right.callee.name ?? "") || !left.name || module.statements.has(left.name)) continue;
      const uses = (/** @type {Node} */ statement) => count(statement, (node) => node.name === left.name);
      const use = statements.findIndex((each, i) => i > at && (uses(each) > 0 || count(each, (node) => /^(Break|Continue)/.test(node.type)) > 0));
      const start = statements[use]?.expression;
      const init = calleeOf(start);
      if (!init?.includes("__init_") || start.arguments[0]?.name !== left.name || uses(start) > 1 || module.valueOf(init).params[0]?.name !== "$this") continue;
      const key = `${right.callee.name} ${init}`;
      if (!factories.has(key)) {
        const [name, rest] = [`${right.callee.name}__init_$${factories.size}`, start.arguments.slice(1).map((/** @type {Node} */ _, /** @type {number} */ i) => `p${i}`)];
        added += `let ${name} = (${rest}) => { let made = new ${right.callee.name}(); ${init}(${["made", ...rest]}); return made; };`;
        factories.set(key, name);
      }
      statements[use].expression = { ...statements[at].expression, right: call(factories.get(key) ?? "", start.arguments.slice(1)) };
      statements.splice(at, 1);
      joined++;
    }
  });
  expectSome(joined, "object that is made in two steps");
  module.prepend(added);
}

/** Gives each field its first value at once, where the code begins by storing something that cannot read the object. @param {Node[]} defaults @param {Node[]} code */
function storeOnce(defaults, code) {
  const isOwn = (/** @type {Node} */ store) => store?.left.object?.type === "ThisExpression";
  const rest = [...code];
  for (let at = rest[0]?.declarations ? 1 : 0; isOwn(assignmentOf(rest[at])) && count(rest[at].expression.right, (node) => node.type === "ThisExpression") === 0; ) {
    const { left, right } = rest[at].expression;
    const field = defaults.find((each) => each.expression.left.property.name === left.property.name);
    // Anything else could see, or be seen by, the stores around it.
    if (field && (right.type === "Literal" || /^(\$[a-z]|var\$)/.test(right.name ?? "")) && !rest.slice(0, at).some((each) => assignmentOf(each)?.left.property.name === left.property.name)) {
      field.expression = { ...field.expression, right };
      rest.splice(at, 1);
    } else at++;
  }
  return [...(rest[0]?.declarations ? rest.splice(0, 1) : []), ...defaults, ...rest];
}

/**
 * Where a class is made in one way only, JavaScript's constructor does all the work.
 * @param {Module} module @param {Map<string, JavaClass>} classes @param {Set<string>} shared the names that another file uses too
 */
export function joinConstructors(module, classes, shared) {
  const counts = mentions(module.program);
  /** @type {Map<string, number>} */
  const made = new Map();
  walk(module.program, (node) => node.type === "NewExpression" && made.set(node.callee.name, (made.get(node.callee.name) ?? 0) + 1));
  /** @type {Map<string, string>} */
  const joined = new Map();
  const gone = [];
  for (const name of [...module.statements.keys()]) {
    const { type = "", init = "" } = readFactory(module.valueOf(name)) ?? {};
    const [constructor, f] = [module.valueOf(type), module.valueOf(init)];
    // TeaVM clones an object of Java's library by calling its constructor.
    if (!/^(dm|oj)/.test(type) || made.get(type) !== 1 || counts.get(init) !== 2 || shared.has(type) || shared.has(name) || !classes.has(type)) continue;
    if (constructor?.type !== "FunctionDeclaration" || f?.params?.[0]?.name !== "$this" || count(f.body, (node) => node.left?.name === "$this" && node.type === "AssignmentExpression") > 0) continue;
    const code = withThis(f.body);
    constructor.params = f.params.slice(1);
    constructor.body.body = storeOnce(constructor.body.body, code.body);
    gone.push(name, init);
    joined.set(name, type);
  }
  for (const name of module.statements.keys()) {
    // The function that asks for a class's initialiser is the only one to call it.
    const last = name.endsWith("_$callClinit") ? module.valueOf(name).body?.body.at(-1) : undefined;
    const code = counts.get(calleeOf(last?.expression) ?? "") === 2 && !shared.has(last.expression.callee.name) && module.valueOf(last.expression.callee.name).body;
    if (!code) continue;
    gone.push(last.expression.callee.name);
    module.valueOf(name).body.body.splice(-1, 1, ...code.body);
  }
  module.remove(gone);
  walk(module.program, (node) => {
    const type = joined.get(calleeOf(node) ?? "");
    if (type) Object.assign(node, { type: "NewExpression", callee: identifier(type) });
  });
}

/** A lambda inside may have a `$this` of its own. @param {Node} body @returns {Node} */
function withThis(body) {
  const inLambdas = new Set();
  walk(body, (node) => isFunction(node) && walk(node, (each) => inLambdas.add(each)));
  return rewrite(body, (node) => (node.name === "$this" && !inLambdas.has(node) ? { type: "ThisExpression" } : undefined));
}
