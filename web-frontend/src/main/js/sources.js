// Where a game's files come from: an exported folder, a zip, or the page itself.
import { crc32, readZip } from "./zip.js";

const INDEX = "moonbrew-index.json";
const INDEX_VERSION = 2;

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
/** @typedef {(engine: string) => Promise<void>} EngineCheck Hears which engine a game was exported with. */
/** @typedef {Omit<SourceFile, "read"> & { stored?: string, skip?: number, checksum?: string }} IndexEntry */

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

/** Some hosts answer every unknown address with their home page. @param {ArrayBuffer} content */
const isPage = (content) => /^\s*<(!doctype html|!--|html|head|meta)/i.test(new TextDecoder().decode(content.slice(0, 256)));

/** @param {string} name */
const missing = (name) => new Error(`${name}: is missing; the host sent a web page in its place`);

/** An address that no cache has seen, in the browser or on the way. @param {URL} url */
function unseen(url) {
  const fresh = new URL(url);
  fresh.search += `${url.search ? "&" : ""}t=${Date.now().toString(36)}`;
  return fresh;
}

/** Fetches a file, and holds it to what the index says of it. @param {IndexEntry} file @param {URL} base */
function readerOf(file, base) {
  const parts = String(file.stored ?? file.path).split("/");
  if ([...parts, ...file.path.split("/")].some((part) => part === "" || part === "." || part === "..")) {
    throw new Error(`${INDEX}: the path "${file.path}" leaves the game`);
  }
  // The version in the address keeps a cache from mixing the files of two uploads.
  const url = new URL(`./${parts.map(encodeURIComponent).join("/")}?v=${encodeURIComponent(file.version)}`, base);
  const name = file.stored ? `${file.path} (${file.stored})` : file.path;
  return async () => {
    for (const again of [false, true]) {
      const content = await download(again ? unseen(url) : url, name, again ? "no-store" : undefined);
      const bytes = new Uint8Array(content).subarray(file.skip ?? 0);
      // Carriage returns do not count, since Git changes line ends on the way to a host.
      const right = file.checksum ? crc32(bytes, 13) === parseInt(file.checksum, 16) : bytes.length === file.size || !isPage(content);
      if (right) return bytes;
      if (again && isPage(content)) throw missing(name);
    }
    throw new Error(`${name}: is not the file that was exported; if the game is being updated, reload in a minute`);
  };
}

/** @param {URL} base @param {EngineCheck} checkEngine @returns {Source} */
function folderSource(base, checkEngine) {
  if (!base.pathname.endsWith("/")) base.pathname += "/";
  return async () => {
    const content = await download(unseen(new URL(INDEX, base)), base.pathname + INDEX, "no-store");
    if (isPage(content)) throw missing(base.pathname + INDEX);
    const text = new TextDecoder().decode(content);
    const damaged = new Error(`${base.pathname}${INDEX}: this is not a file index; run "moonbrew export" again`);
    let index;
    try {
      index = JSON.parse(text);
    } catch {
      throw damaged;
    }
    if (typeof index?.engine === "string") await checkEngine(index.engine);
    if (index?.moonbrew_index > INDEX_VERSION) throw new Error(`${INDEX}: this game needs a newer moonbrew.js`);
    if (!Array.isArray(index?.files)) throw damaged;
    return index.files.map((/** @type {IndexEntry} */ file) => {
      if (typeof file?.path !== "string") throw damaged;
      return { ...file, version: String(file.version), read: readerOf(file, base) };
    });
  };
}

/**
 * Drops clutter and any wrapping folder, by the rules that the command line also uses.
 * @param {{ name: string, size: number, version?: string, read: () => Promise<Uint8Array> }[]} entries
 * @param {Loading} loading
 * @returns {Promise<SourceFile[]>}
 */
async function laidOut(entries, loading) {
  const { paths, error } = JSON.parse((await loading).engine.layout(JSON.stringify(entries.map(({ name }) => name.normalize()))));
  if (error) throw new Error(error);
  return entries.flatMap(({ size, version = "", read }, i) => (paths[i] === null ? [] : [{ path: paths[i], size, version, read }]));
}

/** @param {Blob | Uint8Array | string} content */
async function bytesOf(content) {
  if (typeof content === "string") return new TextEncoder().encode(content);
  return content instanceof Blob ? new Uint8Array(await content.arrayBuffer()) : content;
}

/** @param {import("./api").StartOptions["game"]} game @param {Loading} loading @param {EngineCheck} checkEngine @returns {Source} */
export function openSource(game, loading, checkEngine) {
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
    if (!inline && !/\.zip$/i.test(url.pathname)) return folderSource(url, checkEngine);
    const name = inline ? "the game" : url.pathname;
    return once(async () => {
      // A zip is too large to fetch at each visit, so the host is asked whether it has changed.
      const content = await download(url, name, inline ? undefined : "no-cache");
      if (isPage(content)) throw missing(name);
      return laidOut(readZip(content, name), loading);
    });
  }
  if (typeof game === "function") {
    return async () => {
      const entries = Object.entries(game()).map(async ([name, content]) => {
        const bytes = await bytesOf(content);
        return { name, size: bytes.length, version: `${bytes.length} ${crc32(bytes)}`, read: async () => bytes };
      });
      return laidOut(await Promise.all(entries), loading);
    };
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
