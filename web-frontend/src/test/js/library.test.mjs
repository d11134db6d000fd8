import assert from "node:assert/strict";
import { test } from "node:test";
import { useBuiltIns } from "../../build/teavm/library.mjs";
import { after, assertFails } from "./teavm.mjs";

const LIBRARY = `
  function jl_String() {} function ju_Arrays() {} function any_Floats() {} function any_LuaRef() {}
  function JavaArray(data) { this.data = data; }
  let jl_String_toLowerCase = () => "slow", any_Floats_round = () => "slow",
    any_LuaRef_pack = () => "slow", any_LuaRef_unpack = () => "slow",
    ju_Arrays_copyOf = () => "slow", ju_Arrays_copyOf0 = () => "slow", ju_Arrays_copyOfRange = () => "slow";`;

test("copies of arrays are cut, or padded as Java pads them", () => {
  const run = after(LIBRARY, useBuiltIns);
  assert.deepEqual(run("ju_Arrays_copyOf(new JavaArray(['a', 'b']), 3).data"), ["a", "b", null]);
  assert.deepEqual(run("ju_Arrays_copyOf(new JavaArray(['a', 'b']), 1).data"), ["a"]);
  assert.deepEqual(run("ju_Arrays_copyOf0(new JavaArray(Int32Array.of(1, 2)), 3).data"), Int32Array.of(1, 2, 0));
  assert.deepEqual(run("ju_Arrays_copyOf0(new JavaArray(Int32Array.of(1, 2)), 1).data"), Int32Array.of(1));
  assert.equal(run("ju_Arrays_copyOfRange()"), "slow");
});

test("a copy is of the same class, and shares no storage", () => {
  const run = after(LIBRARY, useBuiltIns);
  const original = run("new JavaArray(Int32Array.of(1, 2))");
  const copy = run("ju_Arrays_copyOf")(original, 1);
  copy.data[0] = 9;
  assert.equal(original.data[0], 1);
  assert.equal(copy.constructor, original.constructor);
});

test("case and rounding are the browser's", () => {
  const run = after(LIBRARY, useBuiltIns);
  assert.equal(run("jl_String_toLowerCase($rt_str('ÉI')).$nativeString"), "éi");
  assert.equal(run("any_Floats_round(0.1)"), 0.10000000149011612);
});

test("a packed Lua value is that value", () => {
  const run = after(LIBRARY, useBuiltIns);
  assert.deepEqual(run("[any_LuaRef_pack(7), any_LuaRef_unpack(8)]"), [7, 8]);
});

test("each method must be there", () => {
  for (const method of ["toLowerCase", "copyOf", "round"]) {
    assertFails(LIBRARY.replaceAll(method, "renamed"), useBuiltIns, new RegExp(`\\.${method}, .* is not in`));
  }
});
