// The `Moonbrew` global.
import { setPulse } from "../../../../lua-js-bridge/src/main/js/index.js";
import { loadEngine } from "./engines.js";
import { messageOf, startGame } from "./game.js";
import { loadTools } from "./tools.js";
import { versionQuery } from "./updates.js";
import { View } from "./view.js";

/**
 * @param {string} scriptUrl Where moonbrew.js came from; the WebAssembly files lie beside it.
 * @param {import("./api").MoonbrewApi} [smaller] An edition that the page had before, whose games go on.
 * @returns {import("./api").MoonbrewApi & {runScript: unknown, lacking: number}}
 */
export function createMoonbrew(scriptUrl, smaller) {
  /** @type {Set<import("./api").Game>} */
  const games = new Set();
  const beside = (/** @type {string} */ name) => new URL(name + versionQuery(scriptUrl), scriptUrl).href;
  const wasmUrls = () => ({ binary: beside("moonbrew.wasm"), runtime: beside("moonbrew-wasm.js") });

  return {
    version: MOONBREW_VERSION,
    /** No part of the page API. */
    lacking: MOONBREW_LACKING,
    get games() {
      return [...(smaller?.games ?? []), ...games];
    },
    /** For `moonbrew lua`; no part of the page API. @param {import("./engine").ScriptRun} run */
    async runScript(run) {
      const { engine, target } = await loadEngine(run.target, wasmUrls);
      if (target !== run.target) throw new Error("the WebAssembly build is missing, or this browser cannot run it");
      await loadTools(engine, scriptUrl);
      setPulse(run.pulse);
      try {
        return engine.runScript(run);
      } finally {
        setPulse();
      }
    },
    async start(where, options) {
      const container = typeof where === "string" ? document.querySelector(where) : where;
      if (!(container instanceof Element)) throw new Error(`Moonbrew.start: the page has no element ${where}`);
      if (container instanceof HTMLCanvasElement) {
        throw new Error("Moonbrew.start: pass a container such as a div; the game makes its own canvas");
      }
      const view = new View(container, options?.before);
      try {
        const loading = loadEngine(options?.target === "wasm" ? "wasm" : "js", () => options.wasm ?? wasmUrls());
        const game = await startGame(view, options ?? {}, loading, scriptUrl, () => games.delete(game));
        games.add(game);
        // A game in a frame must not take the keyboard from the page around it.
        if (options.focus && (window.top === window || document.hasFocus())) view.canvas.focus({ preventScroll: true });
        else if (options.focus && !options.manual && !options.headless) view.invite(true);
        return game;
      } catch (error) {
        view.show({ title: "The game cannot start", message: messageOf(error), fatal: true });
        if (!options?.log) console.error(`Moonbrew: ${messageOf(error)}`);
        throw error;
      }
    },
  };
}
