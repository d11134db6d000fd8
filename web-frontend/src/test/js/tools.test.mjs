import assert from "node:assert/strict";
import { test } from "node:test";
import { generate } from "astring";
import { link, splitOff } from "../../build/teavm/tools.mjs";
import { line, load, rewritten } from "./teavm.mjs";

const GAME = `
  function dm_Cat() { this.$lives = 9; }
  function dm_Vet() { this.$fee = 5; }
  let dm_visits = 0, dm_cat = null,
  dm_Main_play = () => { dm_cat = new dm_Cat(); dm_visits = dm_visits + 10; return dm_visits; },
  dm_Main_inspect = () => { dm_visits = dm_visits + 1; return [dm_cat.$describe(), new dm_Vet().$charge()]; };
  $rt_metadata([${line("dm_Cat", { methods: '"$describe", function () { return "tabby of " + this.$lives; }' })},
    ${line("dm_Vet", { methods: '"$charge", function () { return "guineas " + this.$fee; }' })}]);
  void dm_Main_play, dm_Main_inspect;`;

test("what lies behind a door is in the second file, and shares the objects and variables of the first", () => {
  let [first, second] = ["", ""];
  rewritten(GAME, (module) => {
    second = link(module, splitOff(module, [], ["dm_Main_inspect"]));
    module.program.body.pop();
    first = generate(module.program);
  });
  assert.doesNotMatch(first, /tabby|guineas/);
  const evaluate = load(first);
  assert.equal(evaluate("dm_Main_play()"), 10);
  assert.throws(() => evaluate("dm_Main_inspect()"), /have not been loaded/);
  evaluate("$rt_link")(new Function(`return ${second}`)());
  assert.deepEqual(evaluate("dm_Main_inspect()"), ["tabby of 9", "guineas 5"]);
  assert.equal(evaluate("dm_Main_play()"), 21);
});
