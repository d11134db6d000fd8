// Only `describe` reads the API's documentation, so it goes in a file that players never fetch.
import { call, calleeOf, expectSome, identifier, literal, programOf, rewrite, walk } from "./tree.mjs";

/** @import { Module, Node } from "./tree.mjs" */

/** An edition never fetches the documentation, so it need not say which text goes where. @param {Module} module */
export function forgetDocs(module) {
  const [setter] = module.membersOf("Declaration.doc");
  rewrite(module.program, (node) => {
    if (calleeOf(node) === "$documentation") return identifier("$rt_noDoc");
    return calleeOf(node) === setter && node.arguments[1].name === "$rt_noDoc" ? node.arguments[0] : undefined;
  });
  module.redefine("$document", "() => {}");
  const at = module.program.body.findIndex((/** @type {Node} */ each) => calleeOf(each.expression) === "$rt_stringPool");
  const later = module.program.body.splice(at + 1);
  module.append([...programOf('let $rt_noDoc = $rt_str("");').body, ...later]);
}

/**
 * Makes an empty string of each constant that is given to a parameter or a field named `doc`, and returns their texts.
 * The new export `document` puts the texts into those same strings, so declarations that were made before have them too.
 * @param {Module} module @returns {string[]}
 */
export function takeDocs(module) {
  const pool = module.callsOf("$rt_stringPool")[0].arguments[0].elements;
  /** @type {Map<string, number>} */
  const places = new Map();
  /** @param {Node} node */
  function take(node) {
    const text = calleeOf(node) === "$rt_s" ? pool[node.arguments[0].value].value : undefined;
    if (!text) return;
    if (!places.has(text)) places.set(text, places.size);
    Object.assign(node, call("$documentation", [literal(/** @type {number} */ (places.get(text)))]));
  }
  walk(module.program, (node) => {
    if (node.type === "AssignmentExpression" && /^\$doc\d*$/.test(node.left.property?.name ?? "")) take(node.right);
    const at = module.valueOf(calleeOf(node))?.params?.findIndex((/** @type {Node} */ each) => each.name === "$doc") ?? -1;
    if (at >= 0) take(node.arguments[at]);
  });
  expectSome(places.size, "documentation");
  module.prepend(`let $docs = [];
    let $documentation = (at) => $docs[at] ??= $rt_str("");
    let $document = (texts) => texts.forEach((text, at) => { $documentation(at).$nativeString = text; });`);
  module.program.body.push(...programOf("let $document; export { $document as document };").body.slice(1));
  return [...places.keys()];
}
