// A game inside an address: `#game=1.` and then gzipped JSON in base64url. No server sees what follows the "#".
import { Gunzip, gzipSync, strFromU8, strToU8 } from "fflate";
import { crc32 } from "../zip.js";
import { bytesOf, checkPath, MAX_BYTES, textOf } from "./project.js";

/** @import { FileMap, Project } from "./project.js" */
/** @typedef {[path: string, content: string | { base64: string } | null][]} Changes Null stands for a deleted file. */

const VERSION = 1;
/** Firefox takes no longer address. */
const MAX_LENGTH = 1_000_000;

const toBase64 = (/** @type {Uint8Array} */ bytes) => btoa(strFromU8(bytes, true));
const fromBase64 = (/** @type {string} */ text) => strToU8(atob(text), true);

/** @param {Uint8Array} a @param {Uint8Array | undefined} b */
const same = (a, b) => a.length === b?.length && a.every((byte, i) => byte === b[i]);

/** @param {Project} project @param {FileMap} original The files of its base. */
export function writeLink({ title, base, files, show }, original) {
  /** @type {Changes} */
  const changes = [...original.keys()].filter((path) => !files.has(path)).map((path) => [path, null]);
  for (const [path, bytes] of files) {
    if (!same(bytes, original.get(path))) changes.push([path, textOf(bytes) ?? { base64: toBase64(bytes) }]);
  }
  const packed = toBase64(gzipSync(bytesOf(JSON.stringify({ title, base, show, changes })), { level: 9, mtime: 0 }));
  if (packed.length > MAX_LENGTH) throw new Error("this game is too large for a link; download it instead");
  return `${VERSION}.${packed.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** In small steps, so that a short link cannot fill the memory before it is refused. @param {Uint8Array} packed */
function unpack(packed) {
  const decoder = new TextDecoder();
  let text = "";
  const gunzip = new Gunzip((chunk) => (text += decoder.decode(chunk, { stream: true })));
  for (let at = 0; at < packed.length; at += 4096) {
    gunzip.push(packed.subarray(at, at + 4096), at + 4096 >= packed.length);
    if (text.length > MAX_BYTES) throw new Error("too large");
  }
  const checksum = new DataView(packed.buffer, packed.byteOffset).getUint32(packed.length - 8, true);
  if (crc32(bytesOf(text)) !== checksum) throw new Error("changed");
  return text;
}

/** @param {string} link @param {(name: string) => Promise<FileMap>} filesOf @returns {Promise<Project>} */
export async function readLink(link, filesOf) {
  const [version, packed] = link.split(".");
  if (Number(version) > VERSION) throw new Error("this link was made by a newer playground");
  let game;
  try {
    const { title, base, show, changes } = JSON.parse(unpack(fromBase64(packed.replaceAll("-", "+").replaceAll("_", "/"))));
    const contents = /** @type {Changes} */ (changes).map(([path, content]) => ({
      path: checkPath(path),
      bytes: content === null ? null : typeof content === "string" ? bytesOf(content) : fromBase64(content.base64),
    }));
    game = { title: String(title).slice(0, 100), base: String(base), show: String(show), contents };
  } catch {
    throw new Error("this link is damaged or cut short");
  }
  const { contents, ...about } = game;
  const files = await filesOf(about.base);
  for (const { path, bytes } of contents) {
    if (bytes) files.set(path, bytes);
    else files.delete(path);
  }
  return { ...about, files };
}
