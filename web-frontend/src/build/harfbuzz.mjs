// Turns HarfBuzz from WebAssembly into JavaScript, since a page whose policy is `script-src 'self'` may compile no WebAssembly.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import fs from "node:fs";
import { fileURLToPath } from "node:url";

const inPackages = (/** @type {string} */ path) => fileURLToPath(new URL(`../../../node_modules/${path}`, import.meta.url));
const KEPT = new Set(["memory", "__wasm_call_ctors", "malloc", "free"]);

/**
 * The source of a module that exports `instantiate(imports)`. Making it takes many seconds, so it is kept between builds.
 * @param {string} user The source that calls it. Only the `hb_` functions that it names are kept.
 */
export async function harfBuzzAsJavaScript(user) {
  const wasm = fs.readFileSync(inPackages("harfbuzzjs/dist/harfbuzz.wasm"));
  const kept = new Set([...KEPT, ...(user.match(/\bhb_\w+(?=\()/g) ?? []).sort()]);
  const inputs = [wasm, [...kept].join(), fs.readFileSync(inPackages("binaryen/package.json")), fs.readFileSync(new URL(import.meta.url))];
  const key = inputs.reduce((hash, input) => hash.update(input), createHash("sha256")).digest("hex").slice(0, 16);
  const cached = inPackages(`.cache/harfbuzz-${key}.js`);
  if (!fs.existsSync(cached)) {
    fs.mkdirSync(inPackages(".cache"), { recursive: true });
    const [from, to] = [`${cached}.${process.pid}.wasm`, `${cached}.${process.pid}`];
    fs.writeFileSync(from, await trimmed(wasm, kept));
    const flags = ["-O1", "--emscripten", "--enable-bulk-memory", "--enable-sign-ext"];
    execFileSync(process.execPath, [inPackages("binaryen/bin/wasm2js"), from, ...flags, "-o", to], { stdio: ["ignore", "ignore", "inherit"] });
    fs.rmSync(from);
    fs.renameSync(to, cached);
  }
  return `export ${fs.readFileSync(cached, "utf8")}`;
}

/** Without the other exports, and without the instructions that wasm2js cannot translate. @param {Uint8Array} wasm @param {Set<string>} kept */
async function trimmed(wasm, kept) {
  const { default: binaryen } = await import("binaryen");
  const module = binaryen.readBinary(wasm);
  const names = Array.from({ length: module.getNumExports() }, (_, i) => binaryen.getExportInfo(module.getExportByIndex(i)).name);
  for (const name of kept) if (!names.includes(name)) throw new Error(`harfbuzzjs exports no ${name}`);
  for (const name of names) if (!kept.has(name)) module.removeExport(name);
  const { BulkMemory, BulkMemoryOpt, MutableGlobals, NontrappingFPToInt, SignExt } = binaryen.Features;
  module.setFeatures(BulkMemory | BulkMemoryOpt | MutableGlobals | NontrappingFPToInt | SignExt);
  module.runPasses(["remove-unused-module-elements", "llvm-nontrapping-fptoint-lowering"]);
  return module.emitBinary();
}
