// The entry of moonbrew.js: defines the one global and starts the game that the script tag names.
import { createMoonbrew } from "./moonbrew.js";

const script = document.currentScript instanceof HTMLScriptElement ? document.currentScript : null;

// With several script tags on a page, the first copy of the engine serves them all, until one comes that has more features.
/** @type {(import("./api").MoonbrewApi & { lacking?: number }) | undefined} */
const earlier = typeof window.Moonbrew?.start === "function" ? window.Moonbrew : undefined;
if (!earlier || (earlier.lacking ?? 0) > MOONBREW_LACKING) window.Moonbrew = createMoonbrew(script?.src || document.baseURI, earlier);

/** @param {HTMLScriptElement} tag */
function startFromTag(tag) {
  const data = tag.dataset;
  const flag = (/** @type {string | undefined} */ value) => value !== undefined && value !== "false";
  let container = tag.parentElement;
  if (container === null || container === document.head || container === document.body) {
    // No element was set aside for the game, so it takes the size of its resolution.
    container = document.createElement("div");
    container.style.cssText = "width:fit-content;max-width:100%";
    if (tag.parentElement === document.body) tag.after(container);
    else document.body.append(container);
  }
  window.Moonbrew.start(container, {
    game: data.game ?? "",
    seed: data.seed,
    target: data.target === "wasm" ? "wasm" : "js",
    wasm: data.wasm && data.wasmRuntime ? { binary: data.wasm, runtime: data.wasmRuntime } : undefined,
    interpret: flag(data.interpret),
    manual: flag(data.manual),
    focus: flag(data.focus),
    touchControls: data.touchControls === "auto" ? "auto" : flag(data.touchControls),
    before: container === tag.parentElement ? tag : undefined,
  }).catch(() => {
    // The page and the console already show why, and there is no caller to tell.
  });
}

if (script?.dataset.game !== undefined) {
  // Not at once: developer tools and Playwright note the stack of each request, and with the bundle's top level on
  // it they parse the whole bundle twice more.
  if (document.body) queueMicrotask(() => startFromTag(script));
  else document.addEventListener("DOMContentLoaded", () => startFromTag(script), { once: true });
}
