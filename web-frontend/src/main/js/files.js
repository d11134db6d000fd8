// Keeps the engine's copy of a game's files in step with their source.
import { readFiles } from "./sources.js";

/** @param {Uint8Array} bytes */
const signed = (bytes) => new Int8Array(bytes.buffer, bytes.byteOffset, bytes.length);

export class Files {
  /** @param {import("./sources.js").Source} source */
  constructor(source) {
    this.source = source;
    /** @type {Map<string, import("./sources.js").SourceFile>} */
    this.known = new Map();
  }

  /**
   * Fetches what is new or changed. The engine sees none of it until all of it has come.
   * @param {import("./sources.js").SourceFile[]} [listed] The source's answer. With it, the requests leave at once.
   * @param {(fraction: number) => void} progress
   * @returns {Promise<(game: import("./engine").PageGame) => boolean>} Hands the changes over, if there are any.
   */
  async fetchChanges(listed, progress = () => {}) {
    const all = listed ?? (await this.source());
    const changed = all.filter((file) => this.known.get(file.path)?.version !== file.version);
    const wanted = changed.filter((file) => file.seconds === undefined);
    const contents = await readFiles(all, wanted, progress);
    return (game) => {
      const now = new Map(all.map((file) => [file.path, file]));
      for (const path of this.known.keys()) if (!now.has(path)) game.removeFile(path);
      for (const file of changed) {
        const bytes = contents.get(file);
        if (bytes) game.putFile(file.path, signed(bytes));
        else game.putAudio(file.path, Number(file.seconds));
      }
      const differs = changed.length > 0 || now.size !== this.known.size;
      this.known = now;
      return differs;
    };
  }

  /** @param {string} path */
  async read(path) {
    const file = this.known.get(path);
    if (!file) throw new Error(`${path}: no such file`);
    // A copy, because decoding empties the buffer that it is given.
    return (await file.read()).slice().buffer;
  }
}
