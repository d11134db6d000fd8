import assert from "node:assert/strict";
import { test } from "node:test";
import { dropUnusedClasses, flattenConstructors, unwrapMethods } from "../../build/teavm/classes.mjs";
import { shortenMembers } from "../../build/teavm/names.mjs";
import { after, assertFails, before, line } from "./teavm.mjs";

const SHAPES = `
  function a_Shape() { jl_Object.call(this); this.$x = 1; }
  function a_Box() { let a = this; a_Shape.call(a); a.$width = 2; }
  function a_Note() { jl_Object.call(this); this.$text = "hi"; }
  let a_Shape_left = ($this) => { return $this.$x; },
    a_Box_right = ($this, margin) => { return $this.$x + $this.$width + margin; },
    a_Box_orElse = ($this, other) => { $this = other; return $this.$x; },
    use = () => {
      const box = new a_Box();
      return [box.$left(), box.$right(10), a_Shape_left(box), box.$orElse({ __proto__: box }), new a_Note().$text.length];
    };
  $rt_metadata([
    ${line("a_Shape", { methods: '"$left", $rt_wrapFunction0(a_Shape_left)' })}, ${line("a_Note")},
    ${line("a_Box", { parent: "a_Shape", methods: '"$right", $rt_wrapFunction1(a_Box_right), "$orElse", $rt_wrapFunction1(a_Box_orElse)' })}]);`;
const RESULTS = [1, 13, 1, 1, 2];

test("unused classes and untested interfaces go, while parents and tested interfaces stay", () => {
  const run = after(`${SHAPES}
    function a_Unused() {} function a_Untested() {} function a_Tested() {} function a_Between() {} function a_Thing() {}
    let isTested = () => $rt_isInstance(new a_Thing(), a_Tested);
    $rt_metadata([${line("a_Unused")}, ${line("a_Untested")}, ${line("a_Tested")}, ${line("a_Between", { interfaces: "a_Tested" })},
      ${line("a_Thing", { interfaces: "a_Untested, a_Between" })}]);`, dropUnusedClasses);
  assert.deepEqual(run("use()"), RESULTS);
  assert.equal(run("isTested()"), true);
  assert.deepEqual(run("[typeof a_Unused, typeof a_Untested]"), ["undefined", "undefined"]);
});

test("a constructor gives every field itself, inherited ones first", () => {
  const run = after(SHAPES, flattenConstructors);
  run("a_Shape = jl_Object = null");
  assert.deepEqual(Object.entries(run("new a_Box()")), Object.entries(before(SHAPES)("new a_Box()")).filter(([field]) => field !== "$id$"));
});

test("each method gets a wrapper of its own", () => {
  const run = after(SHAPES, (module) => unwrapMethods(module, false));
  assert.deepEqual(run("use()"), RESULTS);
  assert.match(run("String(a_Box.prototype.$right)"), /a_Box_right\(this/);
});

test("a method becomes its wrapper, unless it is called directly or assigns to its receiver", () => {
  const run = after(SHAPES, (module) => unwrapMethods(module, true));
  assert.deepEqual(run("use()"), RESULTS);
  assert.deepEqual(run("[typeof a_Box_right, typeof a_Shape_left, typeof a_Box_orElse]"), ["undefined", "function", "function"]);
});

test("fields are named by their place and methods briefly, and the browser's members are left alone", () => {
  const run = after(SHAPES, shortenMembers);
  assert.deepEqual(run("use()"), RESULTS);
  assert.deepEqual(run("[{ ...new a_Box() }, { ...new a_Note() }]"), [{ a: 0, b: 1, c: 2 }, { a: 0, b: "hi" }]);
  assert.deepEqual(run("Object.keys(a_Box.prototype)"), ["b0", "c0"]);
});

test("a field that two classes have fails", () => {
  assertFails(SHAPES.replaceAll("$text", "$x"), shortenMembers, /two of TeaVM's classes have the field \$x/);
});

test("each rewrite of classes fails with nothing to do", () => {
  const withoutClasses = (rewrite) => (module) => rewrite(module, new Map());
  assertFails(SHAPES, dropUnusedClasses, /no unused class/);
  assertFails("", withoutClasses(flattenConstructors), /no constructor with fields/);
  assertFails("", (module) => unwrapMethods(module, false), /no wrapped method/);
  assertFails(`${SHAPES} a_Box_right;`, (module) => unwrapMethods(module, true), /no method that only its wrapper calls/);
  assertFails("", withoutClasses(shortenMembers), /no field to rename/);
  assertFails("", shortenMembers, /no method to rename/);
});
