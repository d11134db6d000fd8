// Bundles the playground with CodeMirror, and writes the licences of the packages that went in beside it.
import { build } from "esbuild";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("../../..", import.meta.url));
const out = path.join(root, "web-frontend/target/bundle");
const source = (/** @type {string} */ name) => path.join(root, "web-frontend/src/main/js/playground", name);

// Classic scripts, since a sandboxed frame loads a module only from a host that sends CORS headers.
const { metafile } = await build({
  absWorkingDir: root,
  entryPoints: { playground: source("main.js"), "playground-frame": source("frame.js") },
  outdir: out,
  bundle: true,
  format: "iife",
  target: "es2022",
  minify: true,
  metafile: true,
  banner: { js: "/*! Moonbrew's playground. See playground-notices.txt. */" },
  logLevel: "error",
});

const packages = new Set(Object.keys(metafile.inputs).flatMap((file) => /.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []));
const notices = [...packages].sort().map((relative) => {
  const folder = path.resolve(root, relative);
  const licence = fs.readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  if (!licence) throw new Error(`${relative} has no licence file`);
  return `${relative.replace(/.*node_modules\//, "")}\n\n${fs.readFileSync(path.join(folder, licence), "utf8").trim()}\n`;
});
fs.writeFileSync(path.join(out, "playground-notices.txt"), notices.join("\n\n"));
