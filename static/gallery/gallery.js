// Lists the examples, plays one with its source below, and plays a dropped game.
import { adoptEarlierSaves, droppedGame, OWN_SAVES, pickedFolder } from "./drop.js";

/** @typedef {{ name: string, title: string, about: string, namespace: string }} Example */

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const SOURCE = /\.(lua|config|scene|template|json|md|v[a-z]+)$/;

/** @type {{ target: "js" | "wasm", interpret: boolean, games: Example[] }} */
const { target, interpret, games } = await (await fetch("games.json")).json();

/** Counts the changes of view, so that a game which loads too late is dropped. */
let visit = 0;

/** @param {boolean} playing */
function showView(playing) {
  for (const game of Moonbrew.games) game.destroy();
  byId("stage").replaceChildren();
  byId("player").hidden = !playing;
  byId("home").hidden = playing;
  byId("source").hidden = true;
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
  /** @type {{ files: { path: string }[] }} */
  const { files } = await (await fetch(`${base}moonbrew-index.json`)).json();
  if (visit !== mine) return;
  const paths = files.map(({ path }) => path).filter((path) => SOURCE.test(path));
  const buttons = paths.map((path) => {
    const button = Object.assign(document.createElement("button"), { textContent: path });
    button.onclick = async () => {
      for (const other of buttons) other.ariaCurrent = String(other === button);
      const text = await (await fetch(base + path.split("/").map(encodeURIComponent).join("/"))).text();
      if (button.ariaCurrent === "true") byId("code").textContent = text;
    };
    return button;
  });
  byId("files").replaceChildren(...buttons.map((button) => document.createElement("li").appendChild(button).parentNode ?? ""));
  buttons[Math.max(0, paths.findIndex((path) => path.endsWith(".lua")))]?.click();
  byId("source").hidden = false;
  if (scroll) byId("source").scrollIntoView();
}

function followAddress() {
  const [name, part] = location.hash.slice(1).split("/");
  const example = games.find((game) => game.name === name);
  if (!example) return void showView(false);
  play(example.title, example.about, `games/${name}/game/`);
  showSource(`games/${name}/game/`, part === "source");
}

/** @param {{ title: string, game: Blob | Record<string, Blob> } | null} own */
function playOwn(own) {
  if (!own) return;
  history.pushState(null, "", "#yours");
  adoptEarlierSaves(games.map(({ namespace }) => namespace));
  play(own.title, "This game is playing from your own files.", own.game, OWN_SAVES);
}

for (const { name, title, about } of games) {
  const card = /** @type {DocumentFragment} */ (/** @type {HTMLTemplateElement} */ (byId("card")).content.cloneNode(true));
  card.querySelector(".play")?.setAttribute("href", `#${name}`);
  card.querySelector(".read")?.setAttribute("href", `#${name}/source`);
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
