// A player's page needs no protocol, reloading or playback, so an edition keeps them in a second file that is fetched on first use.
import { generate } from "astring";
import { methodsOf } from "./metadata.mjs";
import { cut } from "./shake.mjs";
import { call, identifier, mentions, Module, programOf, rewrite, walk } from "./tree.mjs";

/** @import { Node } from "./tree.mjs" */

/** The loader fetches the second file before it calls these. Without kinds, only a request starts a trace. */
export const DOORS = ["PageGame.send", "PageGame.tool", "Engine.runScript", "Trace.of"];

/** The names that code assigns to. @param {Node} code */
function assignedIn(code) {
  /** @type {Set<string>} */
  const names = new Set();
  walk(code, (node) => /^(Assignment|Update)/.test(node.type) && names.add((node.left ?? node.argument).name));
  return names;
}

/**
 * Moves all that only the doors lead to into a module of its own: statements, classes, and methods of classes that stay.
 * @param {Module} main @param {string[]} neverMade @param {string[]} doors top-level names
 */
export function splitOff(main, neverMade, doors) {
  main.prepend(`let $rt_toolbox;
    let $rt_door = (at) => (...values) => {
      if ($rt_toolbox === undefined) throw new Error("the tools have not been loaded; await game.loadTools() first");
      return $rt_toolbox[at](...values);
    };`);
  /** @type {string[]} */
  const entries = [];
  const gone = cut(main, neverMade, doors, ["$rt_toolbox", "$rt_door"], (name) => `$rt_door(${entries.push(name) - 1})`);
  const side = new Module("");
  const statement = (/** @type {Node} */ expression) => ({ type: "ExpressionStatement", expression });
  side.append([
    ...gone.statements,
    statement(call("$rt_metadata", [{ type: "ArrayExpression", elements: gone.lines }])),
    ...gone.methods.map(({ name, methods }) => statement(call("Object.assign", [identifier(`${name}.prototype`), methodsOf(methods)]))),
    ...gone.exported,
  ]);
  return { side, entries, extended: gone.methods.map(({ name }) => name) };
}

/** The names of `main` that the other file uses. @param {Module} main @param {ReturnType<typeof splitOff>} tools */
export const sharedNames = (main, { side, extended }) =>
  [...new Set([...mentions(side.program).keys(), ...extended])].filter((name) => main.statements.has(name) && !side.statements.has(name));

/**
 * Gives `main` the export `link`, and returns the text of the function that it takes. Functions and classes are passed
 * as they are, so `main` runs as fast as before. A variable is passed as a function that reads it, and one that sets it.
 * @param {Module} main @param {ReturnType<typeof splitOff>} tools
 */
export function link(main, tools) {
  const used = new Set(sharedNames(main, tools));
  /** @type {string[]} */
  const shared = main.program.body.map((/** @type {Node} */ each) => (each.declarations?.[0] ?? each).id?.name).filter((/** @type {string} */ name) => used.has(name));
  const [setByMain, setBySide] = [assignedIn(main.program), assignedIn(tools.side.program)];
  const variables = new Set(shared.filter((name) => setByMain.has(name) || setBySide.has(name)));
  const setters = shared.filter((name) => setBySide.has(name));
  rewrite(tools.side.program, (node) => {
    if (variables.has(node.name)) return call(node.name, []);
    const target = (node.left ?? node.argument)?.callee?.name;
    if (!/^(Assignment|Update)/.test(node.type) || !variables.has(target)) return undefined;
    if (node.operator !== "=") throw new Error(`${target} is changed by ${node.operator}, for which tools.mjs has no rule`);
    return call(`${target}$set`, [node.right]);
  });
  const given = [...shared.map((name) => (variables.has(name) ? `() => ${name}` : name)), ...setters.map((name) => `(value) => ${name} = value`)];
  main.program.body.push(...programOf(`let $rt_link = (tools) => { $rt_toolbox = tools([${given}]); }; export { $rt_link as link };`).body);
  return `([${[...shared, ...setters.map((name) => `${name}$set`)]}]) => { ${generate(tools.side.program)} return [${tools.entries}]; }`;
}
