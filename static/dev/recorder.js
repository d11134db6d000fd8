// Saves a person's play as a replay among the game's tests.

/** @param {import("../../web-frontend/src/main/js/api").Game} game @returns {Promise<string>} The file's name. */
export async function recordReplay(game) {
  const replay = await game.replay().catch((error) => {
    throw new Error(`${error.message}; reload the page and play again`);
  });
  if (JSON.parse(replay.slice(0, replay.indexOf("\n"))).astray) {
    throw new Error("playing it again gave another result; have the files changed?");
  }
  const response = await fetch("dev/replay", { method: "POST", body: replay });
  if (!response.ok) throw new Error(await response.text());
  return await response.text();
}
