// The entry of playground.js: follows the address, and gives the buttons their work.
import { readLink, writeLink } from "./links.js";
import { checkPath, checkSize, fetchBase, folderFor, fromZip, toZip } from "./project.js";
import { readSample } from "./samples.js";
import { deleteWork, listWork, loadWork, saveWork } from "./work.js";
import { byId, element, Workbench } from "./workbench.js";

/** @import { Base, FileMap, Project } from "./project.js" */

const bench = new Workbench(save, false);
const chooser = /** @type {HTMLSelectElement} */ (byId("open"));
const title = /** @type {HTMLInputElement} */ (byId("title"));

/** @type {Record<"games" | "templates", Base[]>} */
const bases = { games: [], templates: [] };
/** Counts what is opened, so that a game which arrives too late is dropped. */
let visit = 0;
/** The address of the game on the bench. */
let address = "";
/** Files whose latest change is not stored yet. @type {Set<string>} */
const unsaved = new Set();
let writes = 0;

/** @param {string} text */
function notify(text) {
  byId("notice").textContent = text;
  byId("notice").hidden = text === "";
}

/** Runs an action of the visitor's, and says why if it fails. @param {() => unknown} action */
async function attempt(action) {
  try {
    await action();
  } catch (error) {
    notify(`Sorry: ${error instanceof Error ? error.message : error}.`);
  }
}

/** @param {string} name */
function baseNamed(name) {
  const base = [...bases.games, ...bases.templates].find((one) => one.name === name);
  if (!base) throw new Error(`this gallery has no example named "${name.slice(0, 80)}"`);
  return base;
}

/** @param {string} name @returns {Promise<FileMap>} */
const filesOf = async (name) => (name === "" ? new Map() : fetchBase(baseNamed(name)));

/** @param {string} hash */
function setAddress(hash) {
  address = hash;
  history.replaceState(null, "", hash || location.pathname);
}

/** The first change to an example or to a link's game makes it the visitor's own. @param {string[]} paths */
async function save(paths) {
  const { project } = bench;
  const mine = ++writes;
  for (const path of paths) unsaved.add(path);
  byId("saved").textContent = "Saving…";
  try {
    await saveWork(project, [...unsaved]);
  } catch (error) {
    if (project === bench.project) byId("saved").textContent = "Not saved";
    return notify(`This browser did not store your work, so download it before you leave (${error}).`);
  }
  if (project !== bench.project || mine !== writes) return;
  unsaved.clear();
  const isNew = address !== `#work=${project.id}`;
  if (isNew) setAddress(`#work=${project.id}`);
  byId("saved").textContent = "Saved";
  if (isNew || paths.length === 0) await fillChooser();
}

async function fillChooser() {
  const work = await listWork().catch(() => []);
  const when = (/** @type {number} */ time) => new Date(time).toLocaleString([], { dateStyle: "short", timeStyle: "short" });
  const listed = (/** @type {Base[]} */ list) => list.map((base) => [`#example=${base.name}`, base.title]);
  const groups = {
    "Your work": work.map((one) => [`#work=${one.id}`, `${one.title} (${when(one.changed)})`]),
    "New game": listed(bases.templates),
    Examples: listed(bases.games),
  };
  chooser.replaceChildren(element("option", { value: "", text: "Open…" }));
  for (const [label, choices] of Object.entries(groups)) {
    if (choices.length === 0) continue;
    chooser.appendChild(element("optgroup", { label })).append(...choices.map(([value, text]) => element("option", { value, text })));
  }
  /** @type {HTMLButtonElement} */ (byId("discard")).disabled = !bench.project.id;
}

/** @param {string} hash @returns {Promise<Project>} */
async function projectAt(hash) {
  const asked = new URLSearchParams(hash.slice(1));
  if (asked.has("game")) return readLink(asked.get("game") ?? "", filesOf);
  if (asked.has("code")) return readSample(asked, filesOf);
  if (hash.length > 1 && !asked.has("work") && !asked.has("example")) throw new Error("this link is damaged or cut short");
  const id = asked.has("example") ? null : (asked.get("work") ?? (await listWork().catch(() => []))[0]?.id);
  if (typeof id === "string") return loadWork(id);
  const base = baseNamed(asked.get("example") ?? "components");
  return { title: base.title, base: base.name, files: await fetchBase(base), show: asked.get("file") ?? undefined };
}

/** @param {Project} project @param {string} hash */
async function open(project, hash) {
  if (unsaved.size > 0 && !confirm("Your last changes are not stored. Leave them?")) return setAddress(address);
  unsaved.clear();
  setAddress(project.id ? `#work=${project.id}` : hash);
  title.value = project.title;
  byId("saved").textContent = project.id ? "Saved" : "";
  byId("shared").hidden = true;
  bench.open(project);
  await fillChooser();
}

