// What `moonbrew serve` adds to a game's page: hot reload, the inspector and the timeline. Exports have none of it.
import { add } from "./elements.js";
import { Inspector } from "./inspector.js";
import { Notices } from "./notices.js";
import { recordReplay } from "./recorder.js";
import { Seeker } from "./seeker.js";
import { Timeline } from "./timeline.js";

add(document.head, "link", { rel: "stylesheet", href: "dev/dev.css" });
const stage = /** @type {HTMLElement} */ (document.getElementById("stage"));
const settings = stage.dataset;
const notices = new Notices();

/** @param {string} text */
const tellTerminal = (text) => fetch("dev/log", { method: "POST", body: text }).catch(() => {});

/** @param {string} level @param {string} text */
function log(level, text) {
  console[level === "error" ? "error" : level === "warning" ? "warn" : "log"](text);
  if (level !== "info") tellTerminal(`${level}: ${text}`);
  if (level === "warning") notices.warn(text);
}

/** Null until the game has started. @type {Seeker | null} */
let seeker = null;
/** @type {{ timeline: Timeline, inspector: Inspector } | null} */
let tools = null;

async function start() {
  stage.replaceChildren();
  notices.noteWarnings()();
  try {
    const recording = await (await fetch("dev/recording")).text();
    const game = await Moonbrew.start(stage, {
      game: "game/",
      seed: new URLSearchParams(location.search).get("seed") ?? undefined,
      target: settings.target === "wasm" ? "wasm" : "js",
      interpret: "interpret" in settings,
      touchControls: "touchControls" in settings && "auto",
      // A player's recording is opened in place of this run, which must leave the maker's saves alone.
      saves: recording ? {} : undefined,
      focus: true,
      devTools: true,
      log,
    });
    seeker = new Seeker(game, notices);
    if (recording) {
      toggleTools();
      seeker.open(recording);
    }
  } catch (error) {
    notices.noteWarnings()();
    log("error", /** @type {Error} */ (error).message);
  }
}

async function applyChanges() {
  if (seeker === null) return start();
  try {
    await seeker.work;
    const forgetWarnings = notices.noteWarnings();
    const { outcome, message } = await seeker.game.reload();
    if (outcome !== "applied" && outcome !== "restarted") return;
    forgetWarnings();
    await seeker.finish();
    const news = outcome === "applied" ? message : `${message}. Played again to tick ${seeker.status.tick}.`;
    notices.say(news);
    tellTerminal(news);
  } catch (error) {
    notices.say(/** @type {Error} */ (error).message);
  }
}

function toggleTools() {
  if (seeker === null) return;
  if (tools) {
    tools.timeline.close();
    tools.inspector.close();
    tools = null;
    seeker.play(false);
  } else {
    tools = { timeline: new Timeline(seeker, keepAsTest), inspector: new Inspector(seeker.game) };
  }
  toggle.ariaExpanded = String(tools !== null);
  toggle.textContent = tools ? "Close (F2)" : "Inspect (F2)";
  seeker.game.canvas.focus();
}

async function keepAsTest() {
  if (seeker === null) return;
  notices.say("Saving a replay…");
  notices.say(await recordReplay(seeker).then((name) => `Saved ${name}`, (error) => `No replay was saved: ${error.message}`));
}

/** A key is the game's unless it has a use here at this moment. @param {string} code */
function actionOf(code) {
  if (code === "F2") return toggleTools;
  if (code === "F8") return keepAsTest;
  if (code === "F4" && tools) return () => tools?.timeline.togglePause();
  if (code === "F9" && tools) return () => tools?.timeline.runAgain();
  return code === "Escape" && seeker?.work ? () => seeker?.cancel() : null;
}

const toggle = add(document.body, "button", { id: "inspect", textContent: "Inspect (F2)", ariaExpanded: "false", onclick: toggleTools });
addEventListener(
  "keydown",
  (event) => {
    const action = event.altKey || event.ctrlKey || event.metaKey ? null : actionOf(event.code);
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) action();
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
    await new Promise((done) => setTimeout(done, before === null ? 1000 : 120));
    const now = await filesVersion();
    notices.setOffline(now === null && before === null);
    // Waiting for two equal looks keeps a half-written file from the game.
    if (now !== null && now === before && now !== applied) {
      applied = now;
      await applyChanges();
    }
    before = now;
  }
}

followFiles();
