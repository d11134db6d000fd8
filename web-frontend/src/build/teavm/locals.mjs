// TeaVM passes most values through locals that it uses again and again, which minifiers cannot see through.
// This puts each value where it is used. Nothing is evaluated in another order, and no sum is regrouped.
import { analyse, headOf } from "./liveness.mjs";
import { allocateLocals } from "./registers.mjs";
import { assignmentOf, call, calleeOf, count, expectSome, forEachBlock, identifier, isFunction, rewrite, walk } from "./tree.mjs";

/** @import { Module, Node } from "./tree.mjs" */

const UNKNOWN = /^(For|DoWhile|Update|Sequence|Class|Object|Template)/;

/** Whether TeaVM wrote a function from Java, with nothing in it that the analysis has no rule for. @param {Node} f @param {Map<string, bigint>} locals */
function isPlain(f, locals) {
  const stores = count(f.body, (node) => node.type === "AssignmentExpression" && locals.has(node.left.name));
  const odd = count(f.body, (node) => isFunction(node) || UNKNOWN.test(node.type) || !!node.finalizer);
  return odd === 0 && stores === count(f.body, (node) => locals.has(assignmentOf(node)?.left.name));
}

class Tidier {
  /** @param {Node} body @param {Map<string, bigint>} locals @param {Set<string>} statics the top-level names that change */
  constructor(body, locals, statics) {
    this.body = body;
    this.locals = locals;
    this.statics = statics;
  }

  /** Whether only an assignment to a local could change its value. @param {Node} node @returns {boolean} */
  isStable(node) {
    if (node.type === "Identifier") return !this.statics.has(node.name);
    if (node.type === "MemberExpression") return !node.computed && /^(data|\$capture\d)$/.test(node.property.name) && this.isStable(node.object);
    return node.type === "Literal" || calleeOf(node) === "$rt_s";
  }

  /** Whether it changes nothing. @param {Node} node */
  isPure(node) {
    return count(node, (each) => /^(Call|New|Assignment)/.test(each.type) && calleeOf(each) !== "$rt_s") === 0;
  }

  /** After `a = b`, reads `b` for `a` until either changes. @param {Node[]} statements */
  spreadCopies(statements) {
    statements.forEach((statement, at) => {
      const { left, right } = assignmentOf(statement) ?? {};
      if (!this.locals.has(left?.name) || !this.locals.has(right.name) || left.name === right.name) return;
      const [copy, original] = [left.name, right.name];
      const rename = (/** @type {Node} */ node) => (node.name === copy ? identifier(original) : undefined);
      for (const later of statements.slice(at + 1)) {
        const store = assignmentOf(later);
        if (count(later, (node) => node.type === "AssignmentExpression" && [copy, original].includes(node.left.name)) === 0) {
          rewrite(later, rename);
          continue;
        }
        const [holder, key] = store ? [store, "right"] : [later, headOf(later)];
        if (key) holder[key] = rewrite(holder[key], rename);
        break;
      }
    });
  }

  /**
   * Whether `value` may be evaluated where `name` is read in `head`, instead of just before `head`.
   * @param {Node} head @param {string} name @param {Node} value
   */
  mayMove(head, name, value) {
    if (count(head, (node) => node.callee?.name === name) > 0) return false;
    if (this.isStable(value)) return true;
    const pure = this.isPure(value);
    const holds = (/** @type {Node} */ node) => count(node, (each) => each.name === name) > 0;
    /** @param {Node} node @returns {boolean} */
    const reaches = (node) => {
      if (node.type === "Identifier") return true;
      const parts = surelyEvaluated(node);
      const at = parts.findIndex(holds);
      return at >= 0 && parts.slice(0, at).every((part) => this.isStable(part) || (pure && this.isPure(part))) && reaches(parts[at]);
    };
    return reaches(head);
  }

  /** Writes an array that is made and then filled as one list. @param {Node[]} statements */
  listArrays(statements) {
    for (let at = 0; at < statements.length; at++) {
      const [made, opened] = [assignmentOf(statements[at]), assignmentOf(statements[at + 1])];
      if (calleeOf(made?.right) !== "$rt_createArray" || opened?.right.property?.name !== "data" || opened.right.object.name !== made.left.name) continue;
      const [type, { value: length }] = made.right.arguments;
      const names = [made.left.name, opened.left.name];
      const stores = statements.slice(at + 2, at + 2 + length).map(assignmentOf);
      const fills = (/** @type {Node} */ store, /** @type {number} */ i) =>
        store?.left.object?.name === names[1] && store.left.property.value === i && count(store.right, (node) => names.includes(node.name)) === 0;
      if (!length || stores.length < length || !names.every((name) => this.locals.has(name)) || !stores.every(fills)) continue;
      made.right = call("$rt_wrapArray", [type, { type: "ArrayExpression", elements: stores.map((store) => store.right) }]);
      statements.splice(at + 2, length);
    }
  }

