// TeaVM writes branches as jumps out of labelled blocks, which minifiers leave alone. This makes them `if`, `?:` and `case` again.
import { assignmentOf, calleeOf, count, expectSome, identifier, isFunction, listsIn, rewrite, walk } from "./tree.mjs";

/** @import { Module, Node } from "./tree.mjs" */

/** @param {Node[]} body @returns {Node} */
const block = (body) => ({ type: "BlockStatement", body });

/** @param {Node} statement @returns {Node} */
const asBlock = (statement) => (statement?.type === "BlockStatement" ? statement : block(statement ? [statement] : []));

/** @param {Node} test @returns {Node} */
const not = (test) => (test.operator === "!" ? test.argument : { type: "UnaryExpression", operator: "!", prefix: true, argument: test });

/** @param {Node} node @param {string | undefined} label undefined for a plain `break` */
const isBreak = (node, label) => node?.type === "BreakStatement" && node.label?.name === label;

/** @param {Node} node @param {string} label */
const breaksTo = (node, label) => count(node, (each) => isBreak(each, label));

/** @param {Node} node */
const isLabelledBlock = (node) => node?.type === "LabeledStatement" && node.body.type === "BlockStatement";

/** Whether control never runs off the end of these statements. @param {Node[]} statements @returns {boolean} */
function ends(statements) {
  const last = statements.at(-1);
  if (last?.type === "IfStatement") return ends(last.consequent.body) && ends(last.alternate.body);
  return /^(Break|Continue|Return|Throw)/.test(last?.type) || calleeOf(last?.expression) === "$rt_throw";
}

/** The jumps in these statements that no loop or switch among them would catch. @param {Node[]} statements @param {string} [label] @returns {Node[]} */
function openBreaks(statements, label) {
  return statements.flatMap((each) => {
    if (each.type === "IfStatement") return openBreaks([each.consequent, each.alternate], label);
    if (each.type === "TryStatement") return openBreaks([each.block, each.handler.body], label);
    if (each.type === "LabeledStatement" || each.type === "BlockStatement") return openBreaks([each.body].flat(), label);
    return isBreak(each, label) ? [each] : [];
  });
}

/** Removes the jumps to a label that lies just past the end of these statements. @param {Node[]} statements @param {string} label */
function fallOut(statements, label) {
  const at = statements.findIndex((each) => each.type === "IfStatement" && (ends(each.consequent.body) || ends(each.alternate.body)) && breaksTo(each, label) > 0);
  if (at >= 0) statements[at][ends(statements[at].consequent.body) ? "alternate" : "consequent"].body.push(...statements.splice(at + 1));
  if (isBreak(statements.at(-1), label)) statements.pop();
  let last = statements.at(-1);
  if (last?.type === "LabeledStatement") last = last.body;
  if (last?.type === "BlockStatement") fallOut(last.body, label);
  if (last?.type === "IfStatement") for (const branch of [last.consequent, last.alternate]) fallOut(branch.body, label);
  const inside = last?.type === "WhileStatement" ? [last.body] : (last?.cases?.flatMap((/** @type {Node} */ each) => each.consequent) ?? []);
  for (const jump of openBreaks(inside, label)) jump.label = null;
}

/** The list that ends in a jump to the label, unless that is under a `try`. @param {Node[]} statements @param {string} label @returns {Node[] | undefined} */
function listLeaving(statements, label) {
  if (isBreak(statements.at(-1), label)) return statements;
  for (const node of statements) {
    for (const list of listsIn(node.type === "TryStatement" ? node.handler : node)) {
      const found = listLeaving(list, label);
      if (found) return found;
    }
  }
  return undefined;
}

/** Moves what follows a switch to the one way out of it, if it has only one. @param {Node} node @param {Node[]} rest */
function moveIntoCase({ cases }, rest) {
  const lacksDefault = cases.every((/** @type {Node} */ each) => each.test);
  const ways = openBreaks(cases.flatMap((/** @type {Node} */ each) => each.consequent)).length + Number(lacksDefault);
  if (ways !== 1 || !ends(cases.at(-1).consequent)) return false;
  if (lacksDefault) return cases.push({ type: "SwitchCase", test: null, consequent: rest }) > 0;
  return cases.find((/** @type {Node} */ each) => isBreak(each.consequent.at(-1), undefined))?.consequent.splice(-1, 1, ...rest) !== undefined;
}

/** Puts code that only one jump leads to in the place of that jump, as in a case of a switch. @param {Node[]} statements @param {string} [label] the one at their end */
function moveToJumps(statements, label) {
  for (let at = statements.length - 1; at >= 0; at--) {
    const node = statements[at];
    if (node.type !== "SwitchStatement" && !isLabelledBlock(node)) continue;
    const rest = statements.slice(at + 1);
    if (!ends(rest) && label !== undefined) rest.push({ type: "BreakStatement", label: identifier(label) });
    if (!ends(rest) || openBreaks(rest).length > 0 || count(block(rest), (each) => each.type === "ContinueStatement" && !each.label) > 0) continue;
    if (node.type === "SwitchStatement") {
      if (calleeOf(node.discriminant) !== "jl_String_hashCode" && moveIntoCase(node, rest)) statements.length = at + 1;
      continue;
    }
    const { body } = node.body;
    const list = ends(body) && breaksTo(node, node.label.name) === 1 && listLeaving(body, node.label.name);
    if (!list) continue;
    list.splice(-1, 1, ...rest);
    statements.splice(at, Infinity, ...body);
    at += body.length;
  }
}

