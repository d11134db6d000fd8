// The visitor's work, in IndexedDB. Each file has a key of its own, so a keystroke writes little and two tabs that edit
// different files lose nothing.
import { createStore, delMany, getMany, keys, promisifyRequest } from "idb-keyval";

/** @import { Project } from "./project.js" */
/** @typedef {{ version: number, id: string, title: string, base: string, show?: string, changed: number }} Summary */

const VERSION = 1;

/** @type {import("idb-keyval").UseStore | undefined} */
let opened;
const store = () => (opened ??= createStore("moonbrew-playground", "work"));

const allKeys = async () => (await keys(store())).map(String);

/** Newest first. @returns {Promise<Summary[]>} */
export async function listWork() {
  /** @type {(Summary | undefined)[]} */
  const summaries = await getMany((await allKeys()).filter((key) => !key.includes("/")), store());
  return summaries.filter((one) => one !== undefined).sort((a, b) => b.changed - a.changed);
}

/** @param {string} id @returns {Promise<Project>} */
export async function loadWork(id) {
  const own = (await allKeys()).filter((key) => key.startsWith(`${id}/`));
  const [summary, ...contents] = await getMany([id, ...own], store());
  if (!summary) throw new Error('this address names work that is stored in another browser; ask for the link that "Share" makes');
  if (summary.version !== VERSION) throw new Error("this work was stored by a newer playground; reload the page");
  const { title, base, show } = summary;
  return { id, title, base, show, files: new Map(own.map((key, i) => [key.slice(id.length + 1), contents[i]])) };
}

/** Stores these files as they are now, or all of them if the work is not there. @param {Project} project @param {string[]} paths */
export function saveWork(project, paths) {
  const id = (project.id ??= crypto.getRandomValues(new Uint32Array(2)).join("-"));
  const { title, base, show, files } = project;
  return store()("readwrite", (work) => {
    const present = work.count(id);
    present.onsuccess = () => {
      work.put({ version: VERSION, id, title, base, show, changed: Date.now() }, id);
      for (const path of present.result > 0 ? paths : files.keys()) {
        if (files.has(path)) work.put(files.get(path), `${id}/${path}`);
        else work.delete(`${id}/${path}`);
      }
    };
    return promisifyRequest(work.transaction);
  });
}

/** @param {string} id */
export async function deleteWork(id) {
  await delMany((await allKeys()).filter((key) => key === id || key.startsWith(`${id}/`)), store());
}
