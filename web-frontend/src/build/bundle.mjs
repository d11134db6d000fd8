// Joins the loader, Fengari and TeaVM's output into target/bundle. `--readable` leaves it unminified, and makes no editions.
// `--rewrites`, `--without` and `--editions` are Maven's `moonbrew.rewrites` and so on: see docs/contributing.md.
import { build } from "esbuild";
import { createHash } from "node:crypto";
import fs from "node:fs";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { minifySync } from "oxc-minify";
import { FENGARI_NAMES, fengariPlugin } from "../../../lua-js-bridge/src/build/fengari.mjs";
import { withoutLibraries } from "./libraries.mjs";
import "./notices.mjs";
import "./playground.mjs";
import { EDITIONS } from "./teavm/editions.mjs";
import { improve, teavmPlugin } from "./teavm/plugin.mjs";
import { textVersion } from "./text.mjs";

const inModule = (/** @type {string} */ path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const version = /<version>(.*?)</.exec(fs.readFileSync(inModule("../pom.xml"), "utf8"))?.[1];

const { values: flags } = parseArgs({
  options: {
    readable: { type: "boolean" },
    rewrites: { type: "string", default: "on" },
    without: { type: "string", default: "" },
    editions: { type: "string", default: "on" },
  },
});
const minify = !flags.readable;
const without = flags.without.split(",").filter(Boolean);
const wanted = minify && flags.editions === "on" && without.length === 0 ? EDITIONS : [];
const teavmOutput = inModule("target/teavm/engine.js");
const { whole, editions, docs } = improve(fs.readFileSync(teavmOutput, "utf8"), { minify, rewrites: flags.rewrites, without, editions: wanted });
const hashOf = (/** @type {string} */ text) => createHash("sha256").update(text).digest("hex").slice(0, 8);
const docsVersion = hashOf(JSON.stringify(docs));
const heapMerge = fs.readFileSync(inModule("../lua-js-bridge/src/main/lua/heap-merge.lua"), "utf8");

/** Only reloading runs this script, so an edition has it among its tools. @type {import("esbuild").Plugin} */
const withoutHeapMerge = { name: "heap-merge", setup: (bundler) => bundler.onLoad({ filter: /heap-merge\.lua$/ }, () => ({ contents: "", loader: "text" })) };

/**
 * Has Chromium compile every function while it parses the file, off the main thread. A start calls half of a small edition's, and compiling
 * one at its first call costs three times as much. The whole engine would start later by it, above all on WebAssembly.
 */
const EAGER = "//# allFunctionsCalledOnLoad\n";

/** @param {string} name @param {string} content */
const write = (name, content) => fs.writeFileSync(inModule(`target/bundle/${name}`), content);

/** @param {string} file @param {string} engine @param {string[]} lacking the features that it leaves out @param {string} tools the address of its second file */
async function bundle(file, engine, lacking, tools) {
  const { outputFiles } = await build({
    entryPoints: [inModule("src/main/js/index.js")],
    write: false,
    bundle: true,
    format: "iife",
    target: "es2022",
    minify,
    loader: { ".lua": "text" },
    alias: { "moonbrew:engine": teavmOutput },
    define: {
      MOONBREW_VERSION: JSON.stringify(version),
      MOONBREW_DOCS: JSON.stringify(docsVersion),
      MOONBREW_TEXT: JSON.stringify(textVersion),
      MOONBREW_TOOLS: JSON.stringify(tools),
      MOONBREW_LACKING: `${lacking.length}`,
      MOONBREW_WIDGETS: `${!lacking.includes("ui")}`,
    },
    plugins: [fengariPlugin(), teavmPlugin(engine), ...(tools ? [withoutHeapMerge] : []), ...(lacking.includes("libraries") ? [withoutLibraries] : [])],
    logLevel: "error",
  });
  // A second minifier saves another 10 KB of the download.
  write(file, `/*! Moonbrew ${version}. Includes Fengari (MIT), JBox2D (BSD), TeaVM (Apache 2.0). */\n${tools ? EAGER : ""}${minify ? minified(outputFiles[0].text) : outputFiles[0].text}`);
}

/** The output is ASCII, since a page may have any charset. @param {string} source */
function minified(source) {
  const { code, errors } = minifySync("moonbrew.js", source, {
    compress: { target: "es2022" },
    mangleProps: { include: FENGARI_NAMES },
    codegen: { removeWhitespace: true, asciiOnly: true },
  });
  if (errors.length > 0) throw new Error(errors[0].message);
  return code;
}

fs.mkdirSync(inModule("target/bundle"), { recursive: true });
await bundle("moonbrew.js", whole, [], "");
for (const { name, source, without: lacking, tools } of editions) {
  const file = `moonbrew-${name}-tools.js`;
  const address = `${file}?v=${hashOf(source + tools + heapMerge)}`;
  await bundle(`moonbrew-${name}.js`, source, lacking, address);
  write(file, minified(`globalThis[Symbol.for("${address}")] ??= { java: ${tools}, lua: ${JSON.stringify({ "heap-merge": heapMerge })} };`));
}
write("editions.json", JSON.stringify(editions.map((edition) => ({ name: edition.name, without: edition.without }))));
write("moonbrew-docs.js", minified(`document.currentScript.docs = ${JSON.stringify({ version: docsVersion, texts: docs })};`));
write("version.txt", `${version}`);
fs.copyFileSync(inModule("src/main/js/api.d.ts"), inModule("target/bundle/moonbrew.d.ts"));
// The WebAssembly build is made only on demand.
if (fs.existsSync(inModule("target/teavm/engine.wasm"))) {
  fs.copyFileSync(inModule("target/teavm/engine.wasm"), inModule("target/bundle/moonbrew.wasm"));
  fs.copyFileSync(inModule("target/teavm/wasm-runtime.js"), inModule("target/bundle/moonbrew-wasm.js"));
}
