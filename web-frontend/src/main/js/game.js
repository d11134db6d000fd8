// Starts one game and gives the page its handle on it.
import { loadDocs } from "./docs.js";
import { Files } from "./files.js";
import { makeReplay } from "./replay.js";
import { openSource } from "./sources.js";
import { TextLoader } from "./text/loader.js";
import { loadTools } from "./tools.js";
import { Twins } from "./twins.js";
import { renewEngine } from "./updates.js";

/** These commands read the project again. */
const REREADS = /"(reset|reload_scripts|reload_assets)"/;

const DESCRIBES = /"cmd"\s*:\s*"describe"/;

/** @param {string} level @param {string} text */
function logToConsole(level, text) {
  console[level === "error" ? "error" : level === "warning" ? "warn" : "log"](text);
}

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/**
 * @param {import("./view.js").View} view
 * @param {import("./api").StartOptions} options
 * @param {import("./sources.js").Loading} loading
 * @param {string} scriptUrl Where moonbrew.js came from.
 * @param {() => void} onDestroy
 * @returns {Promise<import("./api").Game>}
 */
export async function startGame(view, options, loading, scriptUrl, onDestroy) {
  const { seed, manual, headless, idle, interpret, saves, saveScope, devTools } = options;
  const flags = { manual, headless, idle, interpret, saves, saveScope, devTools };
  if (seed !== undefined && !(/^\d{1,20}$/.test(String(seed)) && BigInt(seed) < 2n ** 64n)) {
    throw new Error(`the seed must be a whole number, 0 or more, not ${seed}`);
  }
  const files = new Files(openSource(options.game, loading, (wanted) => renewEngine(scriptUrl, wanted)));
  const arriving = files.fetchChanges(await files.source(), (done) => view.progress(done));
  // A failure is met below, once the engine has used the wait to make its context and shaders.
  arriving.catch(() => {});
  const { engine, target } = await loading;

  /** @type {Map<string, Set<(payload: unknown) => void>>} */
  const listeners = new Map();
  const touchControls = options.touchControls === "auto" ? matchMedia("(pointer: coarse)").matches : options.touchControls;
  const text = new TextLoader(scriptUrl);
  const twins = MOONBREW_WIDGETS ? new Twins(view, !manual, (act) => core?.act(JSON.stringify(act))) : null;
  /** @type {import("./engine").PageGame | null} */
  let core = engine.open({
    box: view.box,
    canvas: view.canvas,
    text,
    options: JSON.stringify({ ...flags, seed: seed === undefined ? seed : String(BigInt(seed)), touchControls }),
    loadAudio(path, done) {
      files.read(path).then(done, (error) => {
        (options.log ?? logToConsole)("warning", messageOf(error));
        done(null);
      });
    },
    starting: () => view.problems.clear(),
    showWidgets: (json) => twins?.show(JSON.parse(json)),
    started(width, height, title) {
      view.resize(width, height);
      view.canvas.ariaLabel = title || "Game";
    },
    published(type, payloadJson) {
      // Listeners run once the tick is over, so they may pause, step or destroy the game.
      for (const listener of listeners.get(type) ?? []) queueMicrotask(() => listener(JSON.parse(payloadJson)));
    },
    logged: options.log ?? logToConsole,
    problem: (json) => view.show(JSON.parse(json)),
    repeated: (key, message) => view.problems.repeat(key, message),
    fullscreen: () => void view.fullscreen().catch(() => {}),
  });
  let failure = core.prepare();
  try {
    (await arriving)(core);
    core.expectSaves();
    await text.loading;
  } catch (error) {
    core.destroy();
    throw error;
  }
  failure ||= core.boot();
  if (failure !== "") {
    core.destroy();
    const reply = JSON.parse(failure);
    view.show({ title: "The game cannot start", message: reply.error, source: reply.source, fatal: true });
    delete reply.source;
    throw Object.assign(new Error(reply.error), { reply });
  }
  view.bar.remove();
  if (!manual && !headless) view.watchFocus();

  /** @type {Promise<unknown>} */
  let queue = Promise.resolve();
  let paused = false;

  /** @template T @param {() => Promise<T>} task */
  function inTurn(task) {
    const result = queue.then(task);
    queue = result.catch(() => {});
    return result;
  }

  function live() {
    if (core === null) throw new Error("this game has been destroyed");
    return core;
  }

  /** @type {import("./api").Game} */
  const game = {
    element: view.box,
    canvas: view.canvas,
    target,
    get paused() {
      return paused;
    },
    send: async (request) => JSON.parse(await game.sendText(JSON.stringify(request) ?? "")),
    sendText: (line) =>
      inTurn(async () => {
        try {
          await game.loadTools();
          if (REREADS.test(line)) (await files.fetchChanges())(live());
        } catch (error) {
          return live().plainTool("refuse", JSON.stringify({ line, error: messageOf(error) }));
        }
        if (DESCRIBES.test(line)) await loadDocs(engine, scriptUrl);
        live().expectText(line);
        if (text.busy) await text.loading;
        return new Promise((done) => live().send(line, done));
      }),
    on(type, listener) {
      listeners.set(type, (listeners.get(type) ?? new Set()).add(listener));
      core?.listen(type, true);
      return () => game.off(type, listener);
    },
    off(type, listener) {
      const set = listeners.get(type);
      if (set?.delete(listener) && set.size === 0) core?.listen(type, false);
    },
    publish: (type, payload) => live().publish(String(type), JSON.stringify(payload) ?? "null"),
    pause: () => core?.setPaused((paused = true)),
    resume: () => core?.setPaused((paused = false)),
    fullscreen: (on) => view.fullscreen(on),
    saves: () => game.tool("saves"),
    loadTools: () => loadTools(engine, scriptUrl, options.game),
    replay: () => inTurn(() => game.loadTools().then(() => makeReplay(game))),
    reload: () =>
      inTurn(async () => {
        await game.loadTools();
        const differs = (await files.fetchChanges())(live());
        if (text.busy) await text.loading;
        return game.tool("reload", differs);
      }),
    tool(name, argument) {
      const json = JSON.stringify(argument) ?? "null";
      return JSON.parse(live().plainTool(name, json) || live().tool(name, json));
    },
    destroy() {
      if (core === null) return;
      core.destroy();
      core = null;
      listeners.clear();
      files.known.clear();
      view.box.remove();
      onDestroy();
    },
  };
  return game;
}
