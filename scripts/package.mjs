#!/usr/bin/env node
// Writes the command's zip and the npm tarball of the bundles into a folder (default: target/dist).
// Run it after a build that has the WebAssembly target: `./run-tests`, or `./moonbrew serve --target wasm --help`.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const out = path.resolve(process.argv[2] ?? path.join(root, "target/dist"));
const bundle = path.join(root, "web-frontend/target/bundle");
const BUNDLED = ["moonbrew.js", "moonbrew.wasm", "moonbrew-wasm.js", "moonbrew.d.ts"];

const NOTICES = [path.join(root, "THIRD-PARTY.md"), path.join(root, "licenses")];

if (!fs.existsSync(path.join(bundle, "moonbrew.wasm"))) {
  console.error("Build first, with: ./moonbrew serve --target wasm --help");
  process.exit(1);
}
const version = fs.readFileSync(path.join(bundle, "version.txt"), "utf8");
const work = fs.mkdtempSync(path.join(os.tmpdir(), "moonbrew-package-"));

/** Copies files into a folder of the work area, and returns that folder. @param {string} name @param {string[]} files */
function stage(name, files) {
  const folder = path.join(work, name);
  fs.mkdirSync(folder, { recursive: true });
  for (const file of files) fs.cpSync(file, path.join(folder, path.basename(file)), { recursive: true });
  return folder;
}

function packCommand() {
  const name = `moonbrew-${version}`;
  const jars = fs.readFileSync(path.join(root, "cli/target/classpath.txt"), "utf8").trim().split(path.delimiter);
  const folder = stage(name, [path.join(root, "cli/src/dist/moonbrew"), ...NOTICES]);
  const windows = fs.readFileSync(path.join(root, "cli/src/dist/moonbrew.cmd"), "utf8");
  fs.writeFileSync(path.join(folder, "moonbrew.cmd"), windows.replaceAll("\n", "\r\n"));
  stage(`${name}/lib`, [path.join(root, `cli/target/cli-${version}.jar`), ...jars]);
  const zipper = path.join(root, "scripts/Zip.java");
  const java = process.env.JAVA_HOME ? path.join(process.env.JAVA_HOME, "bin/java") : "java";
  execFileSync(java, ["-XX:TieredStopAtLevel=1", zipper, folder, path.join(out, `${name}.zip`)], { stdio: "inherit" });
}

function packBundles() {
  const folder = stage("npm", [...BUNDLED.map((name) => path.join(bundle, name)), ...NOTICES]);
  const description = "A Lua game engine for the web: the bundles that a page loads.";
  const manifest = { name: "moonbrew", version, description, browser: "moonbrew.js", main: "moonbrew.js", types: "moonbrew.d.ts" };
  fs.writeFileSync(path.join(folder, "package.json"), JSON.stringify(manifest, null, 2));
  fs.copyFileSync(path.join(root, "docs/embedding.md"), path.join(folder, "README.md"));
  execFileSync("npm", ["pack", "--silent", "--pack-destination", out], { cwd: folder, stdio: "ignore" });
}

try {
  fs.mkdirSync(out, { recursive: true });
  packCommand();
  packBundles();
  console.log(`Wrote moonbrew-${version}.zip and moonbrew-${version}.tgz in ${out}`);
} finally {
  fs.rmSync(work, { recursive: true });
}
