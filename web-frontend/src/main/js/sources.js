// Where a game's files come from: an exported folder, a zip, or the page itself.
import { readZip } from "./zip.js";

const INDEX = "moonbrew-index.json";
const INDEX_VERSION = 1;

/**
 * @typedef {object} SourceFile
 * @property {string} path
 * @property {number} size
 * @property {string} version Changes when the content does.
 * @property {number} [seconds] Present for a clip that need not be fetched before the first tick.
 * @property {() => Promise<Uint8Array>} read
 */
/** @typedef {() => Promise<SourceFile[]>} Source Lists the files as they are now. */
/** @typedef {Promise<import("./engines.js").Loaded>} Loading */

/** @param {URL} url @param {string} name @param {RequestCache} [cache] */
async function download(url, name, cache) {
  let reason;
  try {
    const response = await fetch(url, { cache });
    if (response.ok) return await response.arrayBuffer();
    reason = `HTTP ${response.status}`;
    if (response.status === 403 || response.status === 404) reason += "; is it uploaded, under exactly this name?";
  } catch {
    reason =
      url.protocol === "file:"
        ? "browsers do not load files from file://; use a web server, or export with --single-file"
        : "the connection failed, or the host does not allow this page to read it";
  }
  throw new Error(`${name}: could not be downloaded (${reason})`);
}

/** @param {URL} base @returns {Source} */
function folderSource(base) {
  if (!base.pathname.endsWith("/")) base.pathname += "/";
  return async () => {
    const text = new TextDecoder().decode(await download(new URL(INDEX, base), base.pathname + INDEX, "no-cache"));
    const damaged = new Error(`${base.pathname}${INDEX}: this is not a file index; run "moonbrew export" again`);
    let index;
    try {
      index = JSON.parse(text);
    } catch {
      throw damaged;
    }
    if (index?.moonbrew_index > INDEX_VERSION) throw new Error(`${INDEX}: this game needs a newer moonbrew.js`);
    if (!Array.isArray(index?.files)) throw damaged;
    return index.files.map((/** @type {SourceFile} */ file) => {
      if (typeof file?.path !== "string") throw damaged;
      const parts = file.path.split("/");
      if (parts.some((part) => part === "" || part === "." || part === "..")) {
        throw new Error(`${INDEX}: the path "${file.path}" leaves the game`);
      }
      // The version in the address keeps a cache from mixing the files of two uploads.
      const url = new URL(`./${parts.map(encodeURIComponent).join("/")}?v=${encodeURIComponent(file.version)}`, base);
      return { ...file, version: String(file.version), read: async () => new Uint8Array(await download(url, file.path)) };
    });
  };
}

/**
 * Drops clutter and any wrapping folder, by the rules that the command line also uses.
 * @param {{ name: string, size: number, read: () => Promise<Uint8Array> }[]} entries
 * @param {Loading} loading
 * @returns {Promise<SourceFile[]>}
 */
async function laidOut(entries, loading) {
  const { paths, error } = JSON.parse((await loading).engine.layout(JSON.stringify(entries.map(({ name }) => name.normalize()))));
  if (error) throw new Error(error);
  return entries.flatMap(({ size, read }, i) => (paths[i] === null ? [] : [{ path: paths[i], size, version: "", read }]));
}

/** @param {Blob | Uint8Array | string} content */
async function bytesOf(content) {
  if (typeof content === "string") return new TextEncoder().encode(content);
  return content instanceof Blob ? new Uint8Array(await content.arrayBuffer()) : content;
}

/** @param {import("./api").StartOptions["game"]} game @param {Loading} loading @returns {Source} */
export function openSource(game, loading) {
  /** @param {() => Promise<SourceFile[]>} list @returns {Source} */
  const once = (list) => {
    /** @type {Promise<SourceFile[]> | undefined} */
    let files;
    return () => (files ??= list());
  };
  if (game instanceof Blob) {
    return once(async () => laidOut(readZip(await game.arrayBuffer(), game instanceof File ? game.name : "zip"), loading));
  }
  if (typeof game === "string" || game instanceof URL) {
    const url = new URL(game, document.baseURI);
    const inline = url.protocol === "data:" || url.protocol === "blob:";
    if (!inline && !/\.zip$/i.test(url.pathname)) return folderSource(url);
    const name = inline ? "the game" : url.pathname;
    return once(async () => laidOut(readZip(await download(url, name), name), loading));
  }
  if (typeof game !== "object" || game === null) throw new Error('Moonbrew.start needs a game, as in { game: "game/" }');
  const entries = Object.entries(game).map(([name, content]) => ({
    name,
    size: content instanceof Blob ? content.size : content.length,
    read: () => bytesOf(content),
  }));
  return once(() => laidOut(entries, loading));
}

/**
 * Reads a few files at a time, after holding the whole game to its limits.
 * @param {SourceFile[]} all
 * @param {SourceFile[]} wanted
 * @param {(fraction: number) => void} progress
 */
export async function readFiles(all, wanted, progress) {
  const sum = (/** @type {SourceFile[]} */ files) => files.reduce((bytes, file) => bytes + file.size, 0);
  if (all.length > 20000) throw new Error("a game may have at most 20,000 files");
  if (sum(all) > 2 ** 30) throw new Error("a game may take at most 1 GiB unpacked");
  /** @type {Map<SourceFile, Uint8Array>} */
  const contents = new Map();
  const total = sum(wanted) || 1;
  const queue = wanted.values();
  let done = 0;
  const work = async () => {
    for (const file of queue) {
      contents.set(file, await file.read());
      progress((done += file.size) / total);
    }
  };
  await Promise.all(Array.from({ length: 12 }, work));
  return contents;
}
