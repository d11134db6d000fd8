// javac turns a switch on a string or an enum into a lookup and a switch on its result. JavaScript needs no lookup.
import { assignmentOf, calleeOf, count, expectSome, forEachBlock, literal, member, mentions, walk } from "./tree.mjs";

/** @import { Module, Node } from "./tree.mjs" */

/** Gives the cases their new values, unless one has none. @param {Node} node @param {Map<number, string | number | undefined>} values @param {Node} discriminant */
function relabel(node, values, discriminant) {
  const cases = node.cases.filter((/** @type {Node} */ each) => each.test);
  if (!cases.every((/** @type {Node} */ each) => values.get(each.test.value) !== undefined)) return false;
  for (const each of cases) each.test = literal(values.get(each.test.value) ?? 0);
  node.discriminant = discriminant;
  return true;
}

/** The variable that a switch on a hash sets, and the string for each number. @param {Node} node @param {Node[]} pool */
function readLookup(node, pool) {
  /** @type {Map<number, string>} */
  const strings = new Map();
  const results = new Set();
  for (const each of node.cases) {
    /** @type {Node[]} */
    const parts = [];
    walk(each, (part) => (/^(Assignment|Return|Throw|Continue)/.test(part.type) || part.label || (part.callee && calleeOf(part) !== "$rt_s")) && parts.push(part));
    if (parts.length === 0) continue;
    const [test, store] = parts;
    if (parts.length !== 2 || calleeOf(test) !== "jl_String_equals" || calleeOf(test.arguments[1]) !== "$rt_s" || store.right?.type !== "Literal") return undefined;
    strings.set(store.right.value, pool[test.arguments[1].arguments[0].value].value);
    results.add(store.left.name);
  }
  return results.size === 1 ? { strings, result: [...results][0] } : undefined;
}

/** Runs once the flow is straight. @param {Module} module */
export function switchOnStrings(module) {
  const pool = module.callsOf("$rt_stringPool")[0].arguments[0].elements;
  let changed = 0;
  forEachBlock(module.program, (statements) => {
    for (let at = statements.length - 2; at >= 0; at--) {
      const hash = statements[at].discriminant;
      const lookup = calleeOf(hash) === "jl_String_hashCode" && readLookup(statements[at], pool);
      let next = statements[at + 1];
      while (next?.type === "LabeledStatement") next = next.body.body?.[0];
      if (!lookup || next?.discriminant?.name !== lookup.result || !relabel(next, lookup.strings, member(hash.arguments[0], "$nativeString"))) continue;
      statements.splice(at, 1);
      changed++;
    }
  });
  expectSome(changed, "switch on a string");
}

/** What an expression holds just before statement `at`, through locals and `.data`. @param {Node} node @param {Node[]} statements @param {number} at @returns {string | undefined} */
function tableOf(node, statements, at) {
  if (node.property?.name === "data") return tableOf(node.object, statements, at);
  if (node.type !== "Identifier" || node.name.includes("_$SwitchMap$")) return node.name;
  const from = statements.findLastIndex((each, i) => i < at && count(each, (part) => part.type === "AssignmentExpression" && part.left.name === node.name) > 0);
  const store = assignmentOf(statements[from]);
  return store && tableOf(store.right, statements, from);
}

/** The place in its enum of a constant such as `dm_Color_RED`. @param {Module} module @param {Node[]} pool @param {string} constant @returns {number | undefined} */
function ordinalOf(module, pool, constant) {
  const [, type, name] = /^([a-z0-9]+_[^_]+)_(.*)$/.exec(constant) ?? [];
  let ordinal;
  walk(module.valueOf(`${type}__clinit_`) ?? {}, (node) => {
    if (!calleeOf(node)?.startsWith(`${type}__init_`)) return;
    const at = node.arguments.findIndex((/** @type {Node} */ each) => calleeOf(each) === "$rt_s");
    if (at >= 0 && at < 2 && pool[node.arguments[at].arguments[0].value].value === name) ordinal = node.arguments[at + 1]?.value;
  });
  return ordinal;
}

/** Runs before the flow is straightened. The tables' reads are left for the tidying of locals to drop. @param {Module} module */
export function switchOnOrdinals(module) {
  const pool = module.callsOf("$rt_stringPool")[0].arguments[0].elements;
  /** @type {Map<string | undefined, Map<number, number | undefined>>} */
  const tables = new Map();
  for (const name of module.statements.keys()) {
    if (!/\$\d+__clinit_$/.test(name)) continue;
    let table = new Map();
    let constant;
    for (const store of module.valueOf(name).body.body.map(assignmentOf)) {
      if (store?.left.name?.includes("_$SwitchMap$")) tables.set(store.left.name, (table = new Map()));
      // In a long table, TeaVM calls `ordinal` instead of reading the field, and a statement before the store.
      const ordinal = store?.left.computed ? store.left.property.arguments?.[0] : store?.right;
      if (calleeOf(ordinal) === "jl_Enum_ordinal") constant = ordinal.arguments[0].name;
      else if (ordinal?.property?.name?.startsWith("$ordinal")) constant = ordinal.object.name;
      if (store?.left.computed && constant) table.set(store.right.value, ordinalOf(module, pool, constant));
    }
  }
  let changed = 0;
  forEachBlock(module.program, (statements) => {
    statements.forEach((node, at) => {
      const { object, property } = node.discriminant ?? {};
      const table = calleeOf(property) === "$rt_checkBounds" && tables.get(tableOf(object, statements, at));
      if (table && relabel(node, table, property.arguments[0])) changed++;
    });
  });
  expectSome(changed, "switch on an enum");
}

/** Runs after the locals are tidied. @param {Module} module */
export function dropSwitchTables(module) {
  const starter = (/** @type {Node} */ statement) => /^(.*\$\d+)_\$callClinit$/.exec(calleeOf(statement.expression) ?? "")?.[1];
  const names = [...module.statements.keys()];
  const owners = new Set(names.flatMap((name) => /^(.*)_\$SwitchMap\$/.exec(name)?.[1] ?? []));
  for (const statement of module.statements.values()) {
    forEachBlock(statement, (statements) => {
      for (let at = statements.length - 1; at >= 0; at--) {
        const owner = starter(statements[at]);
        if (owner && owners.has(owner) && ![...mentions(statement).keys()].some((name) => name.startsWith(`${owner}_$SwitchMap$`))) statements.splice(at, 1);
      }
    });
  }
}
