// Leaves Lua's `io`, `utf8` and `string.pack` out of an edition. Their names stay, for `LeftOutNames` to fill.
import fs from "node:fs";

/** For each file of `lib`, what to replace, and with what. @type {Record<string, [RegExp, string][]>} */
const STAND_INS = {
  "open.js": [
    [/import .* "\.\/io\.js";/, "const newIoLibrary = () => ({});"],
    [/import .* "\.\/utf8\.js";/, "const utf8 = {}, charpattern = undefined;"],
  ],
  // `os` shares two of its functions.
  "io.js": [[/= library\(/g, "= /* @__PURE__ */ library("]],
  "string.js": [[/import .* "\.\/pack\.js";/, "const pack = () => {}, packsize = pack, unpack = pack;"]],
};

/** @type {import("esbuild").Plugin} */
export const withoutLibraries = {
  name: "without-libraries",
  setup(bundler) {
    bundler.onLoad({ filter: /lua-js-bridge.*[\\/]lib[\\/](open|io|string)\.js$/ }, ({ path }) => {
      let contents = fs.readFileSync(path, "utf8");
      for (const [pattern, standIn] of STAND_INS[path.split(/[\\/]/).at(-1) ?? ""]) {
        if (contents.search(pattern) < 0) throw new Error(`${path} has no ${pattern}, which libraries.mjs replaces`);
        contents = contents.replace(pattern, standIn);
      }
      return { contents };
    });
  },
};
