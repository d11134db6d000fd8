// Adapts Fengari as it is bundled. Its lexer, parser and code generator are kept and patched for Lua 5.4; every module
// that they import is replaced by src/main/js/fengari/support.js. No copy of Fengari is kept in this repository.
import fs from "node:fs/promises";
import path from "node:path";

const SHARED = "fengari:support";
/** What its modules export to one another, and the parser's own fields. No code names one in a string, so the minifier may shorten them. */
export const FENGARI_NAMES = new RegExp(`^(${[
  "lua[A-Z]_\\w+|LUAI?_[A-Z]+|OPR_[A-Z]+|TK_[A-Z]+|(SET|GET)ARG_\\w+|NO_JUMP|lisl?(alpha|alnum|x?digit|space)",
  "V(VOID|NIL|TRUE|FALSE|KFLT|KINT|NONRELOC|LOCAL|UPVAL|INDEXED|JMP|RELOCABLE|CALL|VARARG)|expkind|expdesc|BinOpr|UnOpr|RESERVED",
  "n?actvar|freereg|first(local|label|goto)|lasttarget|nlocvars|seminfo|linenumber|lookahead|lastline|tostore",
].join("|")})$`);
const kept = new Set(["llex.js", "lparser.js", "lcode.js"]);

/**
 * For each kept module, pairs of a pattern and its replacement. A pattern that is not found fails the build.
 * @type {Record<string, [string | RegExp, string][]>}
 */
const patches = {
  "llex.js": [
    // Strings are JavaScript strings, which need no interning.
    [/const luaX_newstring = [^]*?\n};/, "const luaX_newstring = (ls, bytes) => luaS_new(ls.L, bytes);"],
    // 5.4 takes \u{} escapes of up to 31 bits, and counts a letter that touches a numeral as part of it.
    ["r = (r << 4) + lobject.luaO_hexavalue(ls.current);", "r = r * 16 + lobject.luaO_hexavalue(ls.current);"],
    ["r <= 0x10FFFF", "r <= 0x7FFFFFFF"],
    ["let obj = new lobject.TValue();", "if (lislalpha(ls.current)) save_and_next(ls); $&"],
  ],
  "lcode.js": [[/const addk = [^]*?\n};/, "const addk = (fs, key, value) => ltable.addConstant(fs.f, value);"]],
  "lparser.js": [
    [/\.getstr\(\)/g, ""],
    [/"JS levels"/g, '"C levels"'],
    [/"\(for \w+\)"/g, '"(for state)"'],
    // Marks where each local comes alive, so that lowering can give a captured one its cell there.
    [
      "getlocvar(fs, fs.nactvar - nvars).startpc = fs.pc;",
      `{ const register = fs.nactvar - nvars;
         luaK_codeABx(fs, lobject.OP_LOCAL, register, fs.ls.dyd.actvar.arr[fs.firstlocal + register].idx);
         getlocvar(fs, register).startpc = fs.pc; }`,
    ],
    // Marks the stores of a table constructor, so that the table can be born with its final shape.
    [/luaK_codeABC\(fs, OP_SETTABLE, cc\.t\.u\.info.*;/, "$& fs.f.code[fs.pc - 1].constructs = true;"],
    // Attributes: <const> with its assignment errors, and <close>, which lowering carries out.
    [
      /(const localstat = [^]*?new_localvar\(ls, str_checkname\(ls\)\);)/,
      `$1 if (testnext(ls, 60)) {
         const attribute = str_checkname(ls);
         checknext(ls, 62);
         if (attribute === "close") {
           if (closing) semerror(ls, "multiple to-be-closed variables in local list");
           closing = ls.fs.f.locvars[ls.fs.nlocvars - 1].closes = true;
         } else if (attribute !== "const") semerror(ls, "unknown attribute '" + attribute + "'");
         ls.fs.f.locvars[ls.fs.nlocvars - 1].constant = true;
       }`,
    ],
    ["const localstat = function(ls) {", "$& let closing = false;"],
    // A generic `for` takes a fourth value. Lowering moves it out of the first variable's register, where it arrives.
    ["adjust_assign(ls, 3, explist(ls, e), e);", "adjust_assign(ls, 4, explist(ls, e), e); fs.freereg--;"],
    [
      "singlevaraux(fs, varname, vr, 1);",
      `$& for (let owner = fs; owner; owner = owner.prev) {
         const found = searchvar(owner, varname);
         if (found < 0) continue;
         vr.constantName = getlocvar(owner, found).constant ? varname : null;
         break;
       }`,
    ],
    [
      "const assignment = function",
      `const check_readonly = (ls, v) => {
         if (v.constantName && (v.k === expkind.VLOCAL || v.k === expkind.VUPVAL))
           semerror(ls, "attempt to assign to const variable '" + v.constantName + "'");
       }; $&`,
    ],
    [/check_condition\(ls, vkisvar\(lh\.v\.k\).*;/, "$& check_readonly(ls, lh.v);"],
    ["body(ls, b, ismethod, line);", "$& check_readonly(ls, v);"],
    // In 5.4 a label must differ from every visible label of its function, not only from those of its block.
    [
      "for (let i = fs.bl.firstlabel; i < ll.n; i++) {",
      "let outer = fs.bl; while (outer.previous) outer = outer.previous; for (let i = outer.firstlabel; i < ll.n; i++) {",
    ],
    ['"<%s> at line %d not inside a loop"', '"%s outside loop at line %d"'],
    // The parser's entry, without Fengari's stack.
    [
      /const luaY_parser = [^]*?\n};/,
      `const luaY_parser = (L, input, buffer, name) => {
         const ls = new llex.LexState(), fs = new FuncState();
         fs.f = new Proto();
         ls.buff = buffer;
         ls.dyd = new Dyndata();
         ls.dyd.actvar.n = ls.dyd.gt.n = ls.dyd.label.n = 0;
         llex.luaX_setinput(L, ls, input, name, input.zgetc());
         mainfunc(ls, fs);
         return fs.f;
       };`,
    ],
  ],
};

