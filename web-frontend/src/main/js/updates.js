// Keeps a cached page from playing a new upload's game on the engine of the one before.

/** An exported page names its engine as `moonbrew.js?v=CHECKSUM`. @param {string} scriptUrl */
export const versionQuery = (scriptUrl) => /\?v=\w+$/.exec(scriptUrl)?.[0] ?? "";

/**
 * Loads the page afresh if it is older than the game's index. It tries once, since the host may have no newer page.
 * @param {string} scriptUrl
 * @param {string} wanted The engine that was exported with the game.
 */
export async function renewEngine(scriptUrl, wanted) {
  const running = versionQuery(scriptUrl);
  if (running === "" || running === `?v=${wanted}` || !document.querySelector("meta[name=generator][content=Moonbrew]")) return;
  const page = new URL(location.href);
  if (page.searchParams.get("engine") === wanted) return;
  // A new address passes the host's caches as well as the browser's.
  page.searchParams.set("engine", wanted);
  location.replace(page);
  await new Promise(() => {});
}
