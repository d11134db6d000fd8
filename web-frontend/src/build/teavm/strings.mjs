// Java's strings, on the browser's own operations.
import { generate } from "astring";
import { assignmentOf, call, calleeOf, count, countRewrites, expectSome, forEachBlock, isFunction, literal, member, walk } from "./tree.mjs";

/** @import { Module, Node } from "./tree.mjs" */

const NEW_BUILDER = "jl_StringBuilder__init_";

/** Overloads of `append`, by the name of their parameter. */
const TYPES = new Map([["$c", "char"], ["$obj", "Object"], ["$string", "String"]]);

/** @param {Node} node */
const isAppend = (node) => /^jl_StringBuilder_append\d*$/.test(calleeOf(node) ?? "");

/** @param {Node} node */
const isNewBuilder = (node) => calleeOf(node)?.startsWith(NEW_BUILDER) && node.arguments.length === 0;

/** Joins `b = new StringBuilder(); b.append(x).append(y);` into one statement, as javac's `+` is written. @param {Module} module */
export function joinBuilders(module) {
  let joined = 0;
  forEachBlock(module.program, (statements) => {
    for (let at = statements.length - 2; at >= 0; at--) {
      const store = assignmentOf(statements[at]);
      const chain = statements[at + 1].expression;
      if (!isNewBuilder(store?.right) || !store.left.name || !isAppend(chain)) continue;
      let first = chain;
      while (isAppend(first.arguments[0])) first = first.arguments[0];
      if (first.arguments[0].name !== store.left.name || count(chain, (node) => node.name === store.left.name) > 1) continue;
      [first.arguments[0], store.right] = [store.right, chain];
      statements.splice(at + 1, 1);
      joined++;
    }
  });
  expectSome(joined, "StringBuilder to join with its appends");
}

/** Makes `+` of text, objects and ints one call, in place of a buffer filled a character at a time. @param {Module} module */
export function concatenateNatively(module) {
  const pool = module.callsOf("$rt_stringPool")[0].arguments[0].elements;
  /** @type {Set<string>} */
  const types = new Set();
  /** The part that an append adds, if it is of a type that JavaScript prints as Java does. @param {Node} append @returns {Node} */
  function partOf(append) {
    const overload = module.valueOf(calleeOf(append));
    const value = append.arguments[1];
    const type = /\$value, 10\);\s*return/.test(generate(overload)) ? "int" : TYPES.get(overload.params[1].name);
    if (type !== undefined) types.add(type);
    if (type === "char") return value.type === "Literal" ? literal(String.fromCharCode(value.value)) : call("String.fromCharCode", [value]);
    if (calleeOf(value) === "$rt_s" && overload.params.length === 2) return pool[value.arguments[0].value];
    return type === undefined ? undefined : value;
  }
  const concatenations = countRewrites(module.program, (node) => {
    if (!/^jl_(Abstract)?StringBuilder_toString$/.test(calleeOf(node) ?? "")) return undefined;
    const parts = [];
    let link = node.arguments[0];
    for (; isAppend(link); link = link.arguments[0]) parts.unshift(partOf(link));
    return isNewBuilder(link) && !parts.includes(undefined) ? call("$concatenate", parts) : undefined;
  });
  expectSome(concatenations, "concatenation");
  for (const type of ["int", ...TYPES.values()]) expectSome(Number(types.has(type)), `StringBuilder.append(${type})`);
  module.prepend(`let $concatenate = (...parts) => {
    let text = "";
    for (let i = 0; i < parts.length; i++) {
      const part = parts[i];
      text += part !== null && typeof part === "object" ? (part.$nativeString ?? part.$toString()) : part;
    }
    return $rt_str(text);
  };`);
}

/** Compares a string with a constant by the browser's `===`. @param {Module} module */
export function compareNatively(module) {
  const pool = module.callsOf("$rt_stringPool")[0].arguments[0].elements;
  const comparisons = countRewrites(module.program, (node) => {
    if (calleeOf(node) !== "jl_String_equals" || calleeOf(node.arguments[1]) !== "$rt_s") return undefined;
    const test = { type: "BinaryExpression", operator: "===", left: member(node.arguments[0], "$nativeString"), right: pool[node.arguments[1].arguments[0].value] };
    return { type: "ConditionalExpression", test, consequent: literal(1), alternate: literal(0) };
  });
  expectSome(comparisons, "comparison with a constant");
}

