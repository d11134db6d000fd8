// Makes a game of bare code, as the manual's links hold it: `#code=…`, with perhaps a `file` for each and an `example`.
import { bytesOf, checkPath, textOf } from "./project.js";

/** @import { FileMap, Project } from "./project.js" */

const BUILT_INS = /GetComponent\s*\(?\s*["'](Rigidbody|CharacterBody|ParticleSystem|Light)["']/g;

/** @param {string} header @param {string} code */
const inFunction = (header, code) => `function ${header}\n${code.trimEnd().replace(/^(?=.)/gm, "  ")}\nend\n`;

/** Guesses the style of a sample, and gives loose statements a function to run in. @param {string} code @returns {[string, string]} */
function place(code) {
  const type = /^function ([A-Za-z_]\w*)[:.]On[A-Z]/m.exec(code)?.[1];
  if (type) return [`component_types/${type}.lua`, new RegExp(`^${type}\\s*=`, "m").test(code) ? code : `${type} = {}\n\n${code}`];
  if (/^(function )?(kinds|game)\.\w/m.test(code)) return ["main.lua", code];
  if (/^return\s*{/m.test(code) && /\brun\s*=/.test(code)) return ["systems/sample.lua", code];
  if (/(?<![\w.])hud\.\w/.test(code)) return ["main.lua", inFunction("game.draw()", code)];
  if (/(?<![\w.])scene\.\w/.test(code)) return ["main.lua", inFunction("game.init()", code)];
  const eachTick = /\b(UI|Shape)\.|\.Draw|\bInput\.Get|\bdt\b/.test(code);
  return ["component_types/Sample.lua", `Sample = {}\n\n${inFunction(eachTick ? "Sample:OnUpdate(dt)" : "Sample:OnStart()", code)}`];
}

/** One actor with the sample's first type, and the built-ins that it asks for. @param {[string, string][]} parts */
function sceneFor(parts) {
  const script = parts.find(([path]) => /^component_types\/.*\.lua$/.test(path));
  if (!script) return { actors: [] };
  const [path, code] = script;
  const type = path.slice(path.lastIndexOf("/") + 1, -".lua".length);
  /** @type {Record<string, object>} */
  const components = { sample: { type }, transform: { type: "Transform" } };
  if (/self\.actor/.test(code)) components.sprite = { type: "SpriteRenderer", sprite: "moth" };
  for (const [, builtIn] of code.matchAll(BUILT_INS)) components[builtIn.toLowerCase()] = { type: builtIn };
  return { actors: [{ name: type.toLowerCase(), components }] };
}

/** Takes the game out of a template, and leaves its settings and art. @param {FileMap} files @param {[string, string][]} parts */
function clear(files, parts) {
  for (const [path, bytes] of [...files]) {
    if (path.endsWith(".lua")) files.delete(path);
    const scene = path.endsWith(".scene") ? sceneFor(parts) : path.endsWith(".vscene") ? { ...JSON.parse(textOf(bytes) ?? ""), entities: [] } : null;
    if (scene) files.set(path, bytesOf(`${JSON.stringify(scene, null, 2)}\n`));
  }
}

/** @param {URLSearchParams} address @param {(name: string) => Promise<FileMap>} filesOf @returns {Promise<Project>} */
export async function readSample(address, filesOf) {
  const names = address.getAll("file");
  /** @type {[string, string][]} */
  const parts = address.getAll("code").map((code, i) => (names[i] ? [checkPath(names[i]), code] : place(code)));
  const base = address.get("example") ?? (parts.some(([path]) => path === "main.lua") ? "kinds" : "components");
  const files = await filesOf(base);
  if (!address.has("example")) clear(files, parts);
  for (const [path, code] of parts) files.set(path, bytesOf(code));
  return { title: "Sample", base, files, show: parts[0][0] };
}
