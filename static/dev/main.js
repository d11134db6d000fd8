// What `moonbrew serve` adds to a game's page: hot reload, recording and the inspector. Exports have none of it.
import { add } from "./elements.js";
import { Inspector } from "./inspector.js";
import { recordReplay } from "./recorder.js";

document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href: "dev/dev.css" }));
const stage = /** @type {HTMLElement} */ (document.getElementById("stage"));
const settings = stage.dataset;
const toast = add(document.body, "div", { id: "toast", role: "status" });
let toastTimer = 0;

/** @param {string} text */
function say(text) {
  toast.textContent = text;
  clearTimeout(toastTimer);
  toastTimer = window.setTimeout(() => (toast.textContent = ""), 5000);
}

/** @param {string} text */
const tellTerminal = (text) => fetch("dev/log", { method: "POST", body: text }).catch(() => {});

/** @param {string} level @param {string} text */
function log(level, text) {
  console[level === "error" ? "error" : level === "warning" ? "warn" : "log"](text);
  if (level !== "info") tellTerminal(`${level}: ${text}`);
}

/** @type {import("../../web-frontend/src/main/js/api").Game | null} */
let game = null;
/** @type {Inspector | null} */
let inspector = null;

async function start() {
  stage.replaceChildren();
  try {
    game = await Moonbrew.start(stage, {
      game: "game/",
      seed: new URLSearchParams(location.search).get("seed") ?? undefined,
      target: settings.target === "wasm" ? "wasm" : "js",
      interpret: "interpret" in settings,
      touchControls: "touchControls" in settings && "auto",
      focus: true,
      log,
    });
  } catch (error) {
    log("error", /** @type {Error} */ (error).message);
  }
}

async function applyChanges() {
  if (game === null) return start();
  try {
    const { outcome, message } = await game.reload();
    if (outcome === "applied" || outcome === "restarted") {
      say(message);
      tellTerminal(message);
    }
  } catch (error) {
    say(/** @type {Error} */ (error).message);
  }
}

function toggleInspector() {
  inspector?.close();
  inspector = inspector || !game ? null : new Inspector(game, say, saveReplay);
  game?.canvas.focus();
}

async function saveReplay() {
  if (game === null) return;
  say("Saving a replay…");
  say(await recordReplay(game).then((name) => `Saved ${name}`, (error) => `No replay was saved: ${error.message}`));
}

add(document.body, "button", { id: "inspect", textContent: "Inspect (F2)", onclick: toggleInspector });
addEventListener(
  "keydown",
  (event) => {
    if (event.repeat || (event.code !== "F2" && event.code !== "F8")) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.code === "F2") toggleInspector();
    else saveReplay();
  },
  true,
);

/** Null while the server does not answer. */
const filesVersion = () =>
  fetch("dev/version").then((response) => (response.ok ? response.text() : null)).catch(() => null);

async function followFiles() {
  let applied = await filesVersion();
  await start();
  for (let before = applied; ; ) {
    await new Promise((done) => setTimeout(done, before === null ? 2000 : 120));
    const now = await filesVersion();
    // Waiting for two equal looks keeps a half-written file from the game.
    if (now !== null && now === before && now !== applied) {
      applied = now;
      await applyChanges();
    }
    before = now;
  }
}

followFiles();
