// Which locals may still be read, at each statement of a function. A set of locals is a bigint with a bit for each.
import { assignmentOf, calleeOf, walk } from "./tree.mjs";

/** @import { Node } from "./tree.mjs" */
/** @typedef {{breaks: Map<string, bigint>, continues: Map<string, bigint>, caught: bigint}} Exits what is live at each place to jump to */

/** The key under which a statement has the expression that it evaluates first. @param {Node} statement */
export function headOf({ type }) {
  return /** @type {Record<string, string | undefined>} */ ({
    ExpressionStatement: "expression", ReturnStatement: "argument", ThrowStatement: "argument", IfStatement: "test", SwitchStatement: "discriminant",
  })[type];
}

/**
 * For each statement that has a head, the locals whose present value may be read once the head has been evaluated.
 * For an assignment to a local, `stored` tells whether the new value may be.
 * @param {Node} body @param {Map<string, bigint>} bits
 */
export function analyse(body, bits) {
  /** @type {Map<Node, {after: bigint, stored: boolean}>} */
  const facts = new Map();

  /** @param {Node} node */
  function reads(node) {
    let set = 0n;
    if (node) walk(node, (each) => (set |= (each.type === "Identifier" && bits.get(each.name)) || 0n));
    return set;
  }

  /** @param {Node[]} statements @param {bigint} live @param {Exits} exits */
  const beforeAll = (statements, live, exits) => statements.reduceRight((later, each) => before(each, later, exits, ""), live);

  /** @param {Node} statement @param {bigint} after @param {Node} head @param {Exits} exits @param {boolean} stored */
  function note(statement, after, head, exits, stored = false) {
    facts.set(statement, { after: after | exits.caught, stored });
    return after | exits.caught | reads(head);
  }

  /** @param {Map<string, bigint>} places @param {string} label @param {bigint} live */
  const plus = (places, label, live) => new Map(places).set(label, live);

  /** @param {Node} node @param {bigint} live @param {Exits} exits @param {string} label @returns {bigint} */
  function before(node, live, exits, label) {
    switch (node?.type) {
      case "BlockStatement": return beforeAll(node.body, live, exits);
      case "LabeledStatement": return before(node.body, live, { ...exits, breaks: plus(exits.breaks, node.label.name, live) }, node.label.name);
      case "BreakStatement": return /** @type {bigint} */ (exits.breaks.get(node.label?.name ?? ""));
      case "ContinueStatement": return /** @type {bigint} */ (exits.continues.get(node.label?.name ?? ""));
      case "ReturnStatement": case "ThrowStatement": return note(node, 0n, node.argument, exits);
      case "IfStatement": return note(node, before(node.consequent, live, exits, "") | before(node.alternate, live, exits, ""), node.test, exits);
      case "ExpressionStatement": {
        if (calleeOf(node.expression) === "$rt_throw") return note(node, 0n, node.expression, exits);
        const bit = bits.get(assignmentOf(node)?.left.name);
        if (bit === undefined) return note(node, live, node.expression, exits);
        return note(node, live & ~bit, node.expression.right, exits, ((live | exits.caught) & bit) !== 0n);
      }
      case "SwitchStatement": {
        const inner = { ...exits, breaks: plus(exits.breaks, "", live) };
        let [next, any] = [live, live];
        for (const { consequent } of node.cases.toReversed()) any |= next = beforeAll(consequent, next, inner);
        return note(node, any, node.discriminant, exits);
      }
      case "WhileStatement":
        for (let top = reads(node.test) | exits.caught | (node.test.value === true ? 0n : live); ; ) {
          const continues = plus(plus(exits.continues, "", top), label, top);
          const more = top | before(node.body, top, { ...exits, breaks: plus(exits.breaks, "", live), continues }, "");
          if (more === top) return top;
          top = more;
        }
      case "TryStatement": {
        const caught = exits.caught | before(node.handler.body, live, exits, "");
        return caught | before(node.block, live, { ...exits, caught }, "");
      }
      case "VariableDeclaration": return node.declarations.reduce((/** @type {bigint} */ set, /** @type {Node} */ one) => set | reads(one.init), live);
      case "EmptyStatement": case undefined: return live;
      default: throw new Error(`no rule for a ${node.type}`);
    }
  }

  before(body, 0n, { breaks: new Map(), continues: new Map(), caught: 0n }, "");
  return facts;
}
