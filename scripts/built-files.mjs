// What a build gives to the packages.
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));
export const bundle = path.join(root, "web-frontend/target/bundle");
export const manifest = JSON.parse(fs.readFileSync(path.join(root, "package.json"), "utf8"));

/** @param {string[]} files @param {string} folder */
export function copyInto(files, folder) {
  fs.mkdirSync(folder, { recursive: true });
  for (const file of files) fs.cpSync(file, path.join(folder, path.basename(file)), { recursive: true });
}

/** Writes the command's `lib` folder, without the 200 MB of Node.js that Playwright brings for five platforms. @param {string} folder */
export function copyJars(folder) {
  const version = fs.readFileSync(path.join(bundle, "version.txt"), "utf8");
  if (version !== manifest.version) throw new Error(`package.json has the version ${manifest.version}, and pom.xml ${version}`);
  const jars = fs.readFileSync(path.join(root, "cli/target/classpath.txt"), "utf8").trim().split(path.delimiter);
  const wanted = jars.filter((jar) => !path.basename(jar).startsWith("driver-bundle-"));
  fs.rmSync(path.join(folder, "lib"), { recursive: true, force: true });
  copyInto([path.join(root, `cli/target/cli-${version}.jar`), ...wanted], path.join(folder, "lib"));
}

/** Adds to a folder all of the npm package that is not in the repository. @param {string} folder */
export function copyBuilt(folder) {
  const built = manifest.files.map((/** @type {string} */ name) => path.join(bundle, name)).filter(fs.existsSync);
  copyInto(built, folder);
  copyJars(folder);
}
