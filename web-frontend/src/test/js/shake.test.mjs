import assert from "node:assert/strict";
import { test } from "node:test";
import { generate } from "astring";
import { takeDocs } from "../../build/teavm/docs.mjs";
import { packPowers } from "../../build/teavm/powers.mjs";
import { shake } from "../../build/teavm/shake.mjs";
import { Module } from "../../build/teavm/tree.mjs";
import { after, before, line, load, rewritten } from "./teavm.mjs";

const ANIMALS = `
  function dm_Cat() { this.$lives = 9; }
  function dm_Dog() { this.$bones = 2; }
  let dm_Cat_speak = ($this) => "meow", dm_Cat_purr = ($this) => "purr",
  dm_Dog_speak = ($this) => "woof", dm_Dog_dig = ($this) => "dig", dm_Main_unused = () => "unused",
  dm_Main_run = (dog) => dog === null ? new dm_Cat().$speak() : dm_Dog_dig(dog),
  dm_Main_adopt = () => new dm_Dog().$speak();
  $rt_metadata([${line("dm_Cat", { methods: '"$speak", $rt_wrapFunction0(dm_Cat_speak), "$purr", $rt_wrapFunction0(dm_Cat_purr)' })},
    ${line("dm_Dog", { methods: '"$speak", $rt_wrapFunction0(dm_Dog_speak)' })}]);
  void dm_Main_run;`;

const wordsIn = (source, neverMade) => rewritten(source, (module) => shake(module, neverMade)).match(/(?<=")(meow|purr|woof|dig|unused)(?=")/g);

test("a method stays only if its class is made and it is called", () => {
  assert.deepEqual(wordsIn(ANIMALS, []), ["meow"]);
  assert.deepEqual(wordsIn(`${ANIMALS} void dm_Main_adopt;`, []), ["meow", "woof", "dig"]);
  assert.deepEqual(wordsIn(`${ANIMALS} void dm_Main_adopt;`, ["dm_Dog"]), ["meow"]);
});

test("what stays runs, and a call of what has gone throws", () => {
  const evaluate = after(ANIMALS, (module) => shake(module, []));
  assert.equal(evaluate("dm_Main_run(null)"), "meow");
  assert.throws(() => evaluate("dm_Main_run({})"), /leaves that out/);
});

test("documentation is empty until it is given back, and the same text elsewhere stays", () => {
  const module = new Module(`let $rt_str = (text) => ({ $nativeString: text }), pool, $rt_stringPool = (all) => { pool = all.map($rt_str); },
    $rt_s = (at) => pool[at], declare = ($name, $doc) => [$name, $doc];
    $rt_stringPool(["Jump"]);
    let declared = declare($rt_s(0), $rt_s(0));`);
  const texts = takeDocs(module);
  module.program.body.pop();
  const evaluate = load(generate(module.program));
  assert.deepEqual(evaluate("declared.map((each) => each.$nativeString)"), ["Jump", ""]);
  evaluate("$document")(texts);
  assert.deepEqual(evaluate("declared.map((each) => each.$nativeString)"), ["Jump", "Jump"]);
});

test("packed powers of ten keep every bit", () => {
  const table = (name, longs) => `function t_${name}() {} let t_${name}__clinit_ = () =>
    [$rt_createLongArrayFromData([${longs.map((halves) => `Long_create(${halves})`)}]), $rt_createShortArrayFromData([-3, 0, 4])];`;
  const source = `let Long_create = (low, high) => BigInt.asIntN(64, BigInt(high) << 32n | BigInt(low)),
    $rt_createLongArrayFromData = (all) => all, $rt_createShortArrayFromData = (all) => all;
    ${table("DoubleSynthesizer", ["136053384, 4203730336", "85033365, 2627331460", "106291706, 3284164325"])}
    ${table("DoubleAnalyzer", ["3251292512, 2194092222", "1766094183, 3510547556", "553881887, 2808438045"])}`;
  const both = "[t_DoubleSynthesizer__clinit_(), t_DoubleAnalyzer__clinit_()]";
  assert.doesNotMatch(rewritten(source, packPowers), /Long_create\(/);
  assert.deepEqual(after(source, packPowers)(both), before(source)(both));
});

test("a method that TeaVM wrote out in its caller goes with its class", () => {
  const inlined = `${ANIMALS} let dm_Main_feed = (dog) => { if (dog !== null) { dog.$bones = 3; return "dig"; } return "purr"; }; void dm_Main_feed;`;
  assert.deepEqual(wordsIn(inlined, []).sort(), ["meow", "purr"]);
  assert.deepEqual(after(`${inlined} void dm_Main_adopt;`, (module) => shake(module, []))("dm_Main_feed(new dm_Dog())"), "dig");
});
