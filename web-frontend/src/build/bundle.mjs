// Joins the loader, Fengari and TeaVM's output into target/bundle. `--readable` leaves it unminified.
import { build } from "esbuild";
import fs from "node:fs";
import { fileURLToPath } from "node:url";
import { fengariPlugin } from "../../../lua-js-bridge/src/build/fengari.mjs";
import { compact } from "./teavm-compact.mjs";
import { teavmHelpersPlugin } from "./teavm-helpers.mjs";

const inModule = (/** @type {string} */ path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const version = /<version>(.*?)</.exec(fs.readFileSync(inModule("../pom.xml"), "utf8"))?.[1];

const minify = !process.argv.includes("--readable");

await build({
  entryPoints: [inModule("src/main/js/index.js")],
  outfile: inModule("target/bundle/moonbrew.js"),
  bundle: true,
  format: "iife",
  target: "es2022",
  minify,
  alias: { "moonbrew:engine": inModule("target/teavm/engine.js") },
  define: { MOONBREW_VERSION: JSON.stringify(version) },
  banner: { js: `/*! Moonbrew ${version}. Includes Fengari (MIT), JBox2D (BSD), TeaVM (Apache 2.0). */` },
  plugins: [fengariPlugin(), teavmHelpersPlugin(minify ? compact : (source) => source)],
  logLevel: "error",
});

fs.writeFileSync(inModule("target/bundle/version.txt"), `${version}`);
fs.copyFileSync(inModule("src/main/js/api.d.ts"), inModule("target/bundle/moonbrew.d.ts"));
// The WebAssembly build is made only on demand.
if (fs.existsSync(inModule("target/teavm/engine.wasm"))) {
  fs.copyFileSync(inModule("target/teavm/engine.wasm"), inModule("target/bundle/moonbrew.wasm"));
  fs.copyFileSync(inModule("target/teavm/wasm-runtime.js"), inModule("target/bundle/moonbrew-wasm.js"));
}
