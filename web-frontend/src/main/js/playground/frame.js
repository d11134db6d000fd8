// The entry of playground-frame.js: plays the files that the playground posts, and reports back.

/** @import { Order, FrameReport } from "./player.js" */

/** A game that prints in every tick must not flood the page. */
const MAX_LINES = 200;

/** @type {import("../api").Game | null} */
let game = null;
/** @type {Order | null} */
let waiting = null;
/** @type {Record<string, Uint8Array>} */
let files = {};
/** The frame has no storage, so saves last until it goes. @type {Record<string, string>} */
let saves = {};
/** @type {[string, string][]} */
const lines = [];
let queue = Promise.resolve();

const report = (/** @type {FrameReport} */ message) => parent.postMessage(message, "*");
const flush = () => lines.length > 0 && report({ log: lines.splice(0) });

/** @param {string} level @param {string} text */
function log(level, text) {
  if (lines.length === 0) setTimeout(flush, 100);
  if (lines.length < MAX_LINES || level !== "info") lines.push([level, text.slice(0, 2000)]);
}

/** @param {Order} order */
async function obey({ files: given, restart, interpret }) {
  files = Object.fromEntries(given);
  flush();
  report({ begun: true });
  if (game && !restart) {
    const { outcome, message } = await game.reload();
    return outcome === "failed" ? "Not reloaded; the old version runs on." : message || "Running.";
  }
  saves = game?.saves() ?? saves;
  game?.destroy();
  game = null;
  document.body.replaceChildren();
  game = await Moonbrew.start(document.body, { game: () => files, saves, interpret, log, focus: true });
  return "Running.";
}

/** Orders that pile up while one is carried out give way to the last. */
async function next() {
  const order = waiting;
  waiting = null;
  if (!order) return;
  const status = await obey(order).catch((error) => {
    log("error", error.message);
    return game ? "Not reloaded; the old version runs on." : "The game cannot start.";
  });
  flush();
  report({ status });
}

/** From a game of its own, which has every module and starts whatever state the visitor's is in. */
async function describe() {
  const withAll = { "game.config": '{"script": "main.lua"}', "main.lua": "" };
  const blank = await Moonbrew.start(document.createElement("div"), { game: withAll, headless: true });
  report({ api: /** @type {FrameReport["api"]} */ ((await blank.send({ cmd: "describe" })).script_api) });
  blank.destroy();
}

// Opened on its own, or by another site without the sandbox, this page would run a stranger's game in our origin.
if (window.origin === "null") {
  addEventListener("message", (/** @type {MessageEvent<Order>} */ { source, data }) => {
    if (source !== parent) return;
    waiting = { ...data, restart: data.restart || waiting?.restart === true };
    queue = queue.then(next);
  });
  addEventListener("focus", () => game?.canvas.focus());
  queue = describe().catch((error) => log("warning", `There is no completion: ${error.message}`));
  report({ ready: true });
}
