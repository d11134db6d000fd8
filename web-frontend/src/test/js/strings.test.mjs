import assert from "node:assert/strict";
import { test } from "node:test";
import { concatenateNatively, joinBuilders, shrinkPool } from "../../build/teavm/strings.mjs";
import { after, assertFails, before } from "./teavm.mjs";

const BUILDER = `
  let builders = 0,
  jl_StringBuilder__init_ = () => (builders++, { text: "" }),
  add = (builder, text) => (builder.text += text, builder),
  addInt = (builder, value, radix) => add(builder, value.toString(radix)),
  jl_StringBuilder_append = ($this, $obj) => add($this, $obj === null ? "null" : $obj.$toString()),
  jl_StringBuilder_append0 = ($this, $c) => add($this, String.fromCharCode($c)),
  jl_StringBuilder_append1 = ($this, $string) => add($this, $string),
  jl_StringBuilder_append2 = ($this, $value) => { addInt($this, $value, 10); return $this; },
  jl_StringBuilder_append3 = ($this, $value) => add($this, $value.toFixed(1)),
  jl_StringBuilder_toString = ($this) => $rt_str($this.text);
  $rt_stringPool(["zero", "one", "two"]);`;

/** What javac makes of `+`, from pairs of an overload's suffix and an argument. */
const sum = (...parts) =>
  `jl_StringBuilder_toString(${parts.reduce((chain, [overload, value]) => `jl_StringBuilder_append${overload}(${chain}, ${value})`, "jl_StringBuilder__init_()")})`;

const EVERY_TYPE = `${BUILDER} let text = (object, string, c, i) => ${sum([1, "$rt_s(1)"], ["", "object"], [1, "string"], [0, 33], [0, "c"], [2, "i"], [2, "i"])};`;

test("text, objects, chars and ints are joined as Java joins them, with no builder", () => {
  const run = after(EVERY_TYPE, concatenateNatively);
  assert.equal(run("text({ $toString: () => $rt_str('-o') }, $rt_str('-s'), 65, -7).$nativeString"), "one-o-s!A-7-7");
  assert.equal(run("text(null, null, 48, 1).$nativeString"), "onenullnull!011");
  assert.equal(run("builders"), 0);
});

test("a double, which JavaScript prints otherwise, keeps its builder", () => {
  const run = after(`${EVERY_TYPE} let real = (x) => ${sum([1, "$rt_s(0)"], [3, "x"])};`, concatenateNatively);
  assert.equal(run("real(2).$nativeString"), "zero2.0");
});

test("concatenation fails if it is never met, or an overload of append is not recognised", () => {
  assertFails(BUILDER, concatenateNatively, /no concatenation/);
  for (const [mark, type] of [["$obj", "Object"], ["$string", "String"], ["$c", "char"], ["$value", "int"]]) {
    assertFails(`${EVERY_TYPE} let empty = () => ${sum()};`.replaceAll(mark, "other"), concatenateNatively, new RegExp(`no StringBuilder.append\\(${type}\\)`));
  }
});

const inSteps = (argument) => `${BUILDER} let text = () => {
  let b;
  b = jl_StringBuilder__init_();
  jl_StringBuilder_append2(jl_StringBuilder_append2(b, 1), ${argument});
  return b.text;
};`;

test("a new builder and its appends become one statement", () => {
  const run = after(inSteps("2"), joinBuilders);
  assert.equal(run("text()"), "12");
  assert.match(run("String(text)"), /b = jl_StringBuilder_append2\(/);
});

test("appends that read their own builder are not joined, and joining nothing fails", () => {
  assertFails(inSteps("b.text.length"), joinBuilders, /no StringBuilder to join/);
});

test("the pool keeps only what is read, and each read its text", () => {
  const source = `${BUILDER} let texts = () => [$rt_s(2), $rt_s(0), $rt_s(2)].join();`;
  const run = after(source, shrinkPool);
  assert.equal(run("texts()"), before(source)("texts()"));
  assert.equal(run("$rt_pool.length"), 2);
});

test("a pool that is missing, never read or all in use fails", () => {
  assertFails("", shrinkPool, /\$rt_stringPool is not in/);
  assertFails(BUILDER, shrinkPool, /no read of the string pool/);
  assertFails(`${BUILDER} let texts = [$rt_s(0), $rt_s(1), $rt_s(2)];`, shrinkPool, /no unused string/);
});
