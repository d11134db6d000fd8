// A game as the playground holds it, and the ways that it comes in and goes out as files.
import { zipSync } from "fflate";
import { openSource, readFiles } from "../sources.js";
import { readZip } from "../zip.js";

/** @typedef {Map<string, Uint8Array>} FileMap */
/**
 * @typedef {object} Project
 * @property {string} title
 * @property {string} base The example or template that it began as, or "". A link holds only what differs from it.
 * @property {FileMap} files
 * @property {string} [id] Its key among the stored work. It has none until it is changed.
 * @property {string} [show] The file to open first.
 */
/** @typedef {{ name: string, title: string, folder: string }} Base */

export const MAX_BYTES = 64 << 20;
const MAX_FILES = 5000;

export const bytesOf = (/** @type {string} */ text) => new TextEncoder().encode(text);

/** Null for what is not UTF-8 text. @param {Uint8Array} bytes */
export function textOf(bytes) {
  try {
    return bytes.includes(0) ? null : new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    return null;
  }
}

/** A path must stay inside the game's folder, on any system that unpacks the download. @param {string} path */
export function checkPath(path) {
  const parts = path.split("/");
  if (path.length > 240 || /[\\:\p{Cc}]/u.test(path) || parts.some((part) => /^(\.{0,2}|__proto__)$/.test(part))) {
    throw new Error(`"${path.slice(0, 80)}" is not a file's name; write one such as component_types/Bat.lua`);
  }
  return path;
}

/** @param {{ size: number }[]} files */
export function checkSize(files) {
  if (files.length > MAX_FILES || files.reduce((sum, { size }) => sum + size, 0) > MAX_BYTES) {
    throw new Error("the playground takes at most 5,000 files and 64 MiB");
  }
}

/** What players get, so files from editors come converted. @param {Base} base @returns {Promise<FileMap>} */
export async function fetchBase(base) {
  // A folder is listed by its index, with no help from the engine.
  const listed = await openSource(base.folder, new Promise(() => {}), async () => {})();
  const contents = await readFiles(listed, listed, () => {});
  return new Map([...contents].map(([file, bytes]) => [file.path, bytes]));
}

/** @param {File} zip @returns {Promise<Project>} */
export async function fromZip(zip) {
  checkSize([zip]);
  const entries = readZip(await zip.arrayBuffer(), zip.name)
    .map((entry) => ({ ...entry, name: entry.name.replaceAll("\\", "/") }))
    .filter(({ name }) => !/(^|\/)(__MACOSX|\.git|node_modules)\/|\.DS_Store$/.test(name));
  const roots = entries.flatMap(({ name }) => /^(.*\/|)(game\.config|veduta\.json)$/.exec(name)?.[1] ?? []);
  if (roots.length === 0) throw new Error(`${zip.name}: it holds no game.config or veduta.json, so it is not a game`);
  const root = roots.reduce((a, b) => (b.length < a.length ? b : a));
  const own = entries.filter(({ name }) => name.startsWith(root));
  checkSize(own);
  /** @type {FileMap} */
  const files = new Map();
  for (const { name, read } of own) files.set(checkPath(name.slice(root.length)), await read());
  return { title: zip.name.replace(/\.zip$/i, ""), base: "", files };
}

/** A zip of the game's folder. @param {Project} project */
export function toZip({ title, files }) {
  const name = title.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "") || "game";
  const zip = zipSync(Object.fromEntries([...files].map(([path, bytes]) => [`${name}/${path}`, bytes])));
  return new File([zip], `${name}.zip`, { type: "application/zip" });
}

/** Where a file from the visitor's disk belongs. @param {string} name */
export function folderFor(name) {
  if (/\.(png|jpe?g|gif|webp|bmp|tga)$/i.test(name)) return "images/";
  if (/\.(wav|ogg|mp3)$/i.test(name)) return "audio/";
  return /\.(ttf|otf|fnt)$/i.test(name) ? "fonts/" : "";
}
