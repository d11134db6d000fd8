// Turns what a visitor drops or picks into the `game` option of Moonbrew.start.

/** One more than a game may have, so that the engine refuses a huge folder before all of it is walked. */
const ENOUGH = 20001;

/** @param {FileSystemEntry} entry @param {[string, File][]} files */
async function collect(entry, files) {
  if (files.length >= ENOUGH || entry.name === ".git" || entry.name === "node_modules") return;
  if (entry.isFile) {
    const file = await new Promise((done, failed) => /** @type {FileSystemFileEntry} */ (entry).file(done, failed));
    files.push([entry.fullPath.slice(1), file]);
    return;
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  // A reader gives a folder's entries a hundred at a time.
  for (let batch; (batch = await new Promise((done, failed) => reader.readEntries(done, failed))).length > 0; ) {
    for (const child of batch) await collect(child, files);
  }
}

/** @param {DataTransfer} transfer */
export async function droppedGame(transfer) {
  const loose = [...transfer.files];
  const entries = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (loose.length === 0) return null;
  if (loose.length === 1 && !entries[0]?.isDirectory) return { title: loose[0].name, game: loose[0] };
  /** @type {[string, File][]} */
  const files = entries.length > 0 ? [] : loose.map((file) => [file.name, file]);
  for (const entry of entries) await collect(entry, files);
  return { title: loose.length === 1 ? loose[0].name : "Your game", game: Object.fromEntries(files) };
}

/** @param {File[]} files */
export function pickedFolder(files) {
  const title = files[0].webkitRelativePath.split("/")[0];
  return { title, game: Object.fromEntries(files.map((file) => [file.webkitRelativePath, file])) };
}

/** The `saveScope` of a visitor's games, one of which may be a copy of an example. */
export const OWN_SAVES = "dropped";

/** Copies in, once, what dropped games saved when they had no scope. @param {string[]} examples Their namespaces. */
export function adoptEarlierSaves(examples) {
  const prefix = `moonbrew:${OWN_SAVES}:`;
  try {
    if (localStorage.getItem(`${prefix}adopted`)) return;
    for (const [key, text] of Object.entries(localStorage)) {
      const theirs = key.startsWith("moonbrew/") && !examples.includes(key.split("/")[1]);
      if (theirs && localStorage.getItem(prefix + key) === null) localStorage.setItem(prefix + key, text);
    }
    localStorage.setItem(`${prefix}adopted`, "1");
  } catch {
    // The storage is blocked or full. The game says so when it saves, and the next drop tries again.
  }
}
