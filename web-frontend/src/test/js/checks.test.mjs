import assert from "node:assert/strict";
import { test } from "node:test";
import { dropBoundsChecks, thinChecks, trustedNames, trustUserdata } from "../../build/teavm/checks.mjs";
import { after, assertFails, line } from "./teavm.mjs";

const READ = "(array, i) => array[$rt_checkBounds(i, array)]";
const trusting = (...names) => (module) => dropBoundsChecks(module, names);
const isChecked = (run, name) => {
  try {
    return run(name)([], 0) !== undefined;
  } catch (error) {
    return error instanceof RangeError;
  }
};

test("a trusted class loses its bounds checks in any package, and its namesakes keep theirs", () => {
  for (const initials of ["dmed", "x2"]) {
    const run = after(
      `function ${initials}_Quads() {} let ${initials}_Quads_add = ${READ}, ${initials}_QuadsApi_add = ${READ}, ${initials}_Quads$Row_add = ${READ};`,
      trusting("Quads"));
    assert.deepEqual(["Quads", "QuadsApi", "Quads$Row"].map((name) => isChecked(run, `${initials}_${name}_add`)), [false, true, true]);
  }
});

test("a trusted method covers its overloads and no other method", () => {
  const run = after(`function a_Poses() {} let a_Poses_move = ${READ}, a_Poses_move0 = ${READ}, a_Poses_moveAll = ${READ};`, trusting("Poses.move"));
  assert.deepEqual(["move", "move0", "moveAll"].map((name) => isChecked(run, `a_Poses_${name}`)), [false, false, true]);
});

test("JBox2D is trusted as a whole, apart from our classes of the same names", () => {
  const run = after(`let ojd_World_solve = ${READ}, dmew_World_solve = ${READ};`, trusting("JBox2D"));
  assert.deepEqual([isChecked(run, "ojd_World_solve"), isChecked(run, "dmew_World_solve")], [false, true]);
});

test("a trusted name fails if it is missing, stands twice or has no check to lose", () => {
  const source = `function a_Quads() {} let a_Quads_add = ${READ}, a_Quads_size = () => 0;`;
  assertFails(source, trusting("Quads", "Sprites"), /class Sprites.* is not in/);
  assertFails(source, trusting("Quads.push"), /Quads\.push.* is not in/);
  assertFails(source, trusting("Quads.size"), /no bounds check in Quads\.size/);
  assertFails(source, trusting("JBox2D"), /no bounds check in JBox2D/);
  assertFails(`${source} function b_Quads() {}`, trusting("Quads"), /could be a_Quads or b_Quads/);
});

test("only the names of a feature that is left out go unexpected", () => {
  assert.ok(trustedNames([]).includes("JBox2D"));
  assert.ok(!trustedNames(["physics"]).includes("JBox2D"));
  assert.notEqual(trustedNames(["physics"]).length, 0);
  assert.throws(() => trustedNames(["fysics"]), /unknown feature 'fysics'; use .*physics/);
});

const CHECKS = {
  $rt_nullCheck: "same = (value) => $rt_nullCheck(value)",
  $rt_castToClass: "toClass = (value) => $rt_castToClass(value, jl_Object)",
  $rt_castToInterface: "toInterface = (value) => $rt_castToInterface(value, jl_Object)",
  $rt_checkBounds: `read = ${READ}`,
  $rt_checkUpperBound: "readUp = (array, i) => array[$rt_checkUpperBound(i, array)]",
};

test("null checks and casts go, and other bounds checks still throw", () => {
  const run = after(`let ${Object.values(CHECKS)};`, thinChecks);
  assert.deepEqual(run("[same(null), toClass(1), toInterface(2), read([5, 6], 0), readUp([5, 6], 1)]"), [null, 1, 2, 5, 6]);
  for (const outside of ["read([5], 1)", "read([5], -1)", "read([], 0)", "readUp([5], 1)"]) assert.throws(() => run(outside), RangeError);
});

test("each kind of check must be met", () => {
  for (const [name, use] of Object.entries(CHECKS)) {
    assertFails(`let ${Object.values(CHECKS).filter((each) => each !== use)};`, thinChecks, new RegExp(`no call of \\${name} `));
  }
});

const UNWRAP = "(value) => otji_JSWrapper_jsToJava(value)";
const CALLED_BY_LUA = `
  function a_Binding() {} function a_Getter() {} function a_Setter() {} function b_Api$lambda$_1() {} function b_Api$lambda$_10() {}
  let otji_JSWrapper_jsToJava = () => "asked", a_Binding_enter$exported$0 = ${UNWRAP}, a_Binding_leave$exported$1 = ${UNWRAP},
    b_Api$lambda$_1_get$exported$0 = ${UNWRAP}, b_Api$lambda$_10_get$exported$0 = ${UNWRAP};
  $rt_metadata([${line("b_Api$lambda$_1", { interfaces: "a_Getter" })}, ${line("b_Api$lambda$_10")}]);`;
const fromLua = (...names) => (module, classes) => trustUserdata(module, classes, names);

test("only what Lua calls takes its argument unasked", () => {
  const run = after(CALLED_BY_LUA, fromLua("Binding.enter", "Getter"));
  const functions = run("[a_Binding_enter$exported$0, b_Api$lambda$_1_get$exported$0, a_Binding_leave$exported$1, b_Api$lambda$_10_get$exported$0]");
  assert.deepEqual(functions.map((f) => f("own")), ["own", "own", "asked", "asked"]);
});

test("a name that Lua does not call fails", () => {
  assertFails(CALLED_BY_LUA, fromLua("Binding.call"), /Binding\.call.* is not in/);
  assertFails(CALLED_BY_LUA, fromLua("Setter"), /no userdata given to Setter/);
});
