// Loads the Java half of the engine, as JavaScript or as WebAssembly, once a page.
// Neither import may be dynamic: the bundler would make every function a reassigned variable, which is slower to call.
import * as javaScriptEngine from "moonbrew:engine";
import { runtime as lua } from "../../../../lua-js-bridge/src/main/js/index.js";

/** @typedef {import("./engine").Engine} Engine */
/** @typedef {{ engine: Engine, target: "js" | "wasm" }} Loaded */
/** @typedef {{ binary: string, runtime: string }} WasmUrls */

/** @type {Promise<Loaded> | undefined} */
let js;
/** @type {Promise<Loaded> | undefined} */
let wasm;

/** @param {Engine} engine @param {"js" | "wasm"} target @returns {Promise<Loaded>} */
async function withLua(engine, target) {
  engine.install(lua);
  return { engine, target };
}

/** @param {WasmUrls} urls */
async function loadWasm(urls) {
  const [runtime, response] = await Promise.all([import(urls.runtime), fetch(urls.binary, { cache: "no-cache" })]);
  if (!response.ok) throw new Error(`${urls.binary}: HTTP ${response.status}`);
  // Bytes rather than a stream, because many static hosts send .wasm under the wrong media type.
  const instance = await runtime.load(new Uint8Array(await response.arrayBuffer()));
  return withLua(instance.exports, "wasm");
}

/**
 * Falls back to JavaScript where the browser lacks WasmGC or the page's policy forbids it.
 * @param {"js" | "wasm"} target
 * @param {() => WasmUrls} wasmUrls
 * @returns {Promise<Loaded>}
 */
export function loadEngine(target, wasmUrls) {
  if (target === "js") return (js ??= withLua(javaScriptEngine, "js"));
  return (wasm ??= loadWasm(wasmUrls()).catch((error) => {
    console.warn(`Moonbrew: WebAssembly is not available here, so the game runs as JavaScript (${error})`);
    return loadEngine("js", wasmUrls);
  }));
}