/**
 * @param {string} name
 * @param {string} source
 */
function patch(name, source) {
  for (const [pattern, replacement] of patches[name]) {
    const patched = source.replace(pattern, replacement);
    if (patched === source) throw new Error(`Fengari's ${name} has no ${pattern}; was its version changed?`);
    source = patched;
  }
  // Assertions inspect the instruction format that support.js replaces, and the string conversion has become a no-op.
  return source.replace(/lua_assert\(.*$/gm, ";").replace(/to_luastring\(("(?:[^"\\]|\\.)*")(?:, true)?\)/g, "$1");
}

/** @returns {import("esbuild").Plugin} */
export function fengariPlugin() {
  const inFengari = /[\\/]fengari[\\/]src[\\/]\w+\.js$/;
  return {
    name: "fengari",
    setup(build) {
      // Fengari's modules get support.js through a plain object. If they required it, the bundler would make each
      // function that it imports a reassigned variable, and those are the hottest of the runtime.
      build.onResolve({ filter: /^\.\/|^fengari:support$/ }, ({ importer, path: file }) =>
        file === SHARED || (inFengari.test(importer) && !kept.has(path.basename(file)))
          ? { path: SHARED, namespace: "shared" }
          : undefined,
      );
      build.onLoad({ filter: /./, namespace: "shared" }, () => ({ contents: "module.exports = {};" }));
      build.onLoad({ filter: /[\\/]js[\\/]fengari[\\/]support\.js$/ }, async ({ path: file }) => ({
        contents: `${await fs.readFile(file, "utf8")}
          import * as everything from "./support.js";
          import shared from "${SHARED}";
          Object.assign(shared, everything);`,
      }));
      build.onLoad({ filter: inFengari }, async ({ path: file }) => ({
        contents: patch(path.basename(file), await fs.readFile(file, "utf8")),
      }));
    },
  };
}