  /** Drops stores that nothing reads, and moves a value that is read once into the next statement. */
  mergeStores() {
    const facts = analyse(this.body, this.locals);
    forEachBlock(this.body, (statements) => {
      for (let at = statements.length - 1; at >= 0; at--) {
        const [statement, next] = [statements[at], statements[at + 1]];
        const { left, right } = assignmentOf(statement) ?? {};
        const bit = this.locals.get(left?.name);
        if (bit === undefined) continue;
        if (left.name === right.name || (!facts.get(statement)?.stored && this.isPure(right))) {
          statements.splice(at, 1);
          continue;
        }
        if (!facts.get(statement)?.stored) {
          statement.expression = right;
          continue;
        }
        const [holder, key] = this.locals.has(assignmentOf(next)?.left.name) ? [next.expression, "right"] : [next, next && headOf(next)];
        if (!key || !holder[key] || ((facts.get(next)?.after ?? bit) & bit) !== 0n) continue;
        if (count(holder[key], (node) => node.name === left.name) !== 1 || !this.mayMove(holder[key], left.name, right)) continue;
        holder[key] = rewrite(holder[key], (node) => (node.name === left.name ? right : undefined));
        statements.splice(at, 1);
      }
    });
  }
}

/** The operands that are evaluated whatever their values, in order. A method or a place to store in counts as its object. @param {Node} node @returns {Node[]} */
export function surelyEvaluated(node) {
  const place = (/** @type {Node} */ target) => (target.type === "MemberExpression" ? surelyEvaluated(target) : []);
  switch (node.type) {
    case "MemberExpression": return node.computed ? [node.object, node.property] : [node.object];
    case "CallExpression": case "NewExpression": return [...(node.callee.type === "MemberExpression" ? place(node.callee) : [node.callee]), ...node.arguments];
    case "AssignmentExpression": return node.operator === "=" ? [...place(node.left), node.right] : [];
    case "BinaryExpression": return [node.left, node.right];
    case "LogicalExpression": return [node.left];
    case "ConditionalExpression": return [node.test];
    case "UnaryExpression": return [node.argument];
    case "ArrayExpression": return node.elements;
    default: return [];
  }
}

/** @param {Module} module */
export function tidyLocals(module) {
  /** @type {Set<string>} */
  const statics = new Set();
  walk(module.program, (node) => node.type === "AssignmentExpression" && module.statements.has(node.left.name) && statics.add(node.left.name));
  let removed = 0;
  for (const name of module.statements.keys()) {
    const f = module.valueOf(name);
    const declaration = f?.type === "ArrowFunctionExpression" ? f.body.body?.[0] : undefined;
    if (declaration === undefined || name.startsWith("$")) continue;
    const declared = (declaration.declarations ?? []).filter((/** @type {Node} */ one) => one.init === null);
    const locals = new Map([...f.params, ...declared.map((/** @type {Node} */ one) => one.id)].map(({ name: local }, i) => [local, 1n << BigInt(i)]));
    if (!isPlain(f, locals) || declared.length < (declaration.declarations?.length ?? 0)) continue;
    if (declared.length > 0) f.body.body.shift();
    const tidier = new Tidier(f.body, locals, statics);
    for (let round = 0; round < 3; round++) {
      forEachBlock(f.body, (statements) => tidier.spreadCopies(statements));
      if (round > 0) forEachBlock(f.body, (statements) => tidier.listArrays(statements));
      tidier.mergeStores();
    }
    // In the order of first use, so that functions which do alike get the same short names.
    const used = allocateLocals(f, declared.map((/** @type {Node} */ one) => one.id.name)).map((local) => ({ type: "VariableDeclarator", id: identifier(local), init: null }));
    removed += declared.length - used.length;
    if (used.length > 0) f.body.body.unshift({ type: "VariableDeclaration", kind: "let", declarations: used });
  }
  expectSome(removed, "local to remove");
}
