// Joins the loader, Fengari and TeaVM's output into target/bundle. `--readable` leaves it unminified.
// `--rewrites` and `--without` are Maven's `moonbrew.rewrites` and `moonbrew.without`: see docs/contributing.md.
import { build } from "esbuild";
import fs from "node:fs";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { minifySync } from "oxc-minify";
import { fengariPlugin } from "../../../lua-js-bridge/src/build/fengari.mjs";
import "./notices.mjs";
import "./playground.mjs";
import { teavmPlugin } from "./teavm/plugin.mjs";

const inModule = (/** @type {string} */ path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const version = /<version>(.*?)</.exec(fs.readFileSync(inModule("../pom.xml"), "utf8"))?.[1];

const { values: flags } = parseArgs({
  options: { readable: { type: "boolean" }, rewrites: { type: "string", default: "on" }, without: { type: "string", default: "" } },
});
const minify = !flags.readable;

const { outputFiles } = await build({
  entryPoints: [inModule("src/main/js/index.js")],
  write: false,
  bundle: true,
  format: "iife",
  target: "es2022",
  minify,
  loader: { ".lua": "text" },
  alias: { "moonbrew:engine": inModule("target/teavm/engine.js") },
  define: { MOONBREW_VERSION: JSON.stringify(version) },
  plugins: [fengariPlugin(), teavmPlugin({ minify, rewrites: flags.rewrites, without: flags.without.split(",").filter(Boolean) })],
  logLevel: "error",
});

// A second minifier saves another 10 KB of the download. Its output must be ASCII, since a page may have any charset.
const options = { compress: { target: "es2022" }, codegen: { removeWhitespace: true, asciiOnly: true } };
const { code, errors } = minify ? minifySync("moonbrew.js", outputFiles[0].text, options) : { code: outputFiles[0].text, errors: [] };
if (errors.length > 0) throw new Error(errors[0].message);
fs.mkdirSync(inModule("target/bundle"), { recursive: true });
fs.writeFileSync(inModule("target/bundle/moonbrew.js"), `/*! Moonbrew ${version}. Includes Fengari (MIT), JBox2D (BSD), TeaVM (Apache 2.0). */\n${code}`);
fs.writeFileSync(inModule("target/bundle/version.txt"), `${version}`);
fs.copyFileSync(inModule("src/main/js/api.d.ts"), inModule("target/bundle/moonbrew.d.ts"));
// The WebAssembly build is made only on demand.
if (fs.existsSync(inModule("target/teavm/engine.wasm"))) {
  fs.copyFileSync(inModule("target/teavm/engine.wasm"), inModule("target/bundle/moonbrew.wasm"));
  fs.copyFileSync(inModule("target/teavm/wasm-runtime.js"), inModule("target/bundle/moonbrew-wasm.js"));
}
