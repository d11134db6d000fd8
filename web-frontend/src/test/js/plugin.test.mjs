import assert from "node:assert/strict";
import { test } from "node:test";
import { improve } from "../../build/teavm/plugin.mjs";

const SOURCE = "$rt_metadata([]);";
const withRewrites = (rewrites) => improve(SOURCE, { minify: true, rewrites, without: [], editions: [] });

test("with the rewrites off, the output is TeaVM's and no name is looked for", () => {
  assert.equal(withRewrites("off").whole, SOURCE);
  assert.throws(() => withRewrites("on"), /is not in TeaVM's output/);
});

test("a misspelt switch fails", () => {
  assert.throws(() => withRewrites("false"), /moonbrew.rewrites is 'false'; use on or off/);
});
