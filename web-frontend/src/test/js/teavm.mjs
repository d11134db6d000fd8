// A miniature of TeaVM's runtime, on which the tests run small programs before and after a rewrite.
import { generate } from "astring";
import assert from "node:assert/strict";
import { readClasses } from "../../build/teavm/classes.mjs";
import { Module } from "../../build/teavm/tree.mjs";

/** @typedef {(module: Module, classes: ReturnType<typeof readClasses>) => void} Rewrite */

const RUNTIME = `
  let $rt_classes = [], $rt_pool = [],
  $rt_metadata = (data) => {
    while (data.length > 0) {
      const line = data.splice(0, data[1] === 0 ? 8 : 9);
      const [parent, interfaces, , , , methods] = line.slice(-6);
      $rt_classes.push(Object.assign(line[0], { interfaces }));
      if (parent) Object.setPrototypeOf(line[0].prototype, parent.prototype);
      for (let i = 0; i < methods.length; i += 2) line[0].prototype[methods[i]] = methods[i + 1];
    }
  },
  $rt_isInstance = (value, type) => (value.constructor.interfaces ?? []).some((each) => each === type || each.interfaces.includes(type)),
  $rt_wrapFunction0 = (f) => function () { return f(this); },
  $rt_wrapFunction1 = (f) => function (p) { return f(this, p); },
  $rt_str = (text) => ({ $nativeString: text, $toString() { return this; }, toString: () => text }),
  $rt_stringPool = (strings) => { $rt_pool = strings.map($rt_str); },
  $rt_s = (index) => $rt_pool[index],
  $rt_throwAIOOBE = () => { throw new RangeError("out of bounds"); },
  $rt_checkBounds = (index, array) => index < 0 || index >= array.length ? $rt_throwAIOOBE() : index,
  $rt_checkUpperBound = (index, array) => index >= array.length ? $rt_throwAIOOBE() : index,
  $rt_nullCheck = (value) => { if (value === null) throw new Error("null"); return value; },
  $rt_castToClass = () => { throw new Error("cast"); },
  $rt_castToInterface = () => { throw new Error("cast"); };
  function jl_Object() { this.$id$ = 0; }
  $rt_metadata([jl_Object, "Object", 0, 0, [], 1, 0, 0, 0]);
`;

/** The text of a program after a rewrite. @param {string} source @param {Rewrite} rewrite */
export function rewritten(source, rewrite) {
  const module = new Module(RUNTIME + source);
  rewrite(module, readClasses(module));
  return generate(module.program);
}

/** Runs a program, and gives a function that evaluates expressions in its scope. @param {string} code @returns {(expression: string) => any} */
export const load = (code) => new Function(`"use strict"; ${code}; return (expression) => eval(expression);`)();

/** @param {string} source @param {Rewrite} rewrite */
export const after = (source, rewrite) => load(rewritten(source, rewrite));

/** @param {string} source */
export const before = (source) => load(RUNTIME + source);

/** @param {string} source @param {Rewrite} rewrite @param {RegExp} message */
export const assertFails = (source, rewrite, message) => assert.throws(() => rewritten(source, rewrite), message);

/** A class's line in `$rt_metadata`. @param {string} name */
export const line = (name, { parent = "jl_Object", interfaces = "", methods = "" } = {}) =>
  `${name}, 0, ${parent}, [${interfaces}], 1, 0, 0, ${methods ? `[${methods}]` : 0}`;
