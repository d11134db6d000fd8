// Lists the examples, plays one with its source below, and plays a dropped game.
import { adoptEarlierSaves, droppedGame, OWN_SAVES, pickedFolder } from "./drop.js";

/** @typedef {{ name: string, title: string, about: string, namespace: string }} Example */

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const SOURCE = /\.(lua|config|scene|template|json|md|v[a-z]+)$/;

/** @type {{ target: "js" | "wasm", interpret: boolean, games: Example[] }} */
const { target, interpret, games } = await download("games.json", "games.json")
  .then(JSON.parse)
  .catch(() => {
    notify("The list of games could not be downloaded. Reload to try again.");
    return { target: "js", interpret: false, games: [] };
  });

/** @param {string} text */
function notify(text) {
  byId("notice").textContent = text;
  byId("notice").hidden = text === "";
}

/** @param {string} url @param {string} name */
async function download(url, name) {
  const response = await fetch(url).catch(() => null);
  const text = response?.ok ? await response.text().catch(() => null) : null;
  // Some hosts answer every unknown address with their home page.
  if (text === null || /^\s*<!doctype html/i.test(text)) throw new Error(`${name} could not be downloaded.`);
  return text;
}

/** The visitor's last game, for when Forward leads back to it. @type {{ title: string, game: Blob | Record<string, Blob> } | null} */
let dropped = null;

/** Counts the changes of view, so that a game which loads too late is dropped. */
let visit = 0;

/** @param {boolean} playing */
function showView(playing) {
  for (const game of Moonbrew.games) game.destroy();
  byId("stage").replaceChildren();
  byId("player").hidden = !playing;
  byId("home").hidden = playing;
  byId("source").hidden = true;
  byId("edit").hidden = true;
  document.body.classList.toggle("playing", playing);
  if (playing) scrollTo(0, 0);
  if (games.length > 0) notify("");
  return ++visit;
}

/** @param {string} title @param {string} about @param {Parameters<typeof Moonbrew.start>[1]["game"]} source @param {string} [saveScope] */
async function play(title, about, source, saveScope) {
  const mine = showView(true);
  byId("title").textContent = title;
  byId("about").textContent = about;
  const options = { game: source, target, interpret, focus: true, saveScope };
  // A game that cannot start says why in the stage.
  const game = await Moonbrew.start("#stage", options).catch(() => null);
  if (visit !== mine) game?.destroy();
}

/** @param {string} base @param {boolean} scroll */
async function showSource(base, scroll) {
  const mine = visit;
  /** @type {{ files: { path: string, stored?: string, skip?: number }[] } | null} */
  const index = await download(`${base}moonbrew-index.json`, "The index").then(JSON.parse).catch(() => null);
  if (visit !== mine) return;
  if (!index) return notify("The list of source files could not be downloaded.");
  const files = index.files.filter(({ path }) => SOURCE.test(path));
  const buttons = files.map(({ path, stored = path, skip }) => {
    const button = Object.assign(document.createElement("button"), { textContent: path });
    button.onclick = async () => {
      for (const other of buttons) other.ariaCurrent = String(other === button);
      const url = base + stored.split("/").map(encodeURIComponent).join("/");
      const text = await download(url, path).then((content) => content.slice(skip), (error) => error.message);
      if (button.ariaCurrent !== "true" || visit !== mine) return;
      byId("code").textContent = text;
      byId("code").scrollTo(0, 0);
    };
    return button;
  });
  byId("files").replaceChildren(...buttons.map((button) => document.createElement("li").appendChild(button).parentNode ?? ""));
  buttons[Math.max(0, files.findIndex(({ path }) => path.endsWith(".lua")))]?.click();
  byId("source").hidden = false;
  if (scroll) byId("source").scrollIntoView();
}

function followAddress() {
  const [name, part] = location.hash.slice(1).split("/");
  const example = games.find((game) => game.name === name);
  if (name === "yours" && dropped) return void play(dropped.title, "This game is playing from your own files.", dropped.game, OWN_SAVES);
  if (!example) return void showView(false);
  play(example.title, example.about, `games/${name}/game/`);
  showSource(`games/${name}/game/`, part === "source");
  Object.assign(byId("edit"), { hidden: false, href: `playground.html#example=${name}` });
}

/** @param {{ title: string, game: Blob | Record<string, Blob> } | null} own */
function playOwn(own) {
  if (!own) return;
  dropped = own;
  // One step back leaves the visitor's games, however many were dropped.
  if (location.hash !== "#yours") history.pushState(null, "", "#yours");
  // Without the list, the examples' saves would pass for the visitor's.
  if (games.length > 0) adoptEarlierSaves(games.map(({ namespace }) => namespace));
  followAddress();
}

for (const { name, title, about } of games) {
  const card = /** @type {DocumentFragment} */ (/** @type {HTMLTemplateElement} */ (byId("card")).content.cloneNode(true));
  card.querySelector(".play")?.setAttribute("href", `#${name}`);
  card.querySelector(".read")?.setAttribute("href", `#${name}/source`);
  card.querySelector(".edit")?.setAttribute("href", `playground.html#example=${name}`);
  card.querySelector("img")?.setAttribute("src", `games/${name}/game/thumbnail.png`);
  card.querySelector("h2")?.append(title);
  card.querySelector("p")?.append(about);
  byId("games").append(card);
}

for (const id of ["folder", "zip"]) {
  const input = /** @type {HTMLInputElement} */ (byId(id));
  input.onchange = () => {
    const files = [...(input.files ?? [])];
    if (files.length > 0) playOwn(id === "zip" ? { title: files[0].name, game: files[0] } : pickedFolder(files));
    input.value = "";
  };
}

document.addEventListener("dragover", (event) => {
  event.preventDefault();
  document.body.classList.add("dragging");
});
document.addEventListener("dragleave", () => document.body.classList.remove("dragging"));
document.addEventListener("drop", async (event) => {
  event.preventDefault();
  document.body.classList.remove("dragging");
  if (event.dataTransfer) playOwn(await droppedGame(event.dataTransfer));
});
byId("fullscreen").onclick = () => Moonbrew.games[0]?.fullscreen(true);
addEventListener("hashchange", followAddress);
followAddress();
