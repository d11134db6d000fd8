// Fetches the second file of an edition, which has the protocol, reloading and playback. The whole engine has none.
import { BUNDLED } from "../../../../lua-js-bridge/src/main/js/index.js";

/** The file leaves itself under this, so that an engine never takes that of another build. */
const KEY = Symbol.for(MOONBREW_TOOLS);

/** @type {Promise<void> | undefined} */
let loading;

/** @param {string} beside */
function fetchTools(beside) {
  // A script, unlike a request, needs no `eval`, and reaches a sandboxed frame and a page from a file.
  const script = document.createElement("script");
  return new Promise((done) => {
    script.onload = script.onerror = () => done(script.remove());
    script.src = new URL(MOONBREW_TOOLS, beside).href;
    document.head.append(script);
  });
}

/**
 * A page that has the file already, by a script tag, fetches nothing. After a failure, the next call tries again.
 * @param {import("./engine").Engine} engine @param {string} scriptUrl Where moonbrew.js came from.
 * @param {unknown} [game] An export has a copy in the game's folder, for a page that was given only that and moonbrew.js.
 */
export async function loadTools(engine, scriptUrl, game) {
  if (!engine.link) return;
  await (loading ??= (async () => {
    const folder = typeof game === "string" || game instanceof URL ? new URL(game, document.baseURI).href.replace(/\/?([?#].*)?$/, "/") : "";
    for (const place of [scriptUrl, folder]) {
      if (!(KEY in globalThis) && /^(https?|file):/.test(place)) await fetchTools(place);
    }
    const tools = await Reflect.get(globalThis, KEY);
    if (!tools) {
      loading = undefined;
      throw new Error(`this needs ${MOONBREW_TOOLS.split("?")[0]} beside moonbrew.js, from the same export; if the game has just been updated, reload the page`);
    }
    engine.link?.(tools.java);
    Object.assign(BUNDLED, tools.lua);
  })());
}
