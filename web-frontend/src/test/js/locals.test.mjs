import assert from "node:assert/strict";
import { test } from "node:test";
import { tidyLocals } from "../../build/teavm/locals.mjs";
import { after, assertFails, before } from "./teavm.mjs";

/** `note` logs its argument and changes both a static and a field. `spare` always has a local to lose. */
const program = (body) => `
  let log = [], counter = 0, box = { value: 0 },
  note = (x) => (log.push(x), counter = counter + 1, box.value++, x),
  risk = (x) => x > 0 ? x : null.thrown,
  spare = (p) => { let a; a = p; return a; },
  f = (p) => { let a, b; ${body} };`;

test("values go where they are used, and their locals disappear", () => {
  const run = after(program("a = p + 1; b = a; a = b * 2; return a;"), tidyLocals);
  assert.equal(run("f(3)"), 8);
  assert.doesNotMatch(run("String(f)"), /\b[ab]\b/);
});

for (const [rule, body] of Object.entries({
  "calls keep their order": "a = note(1); return note(2) - a;",
  "a field is read before a call that changes it": "a = box.value; return note(1) + a;",
  "a static is read before a call that changes it": "a = counter; return note(1) + a;",
  "a call stays ahead of a read of what it changes": "a = note(1); return counter + a;",
  "a call does not move behind &&": "a = note(1); return p && a;",
  "a call does not move into a branch": "a = note(1); return p ? a : 0;",
  "a call does not move into a loop's test": "a = note(2); while (p < a) { p = p + 1; } return p;",
  "a call whose value is read twice runs once": "a = note(1); return a + a;",
  "a call whose value is unused still runs": "a = note(1); return p;",
  "a sum is not regrouped": "a = 0.2 + 0.3; return 0.1 + a;",
  "a copy outlives a change of its original": "a = p; p = p + 1; return a * 10 + p;",
  "a value is kept for a later statement": "a = p + 1; note(a); return a;",
  "a store is kept for the loop's next round": "a = 0; while (true) { note(a); if (p > 2) break; p = p + 1; a = p * 2; } return 0;",
  "a store is kept for a labelled break": "out: { a = 1; if (p) break out; a = 2; } return a;",
  "a store is kept for a continue": "a = 0; top: while (p < 3) { note(a); p = p + 1; a = 7; if (p) continue top; a = 8; } return 0;",
  "a store is kept for the next case": "a = 0; switch (p) { case 0: a = 1; case 1: note(a); break; default: a = 2; } return 0;",
  "a store is kept for a catch": "try { a = 1; risk(p); a = 2; risk(p - 1); a = 3; } catch (e) { return a; } return 0;",
  "a function with a closure is left alone": "b = () => a; a = p; return b();",
  "a method that is called through a local gets no receiver": "box.self = Object.prototype.toString; a = box.self; return a();",
})) {
  test(rule, () => {
    const outcome = "[[0, 1, 2].map((p) => f(p)), log]";
    assert.deepEqual(after(program(body), tidyLocals)(outcome), before(program(body))(outcome));
  });
}

test("finding no local to remove fails", () => {
  assertFails("let f = (p) => { let a; a = p(); return a + a + p; };", tidyLocals, /no local to remove/);
});
