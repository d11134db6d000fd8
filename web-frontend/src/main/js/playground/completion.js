// Completion in Lua, from the `script_api` of the protocol's `describe`.
import { completeAnyWord } from "@codemirror/autocomplete";
import { syntaxTree } from "@codemirror/language";

/** @import { Completion, CompletionContext, CompletionResult } from "@codemirror/autocomplete" */
/** @typedef {{ name: string, doc: string, type?: string, optional?: boolean, params?: Member[] }} Member */
/** @typedef {{ name: string, doc: string, fields: Member[], functions: Member[] }} Owner */
/** @typedef {{ modules: Owner[], classes: Owner[] }} ScriptApi */

const KEYWORD = /^(and|break|do|else|elseif|end|false|for|function|goto|if|in|local|nil|not|or|repeat|return|then|true|until|while)$/;
const validFor = (/** @type {string} */ word) => /^\w*$/.test(word) && !KEYWORD.test(word);

/** @param {Member} member @returns {Completion} */
function option({ name, doc, type, params }) {
  const detail = params ? `(${params.map((param) => param.name + (param.optional ? "?" : "")).join(", ")})` : type;
  return { label: name, info: doc, detail, type: params ? "function" : "property" };
}

/** @param {Owner} owner */
const members = (owner) => [...owner.fields, ...owner.functions].map(option);

/** The type that the script gives a name, as in `body = actor:GetComponent("Rigidbody")`. @param {string} name @param {string} script */
function typeOf(name, script) {
  if (name === "actor") return "Actor";
  return new RegExp(`\\b${name}\\s*=.*Component\\w*\\s*\\(?\\s*["'](\\w+)`).exec(script)?.[1];
}

/** @param {ScriptApi} api @param {CompletionContext} context @returns {Promise<CompletionResult | null>} */
export async function complete(api, context) {
  if (/comment|string/.test(syntaxTree(context.state).resolveInner(context.pos, -1).name)) return null;
  const typed = context.matchBefore(/(?:[A-Za-z_]\w*[.:]|\)[.:])?\w*/);
  const [, owner, sign, word] = /^(?:(\w+|\))([.:]))?(\w*)$/.exec(typed?.text ?? "") ?? [];
  if (!sign && (/^\d/.test(word) || (word === "" && !context.explicit))) return null;
  // Enter after "end" or "then" must break the line, and not take a suggestion.
  if (!sign && KEYWORD.test(word)) return null;
  const result = (/** @type {Completion[]} */ options) => ({ from: context.pos - word.length, options, validFor });

  const module = sign === "." && api.modules.find(({ name, functions, fields }) => name === owner && functions.length + fields.length > 0);
  if (module) return result(members(module));
  const typeName = sign && owner !== ")" ? typeOf(owner, context.state.doc.toString()) : undefined;
  const type = api.classes.find(({ name }) => name === typeName);
  if (type) return result((sign === ":" ? type.functions : type.fields).map(option));

  /** @type {Completion[]} */
  let declared = [];
  if (sign === ":") declared = api.classes.flatMap(({ functions }) => functions.map(option));
  else if (!sign) declared = api.modules.flatMap((one) => (one.name ? [{ label: one.name, info: one.doc, type: "namespace" }] : members(one)));
  const words = (await completeAnyWord(context))?.options ?? [];
  // Where a word of the script is also declared, the declaration stays.
  return result([...new Map([...words, ...declared].map((one) => [one.label, one])).values()]);
}
