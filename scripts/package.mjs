#!/usr/bin/env node
// Writes the command's zip and the npm tarball into a folder (default: target/dist).
// Run it after a build that has the WebAssembly target: `./run-tests`, or `./moonbrew export --target wasm --help`.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { bundle, copyBuilt, copyInto, copyJars, manifest, root } from "./built-files.mjs";

const out = path.resolve(process.argv[2] ?? path.join(root, "target/dist"));
const name = `moonbrew-${manifest.version}`;
const inRoot = (/** @type {string[]} */ ...files) => files.map((file) => path.join(root, file));

if (!fs.existsSync(path.join(bundle, "moonbrew.wasm")) || fs.readFileSync(path.join(bundle, "editions.json"), "utf8") === "[]") {
  console.error("Build first, with: ./moonbrew export --target wasm --help");
  process.exit(1);
}
const work = fs.mkdtempSync(path.join(os.tmpdir(), "moonbrew-package-"));

function packCommand() {
  const folder = path.join(work, name);
  copyInto([...inRoot("cli/src/dist/moonbrew", "LICENSE", "THIRD-PARTY.md", "licenses"), path.join(bundle, "playground-notices.txt")], folder);
  const windows = fs.readFileSync(path.join(root, "cli/src/dist/moonbrew.cmd"), "utf8");
  fs.writeFileSync(path.join(folder, "moonbrew.cmd"), windows.replaceAll("\n", "\r\n"));
  copyJars(folder);
  const zipper = path.join(root, "scripts/Zip.java");
  const java = process.env.JAVA_HOME ? path.join(process.env.JAVA_HOME, "bin/java") : "java";
  execFileSync(java, ["-XX:TieredStopAtLevel=1", zipper, folder, path.join(out, `${name}.zip`)], { stdio: "inherit" });
}

/** The same files as npm makes from the git URL. */
function packForNpm() {
  const folder = path.join(work, "npm");
  copyInto(inRoot("README.md", "LICENSE", ...manifest.files).filter(fs.existsSync), folder);
  copyBuilt(folder);
  fs.writeFileSync(path.join(folder, "package.json"), JSON.stringify({ ...manifest, scripts: undefined, devDependencies: undefined }, null, 2));
  execFileSync("npm", ["pack", "--silent", "--pack-destination", out], { cwd: folder, stdio: "ignore" });
}

try {
  fs.mkdirSync(out, { recursive: true });
  packCommand();
  packForNpm();
  console.log(`Wrote ${name}.zip and ${name}.tgz in ${out}`);
} finally {
  fs.rmSync(work, { recursive: true });
}
