import assert from "node:assert/strict";
import { test } from "node:test";
import { straightenFlow } from "../../build/teavm/flow.mjs";
import { tidyLocals } from "../../build/teavm/locals.mjs";
import { switchOnStrings } from "../../build/teavm/switches.mjs";
import { after, before, rewritten } from "./teavm.mjs";

/** A function in TeaVM's manner, which notes what it computes. Every loop spends fuel, so it ends. */
function randomFunction(seed) {
  const below = (limit) => (seed = (Math.imul(seed, 1103515245) + 12345) >>> 0, (seed >>> 12) % limit);
  const pick = (list) => list[below(list.length)];
  const local = () => pick(["$p", "$q", "var$1", "var$2", "var$3"]);
  const value = () => pick([local, local, () => `${below(4)}`, () => `${local()} + ${local()} & 3`, () => `$note(${local()})`])();
  const statements = (depth, jumps) => Array.from({ length: below(4) }, () => statement(depth, jumps)).join("") + (below(2) ? pick(jumps) : "");
  function statement(depth, jumps) {
    const inner = (...more) => statements(depth + 1, [...jumps, ...more, ...more]);
    const label = `l${depth}`;
    switch (below(depth > 3 ? 3 : 10)) {
      case 0: case 1: return `${local()} = ${value()};`;
      case 2: return `if (${value()}) ${pick(jumps)}`;
      case 3: return `if (${value()}) { ${inner()} } else { ${inner()} }`;
      case 4: case 5: case 6: return `${label}: { ${inner(`break ${label};`, `break ${label};`)} }`;
      case 7: return `switch (${value()}) { case 0: ${inner("break;")} case 1: ${inner("break;")} ${below(2) ? `default: ${inner("break;")}` : ""} }`;
      case 8: return `${label}: while (true) { if (!$spend()) break; ${inner("break;", "continue;", `continue ${label};`, `break ${label};`)} }`;
      default: return `try { ${inner()} } catch ($$e) { ${inner()} }`;
    }
  }
  const ways = [`return ${local()};`, `$rt_throw(${local()});`];
  return `($p, $q) => { let var$1, var$2, var$3, var$4; var$1 = $p; var$2 = 1; var$3 = $q; ${Array.from({ length: 4 }, () => statement(0, ways)).join("")} return [$p, var$1, var$3]; }`;
}

const COUNT = 400;
const RANDOM = `let $notes = [], $fuel = 0, $spend = () => $fuel-- > 0, $rt_throw = (what) => { throw what; },
  $note = (value) => { if ($notes.push(value) % 7 === 0) throw "noted"; return value + $notes.length & 3; },
  $play = (f) => [0, 1, 2, 3, 4, 5, 6, 7].map((i) => { $notes = []; $fuel = 9; try { return [f(i & 3, i >> 1), $notes]; } catch (e) { return [e, $notes, "thrown"]; } }),
  ${Array.from({ length: COUNT }, (_, i) => `dm_f${i} = ${randomFunction(i + 1)}`)};`;

test("random functions do the same with their jumps straightened and their locals handed out afresh", () => {
  const [old, changed] = [before(RANDOM), after(RANDOM, (module) => [straightenFlow(module), tidyLocals(module)])];
  for (let i = 0; i < COUNT; i++) assert.deepEqual(changed(`$play(dm_f${i})`), old(`$play(dm_f${i})`), old(`dm_f${i}.toString()`));
});

test("a switch on a string needs no hash", () => {
  const source = `let jl_String_hashCode = (text) => text.$nativeString.charCodeAt(0), jl_String_equals = (a, b) => a.$nativeString === b.$nativeString,
    dm_pick = ($word) => { let var$1, var$2;
      a: { var$1 = -1; switch (jl_String_hashCode($word)) {
        case 97: if (!jl_String_equals($word, $rt_s(0))) break a; var$1 = 1; break a;
        case 98: if (!jl_String_equals($word, $rt_s(1))) break a; var$1 = 0; break a;
        default: } }
      b: { c: { switch (var$1) { case 0: break; case 1: break c; default: var$2 = "neither"; break b; } var$2 = "second"; break b; } var$2 = "first"; }
      return var$2; };
    $rt_stringPool(["ant", "bee"]);`;
  const change = (module) => [straightenFlow(module), switchOnStrings(module)];
  assert.match(rewritten(source, change), /case "ant"/);
  assert.deepEqual(after(source, change)('["ant", "bee", "ape"].map((word) => dm_pick($rt_str(word)))'), ["first", "second", "neither"]);
});