async function followAddress() {
  const mine = ++visit;
  const { hash } = location;
  notify("");
  try {
    const project = await projectAt(hash);
    if (mine === visit) await open(project, hash);
  } catch (error) {
    if (mine !== visit) return;
    // The work in the page stays, and a page with none yet shows the visitor's last.
    if (bench.player) setAddress(address);
    else if (hash !== "") await open(await projectAt(""), "");
    throw error;
  }
}

/** A zip is a game to open, and anything else joins the open one. @param {File[]} files */
async function take(files) {
  if (files.length === 0) return;
  notify("");
  if (/\.zip$/i.test(files[0].name)) {
    const project = await fromZip(files[0]);
    visit++;
    await open(project, "");
    return save([]);
  }
  const { files: present } = bench.project;
  checkSize([...files, ...[...present.values()].map(({ length }) => ({ size: length }))]);
  /** @type {[string, Uint8Array][]} */
  const changes = [];
  for (const file of files) {
    const namesake = [...present.keys()].find((path) => `/${path}`.endsWith(`/${file.name}`));
    if (namesake && !confirm(`Replace ${namesake}?`)) continue;
    changes.push([namesake ?? checkPath(folderFor(file.name) + file.name), new Uint8Array(await file.arrayBuffer())]);
  }
  if (changes.length > 0) bench.put(changes);
}

/** @type {Record<string, () => unknown>} */
const BUTTONS = {
  restart: () => bench.restart(),
  async share() {
    const { project } = bench;
    const field = /** @type {HTMLInputElement} */ (byId("link"));
    field.value = new URL(`#game=${writeLink(project, await filesOf(project.base))}`, location.href).href;
    byId("shared").hidden = false;
    field.focus();
    field.select();
    // Where the clipboard is refused, the link is selected for the visitor to copy.
    const copied = await navigator.clipboard?.writeText(field.value).then(() => true, () => false);
    byId("copied").textContent = copied ? "Copied." : "";
  },
  download() {
    const zip = toZip(bench.project);
    const link = element("a", { href: URL.createObjectURL(zip), download: zip.name });
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  },
  async discard() {
    const { id, title: name } = bench.project;
    if (!id || !confirm(`Delete "${name}" from this browser?`)) return;
    await deleteWork(id);
    await open(await projectAt(""), "");
  },
  add() {
    const path = prompt("The new file's path", "component_types/Bat.lua")?.trim();
    if (!path) return;
    if (bench.project.files.has(checkPath(path))) throw new Error(`there is a ${path} already`);
    const type = /^component_types\/([A-Za-z_]\w*)\.lua$/.exec(path)?.[1];
    bench.put([[path, new TextEncoder().encode(type ? `${type} = {}\n\nfunction ${type}:OnUpdate(dt)\nend\n` : "")]]);
    bench.editor.view.focus();
  },
  upload: () => byId("picker").click(),
  remove() {
    const path = bench.project.show;
    if (path && confirm(`Delete ${path}?`)) bench.put([[path, null]]);
  },
};

async function start() {
  const list = await fetch("games.json").then((response) => response.json()).catch(() => null);
  if (!list) throw new Error("the list of examples, games.json, could not be downloaded; reload to try again");
  bench.interpret = list.interpret;
  for (const group of /** @type {const} */ (["games", "templates"])) {
    bases[group] = list[group].map((/** @type {Base} */ base) => ({ ...base, folder: `${group}/${base.name}/game/` }));
  }
  addEventListener("hashchange", () => attempt(followAddress));
  await followAddress();
}

for (const [id, action] of Object.entries(BUTTONS)) byId(id).onclick = () => attempt(action);
chooser.onchange = () => {
  if (chooser.value) location.hash = chooser.value;
  chooser.value = "";
};
title.onchange = () => {
  bench.project.title = title.value;
  save([]);
};
const picker = /** @type {HTMLInputElement} */ (byId("picker"));
picker.onchange = () => attempt(() => take([...(picker.files ?? [])])).then(() => (picker.value = ""));

// These come before the editor's own, which would paste a dropped file and put in a line for Ctrl+Enter.
const EARLY = { capture: true };
addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
addEventListener("drop", (event) => {
  const files = [...(event.dataTransfer?.files ?? [])];
  if (files.length === 0) return;
  event.preventDefault();
  event.stopPropagation();
  attempt(() => take(files));
}, EARLY);
addEventListener("keydown", (event) => {
  if (!(event.ctrlKey || event.metaKey) || (event.key !== "Enter" && event.key !== "s")) return;
  event.preventDefault();
  event.stopPropagation();
  if (event.key === "s") return bench.player?.run(false);
  bench.player?.frame.focus();
  bench.restart();
}, EARLY);
addEventListener("beforeunload", (event) => unsaved.size > 0 && event.preventDefault());
attempt(start);
