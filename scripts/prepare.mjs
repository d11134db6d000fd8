// npm runs this to make the package from the sources: for `npm install GIT-URL`, and for `npm pack`.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { findJava } from "../npm/command.cjs";
import { copyBuilt, root } from "./built-files.mjs";

const { npm_command: asked = "", npm_config_local_prefix: project = root } = process.env;

function build() {
  findJava("javac");
  // On Windows, Maven is a batch file.
  const maven = (/** @type {string[]} */ args, /** @type {import("node:child_process").StdioOptions} */ stdio) =>
    spawnSync("mvn", args, { cwd: root, stdio, shell: process.platform === "win32" }).status === 0;
  if (!maven(["-v"], "ignore")) throw new Error("Maven 3.8 or newer is needed to build it from its sources, and 'mvn' was not found.");
  if (!maven(["-B", "-q", "-pl", "cli", "-am", "-Dmaven.test.skip", "package"], ["ignore", 2, 2])) throw new Error("the build failed");
  copyBuilt(root);
}

// It also runs when the checkout installs its own tools, which is no reason to build.
if (["pack", "publish"].includes(asked) || fs.realpathSync(project) !== fs.realpathSync(root)) {
  try {
    build();
  } catch (error) {
    console.error(`moonbrew: ${error instanceof Error ? error.message : error}`);
    process.exitCode = 1;
  }
}
