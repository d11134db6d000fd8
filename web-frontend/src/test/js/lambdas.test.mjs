import assert from "node:assert/strict";
import { test } from "node:test";
import { dropUnusedClasses } from "../../build/teavm/classes.mjs";
import { inlineLambdas, shareLambdaClass } from "../../build/teavm/lambdas.mjs";
import { after, assertFails, line } from "./teavm.mjs";

/** A lambda's class as TeaVM writes it, and the function `name` that makes one. `between` comes before its fields are filled. */
function lambda(name, fields, body, { interfaces = "", between = "" } = {}) {
  const type = `a_Main$${name}$lambda$_0`;
  return `
    function ${type}() { ${fields.map((field) => `this.$${name}_${field} = null;`).join("")} }
    let ${type}_apply = (self, x) => ${body.replaceAll("self.", () => `self.$${name}_`)},
    ${name} = (${fields}) => {
      let made;
      made = new ${type}();
      ${between}
      ${fields.map((field) => `made.$${name}_${field} = ${field};`).join("")}
      return made;
    };
    $rt_metadata([${line(type, { interfaces, methods: `"$apply", $rt_wrapFunction1(${type}_apply)` })}]);`;
}

const TWICE = lambda("twice", [], "2 * x");
const LAMBDAS = TWICE + lambda("linear", ["slope", "offset"], "self.slope * x + self.offset");

function share(module, classes) {
  shareLambdaClass(module, classes);
  dropUnusedClasses(module, classes);
}

test("lambdas share a class, and each keeps its body and its captures", () => {
  const run = after(LAMBDAS, share);
  assert.deepEqual(run("[twice(), linear(3, 1), linear(5, 0)].map((f) => f.$apply(10))"), [20, 31, 50]);
  assert.equal(run("twice().constructor"), run("linear(3, 1).constructor"));
});

for (const [reason, source] of Object.entries({
  "has five captures": lambda("odd", ["a", "b", "c", "d", "e"], "self.a + x"),
  "is filled later": lambda("odd", ["a"], "self.a + x", { between: "a += 0;" }),
  "has an interface that is tested for": `function a_Marker() {} $rt_metadata([${line("a_Marker")}]);
    let isMarked = (f) => $rt_isInstance(f, a_Marker); ${lambda("odd", ["a"], "self.a + x", { interfaces: "a_Marker" })}`,
})) {
  test(`a lambda that ${reason} keeps its class`, () => {
    const run = after(LAMBDAS + source, share);
    assert.equal(run("odd(1).$apply(2)"), 3);
    assert.notEqual(run("odd(1).constructor"), run("twice().constructor"));
  });
}

test("a lambda's body moves to where it is made, unless it is called directly", () => {
  const run = after(`${LAMBDAS} let direct = () => a_Main$twice$lambda$_0_apply(null, 4);`, (module, classes) => {
    share(module, classes);
    inlineLambdas(module);
  });
  assert.deepEqual(run("[linear(3, 1).$apply(10), twice().$apply(10), direct()]"), [31, 20, 8]);
  assert.equal(run("typeof a_Main$linear$lambda$_0_apply"), "undefined");
});

test("each rewrite of lambdas fails with nothing to do", () => {
  assertFails(LAMBDAS.replaceAll("lambda", "closure"), shareLambdaClass, /no lambda in/);
  assertFails(TWICE, shareLambdaClass, /no lambda that captures/);
  assertFails(LAMBDAS, inlineLambdas, /no lambda to write inline/);
});