/** Joins `if (a) break x; if (b) break x;`. @param {Node[]} statements */
function joinTests(statements) {
  const jumpOf = (/** @type {Node} */ node) => (node.alternate?.body.length === 0 && node.consequent.body[0]?.type === "BreakStatement" ? (node.consequent.body[0].label?.name ?? "") : undefined);
  for (let at = statements.length - 2; at >= 0; at--) {
    const [first, second] = statements.slice(at, at + 2);
    if (jumpOf(first) !== undefined && jumpOf(first) === jumpOf(second)) statements.splice(at, 2, { ...first, test: { type: "LogicalExpression", operator: "||", left: first.test, right: second.test } });
  }
  return statements;
}

/** An `if` whose branches are already simple. @param {Node} node @returns {Node} */
function simplerIf(node) {
  if (node.consequent.body.length === 0) Object.assign(node, { test: not(node.test), consequent: node.alternate, alternate: node.consequent });
  const [yes, no] = [node.consequent.body, node.alternate.body];
  if (yes.length !== 1) return node;
  if (no.length === 0 && yes[0].alternate?.body.length === 0) return { ...yes[0], test: { type: "LogicalExpression", operator: "&&", left: node.test, right: yes[0].test } };
  const [first, second] = [assignmentOf(yes[0]), assignmentOf(no[0])];
  if (no.length !== 1 || first?.left.name === undefined || first.left.name !== second?.left.name) return node;
  return { ...yes[0], expression: { ...first, right: { type: "ConditionalExpression", test: node.test, consequent: first.right, alternate: second.right } } };
}

/** @param {Node[]} statements @param {string} [label] the one at their end @returns {Node[]} */
function simplify(statements, label) {
  moveToJumps(statements, label);
  return joinTests(statements.flatMap((node) => {
    if (isLabelledBlock(node)) return withoutLabel(node);
    const inner = node.type === "LabeledStatement" ? node.body : node;
    if (inner !== node) for (const jump of openBreaks([inner.body], node.label.name)) jump.label = null;
    for (const each of inner.cases ?? []) each.consequent = simplify(each.consequent);
    for (const part of [inner.consequent, inner.alternate, inner.body, inner.block, inner.handler?.body]) if (part?.type === "BlockStatement") part.body = simplify(part.body);
    return inner === node && node.type === "IfStatement" ? simplerIf(node) : node;
  }));
}

/** @param {Node} node a labelled block @returns {Node[]} */
function withoutLabel(node) {
  const { name } = node.label;
  const body = simplify(node.body.body, name);
  fallOut(body, name);
  const { body: simpler } = rewrite(block(body), (each) => (each.type === "IfStatement" ? simplerIf(each) : undefined));
  const first = simpler.findIndex((/** @type {Node} */ each) => breaksTo(each, name) > 0);
  return first < 0 ? simpler : [...simpler.slice(0, first), { ...node, body: block(simpler.slice(first)) }];
}

/** Gives each `if` two blocks, and each label a name of its own so that code can move under any other. @param {Node} body */
function prepare(body) {
  let labels = 0;
  rewrite(body, (node) => {
    if (node.type === "IfStatement") Object.assign(node, { consequent: asBlock(node.consequent), alternate: asBlock(node.alternate) });
    if (node.type !== "LabeledStatement") return;
    const [old, label] = [node.label.name, identifier(`$${labels++}`)];
    walk(node, (each) => each.label?.name === old && (each.label = label));
    if (node.body.type !== "WhileStatement") node.body = asBlock(node.body);
  });
}

/** Runs before the locals are tidied. @param {Module} module */
export function straightenFlow(module) {
  let removed = 0;
  for (const name of module.statements.keys()) {
    const f = module.valueOf(name);
    if (name.startsWith("$") || f?.type !== "ArrowFunctionExpression" || f.expression) continue;
    // What is not TeaVM's own writing, as a `@JSBody` is not, may have scopes and loops that there is no rule for.
    if (count(f.body, (node) => isFunction(node) || /^(For|DoWhile)/.test(node.type) || !!node.finalizer || (node.type === "VariableDeclaration" && node !== f.body.body[0] && !isCaught(node))) > 0) continue;
    removed += count(f.body, (node) => node.type === "LabeledStatement");
    prepare(f.body);
    f.body.body = simplify(f.body.body);
    walk(f.body, (node) => {
      if (node.type === "IfStatement" && node.alternate.body.length === 0) node.alternate = null;
      if (node.type === "LabeledStatement") removed--;
    });
  }
  expectSome(removed, "label to remove");
}

/** @param {Node} declaration */
const isCaught = (declaration) => calleeOf(declaration.declarations[0].init) === "$rt_wrapException";