/** Functions that take long beside the lookup of a constant that they are given. */
const SLOW = /^(jl_StringBuilder_|dmef_|dmel_Log_|dmej_Json_(require|error)|dm[a-z]*_\w*(Error|Exception)__init_|dmlb_(Declaration|Module|UserClass)_)/;

/** Code that runs once, or that takes long beside a lookup: declarations, the compiler, and the readers of files. */
const COLD = /__clinit_$|_declare\w*$|_install$|^(dmlc|dmef[a-z]*)_|(Reader|File|Headers?|Metrics|Effects)_|^dm[a-z]*_\w+_type\d*$|(Painter|Program)__init_/;

/** `$rt_text` gives the one Java string of a constant. @param {Module} module */
export function internTexts(module) {
  module.prepend(`let $rt_texts = new Map();
    let $rt_text = (text) => { let made = $rt_texts.get(text); if (made === undefined) $rt_texts.set(text, made = $rt_str(text)); return made; };`);
  module.redefine("$rt_stringPool", "(texts) => { $rt_stringClassInit(); $rt_stringPool_instance = texts.map($rt_text); }");
}

/**
 * A place in the pool costs more to download than most words, and is faster to read. So cold code has its constants written out.
 * @param {Module} module @param {Node[]} pool @param {boolean} everywhere
 */
export function inlineTexts(module, pool, everywhere) {
  /** @param {Node} code @param {boolean} lambdasToo */
  function inline(code, lambdasToo) {
    const inLambdas = new Set();
    if (!lambdasToo) walk(code, (node) => node !== code && isFunction(node) && walk(node, (each) => inLambdas.add(each)));
    walk(code, (node) => calleeOf(node) === "$rt_s" && !inLambdas.has(node) && Object.assign(node, call("$rt_text", [pool[node.arguments[0].value]])));
  }
  if (everywhere) return inline(module.program, true);
  for (const name of module.statements.keys()) if (COLD.test(name)) inline(module.valueOf(name) ?? {}, name.startsWith("dmlc_"));
  forEachBlock(module.program, (statements) => {
    if (calleeOf(statements.at(-1)?.expression) === "$rt_throw") inline(statements.at(-1), true);
  });
  walk(module.program, (node) => SLOW.test(calleeOf(node) ?? "") && node.arguments.forEach((/** @type {Node} */ each) => calleeOf(each) === "$rt_s" && inline(each, true)));
  // A sentence is for a message or a shader.
  walk(module.program, (node) => calleeOf(node) === "$rt_s" && /\S \S+ \S/.test(pool[node.arguments[0].value].value) && inline(node, true));
}

/** Takes the comments and the indentation out of GLSL. Its lines stay, since an error names one. @param {Module} module */
export function trimShaders(module) {
  const pool = module.callsOf("$rt_stringPool")[0].arguments[0].elements;
  const shaders = pool.filter((/** @type {Node} */ each) => /^(uniform|flat in|in|layout\(.*) .*;/m.test(each.value));
  expectSome(shaders.length, "shader");
  for (const each of shaders) Object.assign(each, { raw: undefined, value: each.value.replace(/ *\/\/.*|^ +/gm, "").replace(/(?<=,) | (?=[=*{?:])|(?<=[=*?:]) /g, "") });
}

/** Takes out of the pool the constants that are no longer read from it. @param {Module} module */
export function shrinkPool(module) {
  const array = module.callsOf("$rt_stringPool")[0].arguments[0];
  /** @type {Map<number, number>} */
  const places = new Map();
  const reads = countRewrites(module.program, (node) => {
    if (calleeOf(node) !== "$rt_s") return undefined;
    const old = node.arguments[0].value;
    if (!places.has(old)) places.set(old, places.size);
    return call("$rt_s", [literal(/** @type {number} */ (places.get(old)))]);
  });
  expectSome(reads, "read of the string pool");
  expectSome(array.elements.length - places.size, "unused string constant");
  array.elements = Array.from(places.keys(), (old) => array.elements[old]);
}
