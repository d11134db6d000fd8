// Gzip finds repeats only in the last 32 KB, and codes near ones in fewer bits. So functions that look alike are put together.
import { walk } from "./tree.mjs";

/** @import { Module, Node } from "./tree.mjs" */

/** In tokens. What lies this far back counts a third as much. */
const MEMORY = 4500;

/** A phrase that is in more functions than this is near wherever one is put. */
const COMMON = 2000;

/** Java's own definitions, which run nothing and so may stand anywhere. @param {string} name @param {Node} value */
const isMovable = (name, value) => /^[a-z]+_/.test(name) && /^(FunctionDeclaration|ArrowFunctionExpression|Literal)$/.test(value?.type);

/** Each run of four tokens, as a hash. A local counts by its place, as the minifier will name it. @param {Node} code @param {Module} module @param {Map<unknown, number>} numbers */
function phrasesOf(code, module, numbers) {
  const locals = new Map();
  /** @type {Set<number>} */
  const phrases = new Set();
  let [a, b, c] = [0, 0, 0];
  walk(code, (node) => {
    if (node.name !== undefined && !module.statements.has(node.name) && !locals.has(node.name)) locals.set(node.name, `local ${locals.size}`);
    const token = locals.get(node.name) ?? node.name ?? node.operator ?? (node.type === "Literal" ? node.value : (node.property?.name ?? node.type));
    if (!numbers.has(token)) numbers.set(token, numbers.size);
    const d = numbers.get(token) ?? 0;
    phrases.add((Math.imul(Math.imul(Math.imul(a, 7919) + b, 104729) + c, 1299709) + d) | 0);
    [a, b, c] = [b, c, d];
  });
  return [...phrases];
}

/** Always takes next the function that repeats most of what came just before. @param {Module} module */
export function orderForGzip(module) {
  const statements = [...module.statements].flatMap(([name, statement]) => (isMovable(name, module.valueOf(name)) ? statement : []));
  const numbers = new Map();
  const phrases = statements.map((statement) => phrasesOf(statement, module, numbers));
  /** @type {Map<number, {users: number[], weight: number}>} */
  const index = new Map();
  phrases.forEach((list, at) => list.forEach((phrase) => index.get(phrase)?.users.push(at) ?? index.set(phrase, { users: [at], weight: 0 })));
  const shares = Float64Array.from(phrases, (list) => 1 / (list.length ** 0.8 + 5));
  const scores = new Float64Array(statements.length);
  const waiting = statements.map((_, at) => at);
  const ordered = [];
  // Rather than all that is older fading, what is newer weighs more.
  for (let weight = 1e-300; waiting.length > 0; ) {
    let best = 0;
    for (let i = 1; i < waiting.length; i++) if (scores[waiting[i]] > scores[waiting[best]]) best = i;
    const [next] = waiting.splice(best, 1);
    ordered.push(statements[next]);
    weight = Math.min(1e300, weight * Math.exp(phrases[next].length / MEMORY));
    for (const phrase of phrases[next]) {
      const entry = index.get(phrase);
      if (entry === undefined || entry.users.length > COMMON) continue;
      const gain = (weight - entry.weight) / Math.sqrt(entry.users.length);
      for (const user of entry.users) scores[user] += gain * shares[user];
      entry.weight = weight;
    }
  }
  const moved = new Set(statements);
  const isFields = (/** @type {Node} */ each) => each.params?.length === 0 || each.declarations?.[0].init.type === "Literal";
  module.program.body = [...ordered.filter(isFields), ...ordered.filter((each) => !isFields(each)), ...module.program.body.filter((/** @type {Node} */ each) => !moved.has(each))];
}
