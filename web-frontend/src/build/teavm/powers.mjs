// To print and parse doubles, TeaVM has two tables of 660 powers of ten. Their digits do not compress, and take 20 KB.
import { calleeOf, expected, expressionOf, walk } from "./tree.mjs";

/** @import { Module, Node } from "./tree.mjs" */

/** Each class with the ratio of an entry to the one before, leaving a doubling aside. @type {[string, bigint, bigint][]} */
const TABLES = [["DoubleSynthesizer", 5n, 8n], ["DoubleAnalyzer", 4n, 5n]];

/** The unsigned value of `Long_create(low, high)`. @param {Node} node */
const valueOf = (node) => (BigInt(expected(node.arguments?.[1]?.value, "a long of two halves")) << 32n) | BigInt(node.arguments[0].value);

/** Writes each entry as a step from the one before: whether to double, and what rounding left over. No entry changes. @param {Module} module */
export function packPowers(module) {
  module.prepend(`let $powers = (value, times, over, steps) => [value, ...steps.map((step) => value = (value * times << BigInt(step & 1)) / over + BigInt(step >> 1))]
      .map((each) => BigInt.asIntN(64, each));
    let $sums = (steps, sum = 0) => steps.map((step) => sum += step);`);
  for (const [name, times, over] of TABLES) {
    walk(module.valueOf(module.membersOf(`${name}._clinit_`)[0]), (node) => {
      const elements = node.arguments?.[0]?.elements;
      if (calleeOf(node) === "$rt_createLongArrayFromData") {
        const values = /** @type {bigint[]} */ (elements.map(valueOf));
        const steps = values.slice(1).map((value, at) => {
          const doubled = value > values[at] ? 1n : 0n;
          const step = (value - ((values[at] * times) << doubled) / over) * 2n + doubled;
          if (step !== BigInt.asIntN(16, step)) throw new Error(`${name} no longer holds powers of ten; has TeaVM changed?`);
          return step;
        });
        node.arguments[0] = expressionOf(`$powers(${values[0]}n, ${times}n, ${over}n, [${steps}])`);
      } else if (calleeOf(node) === "$rt_createShortArrayFromData") {
        const values = /** @type {number[]} */ (elements.map((/** @type {Node} */ each) => (each.operator === "-" ? -each.argument.value : each.value)));
        node.arguments[0] = expressionOf(`$sums([${values.map((value, at) => value - (values[at - 1] ?? 0))}])`);
      }
    });
  }
}
