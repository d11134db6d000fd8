// node site/build.mjs OUT [BASE] writes the manual into OUT/manual, beside the gallery that `moonbrew gallery OUT` wrote.
// BASE is the folder in which the host serves OUT, such as /moonbrew/.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

const [target, base = "/"] = process.argv.slice(2);
if (!target || !fs.existsSync(path.join(target, "playground.html"))) {
  console.error("usage: moonbrew gallery OUT && node site/build.mjs OUT [BASE]");
  process.exit(2);
}
const out = path.resolve(target);
process.chdir(fileURLToPath(new URL(".", import.meta.url)));
if (!fs.existsSync("node_modules/vitepress")) execFileSync("npm", ["ci", "--no-audit", "--no-fund", "--loglevel=error"], { stdio: "inherit" });

fs.rmSync("target", { recursive: true, force: true });
const copy = (/** @type {string} */ from, /** @type {string} */ to) => fs.cpSync(`../${from}`, `target/${to}`, { recursive: true });
copy("README.md", "index.md");
for (const pages of ["docs", "THIRD-PARTY.md"]) copy(pages, pages);
for (const files of ["docs/pictures", "licenses", "LICENSE", "static/games/lantern-isle/assets/models/keeper.glb"]) copy(files, `public/${files}`);
fs.mkdirSync("target/.vitepress");
fs.writeFileSync("target/.vitepress/config.mjs", 'export { default } from "../../config.mjs";\n');

execFileSync(process.execPath, ["node_modules/vitepress/bin/vitepress.js", "build", "target", "--outDir", path.join(out, "manual")], {
  stdio: "inherit",
  env: { ...process.env, MOONBREW_SITE_BASE: base, VITE_EXTRA_EXTENSIONS: "tmx,ldtk,aseprite,glb" },
});
const home = path.join(out, "index.html");
fs.writeFileSync(home, fs.readFileSync(home, "utf8").replace('id="manual" hidden', 'id="manual"'));
